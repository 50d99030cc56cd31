"""Our CPU ops against the engine's own Triton kernels, which Triton's interpreter runs in fp32."""

import contextlib
import inspect
import sys

import pytest
import torch

from ..plugins import sglang_calls, vllm_calls  # noqa: F401
from ..plugins.calls import CALLS, assert_same_as_the_engine, engine_function
from .conftest import ENGINE


def is_interpretable(name):
    """Prefill tunes itself on a GPU, the fused decodes are CUDA, and vLLM's convolution reads tensors in its grid."""
    return CALLS[name].hook.op not in ("prefill", "fused_decode") and name != "vllm.conv"


def with_bool_masks(access):
    """Triton 3.9's interpreter makes an integer of `constant & mask`, and then refuses it as a mask."""
    place = list(inspect.signature(access).parameters).index("mask")

    def cast(*args):
        args[place].data = args[place].data.astype(bool)
        return access(*args)

    return cast


def with_exact_e4m3(convert):
    """The interpreter does not round to the nearest e4m3, as a GPU does."""

    def rounded(values, source, target, mode):
        if not (source.is_fp32() and target.is_fp8e4nv()):
            return convert(values, source, target, mode)
        return torch.from_numpy(values).to(torch.float8_e4m3fn).view(torch.uint8).numpy()

    return rounded


@pytest.mark.parametrize("name", [name for name in CALLS if name.startswith(ENGINE) and is_interpretable(name)])
def test_the_same_result_and_states(name, triton_launches, monkeypatch):
    import triton.language as tl
    from triton.runtime import Autotuner, interpreter
    from triton.runtime.interpreter import InterpreterBuilder

    engine_function(CALLS[name].hook)
    module = sys.modules[CALLS[name].hook.module]
    # The interpreter does not reach aliases of Triton's functions.
    for other in [other for other_name, other in sys.modules.items() if other_name.startswith(module.__package__)]:
        for alias in {"exp", "log"} & set(vars(other)):
            monkeypatch.setattr(other, alias, lambda x, alias=alias: getattr(tl, alias)(x))
    if name == "sglang.rerun_drafts":
        # It casts its loop's counter, which the interpreter leaves a Python integer.
        monkeypatch.setattr(module, "range", lambda *x: (tl.full((), i, tl.int32) for i in range(*x)), raising=False)
    for access in ("create_masked_load", "create_masked_store"):
        monkeypatch.setattr(InterpreterBuilder, access, with_bool_masks(getattr(InterpreterBuilder, access)))
    monkeypatch.setattr(interpreter, "_convert_float", with_exact_e4m3(interpreter._convert_float))
    # What the wrappers ask of a GPU.
    monkeypatch.setattr(module, "calc_rows_per_block", lambda *_: 1, raising=False)
    monkeypatch.setattr(Autotuner, "_bench", lambda *_, **__: [0.0])
    monkeypatch.setattr(torch.Tensor, "is_cuda", True)
    for device_module in (torch.cuda, torch.cpu):
        monkeypatch.setattr(device_module, "device", lambda _: contextlib.nullcontext(), raising=False)
    assert_same_as_the_engine(name, "cpu", torch.float32, 1e-5)
    assert triton_launches
