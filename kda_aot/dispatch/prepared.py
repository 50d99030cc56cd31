"""Prepared calls. Each is validated once, and then serves any counts of tokens and sequences that pass its guards."""

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, cast

from torch import Tensor

from ..catalog.entries import Bucket, Variant, Workload
from ..refusals import validating
from ..runtime import launcher
from ..runtime.counters import COUNTERS
from ..runtime.launching import PlanFinder, one_plan
from .binding import Binding, bind
from .call import Job
from .declaration import RUNNERS, Declaration
from .guards import tensor_guard
from .invariance import workload_to_plan_for
from .operand import Operand
from .overlap import Overlaps
from .symbols import Program, Symbol, Trace, settled, value_of
from .tensors import Tensors

_MAX_CALLS = 16  # of a family
_MAX_BINDINGS = 8  # of a plan. There are several only if its algorithm branches on the counts
_MAX_PLACEMENTS = 1024  # that a call remembers to be free of overlap. A model's layers repeat theirs at every step

# An operand's name, "shape" or "stride()", and an axis.
Field = tuple[str, str, int]


class Family:
    """The calls of one op with the same settings, dtypes and ranks. They differ in strides, alignment or head sizes."""

    def __init__(self, declaration: Declaration) -> None:
        self._declaration = declaration
        self._calls: tuple[PreparedCall, ...] = ()
        self._first_seen: dict[Field, int] = {}
        self._varying: frozenset[Field] = frozenset()

    def run(self, tensors: Tensors, settings: tuple[Any, ...]) -> "PreparedCall":
        """Returns the call that served."""
        for call in self._calls:
            if call.run(tensors, settings):
                return call
        self._learn(self._declaration.describe(tensors).values())
        call = PreparedCall(self._declaration, self._varying, tensors, settings)
        if not call.run(tensors, settings):
            raise RuntimeError("the tensors were resized during the call")
        self._calls = (call, *self._calls[: _MAX_CALLS - 1])
        return call

    def _learn(self, operands: Iterable[Operand]) -> None:
        """A leading axis is expected to vary. Any other size or stride is, once it has been seen to."""
        varying = set(self._varying)
        for name, shape, strides, *_ in operands:
            varying.add((name, "shape", 1 if len(shape) > 2 and shape[0] == 1 else 0))
            for axis in (axis for axis, size in enumerate(shape) if size > 1):
                for field, value in (((name, "shape", axis), shape[axis]), ((name, "stride()", axis), strides[axis])):
                    if self._first_seen.setdefault(field, value) != value:
                        varying.add(field)
        self._varying = frozenset(varying)


class _Traced(NamedTuple):
    trace: Trace
    operands: dict[str, Operand]
    job: Job
    variant: Variant
    counts: tuple[int, int, int, int]  # heads, key heads, sequences and tokens


class PreparedCall:
    def __init__(
        self, declaration: Declaration, varying: frozenset[Field], tensors: Tensors, settings: tuple[Any, ...]
    ) -> None:
        self._declaration, self._varying, self._launcher = declaration, varying, launcher.current()
        # For each tensor that is given, the first position that holds the very same one.
        identities = list(map(id, tensors))
        self._first = {
            place: identities.index(id(tensor)) for place, tensor in enumerate(tensors) if tensor is not None
        }
        traced = self._trace(tensors, settings)
        self._read = self._reader(traced, tensors, settings)
        self._overlaps = Overlaps(declaration, traced.operands, settings)
        self._screen = self._overlaps.screen(traced.trace, traced.operands)
        self._cleared: set[int] = set()
        # How to tell which plan some counts take, and the bindings of each plan so far.
        self._plans: tuple[PlanFinder, dict[Hashable, tuple[Binding, ...]]] = (one_plan, {})
        self._latest: tuple[Any, Iterable[Binding]] = (None, ())
        self._bind(traced, tensors)

    def run(self, tensors: Tensors, settings: tuple[Any, ...]) -> bool:
        """False if this call does not fit, and nothing was done."""
        if (found := self._read(tensors, settings)) is None:
            return False
        counts, inputs = found
        if (placement := hash(inputs)) not in self._cleared:
            spans = self._screen(*inputs)
            if spans and (separated := self._overlaps.separate(tensors, *spans)) is not tensors:
                RUNNERS[self._declaration.name][1](separated, settings)
                return True
            if len(self._cleared) >= _MAX_PLACEMENTS:
                self._cleared = set()
            self._cleared.add(placement)
        latest_counts, bindings = self._latest
        if counts != latest_counts:
            find, by_plan = self._plans
            self._latest = counts, (bindings := by_plan.get(find(*counts), ()))
        for launch in bindings:
            if launch(*inputs):
                break
        else:
            self._bind(self._trace(tensors, settings), tensors)(*inputs)
        COUNTERS.calls += 1
        return True

    def _trace(self, tensors: Tensors, settings: tuple[Any, ...]) -> _Traced:
        """Tensors that pass the guards of the first trace give the same guards and inputs again."""
        trace, operands = Trace(), self._declaration.describe(tensors)
        names = list(self._declaration.operands)
        for place, first in self._first.items():
            name = names[place]
            if place == first:
                operands[name] = _symbolic(operands[name], f"t{place}", self._varying, trace)
            else:
                operands[name] = operands[names[first]]._replace(name=name)
        job = self._declaration.check(operands, settings)
        features = {name: value if isinstance(value, str) else int(value) for name, value in job.features.items()}
        with validating():
            variant = job.op.variant(**features)
        workload = workload_to_plan_for(job.op, _bucket(variant, job), job.workload)
        trace.settles = False
        return _Traced(trace, operands, job, variant, (job.heads, job.key_heads, *workload))

    def _reader(self, traced: _Traced, tensors: Tensors, settings: tuple[Any, ...]) -> Callable[..., Any]:
        """A function that gives the counts and the free inputs of a call, if that passes the guards."""
        trace, operands, _, _, counts = traced
        distinct, names = sorted(set(self._first.values())), list(self._declaration.operands)
        program, places = Program("read", ["tensors", "settings"]), range(len(tensors))
        program.add(f"{''.join(f't{place}, ' for place in places)}= tensors")
        # Torch's guard refuses a tensor that comes twice.
        misfits = [f"t{place} is not None" for place in places if place not in self._first]
        misfits += [f"t{place} is not t{first}" for place, first in self._first.items() if place != first]
        misfits += [f"not fits({', '.join(f't{place}' for place in distinct)})"]
        program.fail_if(" or ".join(misfits))
        program.add("try:")
        program.add("    if settings != expected: return None")
        program.add("except (ValueError, RuntimeError): return None")  # an array in place of a number
        for place in distinct:
            _read_size_by_count(operands[names[place]], f"t{place}")
        for symbol in trace.inputs:
            if symbol.same_as is not None and isinstance(settled(symbol), Symbol):
                program.fail_if(f"{symbol.template} != {program.term(symbol)}")
            if symbol.least > 0 and isinstance(settled(symbol), Symbol):
                program.fail_if(f"{program.term(symbol)} < {symbol.least}")
        program.guard(trace.guards)
        program.add(f"return {program.tuple_of(counts)}, {program.tuple_of(trace.free_inputs())}")
        sizes, strides = zip(*(_fixed_layout(operands[names[place]]) for place in distinct), strict=True)
        fits = tensor_guard([cast(Tensor, tensors[place]) for place in distinct], list(sizes), list(strides))
        return program.compile({"fits": fits, "expected": settings})

    def _bind(self, traced: _Traced, tensors: Tensors) -> Binding:
        trace, operands, job, variant, counts = traced
        device, bucket, numbers = cast(Tensor, tensors[0]).device, _bucket(variant, job), list(map(value_of, counts))
        loaded = self._launcher.load(device, bucket, Workload(*numbers[2:]))
        binding = bind(trace, job, variant, loaded, device, operands.get("workspace"))
        find, by_plan = self._launcher.plan_finder(device, bucket), self._plans[1]
        if find != self._plans[0]:  # the plans on offer have changed
            by_plan = {}
        key = find(*numbers)
        self._plans = find, by_plan | {key: (binding, *by_plan.get(key, ()))[:_MAX_BINDINGS]}
        self._latest = None, ()
        return binding


def _bucket(variant: Variant, job: Job) -> Bucket:
    return Bucket(variant, value_of(job.heads), value_of(job.key_heads), job.chunk)


def _symbolic(operand: Operand, variable: str, varying: Collection[Field], trace: Trace) -> Operand:
    def numbers(attribute: str, values: Sequence[int]) -> tuple[int, ...]:
        return tuple(
            trace.input(f"{variable}.{attribute}[{axis}]", value)
            if (operand.name, attribute, axis) in varying and operand.shape[axis] > 1
            else value
            for axis, value in enumerate(values)
        )

    shape, strides = numbers("shape", operand.shape), numbers("stride()", operand.strides)
    for size in shape:
        if isinstance(size, Symbol):
            size.least = 2  # a shorter axis loses its stride, so it takes a trace of its own
    pointer = trace.input(f"{variable}.data_ptr()", operand.pointer, settles=False)
    return operand._replace(shape=shape, strides=strides, pointer=pointer)


def _read_size_by_count(operand: Operand, variable: str) -> None:
    """`shape` builds a tuple. Where one size is free, the count of elements tells it in half the time."""
    free = [size for size in operand.shape if isinstance(settled(size), Symbol)]
    if len(free) == 1 and (elements := math.prod(map(value_of, operand.shape))):
        cast(Symbol, free[0]).template = f"{variable}.numel() // {elements // value_of(free[0])}".removesuffix(" // 1")


def _fixed_layout(operand: Operand) -> tuple[list[int | None], list[int | None]]:
    """The sizes and strides that the trace holds for, with None for those that are free."""

    def if_fixed(number: int) -> int | None:
        return None if isinstance(settled(number), Symbol) else settled(number)

    axes = zip(operand.shape, operand.strides, strict=True)
    return list(map(if_fixed, operand.shape)), [if_fixed(step) if value_of(size) > 1 else None for size, step in axes]
