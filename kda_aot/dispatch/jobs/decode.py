"""The checks of `decode`, `decode_packed` and `verify`."""

from typing import Any, NamedTuple

from ...catalog.recurrent import OP, Steps
from ..batch import BATCH_SETTINGS, BATCH_TENSORS, CheckedBatch, check_batch
from ..call import Call, Job, View
from ..declaration import FINAL_STATE, STATE, reading, replacing, written_pool
from ..operand import Operand
from ..rounding import ROUNDING_SEED, RoundingDispatcher, check_seed
from ..rule import RULE_SETTINGS, RULE_TENSORS, check_rule
from ..structures import as_pool, as_rows, as_table, pool_layout
from ..tokens import Tokens, check_tokens, split_packed

_NO_LIMIT = 2**31 - 1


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
    state = tokens.check_states(call.optional("state"))
    batch.check_pool(state)
    if state is None or not batch.slot_per_token:
        return _job(call, tokens, batch, state, final, None, in_place=final is None and state is not None)
    if final is not None:
        raise ValueError("final_state cannot go with a slot for each token, which already receive every state")
    return _job(call, tokens, batch, state, None, _Drafts(state, batch.slots, pad_row=batch.pad_slot), in_place=False)


def _check_verify(call: Call) -> Job:
    tokens, batch = _check_inputs(call, *map(call.required, "qkv"))
    commit = call.flag("commit")
    state = tokens.check_states(call.optional("state"))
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
    drafts = _Drafts(states.require_dtype(), rows and batch.per_sequence(rows), parents)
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
    rule, seed = check_rule(call, tokens.heads, tokens.gate_channels, tokens.keys), check_seed(call)
    sink = drafts.pool() if drafts else state if in_place else final
    dtypes = [pool.dtype for pool in (state, sink) if pool is not None] or ["fp32"]
    # The aligned class needs dense channels, one beta for each head, and v in q's dtype.
    dense = all(rows.strides[3] == 1 or rows.shape[3] == 1 for rows in tokens)
    usual = dense and tokens.beta.shape[3] == 1 and tokens.v.dtype == tokens.q.dtype
    layout = pool_layout(state, final, drafts.states if drafts else None) if usual else "any"
    # A draft that keeps no state has several tokens too, so it takes the plans that were tuned on drafts.
    is_draft = drafts is not None or (sink is None and layout == "vk")
    features = tokens.features(rule.settings.gate) | {
        "layout": layout,
        "state": dtypes[0],
        "sink": dtypes[-1],
        "store": "steps" if is_draft else "final",
    }

    def arguments() -> dict[str, Any]:
        return {name: as_rows(rows) for name, rows in tokens._asdict().items()} | {
            "rule": rule.for_kernel(),
            "source": as_pool(state),
            "sink": as_pool(sink),
            "batch": batch.for_kernel(),
            "steps": drafts.for_kernel() if drafts else Steps(as_table(None), as_table(None), 0, 0, 0, 0),
            "seed": seed.address if seed else 0,
            "heads": tokens.heads,
            "group": tokens.heads // tokens.key_heads,
            "in_place": int(in_place),
        }

    def on_cpu(view: View) -> None:
        from ...cpu.decode import Drafts, decode

        kept = drafts and Drafts(view(drafts.states), view(drafts.rows), view(drafts.parents), drafts.pad_row)
        q, k, v, g, beta, out = map(view, tokens)
        options = rule.for_cpu(view), batch.for_cpu(view), view(seed)
        decode(q, k, v, g, beta, out, view(state), view(final), kept, in_place, *options)

    return Job(OP, features, tokens.heads, tokens.key_heads, batch.workload, arguments, on_cpu)


_SHARED = {"out": replacing("v", "qkv")} | RULE_TENSORS | BATCH_TENSORS | ROUNDING_SEED
_SETTINGS = (*RULE_SETTINGS, *BATCH_SETTINGS)
DECODE = RoundingDispatcher(
    lambda call: _check_decode(call, *map(call.required, "qkv")),
    reading("q", "k", "v", "g", "beta") | {"state": STATE, "final_state": FINAL_STATE} | _SHARED,
    _SETTINGS,
)
DECODE_PACKED = RoundingDispatcher(
    lambda call: _check_decode(call, *split_packed(call.required("qkv"), call.required("state"))),
    reading("qkv", "g", "beta") | {"state": written_pool("slots")} | _SHARED,
    _SETTINGS,
)
VERIFY = RoundingDispatcher(
    _check_verify,
    reading("q", "k", "v", "g", "beta")
    | {"state": STATE._replace(is_written=lambda given, settings: settings["commit"])}
    | {"draft_states": written_pool("rows")}
    | reading("rows", "parents")
    | _SHARED,
    ("commit", *_SETTINGS),
)
