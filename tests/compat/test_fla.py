import inspect

import pytest
import torch

from kda_aot import Rule
from kda_aot.compat import fla
from kda_aot.reference import recurrence

from ..support.delta import BF16, assert_near
from .layer import CHUNKED, HEADS, KEYS, STEPPED, VALUES, Layer, assert_results

on_each_backend = pytest.mark.usefixtures("backend")
every_function = pytest.mark.parametrize("name", fla.__all__)


def prepare(name, lengths):
    per_head = "gated_delta_rule" in name
    layer = Layer(lengths, "softplus" if per_head else "bounded", per_head=per_head, key_heads=1)
    return getattr(fla, name), layer, CHUNKED if name.startswith("chunk") else STEPPED


@on_each_backend
@every_function
def test_activated_batches_with_k_by_v_states(name):
    function, layer, tolerances = prepare(name, [3, 3])
    q, k, v, g, beta = (x.view(2, 3, *x.shape[2:]) for x in (*layer.qkv, layer.g, layer.beta))
    state = layer.states().mT.contiguous()
    before, options = state.clone(), {"g": g, "beta": beta, "initial_state": state, "use_qk_l2norm_in_kernel": True}
    out, final = function(q, k, v, **options, output_final_state=True)
    assert final.is_contiguous() and final.dtype == torch.float32
    assert_results((out.view(layer.v.shape), final.mT), layer.expected(state.mT), tolerances)
    alone, nothing = function(q, k, v, **options)
    assert nothing is None and torch.equal(alone, out) and torch.equal(state, before)


@on_each_backend
@every_function
@pytest.mark.parametrize("layout", ["state_v_first", "transpose_state_layout"])
def test_raw_packed_sequences_with_v_by_k_states(name, layout):
    function, layer, tolerances = prepare(name, [4, 0, 1])
    state, bound = layer.states(), {"lower_bound": layer.bound} if layer.bound else {}
    results = function(
        *layer.qkv, g=layer.raw_g, beta=layer.raw_beta, scale=0.5, initial_state=state, output_final_state=True,
        use_qk_l2norm_in_kernel=True, use_gate_in_kernel=True, use_beta_sigmoid_in_kernel=True, allow_neg_eigval=True,
        A_log=layer.A_log, dt_bias=layer.dt_bias, cu_seqlens=layer.cu_seqlens.long(), **bound, **{layout: True},
    )  # fmt: skip
    assert_results(results, layer.expected(state, scale=0.5, beta="double_sigmoid"), tolerances)


@on_each_backend
@every_function
def test_no_tokens(name):
    function, layer, _ = prepare(name, [0])
    state = layer.states().mT.contiguous()
    out, final = function(*layer.qkv, g=layer.g, beta=layer.beta, initial_state=state, output_final_state=True)
    assert out.shape == layer.v.shape and torch.equal(final, state)


@on_each_backend
def test_intermediate_states():
    layer = Layer([70, 3])
    state = layer.states()
    _, _, history = fla.chunk_kda(
        *layer.qkv, layer.g, layer.beta, initial_state=state.mT.contiguous(), use_qk_l2norm_in_kernel=True,
        return_intermediate_states=True, cu_seqlens=layer.cu_seqlens,
    )  # fmt: skip
    assert (history.shape, history.dtype) == ((1, 3, HEADS, KEYS, VALUES), BF16)
    assert_near(history[0].mT, torch.stack([state[0], layer.state_after(0, 64, state[0]), state[1]]), CHUNKED[1])


@on_each_backend
@pytest.mark.parametrize("decays", [False, True], ids=["no gate", "gk"])
def test_recurrent_gdn_defaults(decays):
    layer = Layer([3])
    out, _ = fla.fused_recurrent_gated_delta_rule(
        *layer.qkv, gk=layer.g if decays else None, use_qk_l2norm_in_kernel=True
    )
    wanted, _ = recurrence(*layer.qkv, layer.g * decays, torch.ones_like(layer.beta), None, Rule(normalize_qk=True))
    assert_near(out, wanted, STEPPED[0])


@every_function
def test_gradients_are_refused(name):
    function, layer, _ = prepare(name, [2])
    q = layer.q.clone().requires_grad_()
    with pytest.raises(NotImplementedError, match="gradients, but q"):
        function(q, layer.k, layer.v, g=layer.g, beta=layer.beta)
    with torch.no_grad():
        assert function(q, layer.k, layer.v, g=layer.g, beta=layer.beta)[0].shape == layer.v.shape


@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("chunk_kda", {"cp_context": object()}, TypeError, "cp_context"),
        ("chunk_kda", {"return_intermediate_states": True, "chunk_size": 32}, NotImplementedError, "chunk_size=32"),
        ("chunk_kda", {"chunk_size": 48}, ValueError, "chunk_size"),
        ("chunk_kda", {"use_gate_in_kernel": True}, ValueError, "A_log"),
        ("chunk_kda", {"use_gate_in_kernel": True, "safe_gate": True}, ValueError, "lower_bound"),
        ("chunk_kda", {"state_v_first": True, "transpose_state_layout": True}, ValueError, "state_v_first"),
        ("chunk_gated_delta_rule", {"cp_context": object()}, TypeError, "cp_context"),
        ("chunk_gated_delta_rule", {"head_first": True}, NotImplementedError, "head_first"),
        ("fused_recurrent_kda", {"allow_neg_eigval": True}, ValueError, "use_beta_sigmoid_in_kernel"),
        ("fused_recurrent_kda", {"initial_state": torch.zeros(2, HEADS, KEYS, VALUES)}, ValueError, "2 rows for 1"),
        ("fused_recurrent_gated_delta_rule", {"gv": torch.zeros(1)}, NotImplementedError, "gv"),
        ("fused_recurrent_gated_delta_rule", {"gk": torch.zeros(1)}, NotImplementedError, "gk together with g"),
    ],
)
def test_refusals(name, options, error, message):
    function, layer, _ = prepare(name, [2])
    with pytest.raises(error, match=message):
        function(*layer.qkv, g=layer.g, beta=layer.beta, **options)


@every_function
def test_the_gate_options_survive_filtering_by_signature(name):
    assert {"A_log", "dt_bias", "use_gate_in_kernel"} <= set(inspect.signature(getattr(fla, name)).parameters)
