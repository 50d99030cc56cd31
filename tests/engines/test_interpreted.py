"""Our CPU ops against the engine's own Triton kernels, which Triton's interpreter runs in fp32."""

import contextlib
import sys

import pytest
import torch

from ..plugins import sglang_calls, vllm_calls  # noqa: F401
from ..plugins.calls import CALLS, assert_same_as_the_engine, engine_function
from .conftest import ENGINE


def is_interpretable(name):
    """Prefill tunes itself on a GPU, the fused decodes are CUDA, and vLLM's convolution reads tensors in its grid."""
    return CALLS[name].hook.op not in ("prefill", "fused_decode") and name != "vllm.conv"


@pytest.mark.parametrize("name", [name for name in CALLS if name.startswith(ENGINE) and is_interpretable(name)])
def test_the_same_result_and_states(name, triton_launches, monkeypatch):
    import triton.language as tl

    engine_function(CALLS[name].hook)
    module = sys.modules[CALLS[name].hook.module]
    # The interpreter does not reach aliases of Triton's functions.
    for other in [other for other_name, other in sys.modules.items() if other_name.startswith(module.__package__)]:
        for alias in {"exp", "log"} & set(vars(other)):
            monkeypatch.setattr(other, alias, lambda x, alias=alias: getattr(tl, alias)(x))
    # What the wrappers ask of a GPU.
    monkeypatch.setattr(module, "calc_rows_per_block", lambda *_: 1, raising=False)
    monkeypatch.setattr(torch.Tensor, "is_cuda", True)
    for device_module in (torch.cuda, torch.cpu):
        monkeypatch.setattr(device_module, "device", lambda _: contextlib.nullcontext(), raising=False)
    assert_same_as_the_engine(name, "cpu", torch.float32, 1e-5)
    assert triton_launches
