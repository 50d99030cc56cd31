"""Values as people write them. Each reader returns the one spelling used inside, or raises ValueError."""

import difflib
import math
from collections.abc import Iterable, Mapping, Sequence

from ..catalog.arguments import FLOAT_DTYPES
from ..catalog.entries import Variant
from ..catalog.registry import parse_variant
from .gpu_names import architecture_named

_DTYPES = {"bfloat16": "bf16", "float16": "fp16", "half": "fp16", "float32": "fp32", "float": "fp32"}
_MAX_COUNT = 4096


def choice(value: object, choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    choices, aliases, text = list(choices), aliases or {}, _text(value)
    if (name := aliases.get(text, text)) not in choices:
        raise ValueError(f"{value!r} is none of {', '.join(choices)}{suggestion(text, [*choices, *aliases])}")
    return name


def suggestion(text: str, choices: Sequence[str]) -> str:
    close = difflib.get_close_matches(text[:100], choices, 1)
    return f"; did you mean {close[0]}?" if close else ""


def dtype(value: object) -> str:
    return choice(_text(value).removeprefix("torch."), FLOAT_DTYPES, _DTYPES)


def dtype_or_auto(value: object) -> str | None:
    """The engines' "auto" leaves the choice to the model, and reads as None."""
    return None if _text(value) == "auto" else dtype(value)


def activation(value: object) -> str:
    return choice(value, ("sigmoid", "silu"), {"swish": "silu"})


def architecture(value: object) -> str:
    return architecture_named(_text(value))


def variant(value: object) -> Variant:
    return parse_variant(_text(value))


def count(value: object) -> int:
    number = _number(value)
    if not (1 <= number <= _MAX_COUNT and number.is_integer()):
        raise ValueError(f"{value!r} is not a whole number from 1 to {_MAX_COUNT}")
    return int(number)


def positive(value: object) -> float:
    if not 0 < (number := _number(value)) < math.inf:
        raise ValueError(f"{value!r} is not a number above 0")
    return number


def negative(value: object) -> float:
    if not -math.inf < (number := _number(value)) < 0:
        raise ValueError(f"{value!r} is not a number below 0")
    return number


def flag(value: object) -> bool:
    return choice(value, ("true", "false")) == "true"


def require_divisor(divisor: int, total: int, unit: str) -> None:
    if total % divisor:
        nearest = min((n for n in range(1, total + 1) if total % n == 0), key=lambda n: abs(n - divisor))
        raise ValueError(f"{divisor} does not divide the {total} {unit}; the nearest that does is {nearest}")


def size(value: object, allowed: Sequence[int]) -> int:
    if (number := count(value)) not in allowed:
        nearest = min(allowed, key=lambda other: abs(other - number))
        raise ValueError(f"{number} is not supported; the nearest that is supported is {nearest}")
    return number


def _number(value: object) -> float:
    """NaN, which is in no range, if it is none. YAML reads 1e-5 as text."""
    text = _text(value)
    try:
        return float(text)
    except ValueError:
        return math.nan


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError(f"it must be one value, not a {'list' if isinstance(value, list) else 'mapping'}")
    return str(value).strip().lower()
