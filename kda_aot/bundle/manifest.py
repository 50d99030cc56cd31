"""manifest.yaml, the readable description of one architecture's bundle, and adding to a bundle."""

import dataclasses
import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..catalog.binaries import Binary
from ..catalog.plans import PlanKernel
from ..catalog.syntax import Code
from ..catalog.targets import KNOWN_TARGETS, Target
from .documents import DocumentError, OneLine, encode_yaml, field, read_yaml
from .entries import Entry, decode_buckets, encode_buckets, in_order, short_hash
from .files import folder_lock, holds, replace_files, staging_path
from .index import (
    FORMAT,
    INDEX_NAME,
    StoredBinary,
    encode_index,
    index_content,
    plain_file_name,
    require_format,
)

MANIFEST_NAME = "manifest.yaml"
_COMMENT = "Written by kda-aot build. Serving reads index.json, which is derived from this file."


class Listing(NamedTuple):
    """What the manifest says of one binary."""

    stored: StoredBinary
    source_hash: str
    toolchain: str
    parameters: str  # name:type for each, in launch order
    flags: str = ""  # of the compiler

    def as_data(self) -> dict[str, Any]:
        fields = self._asdict()
        return fields.pop("stored")._asdict() | fields


class Oversized(NamedTuple):
    """A kernel that needs too much shared or tensor memory, remembered so that it is not compiled again."""

    shared_bytes: int
    toolchain: str
    flags: str = ""
    tensor_columns: int = 0


class Compiled(NamedTuple):
    listing: Listing
    binary: Binary


@dataclasses.dataclass
class Manifest:
    target: Target
    entries: list[Entry]
    binaries: dict[str, Listing]  # by short source hash
    oversized: dict[str, Oversized]  # likewise
    kernel_files: dict[str, Code] = dataclasses.field(default_factory=dict)  # which spare the loader parsing them

    def index_content(self) -> dict[str, Any]:
        plans = [(entry.bucket, entry.workload, entry.plan, entry.measured_on) for entry in in_order(self.entries)]
        binaries = {listing.source_hash: listing.stored for listing in self.binaries.values()}
        toolchains = {listing.source_hash: listing.toolchain for listing in self.binaries.values()}
        return index_content(self.target.name, plans, binaries, toolchains, self.kernel_files)

    def drop_unused_binaries(self) -> None:
        self.binaries = {short_hash(listing.source_hash): listing for listing in self.listings(self.entries)}

    def listings(self, entries: Iterable[Entry]) -> list[Listing]:
        """Of the binaries that these entries use."""
        sources = {source for entry in entries for source in entry.sources}
        return [listing for source, listing in self.binaries.items() if source in sources]


def describe_parameters(kernel: PlanKernel) -> str:
    return " ".join(f"{name}:{kind}" for name, kind in kernel.spec.parameters)


def list_binary(kernel: PlanKernel, binary: Binary, toolchain: str) -> Compiled:
    """The file is named by its content, so a rebuild never changes one that a running server may yet read."""
    checksum = hashlib.sha256(binary.code).hexdigest()
    name = f"{kernel.spec.kernel}-{short_hash(checksum)}{kernel.spec.target.suffix}"
    launch = binary.symbol, binary.threads, binary.shared_bytes, binary.scratch_bytes
    stored = StoredBinary(name, len(binary.code), checksum, *launch)
    return Compiled(
        Listing(stored, kernel.source_hash, toolchain, describe_parameters(kernel), kernel.spec.flags), binary
    )


def read_manifest(folder: str) -> Manifest:
    path = os.path.join(folder, MANIFEST_NAME)
    document = read_yaml(path)
    require_format(field(document, "format", object, path), path)
    if (name := field(document, "target", str, path)) not in KNOWN_TARGETS:
        raise DocumentError(f"{path} is for {name}, which this release does not know")
    binaries = {
        str(key): _decode_listing(stored, f"{path}, binary {key}")
        for key, stored in field(document, "binaries", dict, path).items()
    }
    oversized = {
        str(key): Oversized(
            field(stored, "shared_bytes", int, path),
            field(stored, "toolchain", str, path),
            _flags(stored, path),
            field(stored, "tensor_columns", int | None, path) or 0,
        )
        for key, stored in (field(document, "oversized", dict | None, path) or {}).items()
    }
    kernel_files = {
        str(key): Code(field(stored, "digest", str, path), tuple(map(str, field(stored, "imports", list, path))))
        for key, stored in (field(document, "kernel_files", dict | None, path) or {}).items()
    }
    return Manifest(KNOWN_TARGETS[name], decode_buckets(document, path), binaries, oversized, kernel_files)


def existing_manifest(folder: str, target: Target) -> Manifest:
    """The manifest that a build would add to, which is empty for a new bundle."""
    path = os.path.join(folder, MANIFEST_NAME)
    if not os.path.exists(path):
        return Manifest(target, [], {}, {})
    manifest = read_manifest(folder)
    if manifest.target != target:
        raise DocumentError(f"{path} is for {manifest.target.name}, not {target.name}")
    return manifest


def add_to_bundle(
    folder: str,
    target: Target,
    entries: Sequence[Entry],
    binaries: Sequence[Compiled],
    oversized: Mapping[str, Oversized],
    kernel_files: Mapping[str, Code],
) -> Manifest:
    """Replace the buckets of `entries`, keep all others, and return the whole.

    With no entries it only saves binaries, for a later build to resume from. No file is ever deleted.
    """
    with folder_lock(folder):
        manifest = existing_manifest(folder, target)
        _finish_publishing(folder, manifest)
        replaced = {entry.bucket for entry in entries}
        manifest.entries = [*(entry for entry in manifest.entries if entry.bucket not in replaced), *entries]
        manifest.binaries |= {short_hash(listing.source_hash): listing for listing, _ in binaries}
        manifest.oversized |= oversized
        manifest.kernel_files |= kernel_files
        if entries:
            manifest.drop_unused_binaries()
        publish(folder, manifest, binaries)
    return manifest


def publish(folder: str, manifest: Manifest, binaries: Sequence[Compiled]) -> None:
    """The caller holds the folder's lock."""
    contents = {listing.stored.file: binary.code for listing, binary in binaries} | describing_files(manifest)
    replace_files({os.path.join(folder, name): data for name, data in contents.items()})


def describing_files(manifest: Manifest) -> dict[str, bytes]:
    """The index is last, as it publishes the rest."""
    return {MANIFEST_NAME: _encode(manifest), INDEX_NAME: encode_index(manifest.index_content())}


def _finish_publishing(folder: str, manifest: Manifest) -> None:
    """For a build that was killed between its last two renames. A write that then failed would lose its index."""
    path = os.path.join(folder, INDEX_NAME)
    if os.path.exists(staged := staging_path(path)) and holds(staged, encode_index(manifest.index_content())):
        os.replace(staged, path)


def _encode(manifest: Manifest) -> bytes:
    document = {
        "format": FORMAT,
        "target": manifest.target.name,
        "buckets": encode_buckets(manifest.entries),
        "binaries": {key: listing.as_data() for key, listing in sorted(manifest.binaries.items())},
        "oversized": {key: OneLine(found._asdict()) for key, found in sorted(manifest.oversized.items())},
        "kernel_files": {
            key: OneLine(digest=digest, imports=list(imports))
            for key, (digest, imports) in sorted(manifest.kernel_files.items())
        },
    }
    return encode_yaml(document, _COMMENT)


def _decode_listing(fields: object, where: str) -> Listing:
    stored = StoredBinary._make(field(fields, key, kind, where) for key, kind in StoredBinary.__annotations__.items())
    plain_file_name(stored.file, where)
    source_hash, toolchain, parameters = (
        field(fields, key, str, where) for key in ("source_hash", "toolchain", "parameters")
    )
    return Listing(stored, source_hash, toolchain, parameters, _flags(fields, where))


def _flags(fields: object, where: str) -> str:
    return field(fields, "flags", str | None, where) or ""
