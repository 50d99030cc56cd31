"""A call of each replacement as its layer makes it, with heads of 128, to compare with the engine's own function."""

from collections.abc import Callable
from functools import reduce
from operator import attrgetter
from types import SimpleNamespace
from typing import NamedTuple

import torch

from kda_aot.plugins._hooks import Hook
from kda_aot.plugins.sglang._table import HOOKS as SGLANG_HOOKS
from kda_aot.plugins.vllm._table import HOOKS as VLLM_HOOKS
from kda_aot.reference import relative_error

from .support import import_or_skip

HOOKS = {"vllm": VLLM_HOOKS, "sglang": SGLANG_HOOKS}
SIZE, SLOTS, PROMPTS = 128, 8, [0, 100, 130]


class Call(NamedTuple):
    hook: object
    make: Callable  # a Maker to keyword arguments
    written: list[str]  # the arguments that hold states or results afterwards
    is_hooked: bool  # if not, the engine's own is at least as fast, and only the dialect is left
    theirs: Callable | None  # stands for a thin wrapper of the engine's, and calls the kernel behind it


CALLS = {}


def call(engine, path, written="", theirs=None, within=""):
    """Of a hook with a form for each release, it takes the newest."""
    hook = next(hook for hook in HOOKS[engine] if hook.path == path and within in hook.module and not hook.around)
    return _register(hook, written, True, theirs)


def dialect_call(target, ours, op, written=""):
    return _register(Hook(target, ours, op), written, False, None)


def _register(hook, written, is_hooked, theirs):
    def register(make):
        CALLS[f"{hook.module.partition('.')[0]}.{make.__name__}"] = Call(hook, make, written.split(), is_hooked, theirs)
        return make

    return register


class Maker:
    """Random tensors in the model's dtype."""

    def __init__(self, dtype):
        self.dtype = dtype

    def __call__(self, *shape):
        return torch.randn(shape).to(self.dtype)

    def qkv(self, tokens, heads=2, key_heads=2):
        return {name: self(1, tokens, heads if name == "v" else key_heads, SIZE) for name in "qkv"}

    def conv_pool(self, channels, columns=3):
        return self(SLOTS, columns, channels).mT


def ints(values):
    return torch.tensor(values, dtype=torch.int32)


def states(rows=SLOTS, heads=2):
    return torch.randn(rows, heads, SIZE, SIZE)


def ring(dtype, key_heads=1, *channels):
    """Of 16 records for each slot."""
    updates, keys = (torch.randn(SLOTS, heads, 16, SIZE).to(dtype) for heads in (2, key_heads))
    return {"d_cache": updates, "k_cache": keys * SIZE**-0.5, "g_cache": -0.1 * torch.rand(SLOTS, 2, 16, *channels)}


def gate_parameters(heads=2, channels=SIZE, bias="dt_bias"):
    return {"A_log": 0.5 * torch.randn(heads) - 1, bias: 0.1 * torch.randn(heads * channels) - 2}


def make_arguments(case, device, dtype):
    torch.manual_seed(0)
    with torch.device(device):
        return case.make(Maker(dtype))


def engine_function(hook):
    """The engine's own, whether or not the plugin has replaced it."""
    function = reduce(getattr, hook.path.split("."), import_or_skip(hook.module))
    while getattr(function, "__globals__", {}).get("__name__") == "kda_aot.plugins._routing":
        function = function.__wrapped__
    return function


def _layout(tensor):
    strides = [stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True) if size > 1]
    return tensor.shape, tensor.dtype, strides


def _tensors(value):
    if isinstance(value, torch.Tensor):
        return [value]
    return [tensor for part in value for tensor in _tensors(part)] if isinstance(value, tuple | list) else []


@torch.no_grad()
def assert_same_as_the_engine(name, device, dtype, tolerance):
    case = CALLS[name]
    outcomes = []
    for function in (case.theirs or engine_function(case.hook), case.hook.ours):
        arguments = make_arguments(case, device, dtype)
        result = function(**arguments)
        # The norm's statistics are for a backward pass.
        result = result[0] if case.hook.path == "layer_norm_fwd" else result
        written = (attrgetter(name)(SimpleNamespace(**arguments)) for name in case.written)
        outcomes.append(_tensors([result, *written]))
    theirs, ours = outcomes
    # Strides too, as the result may go on to a kernel of the engine's that assumes them.
    assert ours and list(map(_layout, ours)) == list(map(_layout, theirs))
    errors = [relative_error(*pair) for pair in zip(ours, theirs, strict=True)]
    assert all(error <= (0 if case.hook.op in ("copy_rows", "gather") else tolerance) for error in errors), errors
