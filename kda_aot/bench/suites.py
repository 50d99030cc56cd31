"""The benchmark's suites, and who takes part in each."""

from collections.abc import Iterator

import torch

from . import decode_suites, prefill_suites
from .cold_start import cold_start
from .context_parallel import context_parallel
from .host_time import host_time
from .peers import FLA, FLASHKDA, SGLANG, VLLM, VLLM_CUDA, is_available
from .replacements.suite import replacements
from .results import Result

_PREFILL_PEERS = (FLASHKDA, FLA, VLLM)
_SUITES = {
    "bounded": (prefill_suites.bounded, _PREFILL_PEERS),
    "shapes": (prefill_suites.shapes, _PREFILL_PEERS),
    "softplus": (prefill_suites.softplus, (FLA, VLLM)),
    "gdn": (prefill_suites.gdn, (FLA,)),
    "serving": (prefill_suites.serving, ()),
    "invariant": (prefill_suites.invariant, ()),
    "accuracy": (prefill_suites.accuracy, (FLA, FLASHKDA)),
    "context-parallel": (context_parallel, ()),
    "decode": (decode_suites.plain, (VLLM, SGLANG)),
    "fused": (decode_suites.fused, (VLLM_CUDA,)),
    "host": (host_time, (FLASHKDA,)),
    "cold-start": (cold_start, ()),
}


def run_suite(name: str, all_peers: bool) -> Iterator[Result]:
    with torch.inference_mode():
        for result in replacements(all_peers) if name == "replacements" else _beside_peers(name, all_peers):
            yield result
            torch.cuda.empty_cache()  # each timed graph keeps its own scratch memory


def _beside_peers(name: str, all_peers: bool) -> Iterator[Result]:
    suite, wanted = _SUITES[name]
    # FlashKDA is the fastest of them wherever it runs, and the only one that need not compile.
    if wanted == _PREFILL_PEERS and not all_peers and is_available(FLASHKDA):
        wanted = (FLASHKDA,)
    return suite(list(filter(is_available, wanted)))
