"""Every replacement has a sample call, which the presets cover."""

import pytest
import torch

from . import sglang_calls, vllm_calls  # noqa: F401
from .calls import CALLS, HOOKS, make_arguments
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
