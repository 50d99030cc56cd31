"""Bad input to the layer ops is refused by name, and empty input is accepted."""

import pytest
import torch

import kda_aot as kda
from kda_aot import Batch, Rule

X, WEIGHT, CONV_STATE = torch.ones(2, 48), torch.ones(48, 4), torch.ones(2, 48, 3)
STATE, G, BETA, SLOTS = torch.ones(2, 1, 16, 16), torch.ones(2, 1, 16), torch.ones(2, 1), torch.tensor([0, 1])
SCATTERED = torch.ones(3, 3, 3, 3, 3, 3)[:2, :2, :2, :2, :2]


def fused(weight=WEIGHT, conv_state=CONV_STATE, **options):
    return kda.decode_fused(X, G, BETA, STATE, conv_state, weight, **options)


REFUSALS = {
    "out must not be x": lambda: kda.causal_conv(X, WEIGHT, out=X),
    "x must have shape": lambda: kda.causal_conv(X[0], WEIGHT),
    "x must be bf16": lambda: kda.causal_conv(X.double(), WEIGHT),
    "out must be fp32 like x": lambda: kda.causal_conv(X, WEIGHT, out=X.half()),
    "weight must have shape": lambda: kda.causal_conv(X, WEIGHT[1:]),
    "weight has a width of 8": lambda: kda.causal_conv(X, torch.ones(48, 8)),
    "bias must have shape": lambda: kda.causal_conv(X, WEIGHT, X),
    "slots point into state": lambda: kda.causal_conv(X, WEIGHT, batch=Batch(slots=SLOTS[:1])),
    "use causal_conv_update": lambda: kda.causal_conv(X, WEIGHT, batch=Batch(accepted=SLOTS[:1])),
    "state has 2 rows for 1 sequences": lambda: kda.causal_conv(X, WEIGHT, None, CONV_STATE),
    "state has 2 columns": lambda: kda.causal_conv_update(X, WEIGHT, None, CONV_STATE[..., :2]),
    "state is written to": lambda: kda.causal_conv_update(X, WEIGHT, None, CONV_STATE[:1].expand(2, -1, -1)),
    "silu must be one of": lambda: kda.causal_conv_update(X, WEIGHT, None, CONV_STATE, silu="swish"),
    "drafts of 2 tokens need 4": lambda: kda.causal_conv_update(
        X[None], WEIGHT, None, CONV_STATE[:1], batch=Batch(accepted=SLOTS[:1])
    ),
    "batch.cu_seqlens must be None": lambda: fused(batch=Batch(cu_seqlens=SLOTS)),
    "batch.accepted must be None": lambda: fused(batch=Batch(accepted=SLOTS)),
    "one tensor or three": lambda: fused(WEIGHT.split(24)),
    r"conv_weight\[1\] must have shape": lambda: fused(WEIGHT.split([16, 8, 24])),
    r"conv_weight\[2\] must be fp32": lambda: fused((WEIGHT[:16], WEIGHT[:16], WEIGHT[:16].half())),
    "conv_state must have shape": lambda: fused(conv_state=CONV_STATE.mT),
    "output_gate is None": lambda: fused(norm_weight=G[0, 0]),
    "output_gate must have shape": lambda: fused(output_gate=X),
    "norm_activation must be one of": lambda: fused(norm_activation="relu"),
    "norm_eps must not be negative": lambda: fused(norm_eps=-1.0),
    r"g must have shape \[\.\.\., heads": lambda: kda.activate_gate(X[0], Rule()),
    "A_log must hold one value for each": lambda: kda.activate_gate(G, Rule(gate="softplus", A_log=X)),
    "out must have shape of beta": lambda: kda.activate_beta(BETA, out=X),
    r"g must have shape \[batch": lambda: kda.chunk_cumsum(X, 64),
    "chunk_size must be a power of two": lambda: kda.chunk_cumsum(G, 48),
    "cu_seqlens needs packed tokens": lambda: kda.chunk_cumsum(G, 64, cu_seqlens=SLOTS),
    "rows must be an integer": lambda: kda.chunk_indices(SLOTS, 64, -1),
    "chunk_size must be an integer": lambda: kda.chunk_indices(SLOTS, 0, 1),
    "cu_seqlens must be int32": lambda: kda.chunk_indices(X[0], 64, 1),
    "cu_seqlens is empty": lambda: kda.chunk_indices(SLOTS[:0], 64, 1),
    "x must have a last axis": lambda: kda.l2norm(torch.ones(16385)),
    "eps must not be negative": lambda: kda.l2norm(X, eps=-1.0),
    "too many axes have gaps": lambda: kda.l2norm(SCATTERED),
    "gate must have shape": lambda: kda.gated_rms_norm(X, G),
    "activation must be one of": lambda: kda.gated_rms_norm(X, X, activation="relu"),
    "residual_out is written to": lambda: kda.gated_rms_norm(X, X, residual_out=X[:1].expand(2, -1)),
    "at least two axes": lambda: kda.gather_states(X[0], SLOTS),
    "resume must be bool": lambda: kda.gather_states(X, SLOTS, SLOTS),
    "out must not be state": lambda: kda.gather_states(X, SLOTS, out=X),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refused_before_anything_is_written(message):
    with pytest.raises(ValueError, match=message):
        REFUSALS[message]()
    assert all((tensor == 1).all() for tensor in (X, CONV_STATE, STATE))


def test_no_tokens(backend):
    x, weight, no_slots = torch.ones(0, 48), torch.ones(48, 4), torch.zeros(0, dtype=torch.int32)
    state, conv_state, g = torch.ones(2, 1, 16, 16), torch.ones(2, 48, 3), torch.ones(0, 1, 16)
    batch = Batch(slots=no_slots)
    assert kda.causal_conv(x, weight).shape == x.shape
    assert kda.causal_conv_update(x, weight, None, conv_state, batch=batch).shape == x.shape
    assert kda.decode_fused(x, g, g[..., 0], state, conv_state, weight, batch=batch, output_gate=g).shape == g.shape
    for out in (kda.activate_gate(g, Rule()), kda.activate_beta(g), kda.chunk_cumsum(g[None], 64)[0], kda.l2norm(g)):
        assert out.shape == g.shape
    assert kda.gather_states(state, no_slots).shape == (0, 1, 16, 16)
    assert kda.chunk_indices(no_slots.new_zeros(1), 64, 0).shape == (0, 2)
    assert (state == 1).all() and (conv_state == 1).all()
