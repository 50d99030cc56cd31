"""The measuring worker: a `Rig` on the first visible GPU."""

import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch

from ..catalog.entries import Bucket, Workload
from ..catalog.registry import register
from ..dispatch import invariance
from ..runtime.drivers.opening import open_device
from .measurer import Gpu, Trial
from .rig import Rig


class GpuService:
    def open(self, algorithms: Sequence[tuple[str, str]]) -> Gpu | None:
        """`algorithms` are those that the parent has registered."""
        for op, module in algorithms:
            register(op, module)
        os.environ.pop(invariance.VARIABLE, None)  # it would leave the kernels that join a split sequence unchecked
        if not torch.cuda.is_available():
            return None
        torch.cuda.set_device(0)
        torch.set_grad_enabled(False)
        self._reserve_limit = torch.cuda.mem_get_info()[0] // 4
        # The reference's first product loads the BLAS library, which must not count against a plan's time limit.
        square = torch.randn(2, 8, 8, dtype=torch.float64, device="cuda")
        (square @ square).norm().item()
        device = open_device(0)
        self._rig = Rig(torch.device("cuda", 0), device.load)
        return Gpu(torch.cuda.get_device_name(0), device.architecture, device.shared_bytes)

    def check(self, bucket: Bucket, trial: Trial) -> None:
        with self._guarded():
            self._rig.check(bucket, trial)

    def time(self, bucket: Bucket, workload: Workload, trial: Trial, repeats: int) -> float:
        with self._guarded():
            return self._rig.time(bucket, workload, trial, repeats)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        # Each captured graph leaves its scratch reserved, and torch cannot release that during the next capture.
        if torch.cuda.memory_reserved() > self._reserve_limit:
            torch.cuda.empty_cache()
        try:
            yield
        except Exception:
            try:
                torch.cuda.synchronize()
            except RuntimeError:
                # A fault on the device spoils the context for good; only a new process can go on.
                traceback.print_exc(limit=0)
                os._exit(1)
            raise
