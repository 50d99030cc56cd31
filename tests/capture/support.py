"""Running the command and the program, and small Triton caches that need no compiler."""

import base64
import hashlib
import json
import os
import struct
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from click.testing import CliRunner
from kda_aot.cli.main import main

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, str(Path(__file__).with_name("program.py"))]
MANAGER = "kda_aot.plugins.triton:Cache"
TRITON = metadata.version("triton").partition("+")[0]
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")


def isolate(monkeypatch, folder):
    """From the user's settings and caches, and from the checkout's bundle."""
    for name in [name for name in os.environ if name.startswith(("KDA_AOT_", "TRITON_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("KDA_AOT_CACHE", str(folder / "user-cache"))
    monkeypatch.setenv("TRITON_CACHE_DIR", str(folder / "triton-cache"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setattr("kda_aot.bundle.places.data_folder", lambda name: str(folder / name))
    monkeypatch.chdir(folder)


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def forms(bundle):
    """The count of each captured kernel's forms, by architecture."""
    bundles = json.loads(run("inspect", bundle, "--json").stdout)["bundles"]
    return {
        found["architecture"]: {name: count for made in found["captures"] for name, count in made["forms"].items()}
        for found in bundles
    }


def serve(*steps, **environment):
    """The program's report, with its log."""
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    finished = subprocess.run([*PROGRAM, *steps], env=environment, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout) | {"log": finished.stderr}


def key_of(name):
    return base64.b32encode(hashlib.sha256(name.encode()).digest()).decode().rstrip("=")


def elf(content):
    """A header whose one section header ends the file."""
    body = content.encode()
    return struct.pack("<6s26xQQ6x4H2x", b"\x7fELF\x02\x01", 0, 64 + len(body), 0, 0, 64, 1) + body + bytes(64)


def write_kernel(cache, name, arch=80, triton=TRITON):
    (folder := Path(cache, key_of(f"{name} {arch} {triton}"))).mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.cubin").write_bytes(elf(folder.name))
    (folder / f"{name}.ptx").write_text("not needed for a launch")
    (folder / f"__grp__{name}.json").write_text('{"child_paths": {}}')
    target = {"backend": "cuda", "arch": arch}
    (folder / f"{name}.json").write_text(json.dumps({"name": name, "target": target, "triton_version": triton}))
    return folder


def write_module(cache, name, suffix=SUFFIX):
    (folder := Path(cache, key_of(name))).mkdir(parents=True, exist_ok=True)
    (folder / f"{name}{suffix}").write_bytes(elf(name + suffix))
    return folder


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("[!.]*") if path.is_file()}
