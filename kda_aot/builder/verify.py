"""Auditing one architecture's bundle."""

import os
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ..bundle.capture_index import CAPTURE_INDEX_NAME, CAPTURE_MANIFEST_NAME, read_capture_index
from ..bundle.captures import architecture_of, has_captures, read_captures, read_sound
from ..bundle.entries import Entry, short_hash, staleness
from ..bundle.files import holds, staging_path
from ..bundle.index import INDEX_NAME, BundleError, encode_index, read_index
from ..bundle.layout import has_own_kernels
from ..bundle.manifest import MANIFEST_NAME, Listing, Manifest, describe_parameters, read_manifest
from ..catalog.binaries import Binary
from ..catalog.entries import Bucket
from ..catalog.plans import describe_bucket, describe_plan, plan_kernels, plan_key
from ..planning.soundness import excess, file_faults
from ..planning.stock import Progress, no_progress
from .measurer import Measurer, Rejected, Trial


class Audit(NamedTuple):
    folder: str
    binaries: int
    plans: int
    ran_on: str | None  # the GPU model, if the plans were run
    faults: list[str]


def verify_bundle(folder: str, measurer: Measurer | None, progress: Progress = no_progress) -> Audit:
    """Check every file, and run every plan if the measurer's GPU is of the bundle's architecture."""
    audit = _audit_own(folder, measurer, progress) if has_own_kernels(folder) else Audit(folder, 0, 0, None, [])
    return audit._replace(faults=[*audit.faults, *_capture_faults(folder)])


def _audit_own(folder: str, measurer: Measurer | None, progress: Progress) -> Audit:
    try:
        manifest = read_manifest(folder)
    except BundleError as error:
        return Audit(folder, 0, 0, None, [str(error)])
    faults = list(_index_faults(folder, manifest))
    sound: dict[str, Binary] = {}
    for key, listing in manifest.binaries.items():
        try:
            sound[key] = _read_checked(folder, manifest, listing)
        except BundleError as error:
            faults.append(str(error))
    runnable: dict[tuple[Bucket, Hashable], Entry] = {}
    for entry in manifest.entries:
        found = list(_entry_faults(folder, manifest, entry))
        faults += found
        if not found and all(key in sound for key in entry.sources):
            runnable[entry.bucket, plan_key(entry.plan)] = entry
    if measurer is None or measurer.gpu.architecture != manifest.target.name:
        return Audit(folder, len(manifest.binaries), len(manifest.entries), None, list(dict.fromkeys(faults)))
    for done, entry in enumerate(runnable.values(), 1):
        kernels = plan_kernels(entry.bucket.variant, entry.plan, manifest.target)
        try:
            measurer.check(entry.bucket, Trial(entry.plan, kernels, [sound[key] for key in entry.sources]))
        except Rejected as error:
            plan = f"{describe_plan(entry.plan)} for {describe_bucket(entry.bucket)}"
            faults.append(f"{_files(folder, manifest, entry)}: {plan} failed on the GPU: {error}")
        progress(f"{manifest.target.name}: running", done, len(runnable))
    return Audit(folder, len(manifest.binaries), len(manifest.entries), measurer.gpu.name, list(dict.fromkeys(faults)))


def _index_faults(folder: str, manifest: Manifest) -> Iterator[str]:
    path, architecture = os.path.join(folder, INDEX_NAME), manifest.target.name
    if os.path.basename(os.path.abspath(folder)) != architecture:
        yield f"{folder} holds a bundle for {architecture}, which is only found in a folder of that name"
    try:
        index = read_index(folder, architecture)
    except BundleError as error:
        yield str(error)
        return
    derived = manifest.index_content()
    if index is None:
        yield f"{path} is missing"
    # A build that is killed between its last two renames leaves the new index staged, and the old one still serves.
    elif not index.is_derived_from(derived) and not holds(staging_path(path), encode_index(derived)):
        yield f"{path} does not agree with {MANIFEST_NAME}"


def _read_checked(folder: str, manifest: Manifest, listing: Listing) -> Binary:
    binary, path = listing.stored.read(folder), os.path.join(folder, listing.stored.file)
    types = [parameter.rpartition(":")[2] for parameter in listing.parameters.split()]
    faults = file_faults(binary, manifest.target, types, listing.toolchain)
    if reason := excess(binary.shared_bytes, binary.tensor_columns, manifest.target, manifest.target.shared_bytes):
        faults.append(f"it {reason}")
    if faults:
        raise BundleError(f"{path}: {'; '.join(faults)}")
    return binary


def _entry_faults(folder: str, manifest: Manifest, entry: Entry) -> Iterator[str]:
    if reason := staleness(entry, manifest.target):
        yield f"{_files(folder, manifest, entry)}: stale for {entry.bucket.variant}: {reason}"
        return
    for kernel in plan_kernels(entry.bucket.variant, entry.plan, manifest.target):
        listing = manifest.binaries.get(short_hash(kernel.source_hash))
        if listing is None:
            yield f"{os.path.join(folder, MANIFEST_NAME)} lists no {kernel.spec.kernel} for {entry.bucket.variant}"
        elif listing.source_hash != kernel.source_hash:
            yield f"{os.path.join(folder, listing.stored.file)}: stale: it was built from other source"
        elif listing.parameters != describe_parameters(kernel):
            yield f"{os.path.join(folder, listing.stored.file)}: its listed parameters are not the kernel's"


def _files(folder: str, manifest: Manifest, entry: Entry) -> str:
    names = [listing.stored.file for listing in manifest.listings([entry])] or [MANIFEST_NAME]
    return ", ".join(os.path.join(folder, name) for name in names)


def _capture_faults(folder: str) -> Iterator[str]:
    if not has_captures(folder):
        return
    path = os.path.join(folder, CAPTURE_INDEX_NAME)
    try:
        entries = read_captures(folder)
        yield from dict.fromkeys(read_sound(folder, entries)[1])
        if (indexed := read_capture_index(folder, architecture_of(folder))) is None:
            yield f"{path} is missing"
        elif sorted(indexed) != sorted(entries):
            yield f"{path} does not agree with {CAPTURE_MANIFEST_NAME}"
    except BundleError as error:
        yield str(error)


def count_captured(folder: str) -> int:
    """The kernels, modules and autotuning results that a server would find listed."""
    try:
        return len(read_capture_index(folder, architecture_of(folder)) or ())
    except BundleError:
        return 0
