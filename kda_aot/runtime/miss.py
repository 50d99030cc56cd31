"""What happens when no bundle has a usable binary for a call."""

import json
import os

from ..bundle.index import FORMAT
from ..catalog.entries import Bucket
from ..catalog.plans import describe_bucket
from .forks import between_forks
from .library import LOGGER, Library

_logged: set[tuple[str, str, Bucket]] = set()


class MissingKernelError(RuntimeError):
    """No bundle covers a call, and the fallback is off or has failed."""


def handle_miss(library: Library, bucket: Bucket, may_compile: bool) -> None:
    """Make `library` cover the bucket, or raise."""
    target = library.bundles.target
    _log_miss(bucket, target.name)
    message = (
        f"no usable {target.name} binary for {describe_bucket(bucket)}: {'; '.join(library.explain_miss(bucket))}. "
        f"To build it ahead of time: {build_command(bucket, target.name)}"
    )
    if not may_compile:
        raise MissingKernelError(f"KDA_AOT_FALLBACK=error, and there is {message}")
    LOGGER.warning("compiling now, as there is %s", message)
    try:
        with between_forks():
            from .fallback import compile_bucket

        library.bundles.indexes.append(compile_bucket(bucket, target, library.device.shared_bytes))
    except (ImportError, RuntimeError) as error:
        raise MissingKernelError(f"the JIT fallback failed ({error}), and there is {message}") from error


def _log_miss(bucket: Bucket, architecture: str) -> None:
    """One line for `kda-aot build --from-misses`, appended in one write, so that ranks may share the file."""
    path = os.environ.get("KDA_AOT_MISS_LOG")
    if not path or (path, architecture, bucket) in _logged:
        return
    miss = {"format": FORMAT, "arch": architecture, "variant": str(bucket.variant), "heads": bucket.heads}
    miss |= {"key_heads": bucket.key_heads, "chunk_size": bucket.chunk}
    try:
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        with open(path, "ab", buffering=0) as file:
            file.write(f"{json.dumps(miss)}\n".encode())
        _logged.add((path, architecture, bucket))
    except OSError as error:
        LOGGER.warning("cannot write to KDA_AOT_MISS_LOG: %s", error)


def build_command(bucket: Bucket, architecture: str) -> str:
    pinned = "" if bucket.chunk is None else f", chunk_size: {bucket.chunk}"
    wanted = f"variant: {bucket.variant}, heads: {bucket.heads}, key_heads: {bucket.key_heads}{pinned}"
    return f"echo 'variants: [{{{wanted}}}]' | kda-aot build - --arch {architecture}"
