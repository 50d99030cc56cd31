"""Tuning records: what won on a real GPU. There is one file for each architecture, GPU model and op."""

import math
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from ..catalog.entries import Variant
from ..catalog.targets import KNOWN_TARGETS, Target
from .documents import DocumentError, encode_yaml, field, read_yaml
from .entries import Entry, decode_buckets, encode_buckets, staleness
from .files import folder_lock, replace_files
from .index import FORMAT, require_format
from .manifest import MANIFEST_NAME

_COMMENT = "Written by kda-aot build. A plan with no time was only checked."


class Records:
    """The records of one target by variant, the most trusted first."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._by_variant: dict[Variant, list[Entry]] = defaultdict(list)
        self.extend(entries)

    def of(self, variant: Variant) -> Sequence[Entry]:
        return self._by_variant.get(variant, ())

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._by_variant[entry.bucket.variant].append(entry)

    def revise(self, variant: Variant, change: Callable[[Entry], Entry]) -> bool:
        """Whether that changed any."""
        before = self.of(variant)
        self._by_variant[variant] = after = list(map(change, before))
        return after != list(before)

    def put_first(self, entry: Entry) -> None:
        self._by_variant[entry.bucket.variant].insert(0, entry)


def record_files(folders: Iterable[str], target: Target, ops: Iterable[str] | None = None) -> list[str]:
    endings = ".yaml" if ops is None else tuple(f".{op}.yaml" for op in ops)
    paths = []
    for folder in (os.path.join(folder, target.name) for folder in folders):
        if os.path.isdir(folder):
            names = sorted(set(os.listdir(folder)) - {MANIFEST_NAME})
            paths += [os.path.join(folder, name) for name in names if name.endswith(endings)]
    return paths


def read_record_file(path: str, target: Target) -> list[Entry]:
    document = read_yaml(path)
    require_format(field(document, "format", object, path), path)
    if (name := field(document, "target", str, path)) != target.name:
        raise DocumentError(f"{path} is for {name}, not {target.name}")
    return decode_buckets(document, path, gpu=field(document, "gpu", str, path), ran=True)


def save_records(folder: str, target: Target, entries: Iterable[Entry]) -> None:
    """Merge into the files that are there. An entry replaces the one for the same GPU model, bucket and bin."""
    folder = os.path.join(folder, target.name)
    files: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        if not entry.bucket.variant.op.isidentifier():  # it becomes part of a file's name
            raise DocumentError(f"a record's variant must begin with an op, not {entry.bucket.variant.op!r}")
        files[str(entry.gpu), entry.bucket.variant.op].append(entry)
    for (gpu, op), new in files.items():
        path = os.path.join(folder, f"{'-'.join(re.findall('[a-z0-9]+', gpu.lower())) or 'gpu'}.{op}.yaml")
        with folder_lock(folder):
            old = read_record_file(path, target) if os.path.exists(path) else []
            merged = {(entry.bucket, entry.workload): entry for entry in (*old, *new)}
            buckets = encode_buckets(merged.values(), omit=("gpu", "ran"))
            document = {"format": FORMAT, "target": target.name, "gpu": gpu, "buckets": buckets}
            replace_files({path: encode_yaml(document, _COMMENT)})


def merge_records(sources: Sequence[str], out: str) -> dict[str, int]:
    """All is read before anything is written. Returns how many records `out` then has for each architecture."""
    for source in sources:
        if not any(record_files([source], target) for target in KNOWN_TARGETS.values()):
            raise DocumentError(f"{source} holds no tuning records, which are <arch>/<gpu model>.<op>.yaml")
    best = {target: _best_records([out, *sources], target) for target in KNOWN_TARGETS.values()}
    for target, entries in best.items():
        save_records(out, target, entries)
    return {target.name: len(entries) for target, entries in best.items() if entries}


def _best_records(folders: Sequence[str], target: Target) -> list[Entry]:
    def merit(entry: Entry) -> tuple[bool, float, str]:
        # The text decides between equals, so that the order of the folders does not.
        return staleness(entry, target) is None, -(entry.microseconds or math.inf), repr(entry)

    entries = [entry for path in record_files(folders, target) for entry in read_record_file(path, target)]
    return list({(entry.gpu, entry.bucket, entry.workload): entry for entry in sorted(entries, key=merit)}.values())
