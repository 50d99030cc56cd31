"""The checks of `prefill`."""

from typing import Any

from torch import Tensor

from ...catalog.prefill import CHUNKS, OP, Cuts
from ...kernels.prefill.constants import HISTORY_PERIOD
from ...options import Checkpoints
from ..batch import BATCH_SETTINGS, BATCH_TENSORS, CheckedBatch, check_batch
from ..call import Call, Job, View
from ..declaration import FINAL_STATE, STATE, WRITTEN, reading, replacing, written_pool
from ..dispatcher import Dispatcher
from ..rule import RULE_SETTINGS, RULE_TENSORS, check_rule
from ..structures import as_pool, as_rows, as_table, pool_layout
from ..tokens import check_tokens


def split_checkpoints(wanted: Checkpoints | None) -> tuple[tuple[Tensor | None, ...], tuple[Any, ...]]:
    if wanted is None:
        return (None, None), (1, 1, False, False)
    if not isinstance(wanted, Checkpoints):
        raise TypeError(f"checkpoints must be a kda_aot.Checkpoints, not {type(wanted).__name__}")
    return (wanted.states, wanted.offsets), (wanted.unit, wanted.multiple, wanted.at_start, wanted.at_end)


def _check_cuts(call: Call, batch: CheckedBatch) -> Cuts:
    """With the offsets still an operand."""
    offsets = None
    if call.optional("checkpoints.states") or call.optional("checkpoints.offsets"):
        call.required("checkpoints.states")
        offsets = batch.per_sequence(call.required("checkpoints.offsets"))
    unit, multiple = (call.integer(f"checkpoints.{name}", least=1) for name in ("unit", "multiple"))
    if offsets and call.optional("history") and unit % HISTORY_PERIOD and multiple % HISTORY_PERIOD:
        raise ValueError(
            f"with history, checkpoints.unit or checkpoints.multiple must be a multiple of {HISTORY_PERIOD}"
        )
    at_start, at_end = (int(call.choice(f"checkpoints.{name}", (False, True))) for name in ("at_start", "at_end"))
    return Cuts(offsets, unit, multiple, at_start, at_end)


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
    cuts = _check_cuts(call, batch)
    checkpoints = tokens.check_states(call.optional("checkpoints.states"), batch.sequences)
    history = tokens.check_states(call.optional("history"))
    if history is not None:
        history.require_dtype([tokens.q.dtype], " like q")
    chunk_size = call.choice("chunk_size", (None, *CHUNKS))

    bulk = [tokens.q, tokens.k, tokens.v, tokens.out, *([tokens.g] if tokens.gate_channels > 1 else [])]
    usual = tokens.q.dtype == tokens.v.dtype == tokens.out.dtype and all(rows.is_aligned for rows in bulk)
    layout = pool_layout(state, final, checkpoints, history) if usual else "any"
    features = tokens.features(rule.settings.gate)
    features.update(layout=layout, history=int(history is not None))

    def arguments() -> dict[str, Any]:
        return {name: as_rows(rows) for name, rows in tokens._asdict().items()} | {
            "rule": rule.for_kernel(),
            "batch": batch.for_kernel(),
            "cuts": cuts._replace(offsets=as_table(cuts.offsets)),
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

        wanted = checkpoints and Checkpoints(
            states=view(checkpoints), offsets=view(cuts.offsets), unit=cuts.unit, multiple=cuts.multiple,
            at_start=bool(cuts.at_start), at_end=bool(cuts.at_end),
        )  # fmt: skip
        q, k, v, g, beta, out = map(view, tokens)
        prefill(
            q, k, v, g, beta, out, view(state), view(final), wanted, view(history),
            rule.for_cpu(view), batch.for_cpu(view),
        )  # fmt: skip

    return Job(OP, features, tokens.heads, tokens.key_heads, batch.workload, arguments, on_cpu, chunk_size)


PREFILL = Dispatcher(
    _check,
    reading("q", "k", "v", "g", "beta")
    | {"state": STATE, "final_state": FINAL_STATE, "history": written_pool(), "out": replacing("v")}
    | {"workspace": WRITTEN._replace(may_overlap=True), "checkpoints.states": written_pool()}
    | reading("checkpoints.offsets")
    | RULE_TENSORS
    | BATCH_TENSORS,
    (
        "chunk_size", "checkpoints.unit", "checkpoints.multiple", "checkpoints.at_start", "checkpoints.at_end",
        *RULE_SETTINGS, *BATCH_SETTINGS,
    ),
)  # fmt: skip
