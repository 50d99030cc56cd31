"""The causal depthwise convolution, for prefill and for decode."""

from functools import partial

from torch import Tensor

from ..catalog import conv, conv_update
from ..catalog.arguments import KINDS
from ..catalog.conv_update import ConvDrafts
from ..catalog.entries import Plan, Value
from ..catalog.layers import WIDTHS, ConvState
from ..options import Batch
from .batch import BATCH_SETTINGS, BATCH_TENSORS, DEFAULT_BATCH, CheckedBatch, check_batch, split_batch
from .conv_drafts import DRAFT_TENSORS, CheckedDrafts, check_drafts, split_links
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, dense_like, require_tensor, start_together
from .layouts import blocks_of, heads_of, in_vectors, require_countable, require_near
from .operand import Operand
from .structures import as_rows, as_table, as_weights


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
    return require_near(weight, 2)


def check_vector(vector: Operand | None, channels: int) -> Operand | None:
    return vector and require_near(vector.require_dtype().require_shape(channels, meaning="[channels]"), 1)


def check_conv_state(state: Operand, batch: CheckedBatch, channels: int, width: int) -> Operand:
    state.require_dtype().require_shape(None, channels, None, meaning="[slots, channels, columns]").require_writable()
    if state.shape[2] < width - 1:
        raise ValueError(f"{state.name} has {state.shape[2]} columns, but a width of {width} needs {width - 1}")
    batch.check_pool(state, state.name)
    return require_near(state, 2)


def as_conv_state(state: Operand | None) -> ConvState:
    if state is None:
        return ConvState(0, 0, 0, 0, 0, 0, 0)
    slot, channel, column = state.strides
    return ConvState(state.address, slot, channel, column, state.shape[0], state.shape[2], KINDS[state.dtype])


def _as_conv_drafts(drafts: CheckedDrafts) -> ConvDrafts:
    windows, *tables = drafts
    (rows, steps, *window), (row, step, *strides) = windows.shape, windows.strides
    first = as_conv_state(windows._replace(shape=(rows, *window), strides=(row, *strides)))
    wide = drafts.parents is not None and drafts.parents.dtype == "int64"
    return ConvDrafts._make((first, step, steps, *map(as_table, tables), int(wide)))


def _check(call: Call, update: bool) -> Job:
    x, out = call.required("x").require_dtype(), call.required("out")
    if x.rank not in (2, 3):
        raise ValueError(f"x must have shape [tokens, channels] or [batch, tokens, channels], not {list(x.shape)}")
    out.require_dtype([x.dtype], " like x").require_shape(*x.shape, meaning="of x").require_writable()
    if x.rank == 2:
        x, out = (rows.unsqueeze(int(update and not call.optional("cu_seqlens"))) for rows in (x, out))
    batch, channels = check_batch(call, x), x.shape[2]
    require_countable("x", batch.tokens, "tokens")
    weight, bias = check_weight(call.required("weight"), channels), check_vector(call.optional("bias"), channels)
    state, width = call.required("state") if update else call.optional("state"), weight.shape[1]
    if state is None:
        batch.check_pool(None)
    else:
        check_conv_state(state, batch, channels, width)
    if batch.accepted is not None:
        _check_accepted(batch, state if update else None, width)
    silu, zero_padded = bool(call.choice("silu", (False, True))), call.settings["allocated"]
    op = conv_update.OP if update else conv.OP
    features: dict[str, Value] = {"width": width, "dtype": x.dtype}
    drafts = check_drafts(call, batch, call.required("state"), width) if update else None
    if update:
        features["windows"] = int(drafts is not None)
    else:
        features["aligned"] = in_vectors(x, out)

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
            "drafts": drafts and _as_conv_drafts(drafts),
        }
        config = plan.configs[op.name]
        places = batch.sequences_and_spare + (0 if update else batch.tokens // config["BLOCK_T"])
        return {op.name: Grid(places * blocks_of(channels, config["BLOCK_C"]), arguments)}

    def on_cpu(view: View) -> None:
        from ..cpu.conv import causal_conv
        from ..cpu.conv_drafts import Drafts

        tensors, kept = map(view, (x, weight, bias, state, out)), drafts and Drafts._make(map(view, drafts))
        causal_conv(*tensors, batch=batch.for_cpu(view), silu=silu, zero_padded=zero_padded, drafts=kept)

    return Job(op, features, heads_of(channels), heads_of(channels), batch.workload, grids, on_cpu)


def _check_accepted(batch: CheckedBatch, state: Operand | None, width: int) -> None:
    if state is None:
        raise ValueError("accepted belongs to speculative decoding; use causal_conv_update")
    needed = width - 2 + batch.length
    if batch.starts is None and state.shape[2] < needed:
        raise ValueError(f"state has {state.shape[2]} columns, but drafts of {batch.length} tokens need {needed}")


_TENSORS, _SETTINGS = ("x", "weight", "bias", "state", "out", *BATCH_TENSORS), ("silu", "allocated", *BATCH_SETTINGS)
_PREFILL = Dispatcher(partial(_check, update=False), _TENSORS, _SETTINGS)
_UPDATE = Dispatcher(partial(_check, update=True), (*_TENSORS, *DRAFT_TENSORS), _SETTINGS)
