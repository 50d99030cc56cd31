"""Stochastic rounding of the states that the ring's ops write."""

import pytest
import torch

from kda_aot import Batch, Cursor, Ring, commit_ring, decode_ring, verify_ring
from kda_aot.cpu.rounding import rounded
from kda_aot.dispatch.ring import NATIVE_FORM
from kda_aot.ops.replay import commit_log

from ..support.delta import BF16, FP16, FP32
from .test_rounding import assert_decayed, decaying, set_variable  # noqa: F401

OPS = ("decode", "verify", "commit")


def make_ring(gate, size=32, length=2, fill=torch.zeros, lead=(1,)):
    updates, keys = (fill(*lead, 2, length, size) for _ in range(2))
    return Ring(updates=updates, keys=keys, gates=torch.full((*lead, 2, length), gate))


def flush(op, state, ring, seed):
    """Writes one pending record, and in decode a token that changes nothing."""
    cursor = Cursor(count=torch.tensor([1]), flush=torch.tensor([True]))
    if op == "commit":
        commit_ring(state, ring, cursor=cursor, rounding_seed=seed)
    else:
        step = decode_ring if op == "decode" else verify_ring
        step(*decaying(0.0, 1, size=state.shape[-1]), state, ring, cursor=cursor, rounding_seed=seed)
    return state


def assert_has_decodes_noise(stored, exact, seed, layer=0):
    """Rounding to nearest, or other noise, would agree in three cells of four at most."""
    wanted = rounded(exact.cpu(), stored.dtype, torch.tensor(seed, device="cpu"), layer)
    assert (stored.cpu() == wanted).float().mean() > 0.97


@pytest.mark.parametrize(("op", "dtype"), [("decode", BF16), ("verify", FP16), ("commit", BF16)], ids=str)
def test_a_flush_rounds_as_decode_does(backend, op, dtype):
    start, seed = torch.randn(1, 2, 32, 32).to(dtype), torch.tensor(5)
    ring = make_ring(-0.1, fill=lambda *shape: torch.randn(shape) / 4)
    exact = flush(op, start.float(), ring, seed)
    assert_has_decodes_noise(flush(op, start.clone(), ring, seed), exact, 6)
    assert seed == 7


def test_each_layer_has_its_own_noise_and_a_checkpoint_shares_it(backend):
    pools, ring = torch.ones(2, 2, 2, 16, 16, dtype=BF16), make_ring(-1e-3, 16, lead=(2, 2))
    commit_log(
        pools, ring, NATIVE_FORM, cursor=Cursor(count=torch.tensor([1])), slots=torch.tensor([0]), pad_slot=-1,
        checkpoints=(torch.tensor([1]), torch.tensor([0])), rounding_seed=torch.tensor(9),
    )  # fmt: skip
    for layer, pool in enumerate(pools):
        assert_has_decodes_noise(pool, torch.full(pool.shape, -1e-3).exp(), 9, layer)


@pytest.mark.parametrize("op", OPS)
def test_a_slow_decay_survives_256_laps(op):
    """One record stands for a lap of 16 steps, whose decay rounding to nearest still loses."""
    state, ring, seed = torch.ones(1, 2, 16, 16, dtype=BF16), make_ring(-16e-4, 16), torch.tensor(0)
    assert flush(op, state, ring, None).eq(1).all()
    for _ in range(256):
        flush(op, state, ring, seed)
    assert_decayed(state)


@pytest.mark.parametrize("op", OPS)
def test_the_variable_seeds_only_calls_that_may_write_16_bits(set_variable, op):  # noqa: F811
    ring, ones = make_ring(-1e-3), torch.ones(1, 2, 32, 32, dtype=BF16)
    wanted = [flush(op, ones.clone(), ring, torch.tensor(seed)) for seed in (11, 12)]
    set_variable("11")
    assert torch.equal(flush(op, ones.clone(), ring, None), wanted[0])
    flush(op, ones.to(FP32), ring, None)
    verify_ring(*decaying(0.0, 1), ones, make_ring(0.0), batch=Batch(slots=torch.tensor([0])))
    assert torch.equal(flush(op, ones.clone(), ring, None), wanted[1]) and not torch.equal(*wanted)


@pytest.mark.parametrize("op", OPS)
def test_a_bad_seed_is_refused_before_any_write(op):
    state = torch.ones(1, 2, 32, 32, dtype=BF16)
    with pytest.raises(ValueError, match="rounding_seed must be int64"):
        flush(op, state, make_ring(-1.0), torch.tensor(3.0))
    assert state.eq(1).all()


@pytest.mark.gpu
@pytest.mark.parametrize("by_variable", [False, True])
@pytest.mark.parametrize("op", OPS)
def test_a_slow_decay_survives_4096_replays_of_a_graph(set_variable, op, by_variable):  # noqa: F811
    set_variable("0" if by_variable else "")
    with torch.device("cuda"):
        token, state = decaying(-1e-4, 1, size=128), torch.ones(1, 2, 128, 128, dtype=BF16)
        ring, (count, start) = make_ring(0.0, 128, 16), torch.zeros(2, 1, dtype=torch.int32)
        seeded, flushes = {"rounding_seed": None if by_variable else torch.tensor(0)}, torch.tensor([True])

    def step():
        if op == "decode":
            decode_ring(*token, state, ring, cursor=Cursor(count=count), **seeded)
            count.add_(1).remainder_(16)
        elif op == "verify":
            verify_ring(*token, state, ring, cursor=Cursor(count=count, start=start, flush=flushes), **seeded)
            start.add_(count).remainder_(16)
            count.fill_(1)
        else:
            verify_ring(*token, state, ring)
            commit_ring(state, ring, cursor=Cursor(count=count.fill_(1)), **seeded)

    step()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        step()
    for _ in range(4095):
        graph.replay()
    assert_decayed(state)
