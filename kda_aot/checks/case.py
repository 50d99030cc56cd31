"""A call of one op on random data, with the means to check it against the reference."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

import torch
from torch import Tensor

from ..catalog.entries import Bucket, Workload
from ..reference import relative_error

TORCH_DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}
# The relative L2 error of a result that was computed in fp32 and rounded once.
ROUNDING_TOLERANCE = {"bf16": 3e-3, "fp16": 4e-4, "fp32": 1e-5}
# Whether a model's call finds its tensors in the L2 cache, if they fit. The previous kernel's results are there, and
# states may be.
NEVER, SOMETIMES, ALWAYS = "never", "sometimes", "always"


class Case(NamedTuple):
    call: Callable[[], object]  # through the public op, with no allocation but its scratch
    results: Sequence[Tensor]  # all that the call writes
    expected: Callable[[], Sequence[Tensor]]  # from the tensors as they are before the call
    tolerances: Sequence[float]
    traffic_bytes: int  # the least that the call must read and write
    unused_kernels: Sequence[str] = ()  # that a plan holds, but that no call of this variant launches
    # The same call on inputs that may take another path through the kernels, and so another time.
    other_calls: Sequence[Callable[[], object]] = ()
    cached: str = NEVER


class WrongResult(Exception):
    """A kernel missed the reference, or did not repeat itself."""


def make_case(bucket: Bucket, workload: Workload | None, device: torch.device) -> Case:
    """A call whose variant is exactly the bucket's. With no workload it is a probe.

    A probe is small, ragged and padded, and gives work to every kernel of any plan, whatever the bucket's head count.
    """
    module = import_module(f".cases.{bucket.variant.op}", __package__)
    with device:
        case: Case = module.make_case(bucket, workload)
    return case


def in_turn(cases: Sequence[Case]) -> Case:
    """Calls that share no tensor, as one case."""
    return Case(
        lambda: [case.call() for case in cases],
        [result for case in cases for result in case.results],
        lambda: [wanted for case in cases for wanted in case.expected()],
        [tolerance for case in cases for tolerance in case.tolerances],
        sum(case.traffic_bytes for case in cases),
        [name for name in cases[0].unused_kernels if all(name in case.unused_kernels for case in cases)],
    )


def check_accuracy(case: Case, expected: Sequence[Tensor] | None = None) -> float:
    """Run once and restore the tensors. Returns the largest error; pass `expected` to reuse a reference."""
    expected = case.expected() if expected is None else expected
    errors = [relative_error(*pair) for pair in zip(_run_and_restore(case), expected, strict=True)]
    for position, (error, tolerance) in enumerate(zip(errors, case.tolerances, strict=True)):
        if not error <= tolerance:
            raise WrongResult(f"result {position} is {error:.2e} from the reference, above {tolerance:.0e}")
    return max(errors)


def check_repeats(case: Case, runs: int = 3) -> None:
    first = _run_and_restore(case)
    for _ in range(runs - 1):
        for position, (a, b) in enumerate(zip(first, _run_and_restore(case), strict=True)):
            if not torch.equal(a, b):
                raise WrongResult(f"result {position} changed between two runs on the same input")


def _run_and_restore(case: Case) -> list[Tensor]:
    before = [result.clone() for result in case.results]
    case.call()
    after = [result.clone() for result in case.results]
    for result, saved in zip(case.results, before, strict=True):
        result.copy_(saved)
    return after


def misaligned(tensor: Tensor) -> Tensor:
    """The same values, one element past an aligned address."""
    return tensor.new_empty(tensor.numel() + 1)[1:].view(tensor.shape).copy_(tensor)


def total_bytes(*tensors: Tensor) -> int:
    return sum(tensor.numel() * tensor.element_size() for tensor in tensors)
