"""index.json, the only description of a bundle that serving reads. Standard library only."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..catalog.binaries import Binary
from ..catalog.entries import Bucket, Plan, Variant, Workload
from ..catalog.plans import plan_key
from ..catalog.registry import stored_variant
from ..catalog.syntax import Code

FORMAT = 1
INDEX_NAME = "index.json"
MAX_BYTES = 64 << 20  # of an index, a manifest or a record file
_LATER_KEYS = ("gpus", "measured", "kernel_files")
_PLAIN_FILE_NAME = re.compile(r"\w[\w.-]*")


class BundleError(Exception):
    """A bundle or a record cannot be used. The message names the file."""


class StoredBinary(NamedTuple):
    file: str
    size: int
    sha256: str
    symbol: str
    threads: int
    shared_bytes: int
    scratch_bytes: int

    def read(self, folder: str) -> Binary:
        path = os.path.join(folder, plain_file_name(self.file, folder))
        try:
            if (size := os.stat(path).st_size) != self.size or not size:
                raise BundleError(f"{path} has {size} bytes, but was built with {self.size}")
            with open(path, "rb") as file:
                code = file.read()
        except OSError as error:
            raise BundleError(f"{path} cannot be read: {error.strerror}") from None
        if hashlib.sha256(code).hexdigest() != self.sha256:
            raise BundleError(f"{path} does not match its SHA-256 checksum")
        return Binary(code, self.symbol, self.threads, self.shared_bytes, self.scratch_bytes)


class Row(NamedTuple):
    bucket: Bucket
    workload: Workload
    plan: Plan
    plan_number: int  # equal plans of one index share it
    measured_on: str | None  # the GPU model, if a measurement chose the plan


class Index:
    """The plans and binaries of one architecture's folder. A variant is decoded when it is first asked for."""

    def __init__(self, folder: str, content: Mapping[str, Any], held: Mapping[str, Binary] | None = None) -> None:
        self.folder, self._content = folder, content
        self.held = held or {}  # by checksum: binaries that this process has in memory, and never reads
        self._rows: dict[Variant, list[Row]] = {}

    def variants(self) -> list[Variant]:
        return [stored_variant(text) for text in self._content["variants"]]

    def rows(self, variant: Variant) -> list[Row]:
        if variant not in self._rows:
            plans, stored = self._content["plans"], self._content["variants"].get(str(variant), ())
            gpus = self._content.get("gpus", ())
            measured = self._content.get("measured", {}).get(str(variant)) or [None] * len(stored)
            self._rows[variant] = [
                Row(
                    Bucket(variant, heads, key_heads, chunk), Workload(sequences, tokens), Plan(*plans[number]), number,
                    None if gpu is None else gpus[gpu],
                )
                for (heads, key_heads, chunk, sequences, tokens, number), gpu in zip(stored, measured, strict=True)
            ]  # fmt: skip
        return self._rows[variant]

    def stored(self, source_hash: str) -> StoredBinary | None:
        fields = self._content["binaries"].get(source_hash)
        return StoredBinary(*fields) if fields else None

    def toolchain(self, source_hash: str) -> str:
        return self._content.get("toolchains", {}).get(source_hash, "")

    def kernel_files(self) -> Mapping[str, Sequence[Any]]:
        return self._content.get("kernel_files", {})

    def is_derived_from(self, content: Mapping[str, Any]) -> bool:
        """An earlier release wrote fewer keys."""
        wanted = json.loads(json.dumps(content))
        return all(
            self._content.get(key, value if key in _LATER_KEYS else None) == value for key, value in wanted.items()
        )

    def is_same(self, other: "Index") -> bool:
        return self._content == other._content

    def read(self, stored: StoredBinary) -> Binary:
        return self.held.get(stored.sha256) or stored.read(self.folder)


def read_index(folder: str, architecture: str) -> Index | None:
    """None if the folder has no index."""
    content = read_content(os.path.join(folder, INDEX_NAME), architecture)
    return None if content is None else Index(folder, content)


def read_content(path: str, architecture: str) -> Mapping[str, Any] | None:
    """What `encode_index` was given, or None if there is no such file."""
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise BundleError(f"{path} is larger than the limit of {MAX_BYTES} bytes")
            data = file.read()
        document = json.loads(data)
        require_format(document["format"], path)
        if hashlib.sha256(data.partition(b"\n")[2].rstrip()[:-1]).hexdigest() != document["sha256"]:
            raise BundleError(f"{path} does not match its own checksum")
        content = document["content"]
        if content["target"] != architecture:
            raise BundleError(f"{path} is for {content['target']}, not {architecture}")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise BundleError(f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise BundleError(f"{path} is not a bundle index: {error!r}") from None
    return content


def index_content(
    architecture: str,
    plans: Iterable[tuple[Bucket, Workload, Plan, str | None]],
    binaries: Mapping[str, StoredBinary],
    toolchains: Mapping[str, str],
    kernel_files: Mapping[str, Code],
) -> dict[str, Any]:
    """Each of `plans` ends in the GPU model that measured it."""
    gpus: dict[str, int] = {}
    measured: dict[str, list[int | None]] = {}
    numbered: dict[object, tuple[int, Plan]] = {}
    variants: dict[str, list[Any]] = {}
    for bucket, workload, plan, gpu in plans:
        number, _ = numbered.setdefault(plan_key(plan), (len(numbered), plan))
        row = [bucket.heads, bucket.key_heads, bucket.chunk, *workload, number]
        variants.setdefault(str(bucket.variant), []).append(row)
        measured.setdefault(str(bucket.variant), []).append(None if gpu is None else gpus.setdefault(gpu, len(gpus)))
    distinct = [plan for _, plan in numbered.values()]
    return {
        "target": architecture,
        "variants": variants,
        "plans": distinct,
        "binaries": dict(binaries),
        "toolchains": dict(toolchains),
        "gpus": list(gpus),
        "measured": measured,
        "kernel_files": dict(kernel_files),
    }


def encode_index(content: Mapping[str, Any]) -> bytes:
    """The first line holds the checksum of the content, since one wrong digit there would launch a kernel wrongly."""
    body = json.dumps(content, separators=(",", ":"), sort_keys=True)
    checksum = hashlib.sha256(body.encode()).hexdigest()
    return f'{{"format":{FORMAT},"sha256":"{checksum}","content":\n{body}}}\n'.encode()


def require_format(found: object, path: str) -> None:
    if found != FORMAT:
        advice = "; upgrade kda-aot" if isinstance(found, int) and found > FORMAT else ""
        raise BundleError(f"{path} has format {found!r}, but this release reads format {FORMAT}{advice}")


def plain_file_name(name: str, named_by: str) -> str:
    if not _PLAIN_FILE_NAME.fullmatch(name):
        raise BundleError(f"{named_by} names the file {name!r}, which is not a plain name inside its folder")
    return name
