"""The checks of `causal_conv` and `causal_conv_update`."""

from typing import Any, NamedTuple

from ...catalog import conv, conv_update
from ...catalog.entries import Kernel, Op, Value
from ...catalog.layers import WIDTHS
from ..batch import BATCH_SETTINGS, BATCH_TENSORS, CheckedBatch, check_batch
from ..call import INT32_LIMIT, Call, Job, View
from ..declaration import WRITTEN, reading, replacing, written_pool
from ..dispatcher import Dispatcher
from ..layouts import check_vector, heads_of, in_vectors, require_countable
from ..operand import Operand
from ..structures import as_conv_state, as_rows, as_weights
from .conv_drafts import DRAFT_TENSORS, CheckedDrafts, check_drafts


def check_weight(weight: Operand, channels: int, width: int | None = None) -> Operand:
    weight.require_dtype().require_shape(channels, width, meaning="[channels, width]")
    if weight.shape[1] not in WIDTHS:
        raise ValueError(f"{weight.name} has a width of {weight.shape[1]}; it must be from {WIDTHS[0]} to {WIDTHS[-1]}")
    return weight.require_near(2)


def check_conv_state(state: Operand, batch: CheckedBatch, channels: int, width: int) -> Operand:
    state.require_dtype().require_shape(None, channels, None, meaning="[slots, channels, columns]")
    if state.shape[2] < width - 1:
        raise ValueError(f"{state.name} has {state.shape[2]} columns, but a width of {width} needs {width - 1}")
    batch.check_pool(state, state.name)
    return state.require_near(2)


class _Inputs(NamedTuple):
    """What both ops take."""

    x: Operand  # [batch, tokens, channels]
    weight: Operand
    bias: Operand | None
    state: Operand | None
    out: Operand
    batch: CheckedBatch

    @property
    def width(self) -> int:
        return self.weight.shape[1]


def _check_inputs(call: Call, missing_axis: int) -> _Inputs:
    """x may have one leading axis instead of two; `missing_axis` says which it then lacks."""
    x, out = call.required("x").require_dtype(), call.required("out")
    if x.rank not in (2, 3):
        raise ValueError(f"x must have shape [tokens, channels] or [batch, tokens, channels], not {list(x.shape)}")
    out.require_dtype([x.dtype], " like x").require_shape(*x.shape, meaning="of x")
    if x.rank == 2:
        x, out = x.unsqueeze(missing_axis), out.unsqueeze(missing_axis)
    batch, channels, state = check_batch(call, x), x.shape[2], call.optional("state")
    require_countable("x", batch.tokens, "tokens")
    weight, bias = check_weight(call.required("weight"), channels), check_vector(call.optional("bias"), channels)
    if state is None:
        batch.check_pool(None)
    else:
        check_conv_state(state, batch, channels, weight.shape[1])
    return _Inputs(x, weight, bias, state, out, batch)


def _check_prefill(call: Call) -> Job:
    inputs = _check_inputs(call, missing_axis=0)
    if inputs.batch.accepted is not None:
        raise ValueError("accepted belongs to speculative decoding; use causal_conv_update")
    return _job(call, conv.OP, inputs, {"aligned": in_vectors(inputs.x, inputs.out)}, None)


def _check_update(call: Call) -> Job:
    state = call.required("state")
    inputs = _check_inputs(call, missing_axis=0 if call.optional("cu_seqlens") else 1)
    batch, needed = inputs.batch, inputs.width - 2 + inputs.batch.length
    if batch.accepted is not None and batch.starts is None and state.shape[2] < needed:
        raise ValueError(f"state has {state.shape[2]} columns, but drafts of {batch.length} tokens need {needed}")
    drafts = check_drafts(call, batch, state, inputs.width)
    return _job(call, conv_update.OP, inputs, {"windows": int(drafts is not None)}, drafts)


def _update_kernel(inputs: _Inputs, drafts: CheckedDrafts | None) -> Kernel:
    x, _, _, state, out, batch = inputs
    if state is None or state.dtype != x.dtype or (drafts and drafts.parents) or not in_vectors(x, out):
        return conv_update.UPDATE
    if any(x.shape[1] * rows.strides[1] >= INT32_LIMIT for rows in (x, out)):
        return conv_update.UPDATE  # the others step through a sequence with 32-bit offsets
    pools = [state, drafts.windows] if drafts else [state]
    if in_vectors(*(pool.swap_axes(pool.rank - 2, pool.rank - 1) for pool in pools)):
        is_plain = drafts is None and batch.starts is None and batch.accepted is None
        return conv_update.TOKEN if is_plain and batch.length == 1 else conv_update.STEP
    return conv_update.BY_COLUMNS if all(pool.strides[-1] == 1 for pool in pools) else conv_update.UPDATE


def _job(call: Call, op: Op, inputs: _Inputs, own_features: dict[str, Value], drafts: CheckedDrafts | None) -> Job:
    x, weight, bias, state, out, batch = inputs
    channels, silu, zero_padded = x.shape[2], call.flag("silu"), call.flag("allocated")
    features = {"width": inputs.width, "dtype": x.dtype, **own_features}

    def arguments() -> dict[str, Any]:
        return {
            "x": as_rows(x.unsqueeze(2)),
            "out": as_rows(out.unsqueeze(2)),
            "weight": as_weights(weight),
            "bias": as_weights(bias),
            "state": as_conv_state(state),
            "batch": batch.for_kernel(),
            "channel_count": channels,
            "silu": int(silu),
            "zero_padded": int(zero_padded),
            "drafts": drafts and drafts.for_kernel(),
            "kernel": _update_kernel(inputs, drafts).name,
        }

    def on_cpu(view: View) -> None:
        from ...cpu.conv import causal_conv
        from ...cpu.conv_drafts import Drafts

        tensors, kept = map(view, (x, weight, bias, state, out)), drafts and Drafts._make(map(view, drafts))
        causal_conv(*tensors, batch=batch.for_cpu(view), silu=silu, zero_padded=zero_padded, drafts=kept)

    return Job(op, features, heads_of(channels), heads_of(channels), batch.workload, arguments, on_cpu)


_OPERANDS = reading("x", "weight", "bias") | {"state": written_pool("slots"), "out": WRITTEN} | BATCH_TENSORS
_SETTINGS = ("silu", "allocated", *BATCH_SETTINGS)
CONV = Dispatcher(_check_prefill, _OPERANDS, _SETTINGS)
CONV_UPDATE = Dispatcher(_check_update, _OPERANDS | {"out": replacing("x")} | DRAFT_TENSORS, _SETTINGS)
