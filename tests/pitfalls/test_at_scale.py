"""Sizes that only a GPU reaches in a test's time. No test holds more than 10 GB."""

import math

import pytest
import torch

from kda_aot import Batch, decode, prefill, prefill_workspace_bytes
from kda_aot.catalog.registry import algorithms_of
from kda_aot.reference import recurrence

from ..support.delta import BF16, Inputs, assert_near, expected, make_states, starts_of
from .checks import CHUNKED, OUT, assert_heads_near, layer
from .test_precision import repeated_key

pytestmark = pytest.mark.gpu


@pytest.fixture
def _on_gpu():
    with torch.device("cuda"):
        yield
    torch.cuda.empty_cache()


@pytest.fixture(params=list(algorithms_of("prefill")))
def _each_algorithm(request, _on_gpu, pin_prefill):
    pin_prefill(request.param)


in_prefill, in_decode = pytest.mark.usefixtures("_each_algorithm"), pytest.mark.usefixtures("_on_gpu")
far_slots = pytest.mark.parametrize(("slot", "stride"), [(4096, 524288), (3972, 540672)])


def check_far_slot(op, tokens, slot, stride, tolerance):
    """A 16-bit pool wraps at the same element as an fp32 one, in half the memory."""
    inputs, rule = layer(tokens, heads=32)
    pool = torch.empty(slot + 1, stride, dtype=BF16)[:, : 32 * 128 * 128].unflatten(1, (32, 128, 128))
    pool[slot] = make_states(1, inputs)[0]
    wanted = expected(inputs, rule, [tokens], pool[slot:])
    out = op(*inputs, pool, rule=rule, batch=Batch(slots=torch.tensor([slot], dtype=torch.int32)))
    assert_heads_near(out, pool[slot:], wanted, (tolerance, tolerance))


@in_prefill
@far_slots
def test_a_slot_past_32_bits_in_prefill(slot, stride):
    check_far_slot(prefill, 40, slot, stride, CHUNKED)


@in_decode
@far_slots
def test_a_slot_past_32_bits_in_decode(slot, stride):
    check_far_slot(decode, 1, slot, stride, OUT)


def last_tokens(inputs, rule):
    """The last 32 outputs and the final state. Eight closed gates before them wipe all that came earlier."""
    inputs.g[-40:-32] = 200
    out, final = recurrence(*inputs.between(-40, None), None, rule)
    return out[-32:], final[None]


@in_prefill
@pytest.mark.parametrize(("tokens", "width"), [(175000, 12288), (58300, 36864)])
def test_a_token_past_32_bits(tokens, width):
    """The rows are those of 96 heads, dense and packed. Two heads of them keep the scratch memory small."""
    inputs, rule = layer(tokens, heads=2)
    rows = torch.empty(tokens, width, dtype=BF16)[:, -5 * 256 :].unflatten(1, (5, 2, 128)).unbind(1)
    far = Inputs(*(row.copy_(x) for row, x in zip(rows, inputs[:4], strict=False)), inputs.beta)
    state, wanted = make_states(1, inputs), last_tokens(far, rule)
    assert_heads_near(prefill(*far, state, rule=rule, out=rows[4])[-32:], state, wanted)


@in_prefill
def test_the_queried_workspace_is_all_the_memory_that_a_long_prompt_takes():
    tokens, heads = 16384, 48
    inputs, rule = layer(tokens, heads)
    workspace = torch.full((prefill_workspace_bytes(tokens, heads),), 0xFF, dtype=torch.uint8)
    state, out = make_states(1, inputs), torch.empty_like(inputs.v)
    prefill(*inputs.between(0, 64), state, rule=rule, out=out[:64], workspace=workspace)
    wanted = last_tokens(inputs, rule)
    torch.cuda.reset_peak_memory_stats()
    held = torch.cuda.memory_allocated()
    prefill(*inputs, state, rule=rule, out=out, workspace=workspace)
    assert torch.cuda.max_memory_allocated() == held
    assert_heads_near(out[-32:], state, wanted)


def check_many_states(op, sequences, tokens, heads, tolerance, **options):
    inputs, rule = layer((sequences, tokens), heads)
    pool, some = torch.randn(sequences, heads, 128, 128, dtype=BF16), [0, sequences // 2, sequences - 1]
    wanted, final = recurrence(*inputs.map(lambda x: x[some]), pool[some], rule)
    batch = Batch(cu_seqlens=starts_of([tokens] * sequences))
    out = op(*inputs.map(lambda x: x.flatten(0, 1)), pool, rule=rule, batch=batch, **options)
    assert_near(out.unflatten(0, (sequences, tokens))[some], wanted, tolerance)
    assert_near(pool[some], final, tolerance)


@in_decode
def test_decode_of_more_states_than_a_short_grid_axis_holds():
    check_many_states(decode, 1024, 1, 64, OUT)


@in_prefill
def test_prefill_of_more_states_than_a_short_grid_axis_holds():
    check_many_states(prefill, 2050, 2, 32, CHUNKED)


@in_prefill
def test_the_queried_workspace_serves_many_one_token_prompts():
    workspace = torch.full((prefill_workspace_bytes(1023, 12, 1023),), 0xFF, dtype=torch.uint8)
    check_many_states(prefill, 1023, 1, 12, CHUNKED, workspace=workspace)


@in_prefill
@pytest.mark.parametrize("beta", [0.9997, 1.9])
def test_one_key_repeated_16384_times(beta):
    """Only the state's part along the key ever changes, and it forgets by |1 - beta| a token."""
    inputs, rule = repeated_key(16384, beta)
    state = make_states(1, inputs)
    wanted, final = expected(inputs.between(-256, None), rule, [256], state)
    assert_heads_near(prefill(*inputs, state, rule=rule)[-64:], state, (wanted[-64:], final))


@in_decode
def test_an_fp32_state_keeps_decaying_for_4096_steps():
    """Each step may round by 2^-24 twice, in the decay and in the product, and always the same way."""
    inputs, rule = layer(1, gate="log")
    inputs.g.fill_(-1e-4), inputs.beta.zero_()
    state = torch.ones(1, 1, 128, 128)
    for _ in range(4096):
        decode(*inputs, state, rule=rule)
    assert_near(state, torch.full_like(state, math.exp(-0.4096)), 4096 * 2**-23)
