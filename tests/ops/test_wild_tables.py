"""Whatever an index table holds, the kernels stay inside their tensors and agree with the CPU back end."""

import random
from contextlib import nullcontext

import pytest
import torch

from kda_aot import Batch, decode, prefill
from kda_aot.runtime.launcher import using

from ..conftest import ALGORITHMS
from ..support import wild
from ..support.delta import BF16, PREFILL_TOLERANCE, STORE_TOLERANCE, assert_near, make_layer, make_states
from ..support.interpreter import InterpreterLauncher
from ..support.pinned import PinnedLauncher

SEEDS = 12


class Kernels:
    """Runs a wild call on a GPU or in the interpreter, and on the CPU back end."""

    def __init__(self, launcher):
        self._launcher = launcher
        self._device, self._size = ("cpu", 16) if launcher.takes_cpu_tensors else ("cuda", 128)

    def run(self, call, seed, cu_seqlens=None, on_cpu=False, computes_all=False, **counts):
        arena = wild.Arena(seed, "cpu" if on_cpu else self._device, self._size)
        if cu_seqlens:
            arena.sequences, arena.cu_seqlens, arena.computes_all = len(cu_seqlens) - 1, cu_seqlens, computes_all
        with nullcontext() if on_cpu else using(self._launcher):
            out = call(arena, **counts)
        return out, [buffer.cpu() for buffer in arena.buffers]


@pytest.fixture(params=["interpreter", *(pytest.param(name, marks=pytest.mark.gpu) for name in ALGORITHMS)])
def kernels(request):
    if request.param == "interpreter":
        yield Kernels(launcher := InterpreterLauncher())
        assert launcher.launched
    else:
        yield Kernels(PinnedLauncher(request.param, request.config.cache.mkdir("binaries")))


def assert_agree(actual, wanted, tolerance):
    """Bands are NaN, and what was never written is infinite."""
    assert torch.equal(actual.isnan(), wanted.isnan()) and torch.equal(actual.isinf(), wanted.isinf())
    if wanted.is_floating_point():
        assert_near(actual.nan_to_num(0, 0, 0), wanted.nan_to_num(0, 0, 0), tolerance)
    else:
        assert torch.equal(actual, wanted)


def tolerance_of(call):
    return (PREFILL_TOLERANCE if call is wild.prefill else STORE_TOLERANCE)[BF16]


def assert_bands_whole(buffers):
    for buffer in buffers:
        bands = torch.cat([buffer[: wild.BAND], buffer[-wild.BAND :]])
        assert (bands.isnan() if bands.is_floating_point() else bands == 1).all()


@pytest.mark.parametrize("call", wild.CALLS)
def test_the_back_ends_agree(kernels, call):
    for seed in range(SEEDS):
        (_, buffers), (_, wanted) = kernels.run(call, seed), kernels.run(call, seed, on_cpu=True)
        assert_bands_whole(buffers)
        for pair in zip(buffers, wanted, strict=True):
            assert_agree(*pair, tolerance_of(call))


@pytest.mark.parametrize("call", wild.PACKED)
@pytest.mark.parametrize(
    ("given", "meant", "message"),
    [
        ([0, 2, 4, 0, 0], [0, 2, 4, 4, 4], r"cu_seqlens\[3\] is 0, less than the 4 before it"),
        ([0, 3, 2, -(2**31)], [0, 3, 3, 3], r"cu_seqlens\[2\] is 2, less than the 3 before it"),
    ],
)
def test_entries_that_fall_at_the_end_are_padding_on_a_gpu_and_an_error_on_the_cpu(
    kernels, call, given, meant, message
):
    with pytest.raises(ValueError, match=message):
        kernels.run(call, 1, given, on_cpu=True)
    out, _ = kernels.run(call, 1, given, computes_all=True)
    wanted, _ = kernels.run(call, 1, meant, on_cpu=True, computes_all=True)
    assert wanted.any()
    assert_agree(out.cpu(), wanted, tolerance_of(call))


@pytest.mark.parametrize("call", wild.PACKED)
def test_entries_in_any_order_leave_no_token_unwritten(kernels, call):
    draw, tokens = random.Random(0), 9 if call in (wild.decode, wild.verify) else 80
    for seed in range(SEEDS // 3):
        starts = [draw.randint(1, tokens // 2), *(draw.randint(-2, tokens + 2) for _ in range(draw.randint(0, 4)))]
        with pytest.raises(ValueError, match=rf"cu_seqlens\[0\] is {starts[0]}, but it must be 0"):
            kernels.run(call, seed, starts, on_cpu=True, tokens=tokens)
        out, buffers = kernels.run(call, seed, starts, tokens=tokens)
        assert_bands_whole(buffers)
        assert out.isfinite().all() and not out[: starts[0]].any() and not out[max(starts) :].any(), starts


@pytest.mark.parametrize("op", [prefill, decode])
def test_tokens_before_the_first_entry_do_not_change_the_sequences(interpreted, op):
    inputs, rule = make_layer(44, keys=16)
    state, starts = make_states(2, inputs), torch.tensor([34, 37, 42])
    wanted = op(*inputs.between(34, 44), later := state.clone(), rule=rule, batch=Batch(cu_seqlens=starts - 34))
    out = op(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts))
    assert torch.equal(out[34:], wanted) and torch.equal(state, later)


@pytest.mark.parametrize("call", [wild.causal_conv, wild.chunk_cumsum])
def test_more_sequences_than_one_step_of_the_search_reads(kernels, call):
    starts = [0] * 62 + [1, 2, 40, 40, 41, 75]
    (out, _), (wanted, _) = (kernels.run(call, 4, starts, on_cpu, True, tokens=80) for on_cpu in (False, True))
    assert wanted.any()
    assert_agree(out.cpu(), wanted, tolerance_of(call))
