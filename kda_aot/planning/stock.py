"""The binaries of one build: taken from the bundle that it adds to where they are current, else compiled."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Protocol

from ..bundle.entries import Entry, short_hash
from ..bundle.index import BundleError
from ..bundle.manifest import Compiled, Manifest, Oversized, add_to_bundle, list_binary
from ..catalog.binaries import Binary
from ..catalog.plans import PlanKernel
from ..catalog.sources import describe_files
from ..catalog.specs import KernelSpec
from ..catalog.targets import Target
from .soundness import excess, file_faults

_SAVE_EVERY_SECONDS = 15.0
# Takes a label, the steps done and the steps in all.
Progress = Callable[[str, int, int], None]


class Compiler(Protocol):
    def toolchain(self, target: Target) -> str: ...

    def start(self, specs: Iterable[KernelSpec]) -> None: ...

    def compile(self, specs: Iterable[KernelSpec]) -> Iterator[tuple[KernelSpec, Binary | str]]: ...

    def finished(self) -> Iterator[tuple[str, Binary | str]]: ...


def no_progress(label: str, done: int, total: int) -> None:
    """For a caller that shows none."""


class Stock:
    def __init__(
        self,
        folder: str,
        manifest: Manifest,
        compiler: Compiler,
        progress: Progress = no_progress,
        shared_limit: int | None = None,
    ) -> None:
        self.folder, self.target, self.toolchain = folder, manifest.target, compiler.toolchain(manifest.target)
        self.compiles = 0
        self.failures: dict[str, str] = {}  # why a kernel did not compile, by short source hash
        self._manifest, self._compiler, self._progress = manifest, compiler, progress
        self._shared_limit = min(shared_limit or self.target.shared_bytes, self.target.shared_bytes)
        self._ready: dict[str, Compiled] = {}
        self._started: dict[str, PlanKernel] = {}  # by source hash
        self._resumable: set[str] = set()
        self._oversized: dict[str, Oversized] = {}
        self._excesses: dict[str, str] = {}  # the memory that a kernel needs too much of
        self._modules: set[str] = set()

    def missing(self, plans: Iterable[Sequence[PlanKernel]]) -> list[PlanKernel]:
        """The kernels that these plans still need compiled."""
        wanted = {kernel.source_hash: kernel for kernels in plans if not self.fault(kernels) for kernel in kernels}
        return [kernel for kernel in wanted.values() if not self._is_at_hand(kernel)]

    def compile_ahead(self, plans: Iterable[Sequence[PlanKernel]]) -> None:
        """Begin, in this order, what `fetch` will be asked for."""
        missing = self.missing(plans)
        self._started.update((kernel.source_hash, kernel) for kernel in missing)
        self._compiler.start([kernel.spec for kernel in missing])

    def fetch(self, plans: Iterable[Sequence[PlanKernel]], resumable: bool = False) -> None:
        """Settle `fault` for these plans. If `resumable`, binaries go to the bundle as they come."""
        missing = {id(kernel.spec): kernel for kernel in self.missing(plans)}
        in_background = all(kernel.source_hash in self._started for kernel in missing.values())
        progress = no_progress if in_background else self._progress
        unsaved: list[Compiled] = []
        label, saved_at = f"{self.target.name}: compiling", time.monotonic()
        progress(label, 0, len(missing))
        results = self._compiler.compile([kernel.spec for kernel in missing.values()])
        for done, (spec, result) in enumerate(results, 1):
            self.compiles += 1
            if (compiled := self._accept(missing[id(spec)], result)) and resumable:
                unsaved.append(compiled)
                self._resumable.add(short_hash(compiled.listing.source_hash))
            progress(label, done, len(missing))
            if unsaved and time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                self._save([], unsaved)
                unsaved, saved_at = [], time.monotonic()

    def keep(self) -> None:
        """Save all that has been compiled, for a later build to resume from."""
        for source_hash, result in self._compiler.finished():
            if kernel := self._started.get(source_hash):
                self._accept(kernel, result)
        held = self._manifest.binaries
        # A candidate, which may be faulty, must not replace a binary that is being served.
        kept = [
            compiled
            for key, compiled in self._ready.items()
            if key in self._resumable or held.get(key, compiled.listing) == compiled.listing
        ]
        if kept:
            self._save([], kept)

    def fault(self, kernels: Sequence[PlanKernel]) -> str | None:
        """Why a plan cannot be used, as far as is known."""
        for spec, source_hash in kernels:
            key = short_hash(source_hash)
            if key in self.failures:
                return self.failures[key]
            known = self._manifest.oversized.get(key)
            if known and (known.toolchain, known.flags) == (self.toolchain, spec.flags):
                self._note_excess(key, known)
            if key in self._excesses:
                return f"{spec.kernel} {self._excesses[key]}"
        return None

    def binaries(self, kernels: Sequence[PlanKernel]) -> list[Binary]:
        return [self._ready[short_hash(kernel.source_hash)].binary for kernel in kernels]

    def used_by(self, entries: Iterable[Entry]) -> list[Compiled]:
        return [self._ready[key] for key in dict.fromkeys(key for entry in entries for key in entry.sources)]

    def commit(self, entries: Sequence[Entry]) -> Manifest:
        return self._save(entries, self.used_by(entries))

    def checksums(self, sources: Sequence[str]) -> tuple[str, ...]:
        """Of the binaries that were fetched for these short source hashes."""
        return tuple(short_hash(self._ready[key].listing.stored.sha256) for key in sources)

    def earlier_checksum(self, source: str) -> str | None:
        """Of the binary that the bundle held for a short source hash, before this build."""
        listing = self._manifest.binaries.get(source)
        return short_hash(listing.stored.sha256) if listing else None

    def _save(self, entries: Sequence[Entry], binaries: Sequence[Compiled]) -> Manifest:
        files = describe_files(self._modules)
        return add_to_bundle(self.folder, self.target, entries, binaries, self._oversized, files)

    def _is_at_hand(self, kernel: PlanKernel) -> bool:
        key = short_hash(kernel.source_hash)
        listing = self._manifest.binaries.get(key)
        wanted = kernel.source_hash, self.toolchain, kernel.spec.flags
        current = listing and (listing.source_hash, listing.toolchain, listing.flags) == wanted
        if key not in self._ready and listing and current:
            with suppress(BundleError):  # a damaged file is compiled again
                self._accept(kernel, listing.stored.read(self.folder))
                self.failures.pop(key, None)
        return key in self._ready or key in self._excesses

    def _note_excess(self, key: str, needs: Oversized) -> bool:
        if reason := excess(needs.shared_bytes, needs.tensor_columns, self.target, self._shared_limit):
            self._excesses[key], self._oversized[key] = reason, needs
        return reason is not None

    def _accept(self, kernel: PlanKernel, result: Binary | str) -> Compiled | None:
        spec, key = kernel.spec, short_hash(kernel.source_hash)
        if isinstance(result, str):
            self.failures[key] = f"{spec.kernel} did not compile: {result}"
        elif self._note_excess(key, Oversized(result.shared_bytes, self.toolchain, spec.flags, result.tensor_columns)):
            return None
        elif faults := file_faults(result, self.target, [kind for _, kind in spec.parameters], self.toolchain):
            self.failures[key] = f"{spec.kernel} compiled to a file that cannot be launched: {'; '.join(faults)}"
        else:
            self._ready[key] = list_binary(kernel, result, self.toolchain)
            self._modules.add(spec.module)
        return self._ready.get(key)
