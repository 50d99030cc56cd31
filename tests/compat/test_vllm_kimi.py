import pytest
import torch

from kda_aot import Rule
from kda_aot.compat import vllm_kimi
from kda_aot.reference import log_decay

from ..support.delta import BF16, assert_near, expected, padded_rows
from .layer import (
    CHUNKED,
    HEADS,
    KEYS,
    STEPPED,
    WIDTH,
    Layer,
    assert_results,
    conv_pool,
    convolved,
    gated_norm,
    indices,
)

on_each_backend = pytest.mark.usefixtures("backend")


@on_each_backend
@pytest.mark.parametrize("bound", [None, -3.0])
def test_gate(bound):
    layer = Layer([5])
    softplus = {"softplus_beta": 2.0, "softplus_threshold": 1.0}
    rule = Rule(
        gate="bounded" if bound else "softplus", A_log=layer.A_log, dt_bias=layer.dt_bias, lower_bound=bound, **softplus
    )
    g = vllm_kimi.fused_kda_gate(layer.raw_g[0].flatten(1), layer.A_log, KEYS, layer.dt_bias, 2.0, 1.0, bound)
    assert g.dtype == torch.float32
    assert_near(g, log_decay(layer.raw_g[0], rule), 1e-5)


@on_each_backend
@pytest.mark.parametrize("wants_final", [False, True])
def test_chunk_only_reads_its_inputs(wants_final):
    layer = Layer([20, 0, 3])
    state = layer.states()
    before, v = state.clone(), layer.v.clone()
    out, final = vllm_kimi.chunk_kda(*layer.qkv, layer.g, layer.beta, 0.5, state, wants_final, True, layer.cu_seqlens)
    wanted = layer.expected(state, scale=0.5)
    assert_near(out, wanted[0], CHUNKED[0])
    assert torch.equal(state, before) and torch.equal(layer.v, v)
    if wants_final:
        assert_near(final, wanted[1], CHUNKED[1])
    else:
        assert final is None


@on_each_backend
@pytest.mark.parametrize("gate", ["softplus", "bounded"])
def test_fused_gate_chunk_takes_checkpoints_inside_at_multiples_of_64(gate):
    layer = Layer([70, 64, 20], gate)
    saved, out = torch.full_like(layer.states(), 7.0), torch.empty_like(layer.v)
    results = vllm_kimi.chunk_kda_with_fused_gate(
        *layer.qkv, layer.raw_g, layer.raw_beta, layer.A_log, layer.dt_bias, None, None, True, layer.bound, True,
        layer.cu_seqlens, out, saved, indices([64, 64, 16]), chunk_indices=None,
    )  # fmt: skip
    assert results[0] is out
    assert_results(results, layer.expected(), CHUNKED)
    assert_near(saved[0], layer.state_after(0, 64, None), CHUNKED[1])
    assert (saved[1:] == 7).all()


@on_each_backend
def test_recurrent_fwd_pads_with_slot_0_and_reads_the_start_of_a_longer_table():
    layer = Layer([1, 1, 1])
    pool = layer.states(4)
    before = pool.clone()
    out, same = vllm_kimi.fused_recurrent_kda_fwd(
        *layer.qkv, layer.g, layer.beta, None, pool, True, layer.cu_seqlens, indices([3, 1, 0, 2])
    )
    wanted, final = layer.expected(before[[3, 1, 0]])
    assert same is pool and not out[0, 2].any()
    assert_results((out[:, :2], pool[[3, 1]]), (wanted[:, :2], final[:2]), STEPPED)
    assert torch.equal(pool[[0, 2]], before[[0, 2]])


@on_each_backend
def test_speculation():
    layer = Layer([2, 2])
    pool, out = layer.states(5), padded_rows(layer.v[0], 3)[None]
    before = pool.clone()
    result, _ = vllm_kimi.fused_recurrent_kda(
        *layer.qkv, layer.raw_g, layer.raw_beta, layer.A_log, layer.dt_bias, layer.bound, pool, layer.cu_seqlens,
        indices([[1, 2], [3, 4]]), indices([2, 1]), out, uniform_sequence_length=2,
    )  # fmt: skip
    assert result is out
    assert_results((out, pool[[2, 4]]), layer.expected(before[[2, 3]]), STEPPED)
    assert_near(pool[1], layer.state_after(0, 1, before[2]), STEPPED[1])


@on_each_backend
@pytest.mark.parametrize("gives_out", [False, True])
def test_packed_decode(gives_out):
    layer = Layer([1, 1], "softplus")
    pool, given = layer.states(3), torch.empty_like(layer.v) if gives_out else None
    wanted, final = layer.expected(pool[[2, 0]])
    wanted[0, 1], final[1] = 0, pool[0]
    out, same = vllm_kimi.fused_recurrent_kda_packed_decode(
        layer.packed, layer.raw_g, layer.raw_beta, layer.A_log, layer.dt_bias, None, pool, indices([2, 0]), out=given
    )
    assert same is pool and (out is given) == gives_out
    assert_results((out, pool[[2, 0]]), (wanted, final), STEPPED)


@on_each_backend
@pytest.mark.parametrize("gate_rank", [None, 3, 4])
def test_fused_decode(gate_rank):
    layer = Layer([1, 1], values=KEYS)
    channels = layer.packed.shape[1]
    pool, conv, weight, bias = (
        layer.states(3),
        conv_pool(3, channels),
        torch.randn(channels, WIDTH),
        torch.randn(channels),
    )
    before, conv_before = pool.clone(), conv.clone()
    gate, gain = (torch.randn_like(layer.v), torch.randn(KEYS)) if gate_rank else (None, None)
    out = vllm_kimi.fused_kda_decode(
        layer.packed, weight.view(3, -1, WIDTH).mT.contiguous(), bias, conv, layer.raw_g, layer.raw_beta, layer.A_log,
        layer.dt_bias, indices([2, 0]), pool, None, layer.bound, gate[0] if gate_rank == 3 else gate, gain,
    )  # fmt: skip
    mixed, window = convolved(layer.packed[:1], weight, bias, conv_before[2])
    q, k, v = mixed.view(1, 3, HEADS, KEYS).unbind(1)
    wanted, final = expected(layer.inputs.between(0, 1)._replace(q=q, k=k, v=v), layer.rule, [1], before[2:])
    wanted = gated_norm(wanted, gate[0, :1], gain) if gate_rank else wanted
    assert_results((out[0, :1], pool[2:]), (wanted, final), STEPPED)
    assert torch.equal(conv[2], window) and not out[0, 1].any()
    assert torch.equal(pool[:2], before[:2]) and torch.equal(conv[:2], conv_before[:2])


def test_predicates_take_the_older_and_the_newer_arguments():
    assert vllm_kimi.is_fused_kda_decode_supported(32, 128, 4, 0, BF16, BF16)
    assert vllm_kimi.is_fused_kda_decode_supported(12, 128, 4, 0, BF16, BF16, BF16)
    assert not vllm_kimi.is_fused_kda_decode_supported(12, 128, 4, 2, BF16, BF16)
    assert not vllm_kimi.is_fused_kda_decode_supported(12, 128, 9, 0, BF16, BF16)
    assert vllm_kimi.is_flashkda_supported(128, BF16, -3.0)
    assert vllm_kimi.is_flashkda_supported(128, BF16, torch.float32, -5.0)
    assert not vllm_kimi.is_flashkda_supported(128, BF16, None)
    assert not vllm_kimi.is_flashkda_supported(128, BF16, torch.float32, None)
    assert not vllm_kimi.is_flashkda_supported(256, BF16, -3.0)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"initial_state": None}, "initial_state"),
        ({"inplace_final_state": False}, "inplace_final_state"),
        ({"use_gate_in_kernel": True}, "A_log"),
        ({"cu_seqlens": indices([0, 2])}, "one token for each sequence"),
        ({"num_accepted_tokens": indices([1, 1])}, "accepted"),
        ({"out": torch.empty(1, 2, HEADS, 8)}, "out must have shape"),
    ],
)
def test_recurrent_asserts(change, message):
    layer = Layer([1, 1])
    options = {"initial_state": layer.states(3), "cu_seqlens": layer.cu_seqlens, "ssm_state_indices": indices([1, 2])}
    with pytest.raises(AssertionError, match=message):
        vllm_kimi.fused_recurrent_kda_fwd(*layer.qkv, layer.g, layer.beta, **options | change)


def test_packed_decode_names_a_gate_without_its_leading_axis():
    layer = Layer([1, 1])
    with pytest.raises(ValueError, match=r"raw_g must have shape \[1, batch"):
        vllm_kimi.fused_recurrent_kda_packed_decode(
            layer.packed,
            layer.raw_g[0],
            layer.raw_beta,
            layer.A_log,
            layer.dt_bias,
            None,
            layer.states(),
            indices([1, 0]),
        )
