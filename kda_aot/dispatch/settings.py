"""The values that options take. A prepared call is found by comparing them, so equal values must fare alike."""

from contextlib import suppress
from math import prod
from typing import Any


def plain(value: Any) -> Any:
    """A scalar of NumPy or torch as Python's own."""
    if hasattr(value, "tolist") and hasattr(value, "shape"):
        return value.item() if prod(value.shape) == 1 else value.tolist()
    return value


def as_integer(value: Any) -> int | None:
    """The int that it equals, if there is one."""
    with suppress(TypeError, ValueError, OverflowError, AttributeError):
        if (whole := int(plain(value).real)) == plain(value):
            return whole
    return None


def as_float(value: Any) -> float | None:
    """None for NaN, and for what is no real number."""
    with suppress(TypeError, ValueError, OverflowError, AttributeError):
        if value.real == value:
            return float(value.real)
    return None


def require_count(name: str, value: Any) -> int:
    count = value if isinstance(value, int) else as_integer(value)  # `torch.compile` may be tracing a size
    if count is None or count < 0:
        raise ValueError(f"{name} must be an integer of at least 0, not {value!r}")
    return count
