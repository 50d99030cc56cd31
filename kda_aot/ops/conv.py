"""The causal depthwise convolution, for prefill and for decode."""

from typing import NamedTuple

from torch import Tensor

from ..catalog import conv, conv_update
from ..catalog.entries import Op, Plan, Value
from ..catalog.layers import WIDTHS
from ..options import Batch
from .batch import BATCH_SETTINGS, BATCH_TENSORS, DEFAULT_BATCH, CheckedBatch, check_batch, split_batch
from .conv_drafts import DRAFT_TENSORS, CheckedDrafts, check_drafts, split_links
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, dense_like, require_tensor, start_together
from .layouts import blocks_of, check_vector, heads_of, in_vectors, require_countable
from .operand import Operand
from .structures import as_conv_state, as_rows, as_weights


def causal_conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    state: Tensor | None = None,
    *,
    batch: Batch = DEFAULT_BATCH,
    silu: bool = False,
    out: Tensor | None = None,
) -> Tensor:
    """Convolve each channel of whole prompts with its own filter, in fp32, and return the output.

    Args:
        x: [batch, tokens, C], or [tokens, C]: one sequence, or those of `batch.cu_seqlens`. It is rounded to the
            dtype of `state` first.
        weight: [C, W], W from 2 to 7. The last tap meets the current token.
        bias: [C].
        state: [slots, C, W - 1 or more]. Its first W - 1 columns hold the inputs before x, oldest first, and are
            updated in place. None starts from zero.
        silu: Apply SiLU to the result.
        out: Receives the output, shaped like x, with which it shares no memory. The rows of padded sequences are
            left as they are; in a new output they are zero.
    """
    allocated = out is None
    if out is None:
        out = dense_like("x", x)
    elif start_together(require_tensor("out", out), require_tensor("x", x)):
        raise ValueError("out must not be x, whose tokens are read in parallel; causal_conv_update works in place")
    batch_tensors, batch_settings = split_batch(batch)
    _PREFILL.run((x, weight, bias, state, out, *batch_tensors), (silu, allocated, *batch_settings))
    return out


def causal_conv_update(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    state: Tensor,
    *,
    batch: Batch = DEFAULT_BATCH,
    silu: bool = False,
    windows: Tensor | None = None,
    rows: Tensor | None = None,
    parents: Tensor | None = None,
    links: tuple[Tensor, Tensor] | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """`causal_conv` for a token or a few of each sequence. `out` may be x.

    Without `batch.cu_seqlens`, x of [sequences, C] has one token for each sequence.

    With `batch.accepted`, x holds drafts. The history starts at column `accepted[n] - 1` of the state, clamped to
    lie inside it. The new state is the last W - 2 columns of that history, then as many of the inputs as fit.

    Args:
        windows: [rows, steps, C, W - 1] in the dtype of `state`: `windows[rows[n], t]` receives the history after
            token t of sequence n. Copy the accepted token's over `state`, which has taken in every token.
        rows, parents: As in `verify`. A tree has at most 128 tokens.
        links: The tree as int32 or int64 [sequences, steps] of each token's first child and of its next sibling,
            both later tokens or -1. `parents` is then written, ready for `verify`.
    """
    allocated = out is None
    if out is None:
        out = dense_like("x", x)
    batch_tensors, batch_settings = split_batch(batch)
    tensors = (x, weight, bias, state, out, *batch_tensors, windows, rows, parents, *split_links(links))
    _UPDATE.run(tensors, (silu, allocated, *batch_settings))
    return out


def check_weight(weight: Operand, channels: int, width: int | None = None) -> Operand:
    weight.require_dtype().require_shape(channels, width, meaning="[channels, width]")
    if weight.shape[1] not in WIDTHS:
        raise ValueError(f"{weight.name} has a width of {weight.shape[1]}; it must be from {WIDTHS[0]} to {WIDTHS[-1]}")
    return weight.require_near(2)


def check_conv_state(state: Operand, batch: CheckedBatch, channels: int, width: int) -> Operand:
    state.require_dtype().require_shape(None, channels, None, meaning="[slots, channels, columns]").require_writable()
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
    out.require_dtype([x.dtype], " like x").require_shape(*x.shape, meaning="of x").require_writable()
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


def _job(call: Call, op: Op, inputs: _Inputs, own_features: dict[str, Value], drafts: CheckedDrafts | None) -> Job:
    x, weight, bias, state, out, batch = inputs
    channels, silu, zero_padded = x.shape[2], call.flag("silu"), call.flag("allocated")
    features = {"width": inputs.width, "dtype": x.dtype, **own_features}

    def grids(plan: Plan, scratch: Scratch) -> dict[str, Grid]:
        arguments = {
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
        }
        config = plan.configs[op.name]
        # An update gives a program a whole sequence; a prompt is also cut into blocks of tokens.
        places = batch.sequences_and_spare + (batch.tokens // config["BLOCK_T"] if op is conv.OP else 0)
        return {op.name: Grid(places * blocks_of(channels, config["BLOCK_C"]), arguments)}

    def on_cpu(view: View) -> None:
        from ..cpu.conv import causal_conv
        from ..cpu.conv_drafts import Drafts

        tensors, kept = map(view, (x, weight, bias, state, out)), drafts and Drafts._make(map(view, drafts))
        causal_conv(*tensors, batch=batch.for_cpu(view), silu=silu, zero_padded=zero_padded, drafts=kept)

    return Job(op, features, heads_of(channels), heads_of(channels), batch.workload, grids, on_cpu)


_TENSORS, _SETTINGS = ("x", "weight", "bias", "state", "out", *BATCH_TENSORS), ("silu", "allocated", *BATCH_SETTINGS)
_PREFILL = Dispatcher(_check_prefill, _TENSORS, _SETTINGS)
_UPDATE = Dispatcher(_check_update, (*_TENSORS, *DRAFT_TENSORS), _SETTINGS)
