"""Declining a call. A plugin gives a call back to its host for these errors, and for no other."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Refusal(Exception):
    """The call is not one that kda-aot serves, and nothing has been written."""


class RefusedValue(Refusal, ValueError):
    """A shape, layout, dtype, device or setting."""


class RefusedType(Refusal, TypeError):
    """Something else in place of a tensor."""


class RefusedOption(Refusal, NotImplementedError):
    """An option that the host has and we do not."""


class RefusedAssertion(Refusal, AssertionError):
    """What the host's own function asserts."""


def refuse(**options: Any) -> None:
    """Raise for the first of these options that is set."""
    for name, value in options.items():
        if value is not None and value is not False:
            raise RefusedOption(f"kda-aot does not implement {name}")


@contextmanager
def validating() -> Iterator[None]:
    """Around code that only checks a call's arguments: what it rejects is a refusal."""
    try:
        yield
    except Refusal:
        raise
    except (ValueError, TypeError) as error:
        declared = RefusedValue if isinstance(error, ValueError) else RefusedType
        raise declared(*error.args).with_traceback(error.__traceback__) from None
