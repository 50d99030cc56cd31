"""The suites' code, on the CPU with a timer that only runs the calls."""

import json
import sys
from collections import Counter
from itertools import islice

import pytest
import torch
from click.testing import CliRunner
from kda_aot.cli import bench as command

from kda_aot.bench import accuracy, decode_suites, peers, prompts, suites
from kda_aot.bench.contest import Contest
from kda_aot.bench.results import OURS, Result, markdown
from kda_aot.bench.suites import SUITES
from kda_aot.reference import log_decay, recurrence
from kda_aot.runtime.drivers import opening

# The number of rows in each of a suite's tables.
TABLES = {
    "bounded": [13],
    "bounded-slow": [13],
    "shapes": [11],
    "short": [21, 28],
    "softplus": [3],
    "steep": [7],
    "gdn": [2],
    "gdn-activated": [42],
    "gdn-raw": [42],
    "gdn-vllm": [42],
    "gdn-slow": [42, 42],
    "serving": [4],
    "invariant": [5],
    "accuracy": [7, 4],
    "decode": [7, 3, 7, 3, 4, 4, 4, 4, 4, 4, 1],
    "fused": [7, 7],
}


def timer(calls):
    calls[-1]()
    return 1.0


def run(name, contestants=(), heads=(), most=None):
    return list(islice(SUITES[name].run(Contest(contestants, heads, "cpu", timer, timer, float)), most))


def test_the_command_offers_every_suite_and_every_peer():
    assert set(command.SUITES) == {*SUITES, "replacements"}
    assert set(command._PROJECTS) == {*(peer.project for peer in peers._PEERS.values()), "none"}


@pytest.mark.parametrize("name", TABLES)
def test_a_suite_has_all_its_rows(tiny, monkeypatch, name):
    monkeypatch.setattr(prompts, "SIZE", 16)
    results = run(name)
    assert list(Counter(result.suite for result in results).values()) == TABLES[name]
    assert len({(result.suite, result.workload) for result in results}) == len(results)
    assert all(error < 1e-2 for result in results for error in result.errors.values())


@pytest.mark.parametrize("name", [name for name in TABLES if SUITES[name].peers])
def test_every_peer_is_called_so_that_it_computes_the_same(tiny, stand_ins, monkeypatch, name):
    for grid in ("_KDA_BATCHES", "_KDA_DRAFTS", "_GDN_BATCHES"):
        monkeypatch.setattr(decode_suites, grid, getattr(decode_suites, grid)[:1])
    chosen = peers.choose(SUITES[name].peers, SUITES[name].reserves, (), all_peers=True)
    # Only these two suites call a peer in more than one way.
    results = run(name, chosen, most=None if name in ("accuracy", "decode") else 1)
    assert [result.failures for result in results if result.failures] == []
    assert {peer for result in results for peer in result.errors} >= {*SUITES[name].peers, *SUITES[name].reserves}
    assert all(error < 1e-2 for result in results for error in result.errors.values())


def test_a_peer_that_fails_is_reported_and_the_others_go_on(tiny, stand_ins, monkeypatch):
    def refuse(*args, **kwargs):
        raise NotImplementedError("no engine\nfits")

    monkeypatch.setattr(sys.modules["cudnn.linear_attention.ops"], "kimi_delta_attention", refuse)
    results = run("bounded", [peers.CUDNN, peers.FLASHKDA], heads=[64])
    assert [list(result.microseconds) for result in results] == [[OURS, peers.FLASHKDA]] * 2
    assert markdown(results).endswith("cuDNN failed on every row: NotImplementedError: no engine fits\n")


def test_reserves_take_part_when_asked_for_or_alone(stand_ins, monkeypatch):
    def chosen(projects=(), all_peers=False):
        return peers.choose([peers.FLASHKDA, peers.CUDNN], [peers.FLA], projects, all_peers)

    monkeypatch.setitem(sys.modules, "cudnn.linear_attention.ops", None)
    assert chosen() == [peers.FLASHKDA] and chosen(all_peers=True) == [peers.FLASHKDA, peers.FLA]
    assert chosen(["cudnn", "fla"]) == [peers.FLA] and chosen(["none"], all_peers=True) == []


def test_a_run_that_is_cut_short_keeps_its_rows(monkeypatch, tmp_path):
    def run_suite(name, all_peers, projects, heads):
        yield Result(name, f"{projects} {heads}", microseconds={OURS: 1.0})
        raise RuntimeError("illegal memory access")

    monkeypatch.setattr(suites, "run_suite", run_suite)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(opening, "describe_gpu", lambda index: ("a GPU", "sm80"))
    outcome = CliRunner().invoke(command.bench, ["--suite=gdn", "--peer=fla", "--heads=8", f"--out={tmp_path}"])
    assert outcome.exit_code == 1 and "gdn: illegal memory access" in outcome.output
    assert [row["workload"] for row in json.loads((tmp_path / "bench.json").read_text())["results"]] == [
        "('fla',) (8,)"
    ]


def test_the_gates_are_seeded_and_as_fast_as_their_names(monkeypatch):
    def rates(change):
        made = change(prompts.make_prompts(prompts.Layer("gdn", 4, 2), [200], "cpu"))
        return -log_decay(made.inputs.g[..., None], made.rule).mean((0, 2))

    monkeypatch.setattr(prompts, "SIZE", 16)
    fast, mixed = rates(lambda made: made), rates(prompts.one_slow_head)
    assert 0.1 < fast.min() < fast.max() < 4 and rates(prompts.slow).max() < 0.02
    assert mixed[0] < 0.01 and mixed[1:].equal(fast[1:])


def test_the_long_prompts_punish_a_piece_that_forgets_all_but_192_tokens(monkeypatch):
    monkeypatch.setattr(prompts, "SIZE", 8)
    monkeypatch.setattr(accuracy, "_LONG_TOKENS", 320)
    for name, (inputs, rule, state, _) in accuracy._long_memories("cpu"):
        wanted = recurrence(*inputs, state[0], rule)[0]
        forgetful = recurrence(*(tensor[64:] for tensor in inputs), None, rule)[0]
        assert accuracy.worst_stretch_error(forgetful[192:], wanted[256:]) > 0.05, name
