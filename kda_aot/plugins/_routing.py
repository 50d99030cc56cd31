"""One of a host's functions, sent to ours and back again if we refuse the call."""

import inspect
from collections import Counter
from collections.abc import Callable
from functools import cached_property, wraps
from logging import Logger
from typing import Any

from torch._C import _get_dispatch_mode, _is_tracing, _len_torch_dispatch_stack, _TorchDispatchModeKey
from torch.compiler import is_compiling

from ..refusals import Refusal
from ._counts import TALLIES
from ._hooks import Function


class Gate:
    """Whether a hook takes calls. That may depend on the GPU, which an engine chooses after it loads its plugins."""

    def __init__(self, decide: Callable[[], bool] = lambda: True) -> None:
        self._decide = decide

    @cached_property
    def is_open(self) -> bool:
        return self._decide()

    def refresh(self) -> None:
        self.is_open = self._decide()


ALWAYS = Gate()


def route(name: str, original: Function, ours: Function, logger: Logger, gate: Gate = ALWAYS) -> Function:
    tally = TALLIES.setdefault(name, Counter())

    @wraps(original, updated=())
    def routed(*args: Any, **kwargs: Any) -> Any:
        # A host's compiler passes look for its own operators, and a trace can neither count nor see a launch.
        if is_compiling() or _is_tracing() or (_len_torch_dispatch_stack() and _is_symbolic()):
            return original(*args, **kwargs)
        if not gate.is_open:
            tally["native"] += 1
            return original(*args, **kwargs)
        try:
            result = ours(*args, **kwargs)
        except (Refusal, TypeError) as error:
            if not isinstance(error, Refusal) and _accepts(ours, args, kwargs):
                raise
            if not tally["declined"]:
                logger.warning("kda-aot gives a call back to %s, and will only count the next ones: %s", name, error)
            tally["declined"] += 1
        else:
            tally["served"] += 1
            return result
        return original(*args, **kwargs)

    return routed


def wrap(outer: Function, original: Function, gate: Gate = ALWAYS) -> Function:
    """While the gate is open, `outer` runs instead, and is given the original first."""

    @wraps(original, updated=())
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return outer(original, *args, **kwargs) if gate.is_open else original(*args, **kwargs)

    return wrapped


def _is_symbolic() -> bool:
    """Under `make_fx` or fake tensors. Other dispatch modes, such as a counter of operations, only watch."""
    return any(_get_dispatch_mode(key) for key in (_TorchDispatchModeKey.PROXY, _TorchDispatchModeKey.FAKE))


def _accepts(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """If not, a TypeError means that the host passed an argument that we do not have, and ours never ran."""
    try:
        inspect.signature(function).bind(*args, **kwargs)
    except TypeError:
        return False
    return True
