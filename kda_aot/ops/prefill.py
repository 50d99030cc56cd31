"""Chunked prefill."""

from typing import Any

from torch import Tensor

from ..catalog import prefill_portable
from ..catalog.entries import Plan
from ..catalog.prefill import OP
from ..catalog.prefill_portable import CHUNKS, Cuts
from ..options import Batch, Checkpoints, Rule
from .batch import BATCH_SETTINGS, BATCH_TENSORS, DEFAULT_BATCH, CheckedBatch, check_batch, split_batch
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, dense_like
from .prefill_grids import Size, hopper_grids, portable_grids, processor_count
from .rule import DEFAULT_RULE, RULE_SETTINGS, RULE_TENSORS, check_rule, split_rule
from .structures import as_pool, as_rows, as_table, pool_layout
from .tokens import check_tokens

_HISTORY_TOKENS = 64


def prefill(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor | None = None,
    *,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    final_state: Tensor | None = None,
    checkpoints: Checkpoints | None = None,
    history: Tensor | None = None,
    out: Tensor | None = None,
    workspace: Tensor | None = None,
    chunk_size: int | None = None,
) -> Tensor:
    """Run the delta rule over whole prompts, on tensor cores, and return the output.

    The leading axes `...` are [batch, tokens], or [tokens]: one sequence, or those of `batch.cu_seqlens`.
    Tensors may have any strides, and are bf16, fp16 or fp32. With fp16 inputs the state is multiplied in fp16, so its
    entries must stay within ±65504.

    Args:
        q, k: [..., key heads, K].
        v: [..., value heads, V], in q's dtype. Value head j reads key head j // (value heads / key heads).
        g: [..., value heads, K] for KDA, or [..., value heads] for Gated DeltaNet.
        beta: [..., value heads].
        state: [slots, value heads, V, K], updated in place unless `final_state` is given. None starts from zero.
            Pass a pool stored as [K, V] as `pool.transpose(-1, -2)`.
        final_state: [sequences, value heads, V, K]. Receives the final states, and leaves `state` unchanged.
        history: [rows, value heads, V, K] in q's dtype. Receives the state that enters each run of 64 tokens,
            sequence after sequence.
        out: Receives the output, shaped like v. It may be v itself.
        workspace: uint8 scratch memory. By default it comes from torch's allocator.
        chunk_size: 16, 32 or 64, to override the tuned one.
    """
    if out is None:
        out = dense_like("v", v)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    cut_tensors, cut_settings = _split_checkpoints(checkpoints)
    _DISPATCHER.run(
        (q, k, v, g, beta, state, final_state, history, out, workspace, *cut_tensors, *rule_tensors, *batch_tensors),
        (chunk_size, *cut_settings, *rule_settings, *batch_settings),
    )
    return out


def _split_checkpoints(wanted: Checkpoints | None) -> tuple[tuple[Tensor | None, ...], tuple[Any, ...]]:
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
    if offsets and call.optional("history") and unit % _HISTORY_TOKENS and multiple % _HISTORY_TOKENS:
        raise ValueError(
            f"with history, checkpoints.unit or checkpoints.multiple must be a multiple of {_HISTORY_TOKENS}"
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
    state = tokens.check_states(call.optional("state"), written=final is None)
    batch.check_pool(state)
    cuts = _check_cuts(call, batch)
    checkpoints = tokens.check_states(call.optional("checkpoints.states"), batch.sequences)
    history = tokens.check_states(call.optional("history"))
    if history is not None:
        history.require_dtype([tokens.q.dtype], " like q")
    chunk_size = call.choice("chunk_size", (None, *CHUNKS))

    bulk = [tokens.q, tokens.k, tokens.v, tokens.out, *([tokens.g] if tokens.gate_channels > 1 else [])]
    layout = pool_layout(state, final, checkpoints, history) if all(rows.is_aligned for rows in bulk) else "any"
    features = tokens.features(rule.settings.gate)
    features.update(layout=layout, history=int(history is not None))

    def grids(plan: Plan, scratch: Scratch) -> dict[str, Grid]:
        arguments = {name: as_rows(rows) for name, rows in tokens._asdict().items()} | {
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
        size = Size(batch.tokens, batch.sequences, tokens.heads, tokens.keys, tokens.values, tokens.q.item_bytes)
        if plan.algorithm == prefill_portable.NAME:
            return portable_grids(plan, size, arguments, scratch, checkpoints is not None, batch.sequences_and_spare)
        may_pad = batch.starts is not None or batch.slots is not None
        return hopper_grids(plan, size, arguments, scratch, processor_count(call.device), may_pad)

    def on_cpu(view: View) -> None:
        from ..cpu.prefill import prefill

        wanted = checkpoints and Checkpoints(
            states=view(checkpoints), offsets=view(cuts.offsets), unit=cuts.unit, multiple=cuts.multiple,
            at_start=bool(cuts.at_start), at_end=bool(cuts.at_end),
        )  # fmt: skip
        q, k, v, g, beta, out = map(view, tokens)
        prefill(
            q, k, v, g, beta, out, view(state), view(final), wanted, view(history),
            rule.for_cpu(view), batch.for_cpu(view),
        )  # fmt: skip

    return Job(OP, features, tokens.heads, tokens.key_heads, batch.workload, grids, on_cpu, chunk_size)


_DISPATCHER = Dispatcher(
    _check,
    (
        "q", "k", "v", "g", "beta", "state", "final_state", "history", "out", "workspace",
        "checkpoints.states", "checkpoints.offsets", *RULE_TENSORS, *BATCH_TENSORS,
    ),
    (
        "chunk_size", "checkpoints.unit", "checkpoints.multiple", "checkpoints.at_start", "checkpoints.at_end",
        *RULE_SETTINGS, *BATCH_SETTINGS,
    ),
)  # fmt: skip
