"""Enough of Gluon for Triton's interpreter to run the staged recurrence, on whole tiles and with no layouts.

That tests its indices and arithmetic. Its barriers, layouts and PTX are tested only on a GPU.
"""

import sys
from functools import cache
from importlib import import_module
from types import SimpleNamespace

import numpy as np

from kda_aot.catalog.recurrent_staged import ALGORITHM
from kda_aot.catalog.registry import algorithms_of
from kda_aot.catalog.targets import TARGETS

from .interpreter import InterpreterLauncher, import_interpreter


class _Shared:
    """Shared memory, which starts as NaN or as a wild index."""

    def __init__(self, dtype, cells):
        self.dtype, self.shape, self._cells = dtype, list(cells.shape), cells

    @classmethod
    def allocate(cls, dtype, shape, layout):
        filler = np.float32("nan") if dtype.is_floating() else np.int64(2**40)
        return cls(dtype, np.full([int(size) for size in shape], filler))

    def reinterpret(self, dtype, shape, layout):
        return _Shared(dtype, self._cells.reshape([int(size) for size in shape]))

    def index(self, position):
        return _Shared(self.dtype, self._cells[position.__index__()])

    def store(self, tile):
        self._cells[...] = tile.handle.data

    def load(self, layout):
        tl, handle = import_interpreter()
        return tl.tensor(handle(self._cells.copy(), self.dtype), tl.block_type(self.dtype, self.shape))


class _Language(SimpleNamespace):
    def __getattr__(self, name):
        return getattr(import_interpreter()[0], name)


def _blocked(size_per_thread, threads_per_warp, warps_per_cta, order):
    return SimpleNamespace(
        size_per_thread=size_per_thread, threads_per_warp=threads_per_warp, warps_per_cta=warps_per_cta
    )


@cache
def _import_kernel():
    tl, _ = import_interpreter()
    language = _Language(
        BlockedLayout=_blocked,
        SliceLayout=lambda *_: None,
        SwizzledSharedLayout=lambda *_: None,
        shared_memory_descriptor=_Shared,
        allocate_shared_memory=_Shared.allocate,
        arange=lambda start, end, layout: tl.arange(start, end),
        convert_layout=lambda x, layout, assert_trivial: x,
        inline_asm_elementwise=lambda asm, constraints, args, dtype, *_: tl.cast(args[0], dtype),
        full=lambda shape, value, dtype, layout: tl.full(shape, value, dtype),
    )
    import_module("triton.runtime.jit").type_canonicalisation_dict["gl.constexpr"] = "constexpr"
    gluon = SimpleNamespace(jit=import_module("triton").jit, language=language)
    stand_ins = {
        "triton.experimental": SimpleNamespace(gluon=gluon),
        "triton.experimental.gluon": gluon,
        "kda_aot.kernels.hopper.versions": SimpleNamespace(barrier=lambda: None, reinterpret=_Shared.reinterpret),
    }
    real = {name: sys.modules.pop(name) for name in stand_ins if name in sys.modules}
    sys.modules.update(stand_ins)
    try:
        import_module(ALGORITHM.kernels[0].module)
    finally:
        for name in stand_ins:
            del sys.modules[name]
        sys.modules.update(real)


class ConfigInterpreter(InterpreterLauncher):
    """Serves the recurrence with one config of one algorithm, or with the default where that does not apply."""

    def __init__(self, algorithm, config):
        super().__init__()
        self._algorithm, self._config = algorithms_of("recurrent")[algorithm], config

    def choose_plan(self, bucket, workload):
        if not self._algorithm.applies(bucket, TARGETS["sm90"]):
            return super().choose_plan(bucket, workload)
        _import_kernel()
        return self._algorithm.plan(self._config)
