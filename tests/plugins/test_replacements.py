"""Every replacement has a sample call, which the presets cover, and prefill takes no needless memory."""

import pytest
import torch

from kda_aot.plugins.vllm._scratch import SCRATCH

from . import sglang_calls, vllm_calls  # noqa: F401
from .calls import CALLS, HOOKS, ints, make_arguments
from .support import covered_by

# These two take a whole layer; tests/engines runs them inside the real ones.
METHODS = {
    "Glm5NextLinearAttention._flashkda_prefill",
    "QwenGatedDeltaNetAttention._forward_flashinfer_prefill",
}


def test_every_replacement_has_a_call():
    called = {case.hook.target for case in CALLS.values()}
    serving = [hook for hooks in HOOKS.values() for hook in hooks if not hook.around]
    assert {hook.path for hook in serving if hook.target not in called} == METHODS


@pytest.mark.parametrize("name", CALLS)
def test_the_presets_cover_it(name):
    case = CALLS[name]
    with covered_by("kimi-k3", "kimi-linear", "qwen3-next") as recorder:
        case.hook.ours(**make_arguments(case, "cpu", torch.bfloat16))
    assert case.hook.op in {variant.split()[0] for variant in recorder.variants} or name.startswith("sglang.split")


@pytest.mark.parametrize("name", ["vllm.kimi_chunk", "vllm.glm_chunk", "vllm.qwen_chunk"])
def test_vllms_prefill_uses_the_reserved_scratch(name, monkeypatch):
    monkeypatch.setattr(SCRATCH, "get", lambda: torch.empty(16, dtype=torch.uint8))
    case = CALLS[name]
    with (
        covered_by("kimi-k3", "kimi-linear", "qwen3-next"),
        pytest.raises(ValueError, match="workspace holds 16 bytes"),
    ):
        case.hook.ours(**make_arguments(case, "cpu", torch.bfloat16))


@pytest.mark.parametrize(
    ("tracking", "are_read"),
    [
        ({}, False),
        ({"track_state": None, "track_chunk_idx": None, "track_ssm_h_src": ints([])}, False),
        ({"track_state": None, "track_chunk_idx": None, "track_ssm_h_src": ints([1])}, True),
    ],
    ids=["snapshot", "final states only", "no snapshot"],
)
def test_sglangs_prefill_keeps_intermediate_states_only_if_they_are_read(tracking, are_read):
    case = CALLS["sglang.kda_chunk"]
    arguments = make_arguments(case, "cpu", torch.bfloat16) | tracking
    out, history = case.hook.ours(**arguments, return_intermediate_states=True)
    assert out.shape == arguments["v"].shape
    assert history.shape[:2] == (1, 3) if are_read else history is None
