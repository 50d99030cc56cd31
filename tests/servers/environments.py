"""The variables that a server starts with."""

import json
import os
import re
import shutil
from pathlib import Path

from .server import Server

_CACHES = (
    "TORCHINDUCTOR_CACHE_DIR", "KDA_AOT_CACHE", "CUDA_CACHE_PATH", "XDG_CACHE_HOME", "FLASHINFER_WORKSPACE_BASE",
    "TILELANG_CACHE_DIR", "CUTE_DSL_CACHE_DIR",
)  # fmt: skip
_FIXED = {
    "DO_NOT_TRACK": "1", "HF_HUB_OFFLINE": "1", "GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo",
    "OMP_NUM_THREADS": "2", "PYTHONUNBUFFERED": "1",
}  # fmt: skip
_NOT_INHERITED = re.compile(r"KDA_AOT_(?!PLUGIN_OPS$).*|TRITON_CACHE_.*")
_COMPILER = re.compile(r"(.*-)?(g?cc|[cg]\+\+|clang(\+\+)?|c89|c99|nvcc|icx|tcc)(-[\d.]+)?")


def stock(server: Server, caches: Path, triton_cache: Path) -> dict[str, str]:
    variables = {name: value for name, value in os.environ.items() if not _NOT_INHERITED.fullmatch(name)}
    variables |= _FIXED | {name: str(caches / name.lower()) for name in _CACHES} | server.variables(caches)
    path = [Path(__file__).parent / "inside", *filter(None, variables.get("PYTHONPATH", "").split(os.pathsep))]
    variables["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, path))
    return variables | {"TRITON_CACHE_DIR": str(triton_cache), "PROBE_EVENTS": str(server.events)}


def plugin(server: Server, bundle: Path) -> dict[str, str]:
    """A miss compiles, so that one run finds them all."""
    variables = {"KDA_AOT_PLUGIN": "1", "KDA_AOT_FALLBACK": "jit", "KDA_AOT_TRITON_FALLBACK": "jit"}
    if server.side == "stochastic":
        variables["KDA_AOT_ROUNDING_SEED"] = "0"
    return variables | {"KDA_AOT_PATH": str(bundle), "KDA_AOT_MISS_LOG": str(server.log.with_suffix(".misses.jsonl"))}


def without_compilers(folder: Path) -> dict[str, str]:
    """The folder becomes the whole PATH, with links to every other program."""
    folder.mkdir()
    for parent in filter(os.path.isdir, os.get_exec_path()):
        for program in Path(parent).absolute().glob("*"):
            if not _COMPILER.fullmatch(program.name) and not (folder / program.name).is_symlink():
                (folder / program.name).symlink_to(program)
    real = {"PATH": os.environ["PATH"], "CC": os.environ.get("CC") or shutil.which("gcc") or "clang"}
    return {"PATH": str(folder), "CC": "/nonexistent", "CXX": "/nonexistent", "PROBE_COMPILER": json.dumps(real)}
