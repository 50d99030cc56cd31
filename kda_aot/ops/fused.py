"""A layer's whole decode step in one launch."""

from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH, split_batch
from ..dispatch.jobs.fused import DECODE_FUSED, WEIGHT_PARTS
from ..dispatch.rounding import advance_seed
from ..dispatch.rule import DEFAULT_RULE, split_rule
from ..dispatch.tokens import packed_output
from ..options import Batch, Rule


def decode_fused(
    qkv: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor,
    conv_state: Tensor,
    conv_weight: Tensor | tuple[Tensor, Tensor, Tensor],
    conv_bias: Tensor | None = None,
    *,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    output_gate: Tensor | None = None,
    norm_weight: Tensor | None = None,
    norm_eps: float = 1e-5,
    norm_activation: str = "sigmoid",
    out: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> Tensor:
    """`causal_conv_update` with SiLU, `decode_packed` and `gated_rms_norm` in one launch, with no rounding between.

    Each row is one token of one sequence. Returns [sequences, value heads, V].

    Args:
        qkv: [sequences, q|k|v], before the convolution. The shape of `state` tells how a row divides.
        g: [sequences, value heads, K] or [sequences, value heads].
        beta: [sequences, value heads].
        state: [slots, value heads, V, K], updated in place.
        conv_state: [slots, q|k|v, W - 1 or more], updated in place. A sequence has the same slot in both pools.
        conv_weight: [q|k|v, W], or a tuple of one [channels, W] each for q, k and v, all in one dtype.
        conv_bias: [q|k|v].
        output_gate: [sequences, value heads, V]. Without it there is no norm.
        norm_weight: [V].
        norm_activation: "sigmoid" or "silu", applied to `output_gate`.
        rounding_seed: As in `decode`.
    """
    if out is None:
        out = packed_output(qkv, state)
    if not isinstance(conv_weight, tuple | list):
        weights: tuple[Tensor | None, ...] = (conv_weight, None, None, None)
    elif len(conv_weight) == len(WEIGHT_PARTS):
        weights = (None, *conv_weight)
    else:
        raise ValueError(f"conv_weight must be one tensor or three, for q, k and v, not {len(conv_weight)}")
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    tensors = qkv, g, beta, state, conv_state, *weights, conv_bias, output_gate, norm_weight, out
    DECODE_FUSED.run(
        (*tensors, *rule_tensors, *batch_tensors, rounding_seed),
        (norm_eps, norm_activation, *rule_settings, *batch_settings),
    )
    advance_seed(rounding_seed)
    return out
