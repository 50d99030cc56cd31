"""Stochastic rounding of 16-bit states."""

import math

import pytest
import torch

from kda_aot import Batch, decode, decode_fused, decode_packed, verify
from kda_aot.cpu.rounding import rounded
from kda_aot.dispatch import rounding

from ..support.delta import BF16, FP16, FP32, make_layer, make_states
from .test_fused import make_step

each_dtype = pytest.mark.parametrize("dtype", [BF16, FP16], ids=str)


@pytest.fixture
def set_variable(monkeypatch):
    def set_to(text):
        monkeypatch.setenv(rounding.VARIABLE, text)
        rounding.first_seed.cache_clear()
        rounding.process_seed.cache_clear()

    yield set_to
    set_to("")


def decaying(rate, *lead, size=32):
    """Tokens that write nothing."""
    x = torch.zeros(*lead, 2, size, dtype=BF16)
    return x, x, x, torch.full((*lead, 2), rate), torch.zeros(*lead, 2)


def narrowed(states, dtype, seed):
    final = torch.zeros_like(states, dtype=dtype)
    decode(*decaying(0.0, len(states), size=states.shape[-1]), states, final_state=final, rounding_seed=seed)
    return final


def assert_rounds_either_way(stored, exact):
    """Each cell is a neighbour of its exact value, and the nearer one only some of the time."""
    nearest = exact.to(stored.dtype)
    steps = (stored.view(torch.int16).int() - nearest.view(torch.int16).int()).abs()
    assert steps.max() == 1 and 0.2 < steps.float().mean() < 0.3
    assert ((stored.float() - exact) * (nearest.float() - exact) <= 0)[steps == 1].all()


@pytest.mark.parametrize(
    ("dtype", "below", "spacing"),
    [(BF16, 1.0, 2**-7), (BF16, 1 - 2**-8, 2**-8), (FP16, 1.0, 2**-10), (FP16, 0.0, 2**-24), (FP16, 2**-20, 2**-24)],
    ids=str,
)
@pytest.mark.parametrize("sign", [1, -1])
def test_the_chance_of_rounding_up_is_the_distance_covered(backend, dtype, below, spacing, sign):
    states = torch.full((1, 2, 64, 64), sign * (below + spacing / 8))
    steps = (sign * narrowed(states, dtype, torch.tensor(2**40 + 3)).double() - below) / spacing
    assert steps.unique().tolist() == [0, 1] and abs(steps.mean() - 1 / 8) < 0.015  # four standard deviations


@each_dtype
def test_what_the_pool_can_hold_is_unchanged(backend, dtype):
    states = (torch.randn(1, 2, 32, 32) * torch.logspace(-8, 4, 32)).to(dtype)
    assert torch.equal(narrowed(states.float(), dtype, torch.tensor(1)), states)


@each_dtype
def test_nan_stays_nan(backend, dtype):
    states = torch.full((1, 2, 32, 32), 2**31 - 1, dtype=torch.int32).view(FP32)
    assert narrowed(states, dtype, torch.tensor(1)).isnan().all()


@each_dtype
def test_the_noise_is_the_cpus_and_the_same_for_every_sequence(backend, dtype):
    states = torch.randn(1, 2, 32, 32).expand(2, -1, -1, -1)
    stored = narrowed(states, dtype, torch.tensor([-7]))
    assert torch.equal(stored[0], stored[1])
    assert torch.equal(stored.cpu(), rounded(states.cpu(), dtype, torch.tensor(-7, device="cpu")))


def test_a_seed_repeats_and_advances(backend):
    states, seed = torch.randn(1, 2, 32, 32), torch.tensor(5)
    first, second = (narrowed(states, BF16, seed) for _ in range(2))
    assert seed == 7 and not torch.equal(first, second)
    assert torch.equal(second, narrowed(states, BF16, torch.tensor(6)))
    assert not torch.equal(second, narrowed(states, BF16, torch.tensor(6 + 2**32)))


@pytest.mark.parametrize("op", ["packed", "fused", "draft", "commit"])
def test_every_op_rounds_what_it_stores(backend, op):
    step, rule = make_step(state_dtype=BF16)
    inputs = *(x.unflatten(1, (2, 32)) for x in step.qkv.chunk(3, 1)), step.g, step.beta

    def stored(dtype, seed=None):
        state, options = step.state.to(dtype, copy=True), {"rule": rule, "rounding_seed": seed}
        if op == "packed":
            decode_packed(*step[:3], state, **options)
        elif op == "fused":
            decode_fused(*step._replace(state=state, conv_state=step.conv_state.clone()), **options)
        elif op == "draft":
            verify(*inputs, step.state, state, **options)
        else:
            verify(*inputs, state, step.state.float(), commit=True, **options)
        return state

    assert_rounds_either_way(stored(BF16, seed := torch.tensor(0)), exact := stored(FP32))
    assert torch.equal(stored(FP32, seed), exact) and seed == 2


def test_each_token_of_a_draft_has_its_own_noise(backend):
    pool, slots = torch.ones(2, 2, 32, 32, dtype=BF16), torch.tensor([[0, 1]])
    decode(*decaying(-(2**-9), 1, 2), pool, batch=Batch(slots=slots), rounding_seed=torch.tensor(0))
    assert abs((pool[1] == 1).float().mean() - 1 / 4) < 0.04  # each step lowers half of the cells


def assert_decayed(state):
    assert abs(state.float().mean() - math.exp(-4096e-4)) < 0.01


def test_a_slow_decay_survives_4096_steps():
    token, state, seed = decaying(-1e-4, 1, size=16), torch.ones(1, 2, 16, 16, dtype=BF16), torch.tensor(0)
    for _ in range(4096):
        decode(*token, state, rounding_seed=seed)
    assert_decayed(state)


@pytest.mark.gpu
@pytest.mark.parametrize("by_variable", [False, True])
def test_a_slow_decay_survives_4096_replays_of_a_graph(set_variable, by_variable):
    with torch.device("cuda"):
        token, state = decaying(-1e-4, 1, size=128), torch.ones(1, 2, 128, 128, dtype=BF16)
        seed, graph = None if by_variable else torch.tensor(0), torch.cuda.CUDAGraph()
    set_variable("0" if by_variable else "")
    decode(*token, state, rounding_seed=seed)
    with torch.cuda.graph(graph):
        decode(*token, state, rounding_seed=seed)
    for _ in range(4096):
        graph.replay()
    assert_decayed(state)


def test_the_variable_seeds_calls_that_have_16_bit_states_and_no_seed(backend, set_variable):
    states = torch.randn(1, 2, 32, 32)
    wanted = [narrowed(states, BF16, torch.tensor(seed)) for seed in (11, 3, 12)]
    set_variable("11")
    with torch.inference_mode():
        assert torch.equal(narrowed(states, BF16, None), wanted[0])
    assert torch.equal(narrowed(states, FP32, None), states)
    assert torch.equal(narrowed(states, BF16, torch.tensor(3)), wanted[1])
    assert torch.equal(narrowed(states, BF16, None), wanted[2])


def test_the_variables_seed_is_not_made_during_a_capture(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_current_stream_capturing", lambda: True)
    with pytest.raises(RuntimeError, match="once before capturing a graph"):
        rounding.process_seed(torch.device("cuda", 0), 123)


@pytest.mark.parametrize("by_variable", [False, True])
def test_a_compiled_call_draws_new_noise_each_time(set_variable, by_variable):
    states = torch.randn(1, 2, 32, 32)
    wanted = [narrowed(states, BF16, torch.tensor(seed)) for seed in (4, 5)]
    set_variable("4" if by_variable else "")
    compiled = torch.compile(narrowed, fullgraph=True, backend="aot_eager")
    seed = None if by_variable else torch.tensor(4)
    assert all(torch.equal(compiled(states, BF16, seed), stored) for stored in wanted)


@pytest.mark.parametrize("text", ["on", "-1", "1.5", str(2**63)])
def test_a_bad_variable_is_named(set_variable, text):
    set_variable(text)
    with pytest.raises(ValueError, match="KDA_AOT_ROUNDING_SEED must be an integer"):
        narrowed(torch.ones(1, 2, 32, 32), BF16, None)


@pytest.mark.parametrize(
    ("seed", "error", "message"),
    [
        (3, TypeError, "rounding_seed must be a tensor"),
        (torch.tensor(3, dtype=torch.int32), ValueError, "rounding_seed must be int64"),
        (torch.tensor([3, 4]), ValueError, r"rounding_seed must hold one number, not \[2\]"),
    ],
)
def test_a_bad_seed_is_refused_before_any_write(seed, error, message):
    inputs, rule = make_layer(1)
    state = make_states(1, inputs, BF16)
    before = state.clone()
    with pytest.raises(error, match=message):
        decode(*inputs, state, rule=rule, rounding_seed=seed)
    assert torch.equal(state, before)
