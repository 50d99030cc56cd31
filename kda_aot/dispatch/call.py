"""A call as its checks see it, and the job that they make of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..catalog.entries import Op, Value, Workload
from .operand import Operand
from .settings import as_float, as_integer

INT32_LIMIT = 2**31

# Turns an operand, however it was reshaped, back into a view of the call's tensor. None stays None.
View = Callable[[Operand | None], Any]


class Call:
    """The arguments of one call, by name."""

    def __init__(self, operands: Mapping[str, Operand], settings: Mapping[str, Any]) -> None:
        self._operands, self.settings = operands, settings

    def optional(self, name: str) -> Operand | None:
        return self._operands.get(name)

    def required(self, name: str) -> Operand:
        if name not in self._operands:
            raise TypeError(f"{name} must be a tensor, not None")
        return self._operands[name]

    def number(self, name: str) -> float:
        if (number := as_float(self.settings[name])) is None:
            raise ValueError(f"{name} must be a number, not {self.settings[name]!r}")
        return number

    def non_negative(self, name: str) -> float:
        if self.number(name) < 0:
            raise ValueError(f"{name} must not be negative, but it is {self.settings[name]}")
        return self.number(name)

    def flag(self, name: str) -> bool:
        return bool(self.choice(name, (False, True)))

    def integer(self, name: str, least: int = -INT32_LIMIT) -> int:
        value = self.settings[name]
        if (whole := as_integer(value)) is None or not least <= whole < INT32_LIMIT:
            raise ValueError(f"{name} must be an integer from {least} to {INT32_LIMIT - 1}, not {value!r}")
        return whole

    def choice(self, name: str, choices: Sequence[Any]) -> Any:
        if self.settings[name] not in choices:
            raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {self.settings[name]!r}")
        return choices[choices.index(self.settings[name])]


class Job(NamedTuple):
    """A call that is known to be valid, and how to run it on either kind of device."""

    op: Op
    features: Mapping[str, Value]
    heads: int
    key_heads: int
    workload: Workload
    arguments: Callable[[], Mapping[str, Any]]  # for the op's algorithms
    on_cpu: Callable[[View], None]
    chunk: int | None = None
