import pytest
import torch

from kda_aot import Rule
from kda_aot.compat import sglang

from ..support.delta import BF16, assert_near, expected, padded_rows, starts_of
from .layer import CHUNKED, HEADS, KEYS, STEPPED, VALUES, Layer, assert_results, indices

on_each_backend = pytest.mark.usefixtures("backend")
KERNEL = sglang.TritonKDAKernel()


def gating_update(layer, pool, slots, a=None, **options):
    return sglang.fused_sigmoid_gating_delta_rule_update(
        layer.A_log.view(1, 1, -1, 1), layer.raw_g if a is None else a, layer.dt_bias, 1.0, 20.0, *layer.qkv,
        layer.raw_beta[0], pool, slots, None, True, layer.cu_seqlens, layer.raw_g.ndim == 4, layer.bound, **options,
    )  # fmt: skip


def kernel_options(layer, pool, slots):
    return {
        "A_log": layer.A_log,
        "dt_bias": layer.dt_bias,
        "lower_bound": layer.bound,
        "ssm_states": pool,
        "cache_indices": indices(slots),
    }


def chunk_sums(g, lengths, reverse=False):
    chunks = [chunk for sequence in g.double().split(lengths, 1) for chunk in sequence.split(4, 1)]
    return torch.cat([chunk.flip(1).cumsum(1).flip(1) if reverse else chunk.cumsum(1) for chunk in chunks], 1)


@on_each_backend
@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_update_computes_a_padded_sequence_from_zero(per_head):
    layer = Layer([2, 1], "softplus", per_head=per_head, key_heads=1)
    pool = layer.states(2)
    wanted, final = layer.expected([pool[0], None])
    final[1] = pool[1]
    out = gating_update(layer, pool, torch.tensor([0, -1]), a=padded_rows(layer.raw_g[0].flatten(1), 3))
    assert_results((out, pool), (wanted, final), STEPPED)


@on_each_backend
def test_update_without_a_pool_or_without_writing_it():
    layer = Layer([2])
    pool = layer.states()
    before = pool.clone()
    assert_near(gating_update(layer, None, indices([0])), layer.expected()[0], STEPPED[0])
    assert_near(
        gating_update(layer, pool, indices([0]), disable_state_update=True), layer.expected(pool)[0], STEPPED[0]
    )
    assert torch.equal(pool, before)


@on_each_backend
def test_update_fills_both_a_buffer_and_the_pool():
    layer = Layer([2])
    pool, buffer = layer.states(), layer.states(2)[None]
    wanted = layer.expected(pool)
    out = gating_update(
        layer, pool, indices([0]), intermediate_states_buffer=buffer, intermediate_state_indices=indices([0])
    )
    assert_results((out, pool), wanted, STEPPED)
    assert torch.equal(buffer[0, 1], pool[0])


@on_each_backend
def test_target_verify_of_a_tree():
    layer, parents = Layer([3]), [-1, 0, 0]
    pool, buffer = layer.states(2), torch.zeros(2, 4, HEADS, VALUES, KEYS)
    before, states = pool.clone(), {-1: pool[1]}
    out = KERNEL.target_verify(
        q=layer.q, k=layer.k, v=layer.v, a=layer.raw_g.flatten(2), b=layer.raw_beta, query_start_loc=layer.cu_seqlens,
        intermediate_states_buffer=buffer, intermediate_state_indices=indices([1, 0]), cache_steps=3,
        retrieve_parent_token=indices([parents]), **kernel_options(layer, pool, [1]),
    )  # fmt: skip
    for t, parent in enumerate(parents):
        wanted, (states[t],) = expected(layer.inputs.between(t, t + 1), layer.rule, [1], [states[parent]])
        assert_results((out[0, t : t + 1], buffer[1, t]), (wanted, states[t]), STEPPED)
    assert torch.equal(pool, before) and not buffer[0].any()


@on_each_backend
@pytest.mark.parametrize("in_place", [False, True])
def test_recurrent(in_place):
    layer = Layer([2, 1])
    state = layer.states()
    before = state.clone()
    results = sglang.fused_recurrent_kda(*layer.qkv, layer.g, layer.beta, None, state, in_place, True, layer.cu_seqlens)
    assert_results(results, layer.expected(before), STEPPED)
    assert results[1] is state if in_place else torch.equal(state, before)


@on_each_backend
def test_recurrent_shares_the_gate_of_a_key_head():
    layer = Layer([2], key_heads=1)
    state, g = layer.states(), layer.g[:, :, :1]
    inputs = layer.inputs._replace(g=g[0].expand(-1, HEADS, -1), beta=layer.beta[0])
    wanted, _ = expected(inputs, Rule(normalize_qk=True), [2], state)
    assert_near(sglang.fused_recurrent_kda(*layer.qkv, g, layer.beta, initial_state=state)[0][0], wanted, STEPPED[0])


@on_each_backend
@pytest.mark.parametrize("entry", ["function", "packed_decode", "decode"])
def test_decode_has_slot_0_live(entry):
    layer = Layer([1, 1], key_heads=1)
    pool, a = layer.states(2), layer.raw_g[0].flatten(1)
    wanted, final = layer.expected([pool[0], None])
    final[1], options = pool[1], kernel_options(layer, pool, [0, -1])
    if entry == "decode":
        out = KERNEL.decode(*layer.qkv, a, layer.raw_beta, query_start_loc=layer.cu_seqlens, **options)
    elif entry == "packed_decode":
        out = KERNEL.packed_decode(
            layer.packed,
            a,
            layer.raw_beta,
            scale=None,
            num_v_heads=HEADS,
            head_v_dim=VALUES,
            replayssm_d=None,
            **options,
        )
    else:
        out = torch.empty(2, 1, HEADS, VALUES, dtype=BF16)
        results = sglang.fused_recurrent_kda_packed_decode(
            layer.packed,
            a,
            layer.raw_beta[0],
            layer.A_log,
            layer.dt_bias,
            None,
            pool,
            out,
            indices([0, -1]),
            True,
            layer.bound,
        )
        assert results[0] is out and results[1] is pool
        out = out.transpose(0, 1)
    wanted[0, 1] *= entry == "decode"
    assert_results((out, pool), (wanted, final), STEPPED)


@on_each_backend
def test_chunk_from_activated_inputs_ignores_the_bound():
    layer = Layer([20, 3])
    pool = layer.states(2)
    wanted, final = layer.expected([pool[0], None])
    final[1] = pool[1]
    out = sglang.chunk_kda(
        *layer.qkv, layer.g, layer.beta, None, pool, indices([0, -1]), True, layer.cu_seqlens, lower_bound=-5.0
    )
    assert_results((out, pool), (wanted, final), CHUNKED)


@on_each_backend
@pytest.mark.parametrize("sized_by", ["device", "lengths", "table"])
def test_extend_with_history_and_tracking(sized_by):
    layer = Layer([66, 2, 1])
    pool, tracked = layer.states(3), torch.zeros(3, HEADS, VALUES, KEYS)
    before = pool.clone()
    sizes = {"lengths": {"extend_seq_lens_cpu": layer.lengths}, "table": {"chunk_indices": torch.zeros(6, 2)}}
    out, history = KERNEL.extend(
        *layer.qkv, layer.raw_g, layer.raw_beta, query_start_loc=layer.cu_seqlens, beta_is_raw=True,
        return_intermediate_states=True, track_state=tracked, track_chunk_idx=indices([1, 0, -1]), layer_id=3,
        **sizes.get(sized_by, {}), **kernel_options(layer, pool, [0, 1, 2]),
    )  # fmt: skip
    assert_results((out, pool), layer.expected(before), CHUNKED)
    entering = torch.stack([before[0], layer.state_after(0, 64, before[0]), before[1], before[2]])
    assert (history.shape[:2], history.dtype) == ((1, 6 if sized_by == "table" else 4), BF16)
    assert_results((history[0, :4], tracked[:2]), (entering, entering[1:3]), CHUNKED)
    assert not tracked[2].any()


@on_each_backend
def test_gate_cumsum():
    layer = Layer([6, 3])
    sums, beta = sglang.kda_gate_chunk_cumsum(
        layer.raw_g, layer.A_log, 4, 1.5, layer.dt_bias, layer.cu_seqlens, lower_bound=layer.bound, beta=layer.raw_beta
    )
    assert_results((sums, beta), (1.5 * chunk_sums(layer.g, [6, 3]), layer.beta), (1e-5, 1e-5))


@on_each_backend
@pytest.mark.parametrize(("shape", "head_first", "reverse"), [((2, 6, 3), True, False), ((2, 6, 3, 8), False, True)])
def test_cumsum(shape, head_first, reverse):
    g, arrange = torch.randn(shape).to(BF16), lambda x: x.transpose(1, 2).contiguous() if head_first else x
    sums = sglang.chunk_local_cumsum(arrange(g), 4, reverse, head_first=head_first, output_dtype=None)
    assert sums.dtype == BF16
    assert_near(sums, arrange(chunk_sums(g, [6], reverse)), STEPPED[0])


@on_each_backend
def test_an_empty_sequence_keeps_its_number_in_the_chunk_table():
    table = sglang.prepare_chunk_indices(starts_of([64, 0, 65], torch.int64), 64)
    assert table.dtype == torch.int64 and table.tolist() == [[0, 0], [2, 0], [2, 1]]


def test_refusals_leave_the_pool_alone():
    layer = Layer([1])
    pool, slots = layer.states(), indices([0])
    before = pool.clone()
    for name in ("cache_ring", "match_cutedsl_decode"):
        with pytest.raises(NotImplementedError, match=name):
            gating_update(layer, pool, slots, **{name: True})
    with pytest.raises(NotImplementedError, match="ssm_state_indices"):
        sglang.fused_recurrent_kda(*layer.qkv, layer.g, layer.beta, initial_state=pool, ssm_state_indices=slots)
    with pytest.raises(ValueError, match=r"a has shape .* cannot be viewed"):
        gating_update(layer, pool, slots, a=layer.raw_beta)
    with pytest.raises(AssertionError, match="track_chunk_idx"):
        sglang.chunk_kda(*layer.qkv, layer.g, layer.beta, None, pool, slots, track_state=pool)
    assert torch.equal(pool, before)


def test_packed_decode_takes_one_slot_and_one_output_for_each_row():
    layer = Layer([1])
    pool, out = layer.states(2), torch.empty(1, 2, HEADS, VALUES, dtype=BF16)
    inputs, gate = (layer.packed, layer.raw_g, layer.raw_beta), (layer.A_log, layer.dt_bias)
    with pytest.raises(ValueError, match=r"out must have shape \[batch, 1,"):
        sglang.fused_recurrent_kda_packed_decode(*inputs, *gate, None, pool, out, indices([0]))
    with pytest.raises(ValueError, match=r"ssm_state_indices must have shape \[batch\]"):
        sglang.fused_recurrent_kda_packed_decode(*inputs, *gate, None, pool, out[:, :1], indices([[0, 1]]))
    with pytest.raises(ValueError, match=r"cache_indices must have shape \[batch\]"):
        KERNEL.packed_decode(
            *inputs, scale=None, num_v_heads=HEADS, head_v_dim=VALUES, **kernel_options(layer, pool, [[0, 1]])
        )
