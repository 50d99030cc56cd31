"""Integers that record how they are used, so that the checks of one call can be replayed on other counts.

A check runs as ordinary Python, on `Symbol`s in place of the sizes and addresses that may change. Arithmetic builds
expressions. Whatever else depends on a value, such as a branch or an `int()`, leaves a guard: a condition under which
the same path is taken again. `Program` turns the guards and expressions into a function.
"""

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, cast


class Trace:
    """The inputs and guards of one pass through a call's checks."""

    def __init__(self) -> None:
        self.inputs: list[Symbol] = []
        self.guards: list[tuple[Symbol, bool]] = []
        self.settles = True  # whether an input that is found equal to a number or another input becomes it

    def input(self, source: str, value: int, settles: bool = True) -> int:
        """`source` is the code that reads it. The result stands in for an int."""
        self.inputs.append(symbol := Symbol(self, value, source, settles=settles))
        return cast(int, symbol)

    def free_inputs(self) -> list["Symbol"]:
        return [symbol for symbol in self.inputs if symbol.same_as is None]


def _arithmetic(sign: str, function: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[..., Any]:
    template = f"{{}} {sign} {{}}"

    def apply(self: "Symbol", other: object) -> Any:
        if isinstance(other, float):
            return function(other, int(self)) if reflected else function(int(self), other)
        if not isinstance(other, int | Symbol):
            return NotImplemented
        a, b = (settled(other), settled(self)) if reflected else (settled(self), settled(other))
        value = function(value_of(a), value_of(b))
        if a is b and sign in ("==", "!="):
            return value
        for number, rest, commutes in ((b, a, False), (a, b, True)):
            if not isinstance(number, Symbol):
                if not isinstance(rest, Symbol) or (sign == "*" and number == 0):
                    return value
                if number == _NEUTRAL.get(sign) and (sign in "+*" or not commutes):
                    return rest
        return Symbol(self.trace, value, template, (a, b))

    return apply


_NEUTRAL = {"+": 0, "-": 0, "*": 1, "//": 1}


class Symbol:
    __slots__ = ("least", "operands", "same_as", "settles", "template", "trace", "value")

    def __init__(
        self, trace: Trace, value: int, template: str, operands: tuple[Any, ...] = (), settles: bool = False
    ) -> None:
        self.trace, self.value, self.template, self.operands, self.settles = trace, value, template, operands, settles
        self.same_as: Symbol | int | None = None
        self.least = -math.inf  # an input's may be set, if its reader checks that

    __add__, __radd__ = _arithmetic("+", operator.add), _arithmetic("+", operator.add, True)
    __sub__, __rsub__ = _arithmetic("-", operator.sub), _arithmetic("-", operator.sub, True)
    __mul__, __rmul__ = _arithmetic("*", operator.mul), _arithmetic("*", operator.mul, True)
    __floordiv__, __rfloordiv__ = _arithmetic("//", operator.floordiv), _arithmetic("//", operator.floordiv, True)
    __mod__, __rmod__ = _arithmetic("%", operator.mod), _arithmetic("%", operator.mod, True)
    __lt__, __le__ = _arithmetic("<", operator.lt), _arithmetic("<=", operator.le)
    __gt__, __ge__ = _arithmetic(">", operator.gt), _arithmetic(">=", operator.ge)
    __eq__, __ne__ = _arithmetic("==", operator.eq), _arithmetic("!=", operator.ne)

    def __truediv__(self, other: Any) -> Any:
        return int(self) / other

    def __rtruediv__(self, other: Any) -> Any:
        return other / int(self)

    def __pow__(self, other: Any) -> Any:
        return int(self) ** other

    def __neg__(self) -> Any:
        return 0 - self

    def __abs__(self) -> "Symbol":
        return Symbol(self.trace, abs(self.value), "abs({})", (self,))

    def __divmod__(self, other: Any) -> tuple[Any, Any]:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> tuple[Any, Any]:
        return other // self, other % self

    def __bool__(self) -> bool:
        outcome = bool(self.value)
        are_equal = self.template == ("{} == {}" if outcome else "{} != {}")
        if not (are_equal and self.trace.settles and _settle(*self.operands)):
            self.trace.guards.append((self, outcome))
        return outcome

    def __index__(self) -> int:
        """From here on, the trace holds only for this value."""
        bool(self == self.value)
        return int(self.value)

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return repr(self.value)  # for messages


def value_of(number: Any) -> Any:
    """Its value in the call that is being traced. This leaves no guard."""
    return number.value if isinstance(number, Symbol) else number


def settled(number: Any) -> Any:
    while isinstance(number, Symbol) and number.same_as is not None:
        number = number.same_as
    return number


def _settle(a: Any, b: Any) -> bool:
    """Make an input stand for what it was found equal to, if that is a number or an input. It spares later guards."""
    a, b = settled(a), settled(b)
    if a is b:
        return True
    if any(isinstance(side, Symbol) and not side.settles for side in (a, b)):
        return False
    if isinstance(b, Symbol):
        b.same_as = a
    elif isinstance(a, Symbol):
        a.same_as = b
    return True


def _least(number: Any) -> float:
    """A lower bound of it in any call that passes the guards so far."""
    if not isinstance(number := settled(number), Symbol):
        return cast(float, number)
    if number.template not in ("{} + {}", "{} * {}", "{} // {}", "{} % {}"):
        return number.least
    a, b = map(_least, number.operands)
    return -math.inf if min(a, b) < 0 else {"{} + {}": a + b, "{} * {}": a * b}.get(number.template, 0)


def _is_certain(guard: Symbol) -> bool:
    """Whether lower bounds alone decide it. They do for about half of all guards."""
    if guard.template in ("{} > {}", "{} >= {}", "{} < {}", "{} <= {}") and not isinstance(guard.operands[1], Symbol):
        return bool(_least(guard.operands[0]) > guard.operands[1] - (guard.template in ("{} >= {}", "{} < {}")))
    return _least(guard) > 0


class Program:
    """Straight-line code that computes symbols. It returns None as soon as a guard fails."""

    def __init__(self, name: str, parameters: Sequence[str]) -> None:
        self._name, self._lines = name, [f"def {name}({', '.join(parameters)}):"]
        self._terms: dict[int, str | int] = {}  # by the identity of a symbol
        self._variables = {parameter: parameter for parameter in parameters}  # by the code that computes each
        self._checked: set[str] = set()

    @classmethod
    def of_inputs(cls, name: str, trace: Trace) -> "Program":
        """Its parameters are the trace's free inputs."""
        inputs = {f"input{number}": symbol for number, symbol in enumerate(trace.free_inputs())}
        program = cls(name, list(inputs))
        for variable, symbol in inputs.items():
            program.receive(symbol, variable)
        return program

    def receive(self, symbol: Any, variable: str) -> None:
        """The symbol's value is in this variable."""
        self._terms[id(symbol)] = variable

    def add(self, line: str) -> None:
        self._lines.append(f"    {line}")

    def fail_if(self, condition: str) -> None:
        if condition not in self._checked:
            self._checked.add(condition)
            self.add(f"if {condition}: return None")

    def guard(self, guards: Iterable[tuple[Symbol, bool]]) -> None:
        for symbol, outcome in guards:
            if not _is_certain(symbol) and isinstance(code := self._code(symbol), str):
                self.fail_if(f"not {code}" if outcome else code)

    def term(self, number: Any) -> Any:
        """The name of a variable that holds it, or the number itself if that cannot change."""
        if not isinstance(number := settled(number), Symbol):
            return number
        if id(number) not in self._terms:
            if isinstance(code := self._code(number), str) and code not in self._variables:
                self._variables[code] = f"x{len(self._variables)}"
                self.add(f"{self._variables[code]} = {code}")
            self._terms[id(number)] = self._variables[code] if isinstance(code, str) else code
        return self._terms[id(number)]

    def tuple_of(self, numbers: Iterable[Any]) -> str:
        return f"({''.join(f'{self.term(number)}, ' for number in numbers)})"

    def compile(self, names: Mapping[str, Any]) -> Callable[..., Any]:
        """`names` are its globals."""
        defined: dict[str, Any] = {}
        exec(compile("\n".join(self._lines), f"<kda_aot {self._name}>", "exec"), dict(names), defined)
        return defined[self._name]

    def _code(self, symbol: Symbol) -> str | int:
        if not isinstance(symbol := settled(symbol), Symbol):
            return symbol
        if id(symbol) in self._terms:
            return self._terms[id(symbol)]
        terms = list(map(self.term, symbol.operands))
        return symbol.template.format(*terms) if not terms or any(isinstance(t, str) for t in terms) else symbol.value
