"""Decode and speculative verification: the delta rule, token by token."""

from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH, split_batch
from ..dispatch.jobs.decode import DECODE, DECODE_PACKED, VERIFY
from ..dispatch.rounding import advance_seed
from ..dispatch.rule import DEFAULT_RULE, split_rule
from ..dispatch.tensors import dense_like
from ..dispatch.tokens import packed_output
from ..options import Batch, Rule


def decode(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor | None,
    *,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    final_state: Tensor | None = None,
    out: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> Tensor:
    """Advance each sequence by one token or a few, in fp32, and return the output.

    The arguments are those of `prefill`, with two differences. Without `batch.cu_seqlens`, a single leading axis
    counts sequences of one token each. And beta may have v's shape, for one value per channel. An fp16
    output is infinite beyond ±65504; a bf16 or fp32 `out` holds more.

    With `batch.slots` of [sequences, S], this is vLLM's speculative decoding: sequence n starts from slot
    `slots[n, accepted[n] - 1]`, and its state after token t goes to `slots[n, t]`.

    With `rounding_seed`, an int64 tensor of one element, 16-bit states are rounded stochastically, which keeps a slow
    decay. The call then adds 1 to it.
    """
    if out is None:
        out = dense_like("v", v)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    DECODE.run(
        (q, k, v, g, beta, state, final_state, out, *rule_tensors, *batch_tensors, rounding_seed),
        rule_settings + batch_settings,
    )
    advance_seed(rounding_seed)
    return out


def decode_packed(
    qkv: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor,
    *,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    out: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> Tensor:
    """`decode` from rows of [tokens, q|k|v], which the shape of `state` divides. Returns [tokens, value heads, V]."""
    if out is None:
        out = packed_output(qkv, state)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    DECODE_PACKED.run(
        (qkv, g, beta, state, out, *rule_tensors, *batch_tensors, rounding_seed), rule_settings + batch_settings
    )
    advance_seed(rounding_seed)
    return out


def verify(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor | None,
    draft_states: Tensor | None,
    *,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    rows: Tensor | None = None,
    parents: Tensor | None = None,
    commit: bool = False,
    out: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> Tensor:
    """`decode` draft tokens, keeping the state after each one and leaving `state` unchanged.

    Each token goes on from the state as stored, so a draft gives the same result as its tokens decoded one by one.

    Args:
        draft_states: [rows, steps, value heads, V, K]: `draft_states[rows[n], t]` receives the state after token t
            of sequence n. Or [tokens, value heads, V, K], one for each token. None keeps no state.
        rows: int32 or int64 [sequences]. The default is row n; a row outside `draft_states` keeps nothing.
        parents: int32 or int64 [sequences, steps], for a tree: token t goes on from the earlier token
            `parents[n, t]`. Where that is no earlier token, or its state was not kept, it goes on from token t - 1.
        commit: Also write the state after the last token to `state`.
    """
    if out is None:
        out = dense_like("v", v)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    VERIFY.run(
        (q, k, v, g, beta, state, draft_states, rows, parents, out, *rule_tensors, *batch_tensors, rounding_seed),
        (commit, *rule_settings, *batch_settings),
    )
    advance_seed(rounding_seed)
    return out
