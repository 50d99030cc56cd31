"""The captures of every bundle, as a serving process looks them up. Standard library only."""

import os
from collections.abc import Iterable, Iterator

from ..catalog.targets import TARGETS
from .capture_index import Captured, Origin, read_capture_index
from .index import BundleError


class Shelf:
    """It holds every architecture's: Triton's keys tell them apart, so no GPU need be asked."""

    def __init__(self, bundles: Iterable[str]) -> None:
        self.origins: dict[tuple[str, Origin], None] = {}  # with its folder, in search order
        self.problems: list[str] = []
        self._entries: dict[tuple[str, str], list[tuple[str, Captured]]] = {}
        for bundle in bundles:
            for architecture in TARGETS:
                self._read(os.path.join(bundle, architecture), architecture)

    def find(self, key: str, name: str) -> Iterator[dict[str, str] | BundleError]:
        """For each bundle that lists it, the paths of its files by name, or why they cannot be used."""
        for folder, entry in self._entries.get((key, name), ()):
            try:
                for file in entry.files:
                    file.read(folder)
            except BundleError as error:
                yield error
            else:
                yield {file.name: os.path.join(folder, file.place) for file in entry.files}

    def _read(self, folder: str, architecture: str) -> None:
        try:
            for entry in read_capture_index(folder, architecture) or ():
                self.origins[folder, entry.origin] = None
                self._entries.setdefault((entry.key, entry.name), []).append((folder, entry))
        except BundleError as error:
            self.problems.append(str(error))
