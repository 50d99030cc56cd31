"""Tuning records: what won on a real GPU. There is one file for each architecture, GPU model and op."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..catalog.entries import Variant
from ..catalog.targets import Target
from .documents import DocumentError, encode_yaml, field, read_yaml
from .entries import Entry, decode_buckets, encode_buckets
from .files import folder_lock, replace_files
from .index import FORMAT, require_format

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

    def put_first(self, entry: Entry) -> None:
        self._by_variant[entry.bucket.variant].insert(0, entry)


def record_files(folders: Iterable[str], target: Target, ops: Iterable[str]) -> list[str]:
    endings = tuple(f".{op}.yaml" for op in ops)
    paths = []
    for folder in (os.path.join(folder, target.name) for folder in folders):
        if os.path.isdir(folder):
            paths += [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if name.endswith(endings)]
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
        files[str(entry.gpu), entry.bucket.variant.op].append(entry)
    for (gpu, op), new in files.items():
        path = os.path.join(folder, f"{'-'.join(re.findall('[a-z0-9]+', gpu.lower())) or 'gpu'}.{op}.yaml")
        with folder_lock(folder):
            old = read_record_file(path, target) if os.path.exists(path) else []
            merged = {(entry.bucket, entry.workload): entry for entry in (*old, *new)}
            buckets = encode_buckets(merged.values(), omit=("gpu", "ran"))
            document = {"format": FORMAT, "target": target.name, "gpu": gpu, "buckets": buckets}
            replace_files({path: encode_yaml(document, _COMMENT)})
