"""The launcher that serves from bundles. Until a miss, it imports no compiler and writes nothing."""

import os
from collections.abc import Callable

import torch

from ..catalog.entries import Bucket, Workload
from ..catalog.targets import KNOWN_TARGETS, TARGETS
from ..switches import read_fallback
from .counters import COUNTERS
from .drivers.device import Device
from .drivers.opening import open_device
from .forks import between_forks
from .launching import Launcher, Loaded, PlanFinder
from .library import Bundles, Choice, Library, process_locks


class BundleLauncher(Launcher):
    def __init__(self, open_device: Callable[[int], Device] = open_device) -> None:
        self._open_device = open_device
        self._libraries: dict[int, Library] = {}
        self._bundles: dict[str, Bundles] = {}
        # Two locks, so that a compile holds up only other misses.
        self._open_locks, self._miss_locks = process_locks(), process_locks()

    def load(self, device: torch.device, bucket: Bucket, workload: Workload) -> Loaded:
        library, retry = self.library(device), True
        while True:
            choice, is_hit = self._choose(library, bucket, workload, retry)
            if loaded := library.load(choice):
                COUNTERS.hits += is_hit
                return loaded
            retry = False

    def plan_finder(self, device: torch.device, bucket: Bucket) -> PlanFinder:
        return self.library(device).nearest_bin(bucket).find

    def library(self, device: torch.device) -> Library:
        index = device.index or 0
        with self._open_locks[os.getpid()]:
            if index not in self._libraries:
                fallback_mode()  # a misspelt value should fail at start-up, not at the first miss
                opened = self._open_device(index)
                name = opened.architecture
                if name not in KNOWN_TARGETS:
                    raise RuntimeError(f"{device} is {name}, but kda-aot supports only {', '.join(TARGETS)}")
                if name not in self._bundles:
                    self._bundles[name] = Bundles(KNOWN_TARGETS[name])
                self._libraries[index] = Library(opened, self._bundles[name])
            return self._libraries[index]

    def _choose(self, library: Library, bucket: Bucket, workload: Workload, retry: bool) -> tuple[Choice, bool]:
        """And whether it was a hit."""
        if choice := next(library.choices(bucket, workload), None):
            return choice, True
        with self._miss_locks[os.getpid()]:
            if retry:
                library.retry(bucket.variant)
            if choice := next(library.choices(bucket, workload), None):  # mended, or another thread has covered it
                return choice, True
            with between_forks():
                from .miss import handle_miss

            COUNTERS.misses += 1
            handle_miss(library, bucket, fallback_mode() == "jit")
            return next(library.choices(bucket, workload)), False


def fallback_mode() -> str:
    return read_fallback("KDA_AOT_FALLBACK")


BUNDLE_LAUNCHER = BundleLauncher()
