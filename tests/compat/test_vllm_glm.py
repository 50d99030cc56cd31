import pytest
import torch

from kda_aot.compat import vllm_glm

from ..support.delta import assert_near, padded_rows
from .layer import CHUNKED, STEPPED, Layer, assert_results, indices

on_each_backend = pytest.mark.usefixtures("backend")


@on_each_backend
@pytest.mark.parametrize("safe_gate", [False, True])
def test_only_safe_gate_selects_the_bounded_gate(safe_gate):
    layer = Layer([20, 3], "bounded" if safe_gate else "softplus")
    state = layer.states()
    results = vllm_glm.chunk_kda_with_fused_gate(
        *layer.qkv,
        layer.raw_g,
        layer.beta,
        layer.A_log,
        layer.dt_bias,
        None,
        state,
        True,
        True,
        layer.cu_seqlens,
        safe_gate,
    )
    assert_results(results, layer.expected(state), CHUNKED)


@on_each_backend
def test_chunk():
    layer = Layer([9])
    results = vllm_glm.chunk_kda(*layer.qkv, layer.g, layer.beta, output_final_state=True, use_qk_l2norm_in_kernel=True)
    assert_results(results, layer.expected(), CHUNKED)


@on_each_backend
def test_speculation_from_strided_rows():
    layer = Layer([2, 2])
    pool = layer.states(5)
    wanted = layer.expected(pool[[2, 3]])
    out, same = vllm_glm.fused_recurrent_kda(
        *(padded_rows(x, 8)[None] for x in layer.inputs), initial_state=pool, cu_seqlens=layer.cu_seqlens,
        ssm_state_indices=indices([[1, 2], [3, 4]]), num_accepted_tokens=indices([2, 1]),
        sigmoid_beta=True, a_log=layer.A_log, g_bias=layer.dt_bias, compute_gate=True,
    )  # fmt: skip
    assert same is pool
    assert_results((out, pool[[2, 4]]), wanted, STEPPED)


@on_each_backend
@pytest.mark.parametrize("addressing", ["slots", "packed", "batched"])
def test_a_state_for_each_token(addressing):
    layer = Layer([2, 2])
    pool, inputs = layer.states(4), (*layer.qkv, layer.g, layer.beta)
    before, rows = pool.clone(), [3, 1] if addressing == "slots" else [0, 2]
    options = {"cu_seqlens": layer.cu_seqlens, "ssm_state_indices": indices(rows) if addressing == "slots" else None}
    if addressing == "batched":
        inputs, options = [x.view(2, 2, *x.shape[2:]) for x in inputs], {}
    out, states = vllm_glm.fused_recurrent_kda(*inputs, initial_state=pool, inplace_final_state=False, **options)
    assert_results((out.view(layer.v.shape), states[[1, 3]]), layer.expected(pool[rows]), STEPPED)
    assert_near(states[0], layer.state_after(0, 1, pool[rows[0]]), STEPPED[1])
    assert torch.equal(pool, before)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda q: q.repeat(4, 1, 1, 1)[::2],
        lambda q: q[:, :1].expand(q.shape),
        lambda q: q.mT.contiguous().mT,
    ],
    ids=["batch slice", "overlapping tokens", "strided channels"],
)
def test_layouts_that_vllm_rejects(spoil):
    layer = Layer([3])
    with pytest.raises(AssertionError, match=r"q must .*torch.Size"):
        vllm_glm.fused_recurrent_kda(
            spoil(layer.q), layer.k, layer.v, layer.g, layer.beta, initial_state=layer.states()
        )


def test_missing_arguments():
    layer = Layer([1])
    inputs = *layer.qkv, layer.g, layer.beta, None, layer.states()
    with pytest.raises(AssertionError, match="compute_gate"):
        vllm_glm.fused_recurrent_kda(*inputs, compute_gate=True)
    with pytest.raises(AssertionError, match="ssm_state_indices"):
        vllm_glm.fused_recurrent_kda(*inputs)
    with pytest.raises(ValueError, match="batch of 2"):
        vllm_glm.fused_recurrent_kda(layer.q.repeat(2, 1, 1, 1), *inputs[1:], cu_seqlens=layer.cu_seqlens)
