"""The path of every op: validate and plan a call once, then only swap in its addresses."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.compiler import is_dynamo_compiling

from ..catalog.arguments import flatten
from ..catalog.entries import Bucket, Op, Plan, Value, Workload
from ..runtime import launcher
from ..runtime.counters import COUNTERS
from ..runtime.launcher import Address, Launch, prepared_calls
from .invariance import workload_to_plan_for
from .operand import Operand
from .prepared import PreparedCall, Tensors, signature

_MAX_PREPARED_CALLS = 8192
_SCRATCH_ALIGNMENT = 256
_INT32_LIMIT = 2**31

# Turns an operand, however it was reshaped, back into a view of the call's tensor. None stays None.
View = Callable[[Operand | None], Any]


class Call:
    """The arguments of one call, by name."""

    def __init__(self, operands: Mapping[str, Operand], settings: Mapping[str, Any], device: torch.device) -> None:
        self._operands, self.settings, self.device = operands, settings, device

    def optional(self, name: str) -> Operand | None:
        return self._operands.get(name)

    def required(self, name: str) -> Operand:
        if name not in self._operands:
            raise TypeError(f"{name} must be a tensor, not None")
        return self._operands[name]

    def number(self, name: str) -> float:
        value = self.settings[name]
        if not isinstance(value, int | float) or value != value:
            raise ValueError(f"{name} must be a number, not {value!r}")
        return float(value)

    def non_negative(self, name: str) -> float:
        if self.number(name) < 0:
            raise ValueError(f"{name} must not be negative, but it is {self.settings[name]}")
        return self.number(name)

    def flag(self, name: str) -> bool:
        return bool(self.choice(name, (False, True)))

    def integer(self, name: str, least: int = -_INT32_LIMIT) -> int:
        value = self.settings[name]
        if not isinstance(value, int) or not least <= value < _INT32_LIMIT:
            raise ValueError(f"{name} must be an integer from {least} to {_INT32_LIMIT - 1}, not {value!r}")
        return value

    def choice(self, name: str, choices: Sequence[Any]) -> Any:
        if self.settings[name] not in choices:
            raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {self.settings[name]!r}")
        return self.settings[name]


class Scratch:
    """Hands out parts of the one temporary buffer of a call."""

    def __init__(self, position: int) -> None:
        self._position, self.size = position, 0

    def take(self, size: int) -> Address:
        address = Address(self._position, self.size)
        self.size += -(-size // _SCRATCH_ALIGNMENT) * _SCRATCH_ALIGNMENT
        return address


class Grid(NamedTuple):
    blocks: int
    arguments: Mapping[str, Any]


class Job(NamedTuple):
    """A call that is known to be valid, and how to run it on either kind of device."""

    op: Op
    features: Mapping[str, Value]
    heads: int
    key_heads: int
    workload: Workload
    grids: Callable[[Plan, Scratch], Mapping[str, Grid]]  # by kernel name
    on_cpu: Callable[[View], None]
    chunk: int | None = None


class Dispatcher:
    """Runs one op. An address counts only the tensors that are given.

    Its first tensor decides the device; one named "workspace" is used as scratch if given. `torch.compile` is told what
    is written by the tensors' names, in `traced`; `read_only` lists this op's exceptions.
    """

    def __init__(
        self,
        check: Callable[[Call], Job],
        tensors: Sequence[str],
        settings: Sequence[str],
        read_only: Sequence[str] = (),
    ) -> None:
        self._check, self.tensor_names, self.setting_names = check, tuple(tensors), tuple(settings)
        self.read_only = tuple(read_only)
        self.name = f"{check.__module__} {' '.join(tensors)} {' '.join(settings)}"
        DISPATCHERS[self.name] = self

    def run(self, tensors: Tensors, settings: tuple[Any, ...]) -> None:
        if is_dynamo_compiling():
            from .traced import record_call

            return record_call(self, tensors, settings)
        last = prepared_calls.get((self,))  # the op's latest call that was a repeat
        pointers = last and last.pointers_if_same(tensors, settings)
        if not last or not pointers:
            last, pointers = self._find(tensors, settings)
        last.launch(tensors, pointers)

    def _find(self, tensors: Tensors, settings: tuple[Any, ...]) -> tuple[PreparedCall, list[int]]:
        try:
            key, pointers = signature(self, tensors, settings)
            prepared = prepared_calls.get(key)
        except (AttributeError, TypeError, RuntimeError):
            self._check(self._describe(tensors, settings))  # names the argument at fault
            raise
        if prepared is None:
            prepared = PreparedCall(self._prepare(tensors, settings), settings)
            if len(prepared_calls) >= _MAX_PREPARED_CALLS:
                prepared_calls.clear()
            prepared_calls[key] = prepared
        else:
            prepared.expect_repeats(tensors, pointers)
            prepared_calls[self,] = prepared
        return prepared, pointers

    def _describe(self, tensors: Tensors, settings: tuple[Any, ...]) -> Call:
        operands: dict[str, Operand] = {}
        first = require_tensor(self.tensor_names[0], tensors[0])
        for name, tensor in zip(self.tensor_names, tensors, strict=True):
            if tensor is None:
                continue
            if require_tensor(name, tensor).device != first.device:
                raise ValueError(f"{name} is on {tensor.device}, but {self.tensor_names[0]} is on {first.device}")
            if tensor.layout != torch.strided:
                raise ValueError(f"{name} must be a strided tensor, not {tensor.layout}")
            operands[name] = Operand.of(name, len(operands), tensor)
        if first.device.type not in ("cuda", "cpu"):
            raise ValueError(f"{self.tensor_names[0]} must be on a GPU or the CPU, not on {first.device}")
        return Call(operands, dict(zip(self.setting_names, settings, strict=True)), first.device)

    def _prepare(self, tensors: Tensors, settings: tuple[Any, ...]) -> Callable[[Tensors, list[int]], None]:
        call = self._describe(tensors, settings)
        job, active, device = self._check(call), launcher.current(), call.device
        if device.type == "cpu" and not active.takes_cpu_tensors:
            return lambda tensors, pointers: _run_on_cpu(job, tensors)
        bucket = Bucket(job.op.variant(**job.features), job.heads, job.key_heads, job.chunk)
        workspace = call.optional("workspace")
        scratch = Scratch(
            sum(tensor is not None for tensor in tensors) if workspace is None else workspace.address.tensor
        )
        launches = _bind(job, active.load(device, bucket, workload_to_plan_for(job.op, bucket, job.workload)), scratch)
        if workspace is not None:
            _check_workspace(workspace, scratch.size)
        size = scratch.size if workspace is None else 0

        def run(tensors: Tensors, pointers: list[int]) -> None:
            if size:
                # Torch reuses a freed block only on its own stream, so this need not outlive the launches.
                temporary = torch.empty(size, dtype=torch.uint8, device=device)
                pointers.append(temporary.data_ptr())
            for launch in launches:
                launch(pointers)
            COUNTERS.calls += 1

        return run


DISPATCHERS: dict[str, Dispatcher] = {}


def require_tensor(name: str, value: object) -> Tensor:
    if not isinstance(value, Tensor):
        raise TypeError(f"{name} must be a tensor, not {type(value).__name__}")
    return value


def start_together(a: Tensor, b: Tensor) -> bool:
    """Whether two tensors begin at one address, as far as can be told while `torch.compile` traces."""
    return a is b if is_dynamo_compiling() else a.data_ptr() == b.data_ptr() and a.numel() > 0


def dense_like(name: str, tensor: Tensor, dtype: torch.dtype | None = None) -> Tensor:
    """A new output, shaped like the argument called `name`."""
    return torch.empty_like(require_tensor(name, tensor), dtype=dtype, memory_format=torch.contiguous_format)


def _bind(job: Job, loaded: launcher.Loaded, scratch: Scratch) -> list[Launch]:
    grids, launches = job.grids(loaded.plan, scratch), []
    for function in loaded.functions:
        blocks, arguments = grids[function.spec.kernel]
        if blocks >= _INT32_LIMIT:
            raise ValueError(f"this call needs {blocks} blocks of {function.spec.kernel}, more than a grid can hold")
        values = []
        for name, declared in function.spec.arguments.items():
            for path, param, value in flatten(name, declared, arguments[name]):
                if param.type == "i32" and not -_INT32_LIMIT <= value < _INT32_LIMIT:
                    raise ValueError(f"{path} is {value}, which does not fit 32 bits")
                values.append(value)
        if blocks:
            hidden = scratch.take(blocks * function.scratch_bytes) if function.scratch_bytes else 0
            launches.append(function.bind(blocks, values, hidden))
    return launches


def _check_workspace(workspace: Operand, needed: int) -> None:
    workspace.require_dtype(["uint8"]).require_shape(None, meaning="[bytes]")
    if workspace.elements < needed:
        raise ValueError(f"workspace holds {workspace.elements} bytes, but this call needs {needed}")
    if needed and not workspace.is_aligned:
        raise ValueError("workspace must be contiguous and start on a multiple of 16 bytes")


def _run_on_cpu(job: Job, tensors: Tensors) -> None:
    given = [tensor for tensor in tensors if tensor is not None]

    def view(operand: Operand | None) -> Tensor | None:
        if operand is None:
            return None
        tensor = given[operand.address.tensor]
        offset = tensor.storage_offset() + operand.address.offset // operand.item_bytes
        # Torch takes a zero stride for overlap, even on an axis of size 1.
        strides = [stride if size > 1 else 1 for size, stride in zip(operand.shape, operand.strides, strict=True)]
        return tensor.as_strided(operand.shape, strides, offset)

    with torch.no_grad():
        job.on_cpu(view)
