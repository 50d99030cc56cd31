"""Checking and timing one plan through the public ops. It keeps the inputs of the current bucket between plans."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

import torch

from ..catalog.binaries import Binary
from ..catalog.entries import Bucket, Variant, Workload
from ..catalog.plans import plan_key
from ..catalog.specs import KernelSpec
from ..checks.case import Case, WrongResult, check_accuracy, check_repeats, make_case
from ..checks.timers import Calls, calls_to_time, copies_to_time, graph_microseconds
from ..runtime.drivers.device import Function, Launch
from ..runtime.launcher import using
from ..runtime.launching import Launcher, Loaded
from .measurer import Trial


class _OnePlan(Launcher):
    takes_cpu_tensors = True  # nothing may pass the check by going round the kernels

    def __init__(self, variant: Variant, loaded: Loaded) -> None:
        self._variant, self._loaded = variant, loaded

    def load(self, device: torch.device, bucket: Bucket, workload: Workload) -> Loaded:
        if bucket.variant != self._variant:
            raise ValueError(f"the test case for {self._variant} calls {bucket.variant}")
        return self._loaded


class _Watched:
    """A function that notes whether it was given a block."""

    def __init__(self, function: Function) -> None:
        self.spec, self.scratch_bytes, self.has_run = function.spec, function.scratch_bytes, False
        self._function = function

    def bind(self, arguments: Sequence[float | None]) -> Launch:
        launch = self._function.bind(arguments)

        def watched(blocks: int, values: Sequence[int]) -> None:
            self.has_run |= blocks > 0
            launch(blocks, values)

        return watched


class Rig:
    def __init__(
        self,
        device: torch.device,
        load: Callable[[KernelSpec, Binary], Function],
        timer: Callable[[Calls, int], float] = graph_microseconds,
    ) -> None:
        self._device, self._load, self._timer = device, load, timer
        self._functions: dict[tuple[str, Binary], Function] = {}
        self._probe: tuple[Bucket, Case, Sequence[torch.Tensor]] | None = None
        self._timed: tuple[Bucket, Workload] | None = None
        self._copies: list[Case] = []
        self._repeated: set[Hashable] = set()  # the plans that passed on `_copies`

    def check(self, bucket: Bucket, trial: Trial) -> None:
        if self._probe is None or self._probe[0] != bucket:
            torch.manual_seed(0)
            case = make_case(bucket, None, self._device)
            self._probe = bucket, case, case.expected()
        _, case, expected = self._probe
        functions = [_Watched(function) for function in self._loaded(trial)]
        with self._forced(bucket, Loaded(trial.plan, functions)):
            check_accuracy(case, expected)
            check_repeats(case, runs=2)
        for function in functions:
            if not function.has_run and function.spec.kernel not in case.unused_kernels:
                raise WrongResult(f"{function.spec.kernel} is unchecked, as the probe gave it no block")

    def time(self, bucket: Bucket, workload: Workload, trial: Trial, repeats: int) -> float:
        if self._timed != (bucket, workload):
            self._timed, self._copies, self._repeated = None, [], set()  # frees the old ones first
            self._copies = copies_to_time(lambda: make_case(bucket, workload, self._device))
            self._timed = bucket, workload
        with self._forced(bucket, Loaded(trial.plan, self._loaded(trial))):
            if (key := plan_key(trial.plan)) not in self._repeated:
                first = self._copies[0]
                check_repeats(first)
                for call in first.other_calls:
                    check_repeats(first._replace(call=call), runs=2)
                self._repeated.add(key)
            return self._timer(calls_to_time(self._copies), repeats)

    def _loaded(self, trial: Trial) -> list[Function]:
        functions = []
        for (spec, source_hash), binary in zip(trial.kernels, trial.binaries, strict=True):
            if (source_hash, binary) not in self._functions:
                self._functions[source_hash, binary] = self._load(spec, binary)
            functions.append(self._functions[source_hash, binary])
        return functions

    @contextmanager
    def _forced(self, bucket: Bucket, loaded: Loaded) -> Iterator[None]:
        try:
            with using(_OnePlan(bucket.variant, loaded)):
                yield
        except WrongResult:
            raise  # the checks have restored the tensors
        except Exception:
            self._probe = self._timed = None  # a call that stopped halfway may have changed them
            raise
