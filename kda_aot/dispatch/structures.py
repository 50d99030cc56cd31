"""Operands as the structures that kernels take."""

from ..catalog.arguments import NO_TABLE, Pool, Rows, Table, Weights
from ..catalog.counts import larger, smaller
from ..catalog.layers import ConvState
from ..kernels.common.constants import KINDS
from .operand import Operand

# Offsets inside one tile are 32-bit; no tile spans more tokens or channels than this.
_TILE_TOKENS, _TILE_CHANNELS = 128, 256
_POOL_MULTIPLE = 8


def as_rows(tokens: Operand | None) -> Rows:
    """From [batch, tokens, heads, channels]."""
    if tokens is None:
        return Rows(0, 0, 0, 0, 0, 0)
    (batch, length, _, channels), (sequence, token, head, channel) = tokens.shape, tokens.strides
    if smaller(length, _TILE_TOKENS) * token + larger(channels, _TILE_CHANNELS) * channel >= 2**31:
        raise ValueError(f"{tokens.name} has strides {list(tokens.strides)}, too far apart to address; copy it first")
    gap = sequence - length * token if batch > 1 else 0
    return Rows(tokens.address, gap, head, token, channel, KINDS[tokens.dtype])


def as_table(table: Operand | None) -> Table:
    """From [rows] or [rows, columns] of indices or flags."""
    if table is None:
        return NO_TABLE
    words = 2 if table.dtype == "int64" else 1
    row, column = (*table.strides, 0)[:2]
    return Table(table.address, row * words, column * words, words - 1)


def as_weights(weights: Operand | None) -> Weights:
    """From [rows] or [rows, columns]."""
    if weights is None:
        return Weights(0, 0, 0, 0)
    row, column = (*weights.strides, 0)[:2]
    return Weights(weights.address, row, column, KINDS[weights.dtype])


def as_pool(states: Operand | None) -> Pool:
    """From [slots, heads, V, K]."""
    if states is None:
        return Pool(0, 0, 0, 0, 0, 0, KINDS["fp32"])
    slot, head, value, key = states.require_near(2).strides
    return Pool(states.address, slot, head, value, key, states.shape[0], KINDS[states.dtype])


def as_conv_state(state: Operand | None) -> ConvState:
    """From [slots, channels, columns]."""
    if state is None:
        return ConvState(0, 0, 0, 0, 0, 0, 0)
    slot, channel, column = state.strides
    return ConvState(state.address, slot, channel, column, state.shape[0], state.shape[2], KINDS[state.dtype])


def pool_layout(*pools: Operand | None) -> str:
    """The layout feature that suits all of these [..., V, K] tensors."""
    layouts = {_layout(pool) for pool in pools if pool is not None and pool.elements}
    return "vk" if not layouts else layouts.pop() if len(layouts) == 1 else "any"


def _layout(pool: Operand) -> str:
    if pool.misalignment or any(stride % _POOL_MULTIPLE for stride in pool.strides[:-2]):
        return "any"
    values, keys = pool.shape[-2:]
    return "vk" if pool.strides[-2:] == (keys, 1) else "kv" if pool.strides[-2:] == (1, values) else "any"
