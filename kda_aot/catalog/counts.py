"""Arithmetic for sizing grids and scratch memory.

A call's counts may be the symbols of `dispatch.symbols`, so that one prepared call serves every length. Arithmetic
keeps them general. A branch on one, as in the built-in `min` and `max`, works too, but each outcome costs a trace.
"""


def blocks_of(count: int, size: int) -> int:
    return (count + (size - 1)) // size


def smaller(a: int, b: int) -> int:
    """`min`, with no branch."""
    return (a + b - abs(a - b)) // 2


def larger(a: int, b: int) -> int:
    """`max`, with no branch."""
    return (a + b + abs(a - b)) // 2


def power_of_two(size: int) -> int:
    """The smallest power of two that is at least `size`."""
    return 1 << max(int(size) - 1, 0).bit_length()
