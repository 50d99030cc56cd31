"""Small real bundles, and fixtures that keep a test away from the user's and the checkout's own."""

import atexit
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from kda_aot.builder.build import Build, Request
from kda_aot.bundle import places
from kda_aot.bundle.entries import MEASURED, Entry, plan_sources
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.registry import candidate_plans, default_plans, op_named, parse_variant
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.pool import CompilePool
from tests.support.binaries import compile_once

ROOT = Path(__file__).parents[2]
SM80 = TARGETS["sm80"]
# Small heads compile quickly, and no preset has them.
_SHAPE = "k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk"
DECODE = Bucket(parse_variant(f"recurrent {_SHAPE} state=fp32 sink=fp32 store=final"), 4, 4)
RARE_DECODE = DECODE._replace(variant=parse_variant(str(DECODE.variant).replace("layout=vk", "layout=any")))
PREFILL = Bucket(parse_variant(f"prefill {_SHAPE} history=0"), 4, 4)

_compiled = {}


@cache
def _pool(process):
    """One for each process, since a fork has none of its parent's threads."""
    pool = CompilePool(2)
    atexit.register(pool.close)
    return pool


class RememberingCompiler:
    """The real compiler, but each kernel is compiled once in a test run. `edit` may change a result."""

    def __init__(self, toolchain="triton for tests", edit=lambda spec, binary: binary):
        self.asked, self._toolchain, self._edit = [], toolchain, edit

    def toolchain(self, target):
        return self._toolchain

    def start(self, specs):
        """Together, which is faster than one by one."""
        if missing := [spec for spec in specs if spec.source_hash not in _compiled]:
            compile, folder = _pool(os.getpid()).compile, os.environ.get("KDA_AOT_TEST_BINARIES")
            results = compile_once(missing, Path(folder), compile) if folder else compile(missing)
            _compiled.update((spec.source_hash, result) for spec, result in results)

    def compile(self, specs):
        self.asked += specs
        self.start(specs)
        for spec in specs:
            yield spec, self._edit(spec, _compiled[spec.source_hash])

    def finished(self):
        return _compiled.items()

    def close(self):
        """As `CompilePool`, though the workers stay for the next test."""


def build(out, buckets, target=SM80, compiler=None, measurer=None, records=None, retune=False):
    request = Request(buckets, str(out), records and str(records), retune)
    return Build(request, target).run(compiler or RememberingCompiler(), measurer)


def bins(bucket):
    return op_named(bucket.variant.op).bins(bucket)


def defaults(bucket, target=SM80):
    return default_plans(bucket, bins(bucket)[0], target)


def rivals(bucket, target=SM80):
    """The candidates that are not the default."""
    candidates = candidate_plans(bucket, bins(bucket)[0], target)
    return [plan for plan in candidates if plan != defaults(bucket, target)[0]]


def record(bucket, workload, plan, gpu="Test GPU", target=SM80):
    sources = plan_sources(bucket, plan, target)
    return Entry(bucket, workload, plan, sources, MEASURED, True, gpu, 1.5, "triton for tests", "0" * 16)


def edit_text(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def snapshot(folder):
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.rglob("[!.]*") if path.is_file()}


def start_python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def output_of(process):
    out, err = process.communicate()
    assert process.returncode == 0, err
    return out


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("KDA_AOT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.delenv("KDA_AOT_MISS_LOG", raising=False)
    monkeypatch.delenv("KDA_AOT_PATH", raising=False)
    monkeypatch.delenv("KDA_AOT_FALLBACK", raising=False)
    monkeypatch.setattr(places, "data_folder", lambda name: str(tmp_path / "package" / name))
