"""Running plans on the GPU, from a process that itself never touches it."""

import ctypes
import os
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from ..catalog.binaries import Binary
from ..catalog.entries import Bucket, Plan, Workload
from ..catalog.plans import PlanKernel
from ..catalog.registry import registered
from ..compiler.worker import Worker, WorkerError, WorkerLost

_START_SECONDS, _REQUEST_SECONDS = 300, 25


class Gpu(NamedTuple):
    name: str
    architecture: str
    shared_bytes: int


class Trial(NamedTuple):
    """A plan with its binaries, ready to run."""

    plan: Plan
    kernels: Sequence[PlanKernel]
    binaries: Sequence[Binary]


class Rejected(Exception):
    """A plan gave a wrong result, did not repeat itself, or could not be launched."""


class Crashed(Rejected):
    """A plan crashed or hung the process that ran it."""


class GpuUnavailable(RuntimeError):
    """There is a GPU, but it cannot be used."""


class Measurer(Protocol):
    gpu: Gpu

    def check(self, bucket: Bucket, trial: Trial) -> None:
        """On the bucket's probe, the plan must match the reference and repeat itself. Raises Rejected."""

    def time(self, bucket: Bucket, workload: Workload, trial: Trial, repeats: int) -> float:
        """Microseconds for one call, once the plan has repeated itself bit for bit on this workload."""

    def close(self) -> None: ...


class GpuMeasurer:
    """Measures in one worker, which is replaced when it crashes or hangs."""

    def __init__(self, worker: Worker, gpu: Gpu, timeout: float = _REQUEST_SECONDS) -> None:
        self.gpu, self._worker, self._timeout = gpu, worker, timeout

    def check(self, bucket: Bucket, trial: Trial) -> None:
        self._request("check", bucket, trial)

    def time(self, bucket: Bucket, workload: Workload, trial: Trial, repeats: int) -> float:
        return float(self._request("time", bucket, workload, trial, repeats))

    def close(self) -> None:
        self._worker.close()

    def _request(self, method: str, *arguments: object) -> Any:
        if not self._worker.running and _start(self._worker) is None:
            raise GpuUnavailable(f"the {self.gpu.name} has gone")
        try:
            return self._worker.call(method, *arguments, timeout=self._timeout)
        except WorkerLost as error:
            raise Crashed(str(error)) from None
        except WorkerError as error:
            raise Rejected(str(error)) from None


def open_measurer() -> Measurer | None:
    """For the first visible GPU, if there is one."""
    if not _has_driver():
        return None
    worker = Worker(f"{__package__}.gpu_service:GpuService")
    if gpu := _start(worker):
        return GpuMeasurer(worker, gpu)
    worker.close()
    return None


def _start(worker: Worker) -> Gpu | None:
    try:
        gpu: Gpu | None = worker.call("open", registered(), timeout=_START_SECONDS)
    except WorkerError as error:
        worker.close()
        raise GpuUnavailable(f"cannot use the GPU: {error}. To build without it, set CUDA_VISIBLE_DEVICES=''") from None
    return gpu


def _has_driver() -> bool:
    """Spares a machine without one the seconds that importing torch takes."""
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        return False
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return os.path.exists("/dev/kfd")  # AMD's
    return True
