"""The usual serving calls launch what the native op launches, and torch only allocates and takes views."""

from functools import partial

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

import kda_aot
from kda_aot import Batch
from kda_aot.compat import fla, flash_kda, flashinfer, sglang, vllm_glm, vllm_kimi, vllm_layers

from ..support.delta import padded_rows
from .layer import HEADS, KEYS, WIDTH, Layer, conv_pool, indices

_ALLOCATIONS = {"empty", "empty_like", "new_empty"}


class TorchWork(TorchDispatchMode):
    """Records every torch op that touches data."""

    def __init__(self):
        super().__init__()
        self.ops = []

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        if not op.is_view and op.overloadpacket.__name__ not in _ALLOCATIONS:
            self.ops.append(str(op))
        return op(*args, **kwargs or {})


class NoHostReads(torch.overrides.TorchFunctionMode):
    """`tolist` of a CPU tensor reaches no dispatcher, though on a GPU it would wait for the device."""

    def __torch_function__(self, function, types, args=(), kwargs=None):
        assert function.__name__ not in ("tolist", "item", "cpu", "numpy"), f"{function.__name__} reads on the host"
        return function(*args, **kwargs or {})


def serving_calls():
    """By name, a dialect's call and the native one. The tokens are slices of wider rows, as in the engines."""
    layer = Layer([1, 1], values=KEYS)
    inputs = [padded_rows(x, 8)[None] for x in layer.inputs]
    q, k, v, g, beta = inputs
    x, rows, starts, slots = padded_rows(layer.packed, 8), (g[0], beta[0]), layer.cu_seqlens, indices([1, 2])
    pool, state, flags, out = layer.states(3), layer.states(), torch.tensor([True, False]), torch.empty_like(layer.v)
    conv, weight, taps = conv_pool(3, x.shape[1]), torch.randn(x.shape[1], WIDTH), torch.randn(3, WIDTH, HEADS * KEYS)
    drafts, gain = torch.empty(3, 1, *pool.shape[1:]), torch.ones(KEYS)
    gate = layer.A_log, layer.dt_bias
    pooled = {"rule": layer.rule, "batch": Batch(cu_seqlens=starts, slots=slots)}
    prefill, decode = (partial(op, *inputs, pool, **pooled) for op in (kda_aot.prefill, kda_aot.decode))
    packed = partial(kda_aot.decode_packed, x, *rows, pool, rule=layer.rule, batch=Batch(slots=slots))
    conv_prefill = partial(kda_aot.causal_conv, x, weight, None, conv, batch=pooled["batch"])
    conv_update = partial(kda_aot.causal_conv_update, x, weight, None, conv, batch=Batch(slots=slots))
    kernel = sglang.TritonKDAKernel()
    sgl = {
        "A_log": layer.A_log,
        "dt_bias": layer.dt_bias,
        "ssm_states": pool,
        "cache_indices": slots,
        "query_start_loc": starts,
    }
    in_kernel = {
        "initial_state": state,
        "output_final_state": True,
        "use_qk_l2norm_in_kernel": True,
        "cu_seqlens": starts,
    }
    raw = {"use_gate_in_kernel": True, "beta_is_logit": True, "cu_seqlens": starts}
    kda = partial(flashinfer.recurrent_kda, *inputs, *gate, None, pool, ssm_state_indices=slots, **raw)
    gdn_qkv, gdn_gates = (
        [x.transpose(0, 1) for x in (q, k, v)],
        (gate[0], g[0, :, None, :, 0], gate[0], beta[0, :, None]),
    )
    return {
        "flashinfer kda": (kda, decode),
        "flashinfer packed": (partial(flashinfer.packed_kda_decode, x, *rows, *gate, pool, slots), packed),
        "flashinfer prefill": (
            partial(
                flashinfer.chunk_gated_delta_rule,
                *(x[0] for x in (q, k, v, g[..., 0], beta)),
                **{"initial_state": pool, "output_state": pool, "state_indices": slots, **raw},
                A_log=layer.A_log,
                dt_bias=layer.A_log,
            ),
            prefill,
        ),
        "flashinfer decode": (
            partial(
                flashinfer.gated_delta_rule_decode_pretranspose,
                *gdn_qkv,
                None,
                *gdn_gates,
                initial_state=pool,
                initial_state_indices=slots,
            ),
            decode,
        ),
        "flashinfer verify": (
            partial(flashinfer.gated_delta_rule_mtp, *gdn_qkv, pool, slots, *gdn_gates, None, None, drafts),
            partial(kda_aot.verify, *inputs, pool, drafts[:2], **pooled),
        ),
        "kimi prefill": (partial(vllm_kimi.chunk_kda_with_fused_gate, *inputs, *gate, **in_kernel), prefill),
        "kimi decode": (partial(vllm_kimi.fused_recurrent_kda, *inputs, *gate, -5.0, pool, starts, slots), decode),
        "kimi packed": (
            partial(vllm_kimi.fused_recurrent_kda_packed_decode, x, g, beta, *gate, -5.0, pool, slots),
            packed,
        ),
        "kimi fused": (
            partial(vllm_kimi.fused_kda_decode, x, taps, None, conv, g, beta, *gate, slots, pool, None, -5.0, v, gain),
            partial(kda_aot.decode_fused, x, *rows, pool, conv, weight, rule=layer.rule, batch=Batch(slots=slots)),
        ),
        "glm prefill": (
            partial(vllm_glm.chunk_kda_with_fused_gate, q, k, v, g, layer.beta, *gate, **in_kernel),
            prefill,
        ),
        "glm decode": (
            partial(
                vllm_glm.fused_recurrent_kda,
                *inputs,
                None,
                pool,
                True,
                True,
                starts,
                slots,
                None,
                None,
                True,
                *gate,
                True,
            ),
            decode,
        ),
        "flashkda": (partial(flash_kda.fwd, *inputs, 1.0, out, *gate, -5.0, state, layer.states(), starts), prefill),
        "vllm conv": (
            partial(vllm_layers.causal_conv1d_fn, x.t(), weight, None, conv, starts, slots, flags),
            conv_prefill,
        ),
        "vllm conv update": (
            partial(vllm_layers.causal_conv1d_update, x, conv, weight, None, True, slots),
            conv_update,
        ),
        "vllm gather": (
            partial(vllm_layers.gather_initial_states, pool, slots, flags),
            partial(kda_aot.gather_states, pool, slots),
        ),
        "vllm norm": (
            partial(vllm_layers.FusedRMSNormGated(KEYS), v, g[0]),
            partial(kda_aot.gated_rms_norm, v, g, torch.ones(KEYS)),
        ),
        "sglang conv": (
            partial(sglang.causal_conv1d_fn, x.t(), weight, None, conv, starts, [1, 1], slots, flags),
            conv_prefill,
        ),
        "sglang conv update": (
            partial(sglang.causal_conv1d_update, x, conv, weight, conv_state_indices=slots),
            conv_update,
        ),
        "sglang extend": (
            partial(
                kernel.extend,
                *inputs,
                beta_is_raw=True,
                return_intermediate_states=True,
                extend_seq_lens_cpu=[1, 1],
                **sgl,
            ),
            prefill,
        ),
        "sglang decode": (partial(kernel.decode, q, k, v, g[0].flatten(1), beta, **sgl), decode),
        "sglang packed": (
            partial(kernel.packed_decode, x, g, beta, scale=None, num_v_heads=HEADS, head_v_dim=KEYS, **sgl),
            packed,
        ),
        "sglang verify": (
            partial(
                kernel.target_verify,
                q=q,
                k=k,
                v=v,
                a=g,
                b=beta,
                intermediate_states_buffer=drafts,
                intermediate_state_indices=indices([0, 1, 2]),
                cache_steps=1,
                retrieve_parent_token=None,
                **sgl,
            ),
            partial(kda_aot.verify, *inputs, pool, drafts[:2], **pooled),
        ),
        "fla prefill": (partial(fla.chunk_kda, q, k, v, layer.g, layer.beta, **in_kernel), prefill),
        "fla decode": (partial(fla.fused_recurrent_kda, q, k, v, layer.g, layer.beta, **in_kernel), decode),
    }


@pytest.mark.parametrize("name", serving_calls())
def test_a_dialect_adds_no_launch_copy_or_host_read(name, interpreted):
    dialect, native = serving_calls()[name]
    native()
    wanted = interpreted.launched.copy()
    with TorchWork() as work, NoHostReads():
        dialect()
    assert interpreted.launched == wanted * 2
    assert work.ops == []
