"""A bundle as a data-only wheel. The same bundle gives the same bytes."""

import base64
import hashlib
import io
import os
import re
import zipfile

from .. import __version__
from ..bundle.captures import architecture_of, capture_files, read_captures
from ..bundle.files import replace_file
from ..bundle.index import BundleError
from ..bundle.layout import bundles_in, has_own_kernels
from ..bundle.manifest import describing_files, read_manifest
from ..bundle.places import WHEEL_NAMESPACE
from .verify import verify_bundle

_READABLE_FILE = 0o100644 << 16


def wheel_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]+([._-][A-Za-z0-9]+)*", name):
        raise ValueError(f"{name!r} must be ASCII letters and digits, joined by single - _ or .")
    return re.sub(r"[.-]", "_", name.lower())


def wheel_version(version: str) -> str:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)*(\+[a-z0-9]+(\.[a-z0-9]+)*)?", version):
        raise ValueError(f"{version!r} must be like 1.2.0 or 1.2.0+prod, in ASCII")
    return version


def pack(folder: str, out: str, name: str, version: str | None = None) -> str:
    """Returns the wheel's path. The default version ends in a hash of the content, so that pip sees each change."""
    name, version = wheel_name(name), None if version is None else wheel_version(version)
    files = {f"{WHEEL_NAMESPACE}/{name}/{path}": data for path, data in _bundle_files(folder).items()}
    version = version or f"{__version__}+h{hashlib.sha256(_record(files)).hexdigest()[:10]}"
    project = f"kda_aot_bundle_{name}"
    info = f"{project}-{version}.dist-info"
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {project.replace('_', '-')}\nVersion: {version}\n"
        f"Summary: Compiled kernels for kda-aot {__version__}\n"
    ).encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nGenerator: kda-aot\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{info}/RECORD"] = _record(files) + f"{info}/RECORD,,\n".encode()
    path = os.path.join(out, f"{project}-{version}-py3-none-any.whl")
    os.makedirs(out, exist_ok=True)
    replace_file(path, _zipped(files))
    return path


def _bundle_files(folder: str) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for path in bundles_in(folder):
        if faults := verify_bundle(path, None).faults:
            raise BundleError(f"{path} fails `kda-aot verify`, so it was not packed: {faults[0]}")
        contents = (_own_files(path) if has_own_kernels(path) else {}) | _captured_files(path)
        files |= {f"{architecture_of(path)}/{name}": contents[name] for name in sorted(contents)}
    return files


def _own_files(folder: str) -> dict[str, bytes]:
    manifest = read_manifest(folder)
    binaries = {listing.stored.file: listing.stored.read(folder).code for listing in manifest.binaries.values()}
    return binaries | describing_files(manifest)


def _captured_files(folder: str) -> dict[str, bytes]:
    entries = read_captures(folder)
    contents = {entry: [file.read(folder) for file in entry.files] for entry in entries}
    return capture_files(architecture_of(folder), entries, contents) if entries else {}


def _record(files: dict[str, bytes]) -> bytes:
    def digest(data: bytes) -> str:
        return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")

    return "".join(f"{path},sha256={digest(data)},{len(data)}\n" for path, data in files.items()).encode()


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            member = zipfile.ZipInfo(path)
            member.external_attr = _READABLE_FILE
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
