"""Binding a traced call to one plan: the code that sizes its grids and scratch memory, and launches its kernels."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import torch

from ..catalog.algorithm import NOT_LAUNCHED, Grid, Problem, Scratch
from ..catalog.arguments import flatten
from ..catalog.entries import Variant
from ..catalog.registry import algorithm_of
from ..refusals import RefusedValue
from ..runtime.drivers.device import Function
from ..runtime.launching import Loaded
from .call import INT32_LIMIT, Job
from .invariance import batch_invariant
from .operand import Operand
from .symbols import Program, Symbol, Trace

# Takes the free inputs of the trace. It returns None, having done nothing, if they fail one of its own guards.
Binding = Callable[..., bool | None]


def bind(
    trace: Trace, job: Job, variant: Variant, loaded: Loaded, device: torch.device, workspace: Operand | None
) -> Binding:
    checked = len(trace.guards)
    own_buffer = cast(int, Symbol(trace, 0, "buffer.data_ptr()"))
    scratch = Scratch(own_buffer if workspace is None else workspace.address)
    problem = Problem(variant, job.workload, job.arguments(), partial(processor_count, device), batch_invariant())
    grids = algorithm_of(variant, loaded.plan).grids(loaded.plan, problem, scratch)
    needed = [function for function in loaded.functions if grids[function.spec.kernel] is not NOT_LAUNCHED]
    launches = [_parameters(function, grids[function.spec.kernel], problem, scratch) for function in needed]
    if workspace is not None:
        _check_workspace(workspace, scratch.size)

    program = Program.of_inputs("launch", trace)
    program.guard(trace.guards[checked:])
    names: dict[str, Any] = {"empty": torch.empty, "uint8": torch.uint8, "device": device}
    if workspace is None and program.term(scratch.size) != 0:
        # Torch reuses a freed block only on its own stream, so this need not outlive the launches.
        program.add(f"buffer = empty({program.term(scratch.size)}, dtype=uint8, device=device)")
    else:
        program.receive(own_buffer, "0")
    for number, (function, (blocks, *values)) in enumerate(zip(needed, launches, strict=True)):
        terms = list(map(program.term, values))
        names[f"kernel{number}"] = function.bind([None if isinstance(term, str) else term for term in terms])
        count, changing = program.term(blocks), program.tuple_of(term for term in terms if isinstance(term, str))
        program.add(f"if {count}: kernel{number}({count}, {changing})")
    program.add("return True")
    return program.compile(names)


def processor_count(device: torch.device) -> int:
    return int(torch.cuda.get_device_properties(device).multi_processor_count)


def _parameters(function: Function, grid: Grid, problem: Problem, scratch: Scratch) -> list[Any]:
    """The count of blocks, each parameter of the spec, and the address of the scratch memory that Triton adds."""
    if grid.blocks >= INT32_LIMIT:
        raise RefusedValue(f"this call needs {grid.blocks} blocks of {function.spec.kernel}, more than a grid can hold")
    arguments, values = {**problem.arguments, **grid.arguments}, [grid.blocks]
    for name, declared in function.spec.arguments.items():
        for path, param, value in flatten(name, declared, arguments[name]):
            if param.fixed is None:
                if param.type == "i32" and not -INT32_LIMIT <= value < INT32_LIMIT:
                    raise RefusedValue(f"{path} is {value}, which does not fit 32 bits")
                values.append(value)
    return [*values, scratch.take(grid.blocks * function.scratch_bytes) if function.scratch_bytes else 0]


def _check_workspace(workspace: Operand, needed: int) -> None:
    if (held := workspace.elements * workspace.item_bytes) < needed:
        raise RefusedValue(f"workspace holds {held} bytes, but this call needs {needed}")
    if needed and (workspace.misalignment or not workspace.is_contiguous):
        raise RefusedValue("workspace must be contiguous and start on a multiple of 16 bytes")
