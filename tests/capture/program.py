"""A Triton program that needs no GPU. It takes the steps that its arguments name, and prints what they cost."""

import hashlib
import json
import logging
import os
import subprocess
import sys
from types import SimpleNamespace

sys.modules["torch"] = SimpleNamespace(Tensor=type("Tensor", (), {}))  # all that Triton needs, and seconds sooner

import triton  # noqa: E402
import triton.language as tl  # noqa: E402
from triton.backends.compiler import GPUTarget  # noqa: E402
from triton.runtime.build import compile_module_from_src  # noqa: E402
from triton.runtime.cache import FileCacheManager  # noqa: E402

SM80, GFX942 = GPUTarget("cuda", 80, 32), GPUTarget("hip", "gfx942", 64)
MODULE = """
#include <Python.h>
static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "NAME", "it was loaded", -1};
PyMODINIT_FUNC PyInit_NAME(void) { return PyModule_Create(&module); }
"""
report = {"compiled": [], "timed": 0, "binaries": {}, "managed": []}


@triton.jit
def fill(out, count, BLOCK: tl.constexpr):
    offsets = tl.arange(0, BLOCK)
    tl.store(out + offsets, 1.0, offsets < count)


class Driver:
    """All that a warm-up asks of one."""

    def get_current_device(self):
        return 0

    def get_current_stream(self, device):
        return 0

    def get_current_target(self):
        return SM80


class Pointer:
    dtype = tl.float32

    def data_ptr(self):
        return 0


class Theirs(FileCacheManager):
    def __init__(self, key):
        super().__init__(key)

    def put_group(self, filename, group):
        report["managed"].append(filename)
        return super().put_group(filename, group)


def kernel(block, target=SM80):
    source = triton.compiler.ASTSource(
        fill, {"out": "*fp32", "count": "i32", "BLOCK": "constexpr"}, {"BLOCK": int(block)}
    )
    report["binaries"][block] = hashlib.sha256(triton.compile(source, target).kernel).hexdigest()


def amd(block):
    kernel(block, GFX942)


def module(name):
    """As Triton builds its launchers and its driver module. The folder stands for where Triton is installed."""
    source = MODULE.replace("NAME", name)
    folders = [os.getcwd()] if name == "cuda_utils" else []
    assert compile_module_from_src(source, name, include_dirs=folders).__doc__ == "it was loaded"


def tune():
    def measure(call, quantiles):
        call()
        report["timed"] += 1
        return [-report["timed"]] * 3

    triton.runtime.driver.set_active(Driver())
    tuned = triton.autotune([triton.Config({"BLOCK": block}) for block in (256, 512)], ["count"], do_bench=measure)(
        fill
    )
    tuned.run(Pointer(), 5, grid=(1,), warmup=True)
    report["best"] = tuned.best_config.kwargs["BLOCK"]


def child(*steps):
    """With a cache folder of its own, as an engine's worker has."""
    environment = os.environ | {"TRITON_CACHE_DIR": os.path.abspath("worker-cache")}
    output = subprocess.check_output([sys.executable, __file__, ":".join(steps)], env=environment)
    report["child"] = json.loads(output)


def theirs():
    triton.knobs.cache.manager_class = Theirs


def enable():
    from kda_aot.plugins.triton import enable

    enable()


def note_compile(*, src, cache_hit, **_):
    if not cache_hit:
        report["compiled"].append(*src.constants.values())


if __name__ == "__main__":
    sys.modules["program"] = sys.modules[__name__]
    logging.basicConfig(level=logging.INFO)
    triton.knobs.compilation.listener = note_compile
    for step in sys.argv[1:]:
        name, *values = step.split(":")
        globals()[name](*values)
    if plugin := sys.modules.get("kda_aot.plugins.triton"):
        report["stats"] = plugin.stats()._asdict()
    report["imported"] = [name for name in ("yaml", "filelock") if name in sys.modules]
    print(json.dumps(report))
