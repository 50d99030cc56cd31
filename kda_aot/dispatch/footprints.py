"""Comparing the memory that two strided tensors occupy."""

import math
from collections import Counter

from .operand import Operand


def same_cells(a: Operand, b: Operand) -> bool:
    """Whether each element of one lies just where its counterpart does, however their axes are merged or split."""
    return (a.address, a.item_bytes) == (b.address, b.item_bytes) and _merged_axes(a) == _merged_axes(b)


def share_memory(a: Operand, b: Operand) -> bool:
    """Exactly: tensors whose rows interleave share none. Neither may be empty."""
    # Walk forward through `a` and backward through `b`. They meet if the steps can add up to the distance.
    most_steps: Counter[int] = Counter()
    for operand in (a, b):
        for size, stride in zip(operand.shape, operand.strides, strict=True):
            most_steps[stride * operand.item_bytes] += size - 1
    slack, axes = a.item_bytes + b.item_bytes - 2, []
    for stride, steps in sorted(most_steps.items()):
        if stride <= slack + 1:  # it leaves no gap
            slack += stride * steps
        else:
            axes.append((stride, steps))
    return _can_cover(b.address + b.extent - 1 - a.address, axes, slack)


def _can_cover(distance: int, axes: list[tuple[int, int]], slack: int) -> bool:
    """Whether steps along these axes, the longest last, can fall short of `distance` by 0 to `slack`."""
    if not axes:
        return 0 <= distance <= slack
    if distance % math.gcd(*(stride for stride, _ in axes)) > slack:
        return False
    *shorter, (stride, most) = axes
    rest = slack + sum(map(math.prod, shorter))
    counts = range(max(-((rest - distance) // stride), 0), min(distance // stride, most) + 1)
    return any(_can_cover(distance - count * stride, shorter, slack) for count in counts)


def _merged_axes(operand: Operand) -> list[tuple[int, int]]:
    axes: list[tuple[int, int]] = []
    for size, stride in zip(operand.shape, operand.strides, strict=True):
        if axes and size > 1 and axes[-1][1] == size * stride:
            axes[-1] = axes[-1][0] * size, stride
        elif size > 1:
            axes.append((size, stride))
    return axes
