"""The convolutions, norms and gather of vLLM and SGLang."""

import pytest
import torch
import torch.nn.functional as F

from kda_aot.compat import sglang, vllm_layers
from kda_aot.reference import tree_conv

from ..support.delta import BF16, FP32, STORE_TOLERANCE, assert_near, padded_rows, starts_of
from .layer import WIDTH, conv_pool, convolved, gated_norm, indices

on_each_backend = pytest.mark.usefixtures("backend")
CHANNELS, ROUNDING = 24, STORE_TOLERANCE[BF16]


def make_conv(*lead, columns=WIDTH - 1):
    pool = conv_pool(4, CHANNELS, columns)
    return (
        torch.randn(*lead, CHANNELS).to(BF16),
        torch.randn(CHANNELS, WIDTH),
        torch.randn(CHANNELS),
        pool,
        pool.clone(),
    )


@on_each_backend
@pytest.mark.parametrize("flags", [None, [True, False, True]])
@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_conv_prefill(engine, flags):
    x, weight, bias, pool, before = make_conv(9)
    arguments, resume = (x.t(), weight, bias, pool, starts_of([5, 2, 2])), flags and torch.tensor(flags)
    if engine == "vllm":
        slots, out = [3, 1], vllm_layers.causal_conv1d_fn(*arguments, indices([3, 1, 0]), resume)
    else:
        slots, out = [0, 1], sglang.causal_conv1d_fn(*arguments, [5, 2, 2], indices([0, 1, -1]), resume)
    assert out.shape == (CHANNELS, 9) and out.t().is_contiguous()
    for slot, tokens, resumes in zip(slots, (slice(5), slice(5, 7)), (flags, False), strict=True):
        wanted, before[slot] = convolved(x[tokens], weight, bias, before[slot] if resumes else None)
        assert_near(out.t()[tokens], wanted, ROUNDING)
    assert torch.equal(pool, before)


@on_each_backend
def test_vllm_conv_update_overwrites_x_but_for_padded_rows():
    x, weight, bias, pool, before = make_conv(2)
    (wanted, before[2]), padded = convolved(x[:1], weight, bias, before[2]), x[1].clone()
    assert vllm_layers.causal_conv1d_update(x, pool, weight, bias, True, indices([2, 0])) is x
    assert_near(x[:1], wanted, ROUNDING)
    assert torch.equal(x[1], padded) and torch.equal(pool, before)


@on_each_backend
@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_conv_update_of_several_tokens(engine):
    x, weight, _, pool, before = make_conv(1, 2)
    slot, kept = int(engine == "vllm"), x.clone()
    wanted, before[slot] = convolved(x[0], weight, None, before[slot], silu=False)
    if engine == "vllm":
        out = vllm_layers.causal_conv1d_update(
            x.mT, pool, weight, conv_state_indices=indices([1]), out=torch.empty_like(x.mT)
        )
    else:
        out = sglang.causal_conv1d_update(x.mT, pool, weight, conv_state_indices=indices([0]))
    assert_near(out[0].t(), wanted, ROUNDING)
    assert torch.equal(x, kept) and torch.equal(pool, before)


@on_each_backend
@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_speculative_conv_update(engine):
    x, weight, bias, pool, before = make_conv(3, columns=WIDTH + 1)
    wanted, _ = convolved(x, weight, bias, before[1, :, 1:WIDTH])
    before[1] = torch.cat([before[1, :, 2:WIDTH], x.t()], 1)
    if engine == "vllm":
        out = vllm_layers.causal_conv1d_update(
            x, pool, weight, bias, "swish", indices([1]), indices([2]), starts_of([3, 0]), 3
        )
    else:
        out = sglang.causal_conv1d_update(x.t()[None], pool, weight, bias, "swish", None, indices([1]), indices([2]))[
            0
        ].t()
    assert_near(out, wanted, ROUNDING)
    assert torch.equal(pool, before)


@on_each_backend
@pytest.mark.parametrize("is_tree", [False, True])
def test_sglang_verify_conv(is_tree):
    x, weight, bias, pool, before = make_conv(2, 4)
    windows, tables = pool.new_zeros(3, 4, WIDTH - 1, CHANNELS).mT, {}
    if is_tree:
        tables = {
            "retrieve_next_token": indices([[1, 3, -1, -1]] * 3),
            "retrieve_next_sibling": indices([[-1, 2, -1, -1]] * 3),
            "retrieve_parent_token": indices([[9] * 4] * 3),
        }
    out = sglang.causal_conv1d_update(
        x.mT, pool, weight, bias, "silu", conv_state_indices=indices([0, -1]), intermediate_conv_window=windows,
        intermediate_state_indices=indices([2, 1]), **tables,
    )  # fmt: skip
    wanted, kept = tree_conv(x[0], weight, bias, before[0], [0, 0, 0, 1] if is_tree else [0, 0, 1, 2], silu=True)
    before[0] = x[0, 1:].t()
    assert_near(out[0].t(), wanted, ROUNDING)
    assert torch.equal(windows[2].double(), kept) and not windows[:2].any() and torch.equal(pool, before)
    assert not is_tree or tables["retrieve_parent_token"].tolist() == [[0, 0, 0, 1], [9] * 4, [9] * 4]


def test_conv_refusals():
    x, weight, _, pool, before = make_conv(2)
    with pytest.raises(ValueError, match="out must have the shape of x"):
        vllm_layers.causal_conv1d_update(x, pool, weight, conv_state_indices=indices([1, 2]), out=x[:1])
    with pytest.raises(AssertionError, match="activation"):
        vllm_layers.causal_conv1d_update(x, pool, weight, None, "relu", indices([1, 2]))
    with pytest.raises(NotImplementedError, match="pad_slot_id"):
        vllm_layers.causal_conv1d_fn(x.t(), weight, None, pool, starts_of([2]), indices([1]), pad_slot_id=2)
    with pytest.raises(NotImplementedError, match="cache_seqlens"):
        sglang.causal_conv1d_update(x, pool, weight, cache_seqlens=indices([1, 2]))
    assert torch.equal(pool, before)


@on_each_backend
def test_gather():
    pool = torch.randn(3, 2, 8)
    pool[1] = torch.nan
    rows = vllm_layers.gather_initial_states(pool, indices([0, 1, 2]), torch.tensor([True, False, True]))
    assert torch.equal(rows, pool.nan_to_num())


@on_each_backend
@pytest.mark.parametrize("dtype", [None, FP32], ids=str)
def test_l2norm(dtype):
    x = torch.randn(1, 3, 2, 32).to(BF16)
    y = vllm_layers.l2norm_fwd(x, 0.5, dtype)
    assert y.dtype == (dtype or BF16)
    assert_near(y, x.double() * (x.double().square().sum(-1, keepdim=True) + 0.5).rsqrt(), STORE_TOLERANCE[y.dtype])


@on_each_backend
@pytest.mark.parametrize("shape", [(1, 3, 2, 32), (6, 32)], ids=str)
def test_norm_module_takes_a_strided_gate_of_another_shape(shape):
    x, gate = torch.randn(shape).to(BF16), padded_rows(torch.randn(3, 2, 32).to(BF16), 8)
    norm = vllm_layers.FusedRMSNormGated(32, activation="sigmoid")
    norm.load_state_dict({"weight": torch.randn(32)})
    assert_near(norm(x, gate), gated_norm(x, gate.reshape(shape), norm.weight), ROUNDING)


@on_each_backend
@pytest.mark.parametrize("adds_residual", [False, True])
def test_prenorm(adds_residual):
    x, gate, weight = torch.randn(3, 32).to(BF16), torch.randn(3, 32).to(BF16), torch.randn(32)
    residual = torch.randn(3, 32) if adds_residual else None
    y, total = sglang.rms_norm_gated(x, gate, weight, None, "swish", residual, True, True)
    assert total.dtype == FP32 and torch.equal(total, x + residual if adds_residual else x.float())
    assert_near(y, gated_norm(total, gate, weight, F.silu, 1e-6), ROUNDING)


@on_each_backend
@pytest.mark.parametrize("is_dense", [True, False])
def test_the_engines_norm_overwrites_only_a_dense_input(is_dense):
    rows, gate, weight = torch.randn(1, 5, 4, 32).to(BF16), torch.randn(5, 2, 32).to(BF16), torch.randn(32)
    x = rows[:, :, :2].contiguous() if is_dense else rows[:, :, :2]
    before, wanted = x.clone(), sglang.rms_norm_gated(x, gate, weight, None)
    y = sglang.rms_norm_gated_in_place(x, gate, weight, None)
    assert torch.equal(y, wanted) and torch.equal(x, wanted if is_dense else before) and (y is x) == is_dense


def test_an_unknown_norm_activation():
    with pytest.raises(ValueError, match="activation must be one of"):
        sglang.FusedRMSNormGated(32, activation="relu")
