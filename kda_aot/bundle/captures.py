"""capture.yaml, the readable list of one architecture's captured Triton kernels, and adding to it."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .capture_index import (
    CAPTURE_INDEX_NAME,
    CAPTURE_MANIFEST_NAME,
    FILES_FOLDER,
    KERNEL,
    MODULE,
    TUNING,
    Captured,
    CapturedFile,
    Origin,
    by_origin,
    capture_content,
    kind_of,
)
from .documents import DocumentError, OneLine, encode_yaml, field, read_yaml
from .files import folder_lock, replace_files
from .index import FORMAT, BundleError, encode_index, plain_file_name, require_format

_COMMENT = f"Written by kda-aot capture. Serving reads {CAPTURE_INDEX_NAME}, which is derived from this file."

Contents = Mapping[Captured, Sequence[bytes]]  # the bytes of each of an entry's files


def has_captures(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, name)) for name in (CAPTURE_MANIFEST_NAME, CAPTURE_INDEX_NAME))


def architecture_of(folder: str) -> str:
    return os.path.basename(os.path.abspath(folder))


def read_captures(folder: str) -> list[Captured]:
    """Empty for a folder that has none."""
    if not has_captures(folder):
        return []
    path = os.path.join(folder, CAPTURE_MANIFEST_NAME)
    document = read_yaml(path)
    require_format(field(document, "format", object, path), path)
    if (target := field(document, "target", str, path)) != architecture_of(folder):
        raise DocumentError(f"{path} is for {target}, and is only found in a folder of that name")
    entries: list[Captured] = []
    for number, capture in enumerate(field(document, "captures", list, path), 1):
        where = f"{path}, capture {number}"
        origin = Origin._make(field(capture, key, str, where) for key in Origin._fields)
        entries += (_decode_entry(origin, stored, where) for stored in field(capture, "entries", list, where))
    return entries


def read_sound(folder: str, entries: Iterable[Captured]) -> tuple[Contents, list[str]]:
    """The entries whose files match their checksums, and what is wrong with the others."""
    sound, faults = {}, []
    for entry in entries:
        try:
            sound[entry] = [file.read(folder) for file in entry.files]
        except BundleError as error:
            faults.append(str(error))
    return sound, faults


def add_captures(folder: str, found: Contents) -> list[Captured]:
    """Returns those that were new. An entry that the folder has stays, unless it is damaged. No file is deleted."""
    with folder_lock(folder):
        entries = {entry[:3]: entry for entry in read_captures(folder)}
        sound, _ = read_sound(folder, (entries[entry[:3]] for entry in found if entry[:3] in entries))
        new = {entry[:3]: entry for entry in found if entries.get(entry[:3]) not in sound}
        publish_captures(folder, list((entries | new).values()), {entry: found[entry] for entry in new.values()})
    return list(new.values())


def publish_captures(folder: str, entries: Sequence[Captured], contents: Contents) -> None:
    """The caller holds the folder's lock."""
    os.makedirs(os.path.join(folder, FILES_FOLDER), exist_ok=True)
    files = capture_files(architecture_of(folder), entries, contents)
    replace_files({os.path.join(folder, place): data for place, data in files.items()})


def capture_files(architecture: str, entries: Sequence[Captured], contents: Contents) -> dict[str, bytes]:
    """By place in the architecture's folder. The index is last, as it publishes the rest."""
    files = {file.place: data for entry in contents for file, data in zip(entry.files, contents[entry], strict=True)}
    captures = [
        origin._asdict() | {"entries": [_encode_entry(entry) for entry in group]}
        for origin, group in by_origin(entries).items()
    ]
    return files | {
        CAPTURE_MANIFEST_NAME: encode_yaml({"format": FORMAT, "target": architecture, "captures": captures}, _COMMENT),
        CAPTURE_INDEX_NAME: encode_index(capture_content(architecture, entries)),
    }


def summarize(entries: Sequence[Captured]) -> dict[str, int]:
    kinds = Counter(kind_of(entry.name) for entry in entries)
    size = sum(file.size for file in {file for entry in entries for file in entry.files})
    return {"kernels": kinds[KERNEL], "modules": kinds[MODULE], "autotuning_results": kinds[TUNING], "size": size}


def _encode_entry(entry: Captured) -> dict[str, Any]:
    return {"name": entry.name, "key": entry.key, "files": [OneLine(file._asdict()) for file in entry.files]}


def _decode_entry(origin: Origin, stored: object, where: str) -> Captured:
    files = tuple(
        CapturedFile._make(field(file, key, kind, where) for key, kind in CapturedFile.__annotations__.items())
        for file in field(stored, "files", list, where)
    )
    for file in files:
        plain_file_name(file.name, where)
        plain_file_name(file.sha256, where)
    if (name := field(stored, "name", str, where)) not in (file.name for file in files):
        raise DocumentError(f"{where}: the files of {name} do not include it")
    return Captured(origin, field(stored, "key", str, where), name, files)
