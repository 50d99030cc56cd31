"""Compiling in parallel, in processes that import Triton so that the caller need not."""

import os
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from typing import Any

from ..catalog.binaries import Binary
from ..catalog.specs import KernelSpec
from ..catalog.targets import Target
from .installed import missing_triton
from .worker import Worker, WorkerDied, WorkerError

_TIMEOUT_SECONDS = 600
_NICENESS = 10  # a process that is timing kernels, or serving, must not wait for a core
# With the GPUs hidden, a binary cannot depend on the machine that compiled it.
_ENVIRONMENT = {"CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": "-1", "OMP_NUM_THREADS": "1"}
# The compilers make millions of small objects. glibc keeps more of them for reuse, in huge pages.
_ENVIRONMENT["GLIBC_TUNABLES"] = "glibc.malloc.tcache_count=65535:glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"


class CompilerUnavailable(RuntimeError):
    """Triton cannot be run at all."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class CompilePool:
    """Runs up to `jobs` compiles at once. A worker starts when it is first needed, and is kept until `close`."""

    service = f"{__name__}:CompileService"

    def __init__(self, jobs: int | None = None, timeout: float = _TIMEOUT_SECONDS) -> None:
        self._timeout, self._closed = timeout, False
        self._threads = ThreadPoolExecutor(jobs or usable_cores())
        self._started: dict[tuple[str, str], Future[Binary | str]] = {}  # by source hash and flags
        self._workers: list[Worker] = []
        # By LLVM flags: once set, one stays set in its process and would change every later binary.
        self._idle: dict[str, list[Worker]] = {}

    def toolchain(self, target: Target) -> str:
        """For example "triton 3.8.0, ptxas 12.9"."""
        try:
            return ", ".join(f"{tool} {version}" for tool, version in self._call("versions", target).items())
        except (WorkerError, OSError) as error:
            reason = missing_triton() or error
            raise CompilerUnavailable(f"cannot run Triton to compile for {target.name}: {reason}") from None

    def start(self, specs: Iterable[KernelSpec]) -> None:
        """Compile in the background, for `compile` to collect."""
        for spec in specs:
            self._started[spec.source_hash, spec.flags] = self._submit(spec)

    def compile(self, specs: Iterable[KernelSpec]) -> Iterator[tuple[KernelSpec, Binary | str]]:
        """Each spec as it finishes, with its binary or why there is none."""
        futures = {self._submit(spec): spec for spec in specs}
        for future in as_completed(futures):
            try:
                result = future.result()
            except WorkerError as error:
                result = str(error)
            yield futures[future], result

    def finished(self) -> Iterator[tuple[str, Binary | str]]:
        """By source hash, what `start` has finished and `compile` has not collected."""
        for (source_hash, _), future in self._started.items():
            if future.done() and not future.cancelled() and not future.exception():
                yield source_hash, future.result()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()

    def _submit(self, spec: KernelSpec) -> Future[Binary | str]:
        started = self._started.pop((spec.source_hash, spec.flags), None)
        return started or self._threads.submit(self._call, "compile", spec, spec.llvm_flags)

    def _call(self, method: str, argument: object, llvm_flags: str = "") -> Any:
        idle = self._idle.setdefault(llvm_flags, [])
        try:
            worker = idle.pop()
        except IndexError:
            worker = Worker(self.service, _ENVIRONMENT | {"DISABLE_LLVM_OPT": llvm_flags})
            self._workers.append(worker)
        try:
            return worker.call(method, argument, timeout=self._timeout)
        except WorkerDied:
            if self._closed:
                raise
            # Once more, as a kill for memory says nothing about the kernel.
            return worker.call(method, argument, timeout=self._timeout)
        finally:
            idle.append(worker)


class CompileService:
    """The worker's side."""

    def __init__(self) -> None:
        # Triton imports torch to look for a GPU, which costs seconds in each worker.
        sys.modules["torch"] = None  # type: ignore[assignment]
        os.nice(_NICENESS)

    def versions(self, target: Target) -> dict[str, str]:
        from .toolchain import toolchain_versions

        return toolchain_versions(target)

    def compile(self, spec: KernelSpec) -> Binary:
        from .toolchain import compile_spec

        return compile_spec(spec)
