from itertools import accumulate, pairwise

import pytest
import torch

from kda_aot import Batch, causal_conv, causal_conv_update, reference

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, padded_rows, starts_of

pytestmark = pytest.mark.usefixtures("backend")
both_ops = pytest.mark.parametrize("op", [causal_conv, causal_conv_update])
CHANNELS, OUT = 24, STORE_TOLERANCE[BF16]


def make_conv(*lead, slots, width=4, columns=None, channels=CHANNELS, dtype=BF16, state_dtype=None):
    """x, weight, bias and a state with dense channels."""
    state = torch.randn(slots, columns or width - 1, channels).to(state_dtype or dtype).mT
    return torch.randn(*lead, channels).to(dtype), torch.randn(channels, width), torch.randn(channels), state


def expected(x, weight, bias, histories, lengths, silu=False):
    results = [
        reference.causal_conv(x[start:end], weight, bias, history, silu)
        for (start, end), history in zip(pairwise([0, *accumulate(lengths)]), histories, strict=True)
    ]
    return torch.cat([out for out, _ in results]), torch.stack([history for _, history in results])


def check_packed(op, x, weight, bias, state, lengths, silu=True):
    wanted, kept = expected(x, weight, bias, state, lengths, silu)
    out = op(x, weight, bias, state, batch=Batch(cu_seqlens=starts_of(lengths)), silu=silu)
    assert_near(out, wanted, STORE_TOLERANCE[x.dtype])
    assert torch.equal(state.double(), kept)


@both_ops
@pytest.mark.parametrize("width", [2, 3, 4, 7])
def test_widths_with_sequences_shorter_than_the_window(op, width):
    lengths = [1, 0, 2, 9]
    check_packed(op, *make_conv(12, slots=4, width=width), lengths, silu=width % 2 == 0)


def test_prompts_that_span_blocks_of_tokens_and_channels():
    check_packed(causal_conv, *make_conv(98, slots=3, channels=264), [33, 1, 64])


def test_more_sequences_than_one_search_step_covers():
    check_packed(causal_conv, *make_conv(34, slots=35, width=2), [1] * 20 + [0] + [1] * 14)


@both_ops
@pytest.mark.parametrize(("dtype", "state_dtype"), [(FP16, FP16), (FP32, BF16), (BF16, FP32), (FP32, FP16)], ids=str)
def test_dtypes(op, dtype, state_dtype):
    x, weight, bias, state = make_conv(7, slots=2, dtype=dtype, state_dtype=state_dtype)
    check_packed(op, x, weight.to(state_dtype), bias.to(dtype), state, [5, 2])


@both_ops
@pytest.mark.parametrize("dtype", [BF16, FP16, FP32], ids=str)
@pytest.mark.parametrize("offset", [0, 1])
def test_a_dense_weight_on_and_off_a_word_boundary(op, dtype, offset):
    x, weight, bias, state = make_conv(7, slots=2)
    placed = torch.empty(offset + weight.numel(), dtype=dtype)[offset:].view(weight.shape).copy_(weight)
    check_packed(op, x, placed, bias, state, [5, 2])


@both_ops
def test_any_strides(op):
    x, weight, bias, state = make_conv(2, 5, slots=2, columns=6, channels=21)
    x, weight, state = x.mT.contiguous().mT, weight.T.contiguous().T, padded_rows(state.contiguous(), 3, offset=1)
    wanted, kept = reference.causal_conv(x, weight, bias, state[..., :3], silu=False)
    unused, out = state[..., 3:].clone(), padded_rows(x, 5)
    assert op(x, weight, padded_rows(bias[:, None], 1)[:, 0], state, out=out) is out
    assert_near(out, wanted, OUT)
    assert torch.equal(state.double(), torch.cat([kept, unused], -1))


def test_no_state_starts_from_zero():
    x, weight, _, _ = make_conv(6, slots=0)
    assert_near(causal_conv(x, weight), reference.causal_conv(x, weight, None, None, silu=False)[0], OUT)


@both_ops
@pytest.mark.parametrize("given_out", [False, True])
def test_padded_fresh_and_spare_rows(op, given_out):
    lengths, slots, resume = [2, 2, 0, 3, 1, 0], [3, 1, 2, 0, 9, 4], [True, False, False, True, True, True]
    x, weight, bias, state = make_conv(11, slots=5)
    x[4:], state[1:3] = torch.nan, torch.nan
    before, zero = state.clone(), torch.zeros_like(state[0])
    wanted, kept = expected(x, weight, bias, [state[3], zero, zero], lengths[:3])
    starts = starts_of(lengths, torch.int64)
    batch = Batch(cu_seqlens=starts, slots=torch.tensor(slots), resume=torch.tensor(resume), pad_slot=0)
    out = op(x, weight, bias, state, batch=batch, out=torch.full_like(x, 7) if given_out else None)
    assert_near(out[:4], wanted, OUT)
    assert (out[4:] == 7 * given_out).all()
    assert torch.equal(state[slots[:3]].double(), kept) and torch.equal(state[[0, 4]], before[[0, 4]])


@both_ops
def test_padded_sequences_can_be_computed_from_zero(op):
    x, weight, bias, state = make_conv(1, 3, slots=2)
    before = state.clone()
    out = op(x, weight, bias, state, batch=Batch(slots=torch.tensor([-1]), compute_padded=True))
    assert_near(out, reference.causal_conv(x, weight, bias, None, silu=False)[0], OUT)
    assert torch.equal(state, before)


def test_prefill_then_updates_in_place_equal_one_prefill():
    x, weight, bias, state = make_conv(2, 9, slots=2, dtype=FP32, state_dtype=BF16)
    stepped, pieces = state.clone(), x.clone()
    wanted = causal_conv(x, weight, bias, state, silu=True)
    causal_conv(x[:, :5], weight, bias, stepped, silu=True, out=pieces[:, :5])
    for piece in (pieces[:, 5], pieces[:, 6:]):
        causal_conv_update(piece, weight, bias, stepped, silu=True, out=piece)
    assert_near(pieces, wanted, 1e-6)
    assert torch.equal(stepped, state)


@pytest.mark.parametrize("width", [2, 4])
def test_drafts_with_accepted_counts_in_and_out_of_range(width):
    lengths, accepted, first_columns = [4, 2, 1, 0, 6], [0, 2, 4, 3, 99], [0, 1, 3, 2, 3]
    x, weight, bias, state = make_conv(13, slots=5, width=width, columns=width + 2)
    state = padded_rows(state.contiguous(), 8)
    histories = [state[n, :, first : first + width - 1] for n, first in enumerate(first_columns)]
    wanted, kept = expected(x, weight, bias, histories, lengths)[0], state.clone()
    for n, draft in enumerate(x.split(lengths)):
        columns = torch.cat([histories[n][:, 1:], draft.T], 1)[:, : width + 2]
        if len(draft):
            kept[n, :, : columns.shape[1]] = columns
    batch = Batch(cu_seqlens=starts_of(lengths), accepted=torch.tensor(accepted))
    assert_near(causal_conv_update(x, weight, bias, state, batch=batch, out=x), wanted, OUT)
    assert torch.equal(state, kept)


@both_ops
def test_lengths_outside_the_tokens_write_nothing_outside_them(op):
    x, weight, bias, state = make_conv(6, slots=3)
    guarded = x.new_full((10, CHANNELS), 7)
    op(x, weight, bias, state, batch=Batch(cu_seqlens=torch.tensor([-4, 3, 50, 2**30])), out=guarded[2:8])
    assert (guarded[:2] == 7).all() and (guarded[8:] == 7).all() and (guarded[2:8] != 7).any(1).all()


def in_each_layout(pool):
    """Copies of [..., columns, channels], as [..., channels, columns]: dense along channels, columns and neither."""
    return pool.clone().mT, pool.mT.contiguous(), pool.repeat_interleave(2, -1)[..., ::2].mT


@pytest.mark.parametrize("options", [{}, {"compute_padded": True}], ids=["zeros", "computed"])
@pytest.mark.parametrize("gives_out", [False, True])
@pytest.mark.parametrize("kind", ["step", "packed", "drafts", "windows"])
def test_the_lean_decode_kernels_agree_with_the_general_one(backend, request, options, gives_out, kind):
    x, weight, bias = torch.randn(21, 136).bfloat16(), torch.randn(136, 3), torch.randn(136).half()
    starts = None if kind == "step" else torch.tensor([0, 3, 3, 4, 9, 9, 9, 11, 14, 18])
    count = len(x) if starts is None else len(starts) - 1
    pool, slots = torch.randn(24, 4, 136).bfloat16(), torch.randperm(26)[:count] - 1
    slots[0], accepted = -1, torch.randint(5, (count,)) if kind == "drafts" else None
    resume = torch.arange(count) % 4 != 1
    batch = Batch(cu_seqlens=starts, slots=slots, resume=resume, accepted=accepted, pad_slot=5, **options)
    results = []
    for state, windows in zip(in_each_layout(pool), in_each_layout(pool.new_zeros(7, 3, 2, 136)), strict=True):
        kept = {"windows": windows, "rows": torch.arange(count) - 2} if kind == "windows" else {}
        out = torch.full_like(x, 7) if gives_out else None
        y = causal_conv_update(x, weight, bias, state, batch=batch, silu=True, out=out, **kept)
        results.append((y, state, windows))
    for result in results[:2]:
        assert all(map(torch.equal, result, results[2]))
    assert not torch.equal(state, pool.mT) and windows.any() == (kind == "windows")
    if backend == "interpreter":
        dense = "conv_token" if kind == "step" else "conv_step"
        assert request.getfixturevalue("interpreted").launched == [dense, "conv_step_by_columns", "conv_update"]
