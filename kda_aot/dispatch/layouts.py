"""Fitting tensors of any rank and strides to the few axes that a kernel has."""

from collections.abc import Sequence

from ..catalog.counts import blocks_of, larger
from ..catalog.layers import HEAD_CHANNELS, VECTOR
from .operand import Operand

# Leaves room for a last block that reaches past the end.
_MAX_COUNT = 2**31 - 2**16


def merge_axes(operands: Sequence[Operand], start: int, stop: int, into: int) -> list[Operand]:
    """Operands of one shape, with the axes from `start` to `stop` merged, or padded in front, to `into` axes."""
    sizes: list[int] = []
    strides: list[tuple[int, ...]] = []
    for axis in range(start, stop):
        size, steps = operands[0].shape[axis], tuple(operand.strides[axis] for operand in operands)
        if size == 1:
            continue
        if sizes and (strides[-1] == tuple(step * size for step in steps) or not operands[0].elements):
            size *= sizes.pop()
            strides.pop()
        sizes.append(size)
        strides.append(steps)
    padding = into - len(sizes)
    if padding < 0:
        layouts = ", ".join(f"{operand.name} has strides {list(operand.strides)}" for operand in operands)
        raise ValueError(f"too many axes have gaps or are out of order ({layouts}); make the tensors contiguous")
    return [
        operand._replace(
            shape=(*operand.shape[:start], *[1] * padding, *sizes, *operand.shape[stop:]),
            strides=(*operand.strides[:start], *[0] * padding, *(s[i] for s in strides), *operand.strides[stop:]),
        )
        for i, operand in enumerate(operands)
    ]


def in_vectors(*operands: Operand) -> int:
    """The `aligned` feature: whether all rows are dense, start on 16 bytes and divide into whole vectors."""
    return int(
        all(
            operand.is_aligned and not any(count % VECTOR for count in (operand.shape[-1], *operand.strides[:-1]))
            for operand in operands
        )
    )


def check_vector(vector: Operand | None, channels: int) -> Operand | None:
    return vector and vector.require_dtype().require_shape(channels, meaning="[channels]").require_near(1)


def require_countable(name: str, count: int, things: str) -> int:
    if count > _MAX_COUNT:
        raise ValueError(f"{name} has {count} {things}, more than the limit of {_MAX_COUNT}")
    return count


def heads_of(row_size: int, head_size: int = HEAD_CHANNELS) -> int:
    """What a bucket takes as the heads of an op that has only rows."""
    return larger(blocks_of(row_size, head_size), 1)
