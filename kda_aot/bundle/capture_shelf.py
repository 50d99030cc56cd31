"""The captures of every bundle, as a serving process looks them up. Standard library only."""

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from ..catalog.targets import TARGETS
from .capture_index import Captured, Origin, read_capture_index
from .index import BundleError
from .places import is_search_due
from .read_errors import failed_read, raise_shortage

_Index = dict[tuple[str, str], list[Captured]]  # by key and name


class Shelf:
    """It holds every architecture's: Triton's keys tell them apart, so no GPU need be asked."""

    def __init__(self, bundles: Callable[[], Iterable[str]]) -> None:
        # These are replaced, never changed, as other threads may be reading them.
        self.origins: dict[tuple[str, Origin], None] = {}  # with its folder, in search order
        self._indexes: dict[str, _Index] = {}  # by folder
        self._errors: dict[str, BundleError] = {}  # likewise
        self._bundles = bundles
        self._search()

    @property
    def problems(self) -> list[str]:
        return list(map(str, self._errors.values()))

    @property
    def unread(self) -> list[str]:
        """The folders whose index could not be read, as opposed to being absent or damaged."""
        return [folder for folder, error in self._errors.items() if failed_read(error)]

    def find(self, keys: Collection[str], name: str) -> Iterator[dict[str, str] | BundleError]:
        """For each bundle that lists it, the paths of its files by name, or why they cannot be used."""
        known = self._indexes
        yield from _find(known, keys, name)
        self.retry()
        yield from _find({folder: index for folder, index in self._indexes.items() if folder not in known}, keys, name)

    def retry(self) -> None:
        """A disk or a mount may have recovered. An index that is found late is searched last."""
        if is_search_due(self._searched_at):
            self._search()
        else:
            self._read(self.unread)

    def _search(self) -> None:
        folders = (os.path.join(bundle, architecture) for bundle in self._bundles() for architecture in TARGETS)
        self._read([folder for folder in folders if folder not in self._indexes])
        self._searched_at = time.monotonic()

    def _read(self, folders: Iterable[str]) -> None:
        for folder in folders:
            try:
                entries = read_capture_index(folder, os.path.basename(folder))
            except BundleError as error:
                raise_shortage(error)
                self._errors = self._errors | {folder: error}
                continue
            self._errors = {other: error for other, error in self._errors.items() if other != folder}
            if entries:
                index: _Index = {}
                for entry in entries:
                    index.setdefault((entry.key, entry.name), []).append(entry)
                self.origins = self.origins | {(folder, entry.origin): None for entry in entries}
                self._indexes = self._indexes | {folder: index}


def _find(indexes: Mapping[str, _Index], keys: Iterable[str], name: str) -> Iterator[dict[str, str] | BundleError]:
    for key in keys:
        for folder, index in indexes.items():
            yield from (_checked_paths(folder, entry) for entry in index.get((key, name), ()))


def _checked_paths(folder: str, entry: Captured) -> dict[str, str] | BundleError:
    try:
        for file in entry.files:
            file.read(folder)
    except BundleError as error:
        raise_shortage(error)
        return error
    return {file.name: os.path.join(folder, file.place) for file in entry.files}
