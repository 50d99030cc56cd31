import pytest
import torch

from kda_aot.compat import vllm_cpu

from ..support.delta import BF16, assert_near
from .layer import CHUNKED, STEPPED, Layer, assert_results, indices

on_each_backend = pytest.mark.usefixtures("backend")


def gdn_layer(lengths):
    """With keys so short that the epsilon of their norm shows."""
    layer = Layer(lengths, "softplus", per_head=True, key_heads=1)
    layer.k *= 1e-3
    return layer


@on_each_backend
def test_gating():
    layer = gdn_layer([5])
    g, beta = vllm_cpu.fused_gdn_gating_cpu(layer.A_log, layer.raw_g[0], layer.raw_beta[0], layer.dt_bias)
    assert (g.dtype, beta.dtype) == (torch.float32, BF16)
    assert_near(g, layer.g, 1e-5)
    assert_near(beta, layer.beta, STEPPED[0])


@on_each_backend
def test_update():
    layer = gdn_layer([1, 1])
    pool = layer.states(3).mT.contiguous()
    wanted, final = layer.expected(pool[[2, 0]].mT, norm_eps=1e-5)
    out = vllm_cpu.fused_sigmoid_gating_delta_rule_update_cpu(
        layer.A_log,
        layer.dt_bias,
        *layer.qkv,
        layer.raw_g[0],
        layer.raw_beta[0],
        pool,
        indices([2, 0]),
        layer.cu_seqlens,
        True,
    )
    assert_results((out, pool[[2, 0]].mT), (wanted.transpose(0, 1), final), STEPPED)


@on_each_backend
@pytest.mark.parametrize("slots", [None, [1, 0]])
def test_chunk_updates_the_state_even_unasked(slots):
    layer = gdn_layer([20, 3])
    pool, rows = layer.states().mT.contiguous(), slots or [0, 1]
    wanted = layer.expected(pool[rows].mT, norm_eps=1e-5)
    out, same = vllm_cpu.chunk_gated_delta_rule_cpu(
        *layer.qkv, layer.g, layer.beta, pool, False, layer.cu_seqlens, False, True, slots and indices(slots)
    )
    assert same is pool
    assert_results((out, pool[rows].mT), wanted, CHUNKED)


def test_head_first_is_refused():
    layer = gdn_layer([2])
    with pytest.raises(NotImplementedError, match="head_first"):
        vllm_cpu.chunk_gated_delta_rule_cpu(
            *layer.qkv, layer.g, layer.beta, layer.states().mT, True, layer.cu_seqlens, True, True
        )
