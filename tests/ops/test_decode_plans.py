"""The recurrence's tuned forms, at the head size that the staged one needs, against the CPU back end."""

from contextlib import nullcontext

import pytest
import torch

from kda_aot import Batch, decode, verify
from kda_aot.catalog.registry import algorithms_of
from kda_aot.runtime.launcher import using

from ..support import wild
from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, make_layer, make_states, starts_of
from ..support.gluon import ConfigInterpreter
from ..support.pinned import PinnedLauncher
from .test_wild_tables import assert_agree, assert_bands_whole

SIZE = 128
ON_GPU = [pytest.param(name, marks=pytest.mark.gpu) for name in algorithms_of("recurrent")]
INTERPRETED = {
    "staged_recurrent": {"BLOCK_V": 64, "LANES": 4, "PREFETCH": 0},
    "recurrent": {"BLOCK_V": 128, "RUN_BYTES": 256, "PEEL": 1, "PREFETCH": 0},
}


@pytest.fixture(params=[*(f"interpreter-{name}" for name in INTERPRETED), *ON_GPU])
def launcher(request):
    if (name := request.param.removeprefix("interpreter-")) != request.param:
        yield (interpreter := ConfigInterpreter(name, INTERPRETED[name]))
        assert name in interpreter.launched
    else:
        yield PinnedLauncher(request.param, request.config.cache.mkdir("binaries"), "recurrent")


def device_of(launcher):
    return "cpu" if launcher.takes_cpu_tensors else "cuda"


def assert_as_on_the_cpu(launcher, call):
    """`call` is given a function that copies a tensor to the device, and returns all that it wrote."""
    wanted = call(torch.clone)
    with using(launcher):
        results = call(lambda tensor: tensor.to(device_of(launcher), copy=True))
    for result, expected in zip(results, wanted, strict=True):
        assert_near(result.cpu(), expected, STORE_TOLERANCE[expected.dtype])


def layer_of(tokens, per_head):
    """With no tensors in its rule, which then suits any device."""
    gate = {"gate": "log", "per_head": True, "key_heads": 1} if per_head else {"gate": "log"}
    return make_layer(tokens, heads=2, keys=SIZE, **gate)


@pytest.mark.parametrize(("per_head", "dtype"), [(False, FP32), (True, BF16), (True, FP16)], ids=str)
def test_sequences_of_several_windows(launcher, per_head, dtype):
    inputs, rule = layer_of(14, per_head)
    pool, starts, slots = make_states(4, inputs, dtype), starts_of([9, 0, 2, 1]), torch.tensor([3, 1, -1, 0])

    def call(place):
        state, batch = place(pool), Batch(cu_seqlens=place(starts), slots=place(slots))
        drafts, tokens = place(pool.new_zeros(14, *pool.shape[1:])), inputs.map(place)
        bare = verify(*tokens, state, None, rule=rule, batch=batch)
        return bare, verify(*tokens, state, drafts, rule=rule, batch=batch, commit=True), drafts, state

    assert_as_on_the_cpu(launcher, call)


@pytest.mark.parametrize("seed", [None, 5])
def test_the_interpreter_on_peeled_tokens_beside_longer_and_padded_sequences(seed):
    inputs, rule = layer_of(5, per_head=True)
    pool, batch = (
        make_states(3, inputs, BF16),
        Batch(cu_seqlens=starts_of([1, 2, 1, 1]), slots=torch.tensor([2, 0, -1, 1])),
    )

    def call(place):
        state = place(pool)
        return decode(*inputs, state, rule=rule, batch=batch, rounding_seed=seed and torch.tensor(seed)), state

    assert_as_on_the_cpu(ConfigInterpreter("recurrent", INTERPRETED["recurrent"]), call)


@pytest.mark.parametrize("dtype", [FP32, BF16], ids=str)
@pytest.mark.parametrize("seed", [None, 5])
def test_a_tree_of_two_windows_is_kept_and_committed(launcher, dtype, seed):
    inputs, rule = layer_of((1, 6), per_head=False)
    pool, parents = make_states(1, inputs, BF16), torch.tensor([[-1, 0, 0, 2, 1, 3]])

    def call(place):
        state, drafts = place(pool), place(torch.zeros(1, 6, *pool.shape[1:], dtype=dtype))
        options = {"parents": place(parents), "rounding_seed": seed and place(torch.tensor(seed))}
        return verify(*inputs.map(place), state, drafts, rule=rule, commit=True, **options), drafts, state

    assert_as_on_the_cpu(launcher, call)


def speculative(a, tokens=5):
    batch, out = a.batch(tokens, wild.STEPS, accepted=True), a.output(tokens, wild.HEADS, a.size)
    decode(*a.inputs(tokens), a.states(wild.SLOTS), rule=wild.RULE, batch=batch, out=out)


@pytest.mark.parametrize("call", [speculative, wild.verify])
def test_wild_tables(launcher, call):
    def run(seed, device, context):
        arena = wild.Arena(seed, device, SIZE)
        with context:
            call(arena)
        return [buffer.cpu() for buffer in arena.buffers]

    for seed in range(6):
        buffers = run(seed, device_of(launcher), using(launcher))
        assert_bands_whole(buffers)
        for pair in zip(buffers, run(seed, "cpu", nullcontext()), strict=True):
            assert_agree(*pair, STORE_TOLERANCE[BF16])


def test_tokens_before_the_first_entry_and_after_the_greatest_are_zeroed(launcher):
    arena = wild.Arena(1, device_of(launcher), SIZE)
    arena.sequences, arena.cu_seqlens, arena.computes_all = 3, [2, 4, 7, 5], True
    with using(launcher):
        out = wild.verify(arena, tokens=9)
    assert out.isfinite().all() and out.flatten(1).any(1).tolist() == [False] * 2 + [True] * 5 + [False] * 2
