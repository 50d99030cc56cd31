"""The checks of `prefill`."""

from typing import Any

from ...catalog.prefill import CHUNKS, OP, PERIODIC
from ..batch import BATCH_SETTINGS, BATCH_TENSORS, check_batch
from ..call import Call, Job, View
from ..checkpoints import CHECKPOINT_SETTINGS, CHECKPOINT_TENSORS, check_checkpoints
from ..declaration import FINAL_STATE, STATE, WRITTEN, reading, replacing, written_pool
from ..dispatcher import Dispatcher
from ..rule import RULE_SETTINGS, RULE_TENSORS, check_rule
from ..structures import as_pool, as_rows, pool_layout
from ..tokens import check_tokens


def _check(call: Call) -> Job:
    q, k, v = map(call.required, "qkv")
    tokens = check_tokens(call, q, k, v, missing_axis=0, beta_per_value=False)
    rule = check_rule(call, tokens.heads, tokens.gate_channels, tokens.keys)
    batch = check_batch(call, tokens.q)
    if batch.accepted is not None:
        raise ValueError("accepted is for speculative decoding; prefill does not take it")
    final = tokens.check_states(call.optional("final_state"), batch.sequences)
    state = tokens.check_states(call.optional("state"))
    batch.check_pool(state)
    wanted = check_checkpoints(call, batch)
    checkpoints = tokens.check_states(wanted.states, None if wanted.period else batch.sequences)
    history = tokens.check_states(call.optional("history"))
    if history is not None:
        history.require_dtype([tokens.q.dtype], " like q")
    chunk_size = wanted.fit_chunk(call.choice("chunk_size", (None, *CHUNKS)))

    bulk = [tokens.q, tokens.k, tokens.v, tokens.out, *([tokens.g] if tokens.gate_channels > 1 else [])]
    usual = tokens.q.dtype == tokens.v.dtype == tokens.out.dtype and all(rows.is_aligned for rows in bulk)
    layout = pool_layout(state, final, checkpoints, history) if usual else "any"
    features = tokens.features(rule.settings.gate)
    features.update(layout=layout, history=PERIODIC if wanted.period else int(history is not None))

    def arguments() -> dict[str, Any]:
        return {name: as_rows(rows) for name, rows in tokens._asdict().items()} | {
            "rule": rule.for_kernel(),
            "batch": batch.for_kernel(),
            "cuts": wanted.for_kernel(),
            "initial": as_pool(state),
            "final": as_pool(final or state),
            "checkpoints": as_pool(checkpoints),
            "history": as_pool(history),
            "heads": tokens.heads,
            "group": tokens.heads // tokens.key_heads,
            "in_place": int(final is None and state is not None),
        }

    def on_cpu(view: View) -> None:
        from ...cpu.prefill import prefill

        q, k, v, g, beta, out = map(view, tokens)
        prefill(
            q, k, v, g, beta, out, view(state), view(final), wanted.for_cpu(view), view(history),
            rule.for_cpu(view), batch.for_cpu(view),
        )  # fmt: skip

    return Job(OP, features, tokens.heads, tokens.key_heads, batch.workload, arguments, on_cpu, chunk_size)


PREFILL = Dispatcher(
    _check,
    reading("q", "k", "v", "g", "beta")
    | {"state": STATE, "final_state": FINAL_STATE, "history": written_pool(), "out": replacing("v")}
    | {"workspace": WRITTEN._replace(may_overlap=True)}
    | CHECKPOINT_TENSORS
    | RULE_TENSORS
    | BATCH_TENSORS,
    ("chunk_size", *CHECKPOINT_SETTINGS, *RULE_SETTINGS, *BATCH_SETTINGS),
)
