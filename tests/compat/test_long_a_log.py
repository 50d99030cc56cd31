"""An `A_log` longer than the heads: taken where the peer reads only its start, and refused where the peer checks it."""

import pytest
import torch

from kda_aot.compat import fla, flash_kda, sglang, vllm_cpu, vllm_glm, vllm_kimi, vllm_qwen

from .layer import HEADS, KEYS, Layer, indices


def calls():
    """Those that take it, and those that refuse it. Each is a function of `A_log`, and starts from the same pool."""
    layer = Layer([1, 1], values=KEYS)
    qkv, g, beta, bias, starts = layer.qkv, layer.raw_g, layer.raw_beta, layer.dt_bias, layer.cu_seqlens
    pool, slots, out = layer.states(3).clone, indices([1, 2]), torch.empty_like(layer.v)
    per_head = g[0, ..., 0], beta[0], bias[:HEADS]
    taking = {
        "kimi prefill": lambda A: vllm_kimi.chunk_kda_with_fused_gate(*qkv, g, beta, A, bias),
        "kimi decode": lambda A: vllm_kimi.fused_recurrent_kda(*qkv, g, beta, A, bias, -5.0, pool(), starts, slots),
        "glm prefill": lambda A: vllm_glm.chunk_kda_with_fused_gate(*qkv, g, beta, A, bias),
        "glm decode": lambda A: vllm_glm.fused_recurrent_kda(
            *qkv, g, beta, None, pool(), True, True, starts, slots, a_log=A, g_bias=bias, compute_gate=True
        ),
        "qwen decode": lambda A: vllm_qwen.fused_sigmoid_gating_delta_rule_update(
            A, *per_head, *qkv, initial_state=pool(), cu_seqlens=starts, ssm_state_indices=slots
        ),
        "sglang prefill": lambda A: sglang.chunk_kda(*qkv, g, beta, None, pool(), slots, True, starts, A, bias),
        "sglang decode": lambda A: sglang.fused_sigmoid_gating_delta_rule_update(
            A, g, bias, 1.0, 20.0, *qkv, beta, pool(), slots, cu_seqlens=starts, is_kda=True
        ),
        "sglang sums": lambda A: sglang.kda_gate_chunk_cumsum(g, A, 64, dt_bias=bias),
        "sglang gating": lambda A: sglang.fused_gdn_gating(A, *per_head),
        "fla prefill": lambda A: fla.chunk_kda(*qkv, g, beta, use_gate_in_kernel=True, A_log=A, dt_bias=bias),
        "fla decode": lambda A: fla.fused_recurrent_kda(*qkv, g, beta, A, bias, use_gate_in_kernel=True),
    }
    refusing = {
        "kimi packed": lambda A: vllm_kimi.fused_recurrent_kda_packed_decode(
            layer.packed, g, beta, A, bias, -5.0, pool(), slots
        ),
        "sglang packed": lambda A: sglang.fused_recurrent_kda_packed_decode(
            layer.packed, g, beta, A, bias, None, pool(), out.transpose(0, 1), slots
        ),
        "vllm cpu gating": lambda A: vllm_cpu.fused_gdn_gating_cpu(A, *per_head),
        "flashkda": lambda A: flash_kda.fwd(*qkv, g, beta, 1.0, out, A, bias, -5.0),
    }
    return taking, refusing


@pytest.mark.parametrize("shape", [(-1,), (1, 1, -1, 1)])
@pytest.mark.parametrize("name", calls()[0])
def test_only_the_start_is_read(name, shape):
    call, A_log = calls()[0][name], torch.randn(HEADS + 3)
    torch.testing.assert_close(call(A_log.view(shape)), call(A_log[:HEADS]), rtol=0, atol=0)


@pytest.mark.parametrize("name", calls()[0])
def test_a_short_one_or_a_matrix_is_still_refused(name):
    for A_log in (torch.zeros(HEADS - 1), torch.zeros(HEADS, KEYS), [0.0] * HEADS):
        with pytest.raises((ValueError, TypeError, AssertionError), match="A_log must"):
            calls()[0][name](A_log)


@pytest.mark.parametrize("name", calls()[1])
def test_it_is_refused_where_the_peer_refuses_it(name):
    with pytest.raises(ValueError, match="A_log must hold one value for each of 2 heads"):
        calls()[1][name](torch.zeros(HEADS + 3))
