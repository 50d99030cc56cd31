"""Decode and speculative verification: the delta rule, token by token."""

from typing import NamedTuple

from torch import Tensor

from ..catalog.entries import Plan
from ..catalog.recurrent import OP, RECURRENT, Steps
from ..options import Batch, Rule
from .batch import BATCH_SETTINGS, BATCH_TENSORS, DEFAULT_BATCH, CheckedBatch, check_batch, split_batch
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, dense_like
from .layouts import blocks_of
from .operand import Operand
from .rule import DEFAULT_RULE, RULE_SETTINGS, RULE_TENSORS, check_rule, split_rule
from .structures import as_pool, as_rows, as_table, pool_layout
from .tokens import Tokens, check_tokens, packed_output, split_packed

_NO_LIMIT = 2**31 - 1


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
) -> Tensor:
    """Advance each sequence by one token or a few, in fp32, and return the output.

    The arguments are those of `prefill`, with two differences. Without `batch.cu_seqlens`, a single leading axis
    counts sequences of one token each. And beta may have v's shape, for one value per channel.

    With `batch.slots` of [sequences, S], this is vLLM's speculative decoding: sequence n starts from slot
    `slots[n, accepted[n] - 1]`, and its state after token t goes to `slots[n, t]`.
    """
    if out is None:
        out = dense_like("v", v)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    _DECODE.run(
        (q, k, v, g, beta, state, final_state, out, *rule_tensors, *batch_tensors), rule_settings + batch_settings
    )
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
) -> Tensor:
    """`decode` from rows of [tokens, q|k|v], which the shape of `state` divides. Returns [tokens, value heads, V]."""
    if out is None:
        out = packed_output(qkv, state)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    _PACKED.run((qkv, g, beta, state, out, *rule_tensors, *batch_tensors), rule_settings + batch_settings)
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
    _VERIFY.run(
        (q, k, v, g, beta, state, draft_states, rows, parents, out, *rule_tensors, *batch_tensors),
        (commit, *rule_settings, *batch_settings),
    )
    return out


class _Drafts(NamedTuple):
    """Where the state after every token is kept."""

    states: Operand  # [rows, steps, heads, V, K] or [rows, heads, V, K]
    rows: Operand | None  # [sequences], or [sequences, steps] into states without a step axis
    parents: Operand | None = None
    pad_row: int = -1

    def pool(self) -> Operand:
        shape, strides = self.states.shape, self.states.strides
        return self.states._replace(shape=(shape[0], *shape[-3:]), strides=(strides[0], *strides[-3:]))

    def for_kernel(self) -> Steps:
        has_steps = self.states.rank == 5
        tables = [table for table in (self.rows, self.parents) if table is not None and table.rank == 2]
        limit = min([self.states.shape[1] if has_steps else _NO_LIMIT, *(table.shape[1] for table in tables)])
        stride = self.states.strides[1] if has_steps else 0
        return Steps(as_table(self.rows), as_table(self.parents), stride, limit, self.pad_row, int(not has_steps))


def _check_inputs(call: Call, q: Operand, k: Operand, v: Operand) -> tuple[Tokens, CheckedBatch]:
    tokens = check_tokens(call, q, k, v, missing_axis=0 if call.optional("cu_seqlens") else 1, beta_per_value=True)
    batch = check_batch(call, tokens.q, slot_tables=True)
    if batch.accepted is not None and not batch.slot_per_token:
        raise ValueError("accepted picks one of a sequence's slots, so slots must have shape [sequences, tokens]")
    return tokens, batch


def _check_decode(call: Call, q: Operand, k: Operand, v: Operand) -> Job:
    tokens, batch = _check_inputs(call, q, k, v)
    final = tokens.check_states(call.optional("final_state"), batch.sequences)
    state = tokens.check_states(call.optional("state"), written=final is None)
    batch.check_pool(state)
    if state is None or not batch.slot_per_token:
        return _job(call, tokens, batch, state, final, None, in_place=final is None and state is not None)
    if final is not None:
        raise ValueError("final_state cannot go with a slot for each token, which already receive every state")
    return _job(call, tokens, batch, state, None, _Drafts(state, batch.slots, pad_row=batch.pad_slot), in_place=False)


def _check_verify(call: Call) -> Job:
    tokens, batch = _check_inputs(call, *map(call.required, "qkv"))
    commit = call.flag("commit")
    state = tokens.check_states(call.optional("state"), written=commit)
    batch.check_pool(state)
    states, rows, parents = map(call.optional, ("draft_states", "rows", "parents"))
    if states is None:
        if rows or parents or batch.slot_per_token:
            raise ValueError("rows, parents and a slot for each token all need draft_states, which is None")
        return _job(call, tokens, batch, state, None, None, in_place=commit and state is not None)
    geometry = tokens.heads, tokens.values, tokens.keys
    if states.rank == 4 and rows is None:
        states.require_shape(batch.tokens, *geometry, meaning="[tokens, value heads, V, K]")
    else:
        count = None if rows else batch.sequences
        batch.check_steps(states.require_shape(count, None, *geometry, meaning="[rows, steps, value heads, V, K]"))
    if parents is not None:
        batch.per_step(parents)
    drafts = _Drafts(states.require_dtype().require_writable(), rows and batch.per_sequence(rows), parents)
    return _job(call, tokens, batch, state, None, drafts, in_place=commit and state is not None)


def _job(
    call: Call,
    tokens: Tokens,
    batch: CheckedBatch,
    state: Operand | None,
    final: Operand | None,
    drafts: _Drafts | None,
    in_place: bool,
) -> Job:
    rule = check_rule(call, tokens.heads, tokens.gate_channels, tokens.keys)
    sink = drafts.pool() if drafts else state if in_place else final
    dtypes = [pool.dtype for pool in (state, sink) if pool is not None] or ["fp32"]
    # The aligned class needs dense channels and one beta for each head.
    usual = tokens.beta.shape[3] == 1 and all(rows.strides[3] == 1 or rows.shape[3] == 1 for rows in tokens)
    features = tokens.features(rule.settings.gate) | {
        "layout": pool_layout(state, final, drafts.states if drafts else None) if usual else "any",
        "state": dtypes[0],
        "sink": dtypes[-1],
        "store": "steps" if drafts else "final",
    }

    def grids(plan: Plan, scratch: Scratch) -> dict[str, Grid]:
        arguments = {name: as_rows(rows) for name, rows in tokens._asdict().items()} | {
            "rule": rule.for_kernel(),
            "source": as_pool(state),
            "sink": as_pool(sink),
            "batch": batch.for_kernel(),
            "steps": drafts.for_kernel() if drafts else Steps(as_table(None), as_table(None), 0, 0, 0, 0),
            "heads": tokens.heads,
            "group": tokens.heads // tokens.key_heads,
            "in_place": int(in_place),
        }
        parts = blocks_of(tokens.values, plan.configs[RECURRENT.name]["BLOCK_V"])
        return {RECURRENT.name: Grid(batch.sequences_and_spare * tokens.heads * parts, arguments)}

    def on_cpu(view: View) -> None:
        from ..cpu.decode import Drafts, decode

        kept = drafts and Drafts(view(drafts.states), view(drafts.rows), view(drafts.parents), drafts.pad_row)
        q, k, v, g, beta, out = map(view, tokens)
        decode(q, k, v, g, beta, out, view(state), view(final), kept, in_place, rule.for_cpu(view), batch.for_cpu(view))

    return Job(OP, features, tokens.heads, tokens.key_heads, batch.workload, grids, on_cpu)


_SHARED_TENSORS, _SETTINGS = ("out", *RULE_TENSORS, *BATCH_TENSORS), (*RULE_SETTINGS, *BATCH_SETTINGS)
_DECODE = Dispatcher(
    lambda call: _check_decode(call, *map(call.required, "qkv")),
    ("q", "k", "v", "g", "beta", "state", "final_state", *_SHARED_TENSORS),
    _SETTINGS,
)
_PACKED = Dispatcher(
    lambda call: _check_decode(call, *split_packed(call.required("qkv"), call.required("state"))),
    ("qkv", "g", "beta", "state", *_SHARED_TENSORS),
    _SETTINGS,
)
_VERIFY = Dispatcher(
    _check_verify,
    ("q", "k", "v", "g", "beta", "state", "draft_states", "rows", "parents", *_SHARED_TENSORS),
    ("commit", *_SETTINGS),
)
