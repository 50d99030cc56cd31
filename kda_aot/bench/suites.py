"""The benchmark's suites, and who takes part in each."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import torch

from . import decode_suites, prefill_suites
from .accuracy import accuracy
from .cold_start import cold_start
from .contest import Contest
from .context_parallel import context_parallel
from .draft_layer import draft_layer
from .host_time import host_time
from .peers import (
    CUDNN,
    FLA,
    FLASHINFER,
    FLASHINFER_UNSPLIT,
    FLASHKDA,
    FLASHQLA,
    RECOVERSSM,
    REPLAYSSM,
    SGLANG,
    SGLANG_CUDA,
    SGLANG_DRAFTS,
    SGLANG_REPLAY,
    VLLM,
    VLLM_CUDA,
    VLLM_FLASHINFER,
    VLLM_FLASHQLA,
    choose,
)
from .replacements.suite import replacements
from .replay_suite import replay
from .results import Result


class Suite(NamedTuple):
    run: Callable[[Contest], Iterator[Result]]
    peers: Sequence[str] = ()
    reserves: Sequence[str] = ()  # that compile slowly and lose to the others, or that no engine calls so


_TRITON_KDA = FLA, VLLM
_RAW_GDN = FLASHINFER, VLLM_FLASHINFER, VLLM_FLASHQLA
_ACTIVATED_GDN = (FLASHINFER, FLASHQLA, CUDNN), (FLASHINFER_UNSPLIT, FLA)
SUITES = {
    "bounded": Suite(prefill_suites.bounded, (FLASHKDA, CUDNN), _TRITON_KDA),
    "bounded-slow": Suite(prefill_suites.bounded_slow, (FLASHKDA, CUDNN), _TRITON_KDA),
    "shapes": Suite(prefill_suites.shapes, (FLASHKDA, CUDNN), _TRITON_KDA),
    "short": Suite(prefill_suites.short, (FLASHKDA, CUDNN), _TRITON_KDA),
    "softplus": Suite(prefill_suites.softplus, _TRITON_KDA),
    "steep": Suite(prefill_suites.steep_gates),
    "gdn": Suite(prefill_suites.gdn, _RAW_GDN, (FLA,)),
    "gdn-activated": Suite(prefill_suites.gdn_activated, *_ACTIVATED_GDN),
    "gdn-raw": Suite(prefill_suites.gdn_raw, _RAW_GDN, (FLA,)),
    "gdn-vllm": Suite(prefill_suites.gdn_vllm, (VLLM_FLASHINFER,)),
    "gdn-slow": Suite(prefill_suites.gdn_slow, *_ACTIVATED_GDN),
    "serving": Suite(prefill_suites.serving),
    "invariant": Suite(prefill_suites.invariant),
    "accuracy": Suite(accuracy, (FLA, FLASHKDA, CUDNN, FLASHINFER, VLLM_FLASHQLA)),
    "context-parallel": Suite(lambda contest: context_parallel()),
    "decode": Suite(decode_suites.plain, (VLLM, SGLANG, FLASHINFER)),
    "fused": Suite(decode_suites.fused, (VLLM_CUDA, SGLANG_CUDA, FLASHINFER)),
    "drafts": Suite(draft_layer, (SGLANG_DRAFTS,)),
    "replay": Suite(replay, (REPLAYSSM, RECOVERSSM, SGLANG_REPLAY)),
    "replacements": Suite(lambda contest: replacements(contest.all_peers)),
    "host": Suite(lambda contest: host_time(contest.peers), (FLASHKDA,)),
    "cold-start": Suite(lambda contest: cold_start()),
}


def run_suite(
    name: str, all_peers: bool, projects: Collection[str] = (), heads: Collection[int] = ()
) -> Iterator[Result]:
    # The host is timed as a server runs it. Elsewhere cuDNN may read a tensor's version, which inference mode drops.
    with torch.inference_mode() if name == "host" else torch.no_grad():
        suite = SUITES[name]
        peers = choose(suite.peers, suite.reserves, projects, all_peers)
        for result in suite.run(Contest(peers, heads, all_peers=all_peers)):
            yield result
            torch.cuda.empty_cache()  # each timed graph keeps its own scratch memory
