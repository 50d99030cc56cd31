"""The calls that vLLM and SGLang make for one layer.

Each stage goes to `judge(name, call, wanted, tolerances)`, which returns what `call` does. `wanted` gives the
reference's results from the state before the call.
"""

import torch

from kda_aot import Batch, decode_fused, reference
from kda_aot.compat import sglang, vllm_glm, vllm_kimi, vllm_layers, vllm_qwen, vllm_states

from ..compat.layer import indices
from ..support.delta import BF16, PREFILL_TOLERANCE, STORE_TOLERANCE, starts_of
from .layer import DRAFT, Layer

LENGTHS, SLOTS, RESUME = [70, 9], [4, 2], [True, False]
CHAIN, TREE = [0, 0, 1], [0, 0, 0]
CHUNKED, ROUNDED = PREFILL_TOLERANCE[BF16], STORE_TOLERANCE[BF16]


def serve(model, tp, judge, fill=torch.randn):
    for state_dtype in model.state_dtypes:
        layer = Layer(model, tp, state_dtype, fill=fill)
        for stage in (_vllm_prefill, _vllm_decode, _fused_decode, _sglang_prefill, _sglang_decode, _sglang_verify):
            stage(layer, judge)
        _vllm_speculation(Layer(model, tp, state_dtype, spare_columns=DRAFT - 1, fill=fill), judge)


def _batched(inputs):
    return inputs.map(lambda x: x[None])


def _activated(layer, inputs):
    """The engines activate Gated DeltaNet's gates before prefill."""
    g, beta = sglang.fused_gdn_gating(layer.A_log, inputs.g, inputs.beta, layer.dt_bias)
    return _batched(inputs)._replace(g=g, beta=beta)


def _norm(layer, judge, engine, out, z):
    def call():
        if layer.is_gdn and engine is sglang:
            return [sglang.layernorm_fn(out, layer.norm_weight, None, z, 1e-5, is_rms_norm=True)]
        if layer.is_gdn:
            options = {"z": z.flatten(1), "group_size": z.shape[2], "is_rms_norm": True}
            return [vllm_qwen.layer_norm_fwd(out.flatten(1), layer.norm_weight, None, 1e-5, **options)[0].view_as(z)]
        return [engine.rms_norm_gated(out, z, layer.norm_weight, None, layer.model.norm_activation, eps=1e-5)]

    judge("norm", call, lambda: [layer.normed(out, z)], [ROUNDED])


def _state_at_64(layer, inputs):
    return layer.advanced(inputs.between(0, 64), [64], SLOTS[:1])[1][0]


def _vllm_prefill(layer, judge):
    (qkv, g, beta, z), starts, slots = layer.project(sum(LENGTHS)), starts_of(LENGTHS), indices(SLOTS)
    resume = torch.tensor(RESUME)
    (mixed,) = judge(
        "vLLM conv",
        lambda: [vllm_layers.causal_conv1d_fn(qkv.T, layer.weight, None, layer.conv_state, starts, slots, resume).T],
        lambda: [layer.convolved(qkv, LENGTHS, SLOTS, RESUME)],
        [ROUNDED],
    )
    (initial,) = judge(
        "vLLM gather",
        lambda: [vllm_layers.gather_initial_states(layer.state, slots, resume)],
        lambda: [reference.gather_states(layer.state, SLOTS, RESUME)],
        [0],
    )
    inputs, saved = layer.split(mixed, g, beta), torch.empty_like(initial)
    options = {"initial_state": initial, "output_final_state": True, "use_qk_l2norm_in_kernel": True}
    options.update(cu_seqlens=starts, checkpoint_state=saved, checkpoint_offsets=indices([64, 0]))

    def call():
        if layer.is_gdn:
            sizes = layer.key_heads, layer.model.key_size, layer.model.value_size
            tokens = vllm_qwen.fused_post_conv_prep(mixed, g, beta, layer.A_log, layer.dt_bias, *sizes)
            options.update(use_qk_l2norm_in_kernel=False)
            out, final = vllm_qwen.chunk_gated_delta_rule(*(x[None] for x in tokens), **options)
            return out[0], final, saved[0]
        options.update(lower_bound=layer.bound)
        if layer.model.name.startswith("GLM"):
            tokens = _batched(inputs._replace(beta=beta.float().sigmoid()))
            out, final = vllm_glm.chunk_kda_with_fused_gate(
                *tokens, layer.A_log, layer.dt_bias, safe_gate=True, **options
            )
        else:
            out, final = vllm_kimi.chunk_kda_with_fused_gate(*_batched(inputs), layer.A_log, layer.dt_bias, **options)
        return out[0], final, saved[0]

    def wanted():
        return *layer.advanced(inputs, LENGTHS, SLOTS, RESUME), _state_at_64(layer, inputs)

    def scatter():
        vllm_states.scatter_states(layer.state, final, slots)
        return [layer.state[SLOTS]]

    out, final, _ = judge("vLLM prefill", call, wanted, [CHUNKED] * 3)
    judge("vLLM scatter", scatter, lambda: [final.to(layer.state_dtype)], [0])
    _norm(layer, judge, vllm_layers, out, z)


def _packed_gdn(engine, layer, qkv, g, beta):
    out = qkv.new_empty(len(qkv), 1, *layer.head_shape[:2])
    engine.fused_recurrent_gated_delta_rule_packed_decode(
        qkv, g, beta, layer.A_log, layer.dt_bias, None, layer.state, out, indices(SLOTS), True
    )
    return out[:, 0], layer.state[SLOTS]


def _vllm_decode(layer, judge):
    (qkv, g, beta, z), slots = layer.project(2), indices(SLOTS)
    judge(
        "vLLM conv update",
        lambda: [vllm_layers.causal_conv1d_update(qkv, layer.conv_state, layer.weight, None, "silu", slots)],
        lambda: [layer.convolved(qkv, [1, 1], SLOTS)],
        [ROUNDED],
    )
    inputs, rest = layer.split(qkv, g, beta), (layer.A_log, layer.dt_bias, layer.bound, layer.state)

    def call():
        if layer.is_gdn:
            return _packed_gdn(vllm_qwen, layer, qkv, g, beta)
        out, _ = vllm_kimi.fused_recurrent_kda_packed_decode(qkv, g[None], beta[None], *rest, slots)
        return out[0], layer.state[SLOTS]

    tolerances = [ROUNDED, STORE_TOLERANCE[layer.state_dtype]]
    out, _ = judge("vLLM decode", call, lambda: layer.advanced(inputs, [1, 1], SLOTS), tolerances)
    _norm(layer, judge, vllm_layers, out, z)


def _fused_decode(layer, judge):
    """Neither engine has a fused step for Gated DeltaNet, so there the native op stands in."""
    (qkv, g, beta, z), slots = layer.project(2), indices(SLOTS)

    def call():
        norm = {"output_gate": z, "norm_weight": layer.norm_weight}
        if layer.is_gdn:
            out = decode_fused(
                qkv, g, beta, layer.state, layer.conv_state, layer.weight, rule=layer.rule, batch=Batch(slots=slots),
                norm_activation=layer.model.norm_activation, **norm,
            )  # fmt: skip
        else:
            taps = layer.weight.unflatten(0, (3, -1)).mT.contiguous()
            out = vllm_kimi.fused_kda_decode(
                qkv, taps, None, layer.conv_state, g[None], beta[None], layer.A_log, layer.dt_bias, slots, layer.state,
                lower_bound=layer.bound, **norm,
            )[0]  # fmt: skip
        return out, layer.state[SLOTS]

    def wanted():
        pools = layer.state[SLOTS], layer.conv_state[SLOTS]
        out, state, _ = reference.conv_and_step(qkv, g, beta, *pools, layer.weight, None, layer.rule)
        return layer.normed(out, z), state

    def in_sglang():
        out = sglang.kda_fused_decode(
            qkv, g, beta, layer.conv_state.mT, *layer.weight.unflatten(0, (3, -1)).mT.contiguous(), None, layer.A_log,
            layer.dt_bias, z, layer.norm_weight, layer.state, slots, None, 1e-5, layer.bound,
        )  # fmt: skip
        return out[0], layer.state[SLOTS]

    tolerances = [ROUNDED, STORE_TOLERANCE[layer.state_dtype]]
    judge("fused decode", call, wanted, tolerances)
    if not layer.is_gdn:
        judge("SGLang fused decode", in_sglang, wanted, tolerances)


def _vllm_speculation(layer, judge):
    (qkv, g, beta, _), starts, accepted = layer.project(2 * DRAFT), starts_of([DRAFT] * 2), indices([1, 1])
    slots = indices([[1, 2, 3], [4, 5, 6]])
    conv = layer.conv_state, layer.weight, None, "silu", slots[:, 0], accepted, starts, DRAFT
    judge(
        "vLLM speculative conv",
        lambda: [vllm_layers.causal_conv1d_update(qkv, *conv)],
        lambda: [layer.convolved(qkv, [DRAFT] * 2, [1, 4])],
        [ROUNDED],
    )
    inputs = layer.split(qkv, g, beta)

    def call():
        if layer.is_gdn:
            out, _ = vllm_qwen.fused_sigmoid_gating_delta_rule_update(
                layer.A_log, g, beta, layer.dt_bias, *_batched(inputs)[:3], initial_state=layer.state,
                cu_seqlens=starts, ssm_state_indices=slots, num_accepted_tokens=accepted, use_qk_l2norm_in_kernel=True,
            )  # fmt: skip
        elif layer.model.name.startswith("GLM"):
            out, _ = vllm_glm.fused_recurrent_kda(
                *_batched(inputs), initial_state=layer.state, cu_seqlens=starts, ssm_state_indices=slots,
                num_accepted_tokens=accepted, sigmoid_beta=True, a_log=layer.A_log, g_bias=layer.dt_bias,
                compute_gate=True,
            )  # fmt: skip
        else:
            rest = layer.A_log, layer.dt_bias, layer.bound, layer.state, starts, slots, accepted
            out, _ = vllm_kimi.fused_recurrent_kda(*_batched(inputs), *rest)
        return out[0], layer.state[1:]

    tolerances = [ROUNDED, STORE_TOLERANCE[layer.state_dtype]]
    judge("vLLM speculation", call, lambda: layer.drafted(inputs, [1, 4], CHAIN, layer.state_dtype), tolerances)


def _sglang_prefill(layer, judge):
    (qkv, g, beta, z), starts, slots = layer.project(sum(LENGTHS)), starts_of(LENGTHS), indices(SLOTS)
    conv = layer.weight, None, layer.conv_state, starts, LENGTHS, slots, torch.tensor(RESUME)
    (mixed,) = judge(
        "SGLang conv",
        lambda: [sglang.causal_conv1d_fn(qkv.T, *conv).T],
        lambda: [layer.convolved(qkv, LENGTHS, SLOTS, RESUME)],
        [ROUNDED],
    )
    inputs, tracked = layer.split(mixed, g, beta), torch.empty(2, *layer.head_shape)
    raw = {"A_log": layer.A_log, "dt_bias": layer.dt_bias, "lower_bound": layer.bound, "beta_is_raw": True}

    def extend(**options):
        tokens, gates = (_activated(layer, inputs), {}) if layer.is_gdn else (_batched(inputs), raw)
        return sglang.TritonKDAKernel().extend(
            *tokens, ssm_states=layer.state, cache_indices=slots, query_start_loc=starts, **gates, **options
        )

    def with_one_state():
        return extend(track_state=tracked, track_chunk_idx=indices([1, -1]))[0], layer.state[SLOTS], tracked[0]

    def with_every_state():
        out, states = extend(return_intermediate_states=True, chunk_indices=sglang.prepare_chunk_indices(starts, 64))
        return out[0], layer.state[SLOTS], states[0, 1]

    def wanted():
        return *layer.advanced(inputs, LENGTHS, SLOTS), _state_at_64(layer, inputs)

    judge("SGLang prefill with a tracked state", with_one_state, wanted, [CHUNKED] * 3)
    out, *_ = judge("SGLang prefill with per-chunk states", with_every_state, wanted, [CHUNKED] * 3)
    _norm(layer, judge, sglang, out, z)


def _gating_update(layer, inputs, lengths, **options):
    q, k, v, g, beta = _batched(inputs)
    return sglang.fused_sigmoid_gating_delta_rule_update(
        layer.A_log, g, layer.dt_bias, 1.0, 20.0, q, k, v, beta, layer.state, indices(SLOTS), None, True,
        starts_of(lengths), not layer.is_gdn, layer.bound, **options,
    )[0]  # fmt: skip


def _sglang_decode(layer, judge):
    (qkv, g, beta, _), slots = layer.project(2), indices(SLOTS)
    (mixed,) = judge(
        "SGLang conv update",
        lambda: [sglang.causal_conv1d_update(qkv, layer.conv_state, layer.weight, None, "silu", None, slots)],
        lambda: [layer.convolved(qkv, [1, 1], SLOTS)],
        [ROUNDED],
    )
    inputs = layer.split(mixed, g, beta)

    def packed():
        if layer.is_gdn:
            return _packed_gdn(sglang, layer, mixed, g, beta)
        out = sglang.TritonKDAKernel().packed_decode(
            mixed, g, beta, A_log=layer.A_log, dt_bias=layer.dt_bias, scale=None, ssm_states=layer.state,
            cache_indices=slots, num_v_heads=layer.heads, head_v_dim=layer.model.value_size, lower_bound=layer.bound,
        )  # fmt: skip
        return out[0], layer.state[SLOTS]

    against = lambda: layer.advanced(inputs, [1, 1], SLOTS), [ROUNDED, STORE_TOLERANCE[layer.state_dtype]]
    judge("SGLang decode", lambda: (_gating_update(layer, inputs, [1, 1]), layer.state[SLOTS]), *against)
    judge("SGLang packed decode", packed, *against)


def _sglang_verify(layer, judge):
    _sglang_verify_one(layer, judge, CHAIN, {})
    tables = {"next_token": [1, -1, -1], "next_sibling": [-1, 2, -1], "parent_token": [-1] * DRAFT}
    _sglang_verify_one(layer, judge, TREE, {f"retrieve_{name}": indices([row] * 2) for name, row in tables.items()})


def _sglang_verify_one(layer, judge, parents, tables):
    (qkv, g, beta, _), rows = layer.project(2 * DRAFT), indices([0, 1])
    x, windows = qkv.unflatten(0, (2, DRAFT)), qkv.new_empty(2, DRAFT, layer.history, layer.channels).mT

    def convolve():
        mixed = sglang.causal_conv1d_update(
            x.mT, layer.conv_state, layer.weight, None, "silu", conv_state_indices=indices(SLOTS),
            intermediate_conv_window=windows, intermediate_state_indices=rows, **tables,
        )  # fmt: skip
        return mixed.mT, windows

    mixed, _ = judge(
        "SGLang verify conv",
        convolve,
        lambda: reference.tree_conv(x, layer.weight, None, layer.conv_state[SLOTS], parents, silu=True),
        [ROUNDED, 0],
    )
    inputs, states = layer.split(mixed.view(2 * DRAFT, -1), g, beta), layer.state.new_empty(2, DRAFT, *layer.head_shape)

    def verify():
        out = _gating_update(
            layer, inputs, [DRAFT] * 2, disable_state_update=True, intermediate_states_buffer=states,
            intermediate_state_indices=rows, retrieve_parent_token=tables.get("retrieve_parent_token"),
        )  # fmt: skip
        return out, states.flatten(0, 1)

    tolerances = [ROUNDED, STORE_TOLERANCE[layer.state_dtype]]
    judge("SGLang verify", verify, lambda: layer.drafted(inputs, SLOTS, parents, layer.state_dtype), tolerances)

    def commit():
        accepted = indices(SLOTS), indices([1, 1])
        sglang.fused_mamba_state_scatter_with_mask(layer.state[None], states[None], *accepted)
        sglang.fused_conv_window_scatter_with_mask(layer.conv_state.mT[None], windows.mT[None], *accepted)
        return layer.state[SLOTS], layer.conv_state[SLOTS]

    judge("SGLang commit", commit, lambda: (states[:, 1], windows[:, 1]), [0, 0])
