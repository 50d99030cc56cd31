"""The checks of `decode_fused`."""

from typing import Any

from ...catalog.entries import Value
from ...catalog.fused_decode import OP, Convolution, OutputNorm
from ..batch import BATCH_SETTINGS, BATCH_TENSORS, check_batch
from ..call import Call, Job, View
from ..declaration import reading, replacing, written_pool
from ..layouts import check_vector
from ..operand import Operand
from ..rounding import ROUNDING_SEED, RoundingDispatcher, check_seed
from ..rule import RULE_SETTINGS, RULE_TENSORS, check_rule
from ..structures import as_conv_state, as_pool, as_rows, as_weights, pool_layout
from ..tokens import Tokens, check_tokens, split_packed
from .conv import check_conv_state, check_weight
from .norm import ACTIVATIONS

WEIGHT_PARTS = ("conv_weight[0]", "conv_weight[1]", "conv_weight[2]")


def _check_weights(call: Call, tokens: Tokens) -> list[Operand]:
    """One [channels, W] each for q, k and v."""
    keys, values = tokens.key_heads * tokens.keys, tokens.heads * tokens.values
    if not any(map(call.optional, WEIGHT_PARTS)):
        whole = check_weight(call.required("conv_weight"), 2 * keys + values)
        return [whole.narrow(0, 0, keys), whole.narrow(0, keys, keys), whole.narrow(0, 2 * keys, values)]
    q, k, v = map(call.required, WEIGHT_PARTS)
    width = check_weight(q, keys).shape[1]
    for part, channels in ((k, keys), (v, values)):
        check_weight(part, channels, width).require_dtype([q.dtype], f" like {q.name}")
    return [q, k, v]


def _check(call: Call) -> Job:
    for name in ("cu_seqlens", "accepted"):
        if call.optional(name):
            raise ValueError(f"decode_fused takes one token for each sequence, so batch.{name} must be None")
    qkv, state = call.required("qkv").require_dtype(), call.required("state")
    tokens = check_tokens(call, *split_packed(qkv, state), missing_axis=1, beta_per_value=False)
    batch, channels = check_batch(call, tokens.q), qkv.shape[1]
    batch.check_pool(tokens.check_states(state))
    rule, seed = check_rule(call, tokens.heads, tokens.gate_channels, tokens.keys), check_seed(call)
    weights, bias = _check_weights(call, tokens), check_vector(call.optional("conv_bias"), channels)
    width = weights[0].shape[1]
    conv_state = check_conv_state(call.required("conv_state"), batch, channels, width)
    gate, gain = call.optional("output_gate"), check_vector(call.optional("norm_weight"), tokens.values)
    if gate is not None:
        shape = batch.sequences, tokens.heads, tokens.values
        gate = gate.require_dtype().require_shape(*shape, meaning="[sequences, value heads, V]").unsqueeze(1)
    elif gain is not None:
        raise ValueError("norm_weight belongs to the gated norm, but output_gate is None")
    eps, activation = call.non_negative("output norm_eps"), call.choice("norm_activation", ACTIVATIONS)
    features: dict[str, Value] = {
        **tokens.features(rule.settings.gate),
        "layout": "any" if tokens.gate_channels > 1 and tokens.heads > tokens.key_heads else pool_layout(state),
        "state": state.dtype,
        "width": width,
    }

    def arguments() -> dict[str, Any]:
        return {
            "qkv": as_rows(qkv.unsqueeze(1).unsqueeze(2)),
            "g": as_rows(tokens.g),
            "beta": as_rows(tokens.beta),
            "out": as_rows(tokens.out),
            "rule": rule.for_kernel(),
            "pool": as_pool(state),
            "conv": Convolution._make((as_conv_state(conv_state), *map(as_weights, (*weights, bias)))),
            "norm": OutputNorm(as_rows(gate), as_weights(gain), eps, int(activation == "silu")),
            "batch": batch.for_kernel(),
            "seed": seed.address if seed else 0,
            "key_heads": tokens.key_heads,
            "group": tokens.heads // tokens.key_heads,
        }

    def on_cpu(view: View) -> None:
        from ...cpu import fused

        conv = fused.Convolution._make(map(view, (conv_state, *weights, bias)))
        norm = fused.OutputNorm(view(gate), view(gain), eps, activation == "silu")
        g, beta, out = map(view, (tokens.g, tokens.beta, tokens.out))
        options = rule.for_cpu(view), batch.for_cpu(view), view(seed)
        fused.decode_fused(view(qkv), g, beta, out, view(state), conv, norm, *options)

    return Job(OP, features, tokens.heads, tokens.key_heads, batch.workload, arguments, on_cpu)


DECODE_FUSED = RoundingDispatcher(
    _check,
    reading("qkv", "g", "beta")
    | {"state": written_pool("slots"), "conv_state": written_pool("slots")}
    | reading("conv_weight", *WEIGHT_PARTS, "conv_bias", "output_gate", "norm_weight")
    | {"out": replacing("qkv")}
    | RULE_TENSORS
    | BATCH_TENSORS
    | ROUNDING_SEED,
    # The rule has a norm_eps of its own, for q and k.
    ("output norm_eps", "norm_activation", *RULE_SETTINGS, *BATCH_SETTINGS),
)
