"""The replay suite's code, on the CPU, with our dialects standing in for the peers."""

import sys
from types import SimpleNamespace

from kda_aot.bench import peers, prompts, replay_calls, replay_suite
from kda_aot.bench.results import OURS
from kda_aot.bench.suites import SUITES
from kda_aot.compat import sglang, vllm_replay

from .conftest import narrowed
from .test_suites import run


def test_every_contestant_computes_the_same(monkeypatch):
    context = SimpleNamespace(commit=vllm_replay.kda_recoverssm_commit)
    recover = SimpleNamespace(**vars(vllm_replay), KDARecoverSSMCommitContext=context)
    for name, module in {peers.VLLM_RING: vllm_replay, peers.VLLM_RECOVER: recover, peers.SGLANG_RING: sglang}.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(prompts, "SIZE", 16)
    monkeypatch.setattr(replay_calls, "_MOST_LAYERS", 1)
    for rows in ("_DECODE_ROWS", "_DRAFT_ROWS"):
        monkeypatch.setattr(replay_suite, rows, [(narrowed(getattr(replay_suite, rows)[0][0]), "fp32", 2)])
    results = run("replay", SUITES["replay"].peers)
    assert [len(result.microseconds) for result in results] == [4, 4, 2, 2]
    assert {name for result in results for name in result.speedups} == set(SUITES["replay"].peers)
    assert all(error < 3e-3 and OURS in result.errors for result in results for error in result.errors.values())
