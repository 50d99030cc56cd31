"""The engines' replay modes, each from its verification to its commit, against the reference."""

from types import SimpleNamespace

import pytest
import torch

from kda_aot.bench.replay_calls import recover_context
from kda_aot.compat import flashinfer, sglang, vllm_replay
from kda_aot.plugins.vllm import _replay
from kda_aot.reference import recurrence

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near
from .layer import HEADS, KEYS, STEPPED, VALUES, Layer, assert_results, indices

GDN = {"gate": "softplus", "per_head": True, "key_heads": 1}


def blank_log(layer, *lead, length=4, dtype=BF16):
    """Of v or u, k, g and beta."""
    sizes = (HEADS, VALUES), layer.k.shape[2:], layer.raw_g.shape[2:], (HEADS,)
    shapes = [(*lead, heads, length, *channels) for heads, *channels in sizes]
    return [torch.full(shape, torch.nan, dtype=x) for shape, x in zip(shapes, (dtype, dtype, FP32, FP32), strict=True)]


def vllm_step(layer, token, pool, ring, position, flush):
    out = torch.empty(1, 1, HEADS, VALUES, dtype=BF16)
    inputs = (x[token : token + 1] for x in (layer.packed, layer.inputs.g, layer.inputs.beta))
    cursor = indices([position, 9]), indices([flush, 0]).to(torch.int8)  # sized for a larger batch
    return vllm_replay.fused_recurrent_gated_delta_rule_replayssm(
        *inputs, layer.A_log, layer.dt_bias, KEYS**-0.5, pool, *ring, out, indices([1]), *cursor, True
    )[0]


def sglang_step(layer, token, pool, ring, position, flush):
    names = (f"replayssm_{name}" for name in ("d", "k", "g", "write_pos", "force_flush"))
    return sglang.TritonKDAKernel().packed_decode(
        *(x[token : token + 1] for x in (layer.packed, layer.inputs.g, layer.inputs.beta)), A_log=layer.A_log,
        dt_bias=layer.dt_bias, scale=None, ssm_states=pool, cache_indices=indices([1]), num_v_heads=HEADS,
        head_v_dim=VALUES, **dict(zip(names, (*ring, indices([position]), indices([256 * flush])), strict=True)),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("step", "model", "cursors"),
    [
        (vllm_step, GDN, [(0, 0), (1, 0), (2, 1)]),  # only its flag flushes
        (sglang_step, {"gate": "softplus"}, [(0, 0), (1, 0), (0, 1)]),  # its last position does too
    ],
)
def test_ring_decode(backend, step, model, cursors):
    layer = Layer([3], **model)
    pool, ring = layer.states(2), blank_log(layer, 2, length=2, dtype=FP16)[:3]
    wanted = layer.expected(pool[1:])
    out = torch.cat([step(layer, token, pool, ring, *cursor) for token, cursor in enumerate(cursors)], 1)
    assert_results((out, pool[1:]), wanted, (STORE_TOLERANCE[BF16], STORE_TOLERANCE[FP16]))


class Recover:
    """Two layers in tensors of their own, each with a draft of 3 tokens and a padded one."""

    def __init__(self):
        self.layers = [Layer([3, 1]) for _ in range(2)]
        pools, first = [layer.states(4) for layer in self.layers], self.layers[0]
        self.context = context = recover_context(pools, first.A_log, first.dt_bias, rows=2, drafts=3)
        context.A_log[1], context.dt_bias[1] = self.layers[1].A_log, self.layers[1].rule.dt_bias
        self.before, self.conv = [x.clone() for x in pools], [x.clone() for x in context.conv_states]
        self.tables = indices([2, 0]), first.cu_seqlens

    def verify(self, number):
        layer, context = self.layers[number], self.context
        records = SimpleNamespace(correction=context.correction_caches[number], key_gate=context.kg_caches[number])
        return vllm_replay.kda_recoverssm_verify(
            *layer.qkv, layer.raw_g, layer.raw_beta, layer.A_log, layer.dt_bias, layer.bound,
            context.checkpoints[number], records, *self.tables[::-1], 3,
        )  # fmt: skip

    def is_unchanged(self):
        now = *self.context.checkpoints, *self.context.conv_states
        return all(map(torch.equal, now, self.before + self.conv))


def test_recoverssm_crosses_a_block(backend):
    model = Recover()
    for number, layer in enumerate(model.layers):
        out = model.verify(number)
        assert_near(out[:, :3], layer.expected(model.before[number][2:])[0][:, :3], STEPPED[0])
        assert not out[:, 3:].any()
    assert model.is_unchanged()
    # The first sequence is request 1. Two of its tokens complete the block in its own slot, and the third opens slot 3.
    vllm_replay.kda_recoverssm_commit(
        model.context, indices([1, 3]), *model.tables, indices([1, 0]), indices([[1, 1], [2, 3]]), indices([0, 2]), 4
    )
    for number, layer in enumerate(model.layers):
        pool, conv = model.before[number], model.conv[number]
        wanted = torch.stack([pool[0], pool[1], *(layer.state_after(0, end, pool[2]) for end in (2, 3))])
        assert_near(model.context.checkpoints[number], wanted, STEPPED[1])
        conv[3, :, :3], conv[2, :, :3] = conv[2, :, 2:5], conv[2, :, 1:4].clone()
        assert torch.equal(model.context.conv_states[number], conv)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda context: context.kg_caches.__setitem__(1, context.kg_caches[1].half()), "kg_caches must have one"),
        (lambda context: setattr(context, "lower_bound", 1.0), "lower_bound"),
        (lambda context: setattr(context, "backend", "cute"), "cute kernel stays"),
    ],
)
def test_a_commit_that_goes_back_to_vllm_has_written_nothing(change, message):
    model = Recover()
    change(model.context)
    with pytest.raises((ValueError, NotImplementedError), match=message):
        _replay.commit(model.context, indices([2, 1]), *model.tables)
    assert model.is_unchanged()


def test_sglang_reruns_kda_drafts(backend):
    layer = Layer([3, 2])
    pool, log, slots, rows = layer.states(3), blank_log(layer, 2), indices([0, 2]), indices([1, 0])
    before = pool.clone()
    out = sglang.fused_sigmoid_gating_delta_rule_update(
        layer.A_log, layer.raw_g, layer.dt_bias, 1.0, 20.0, *layer.qkv, layer.raw_beta, pool, slots, None, True,
        layer.cu_seqlens, True, layer.bound, True, None, None, None, None, True, *log, ring_indices=rows,
    )  # fmt: skip
    assert_near(out, layer.expected(before[slots])[0], STEPPED[0])
    assert torch.equal(log[0][1, :, :3], layer.v[0, :3].transpose(0, 1)) and torch.equal(pool, before)
    tracking = indices([1, 1]), indices([0, -1])
    sglang.commit_kda_replayssm_spec(pool, *log, slots, indices([2, 0]), 4, HEADS, *tracking, True, -1, rows)
    wanted = torch.stack([layer.state_after(0, 2, before[0]), layer.state_after(0, 1, before[0]), before[2]])
    assert_near(pool, wanted, STEPPED[1])


def test_sglangs_circular_log_keeps_what_rounding_lost(backend):
    layer = Layer([3], **GDN)
    pool, (updates, keys, gates, _) = layer.states(2), blank_log(layer, 1, 3)
    before, lost = pool.clone(), (updates.clone(), keys.clone())
    cursors = write_pos, cache_base, is_flush = (
        indices([1, 0, 0]),
        indices([0, 0, 3]),
        indices([1, 0, 0]).to(torch.int8),
    )
    tables = {"state_batch_indices": indices([0]), "replay_indices": indices([2])}
    out = sglang.gdn_replayssm_spec_decode(
        *layer.inputs, layer.A_log, layer.dt_bias, pool, *(x[0] for x in (updates, keys, gates, *lost)), None,
        torch.empty_like(layer.v[0]), layer.cu_seqlens, *tables.values(), *cursors, 4, 3, null_block_id=-1,
        launch_mode="verify",
    )  # fmt: skip
    assert_near(out, layer.expected(before)[0][0], STEPPED[0])
    write_pos[2], is_flush[2] = 2, 1
    sglang.commit_gdn_replayssm_circular(
        checkpoint_state=pool[None], d_cache=updates, k_cache=keys, g_cache=gates, d_residual_cache=lost[0],
        k_residual_cache=lost[1], write_pos=write_pos, cache_base=cache_base, is_flush=is_flush, **tables,
        accept_lens=indices([1]), mamba_track_indices=indices([1]), mamba_steps_to_track=indices([0]),
    )  # fmt: skip
    assert_near(pool, layer.state_after(0, 2, before[0]).expand_as(pool), STORE_TOLERANCE[FP32])
    assert [x.tolist() for x in cursors] == [[1, 0, 0], [0, 0, 1], [1, 0, 0]]


def test_flashinfer_commits_a_path_of_a_tree(backend):
    layer, path = Layer([4], **GDN), [0, 2, 3]
    pool, log, slots = layer.states(2), blank_log(layer, 1, 2), indices([1])
    wanted = recurrence(*layer.inputs.map(lambda x: x[path]), pool[1], layer.rule)
    names = (f"replayssm_{name}" for name in ("rawv", "rawk", "g", "beta"))
    out, _ = flashinfer.gated_delta_rule_mtp(
        *layer.qkv, pool, slots, layer.A_log, layer.raw_g, layer.dt_bias, layer.raw_beta, cache_replayssm=True,
        verify_parents=indices([[-1, 0, 0, 2]]), **{name: x[0] for name, x in zip(names, log, strict=True)},
    )  # fmt: skip
    flashinfer.gated_delta_rule_replayssm_commit(pool[None], *log, slots, indices([3]), indices([[*path, 99]]))
    assert_results((out[0, path], pool[1]), wanted, STEPPED)
