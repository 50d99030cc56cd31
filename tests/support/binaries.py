"""Binaries that test processes share through a folder, so that each is compiled once."""

import os
import pickle

from filelock import FileLock


def compile_once(specs, folder, compile):
    """Each spec with its result. `compile` gets those that the folder lacks."""
    paths = {spec.source_hash: folder / spec.source_hash for spec in specs}
    with FileLock(folder / f"{hash(tuple(int(name, 16) for name in paths))}.lock"):
        failures = {}
        if missing := [spec for spec in specs if not paths[spec.source_hash].exists()]:
            for spec, result in compile(missing):
                if isinstance(result, str):
                    failures[spec.source_hash] = result
                else:
                    draft = paths[spec.source_hash].with_suffix(f".{os.getpid()}")
                    draft.write_bytes(pickle.dumps(result))
                    draft.replace(paths[spec.source_hash])
    return [
        (spec, failures.get(spec.source_hash) or pickle.loads(paths[spec.source_hash].read_bytes())) for spec in specs
    ]
