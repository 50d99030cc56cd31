"""The path of every op: find the prepared call that fits, or prepare one."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from torch.compiler import is_dynamo_compiling

from ..runtime import launcher
from ..runtime.launcher import prepared_calls
from .call import Call, Job
from .declaration import RUNNERS, Declaration, Use
from .prepared import Family
from .settings import plain
from .tensors import Tensors

# A model has a few dozen kinds of call. Lengths add none on a GPU.
_MAX_ENTRIES = 256


class Dispatcher:
    def __init__(self, check: Callable[[Call], Job], operands: Mapping[str, Use], settings: Sequence[str]) -> None:
        self._declaration = Declaration(check, operands, settings)
        RUNNERS[self._declaration.name] = self._declaration, self.run

    def run(self, tensors: Tensors, settings: tuple[Any, ...]) -> None:
        if is_dynamo_compiling():
            from .traced import record_call

            return record_call(self._declaration, tensors, settings)
        # Every layer of a model makes the same call, so the op's latest is tried first, with no key built.
        latest = prepared_calls.get(self)
        if latest is None or not latest(tensors, settings):
            self._find_and_run(tensors, settings)

    def _find_and_run(self, tensors: Tensors, settings: tuple[Any, ...]) -> None:
        declaration = self._declaration
        try:
            on_cpu = tensors[0].is_cpu and not launcher.current().takes_cpu_tensors  # type: ignore[union-attr]
            key = self, settings, *(_layouts(tensors) if on_cpu else [t is None or (t.dtype, t.ndim) for t in tensors])
            found = prepared_calls.get(key)
        except (AttributeError, TypeError, RuntimeError):
            if not _all_plain(settings):
                return self._find_and_run(tensors, tuple(map(plain, settings)))
            declaration.check(declaration.describe(tensors), settings)  # names the argument at fault
            raise
        if found is None and not _all_plain(settings):  # a tensor is hashed by its identity, and may change
            self._find_and_run(tensors, tuple(map(plain, settings)))
        elif on_cpu:
            if found is None:
                from .cpu_call import CpuCall  # not among the imports of a GPU's cold start

                found = _keep(key, CpuCall(declaration, tensors, settings))
            found.run(tensors, settings)
        else:
            family = found or Family(declaration)
            _keep(self, family.run(tensors, settings).run)
            if found is None:
                _keep(key, family)


def _all_plain(settings: tuple[Any, ...]) -> bool:
    return all(plain(setting) is setting for setting in settings)


def _layouts(tensors: Tensors) -> list[Any]:
    return [tensor is None or (tensor.shape, tensor.stride(), tensor.dtype, tensor.device) for tensor in tensors]


def _keep(key: Hashable, value: Any) -> Any:
    prepared_calls[key] = value
    if len(prepared_calls) > _MAX_ENTRIES:
        prepared_calls.popitem(last=False)
    return value
