"""A compile pool that runs three of Triton's steps once for all the targets that give them the same input.

Each step that knows the GPU still runs for each target. `tests/compile` checks that the binaries are the real pool's.
"""

import hashlib
import os
from pathlib import Path
from unittest.mock import patch

from kda_aot.compiler.pool import CompilePool, CompileService


class ReusingPool(CompilePool):
    service = f"{__name__}:ReusingService"


class ReusingService(CompileService):
    def compile(self, spec):
        from triton.backends import backends
        from triton.compiler import ASTSource

        backend = backends["nvidia" if spec.target.backend == "cuda" else "amd"].compiler
        steps = {"make_ttgir": staticmethod(_coalescing_once(backend.make_ttgir, spec.target))}
        if spec.target.backend == "cuda":
            steps["make_llir"] = _optimizing_once(backend.make_llir, spec.llvm_flags)
        with patch.object(ASTSource, "make_ir", _translating_once(ASTSource.make_ir)), patch.multiple(backend, **steps):
            return super().compile(spec)


def _translating_once(make_ir):
    """The Python front end tells one maker's GPUs apart only by their 8-bit floats."""

    def make(source, target, options, functions, modules, context):
        path = _path_for(source.hash(), source.signature, source.constants, target.backend, options.num_warps)
        if path.exists():
            return _load(path, context)
        module = make_ir(source, target, options, functions, modules, context)
        if "f8E" not in (text := str(module)):
            _save(path, text)
        return module

    return make


def _coalescing_once(make_ttgir, target):
    """Choosing layouts for loads and stores is the slowest pass. Only those of atomics depend on the GPU."""
    from triton._C.libtriton import ir, passes

    name = f"{target.backend}:{target.capability or target.name}"

    def make(module, metadata, options, *rest):
        context, text = module.context, module.str_nodebug()  # names of values do not survive `_load`
        geometry = options.num_warps, target.warp_size, options.num_ctas
        path = _path_for(text, geometry, target.backend, "tt.atomic" in text and name)
        if path.exists():
            module = _load(path, context)
            module.set_attr("ttg.target", ir.builder(context).get_string_attr(name))
        else:
            manager = ir.pass_manager(context)
            passes.ttir.add_convert_to_ttgpuir(manager, name, *geometry)
            passes.ttgpuir.add_coalesce(manager)
            manager.run(module, "coalesce")
            _save(path, str(module))
        with patch.object(passes.ttir, "add_convert_to_ttgpuir"), patch.object(passes.ttgpuir, "add_coalesce"):
            return make_ttgir(module, metadata, options, *rest)

    return make


def _optimizing_once(make_llir, llvm_flags):
    """For NVIDIA, LLVM's optimiser sees only the module and its settings."""
    from triton._C.libtriton import llvm

    optimize = llvm.optimize_module

    def make(*arguments):
        paths = []

        def optimize_if_new(module, *settings, **options):
            paths.append(path := _path_for(str(module), settings, options, llvm_flags))
            if not path.exists():
                optimize(module, *settings, **options)
                _save(path, str(module))

        with patch.object(llvm, "optimize_module", optimize_if_new):
            make_llir(*arguments)
        (path,) = paths
        return path.read_text()

    return make


def _path_for(*inputs):
    return Path(os.environ["KDA_AOT_TEST_BINARIES"], f"{hashlib.sha256(repr(inputs).encode()).hexdigest()}.ir")


def _save(path, text):
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_text(text)
    draft.replace(path)


def _load(path, context):
    from triton._C.libtriton import ir

    module = ir.parse_mlir_module(str(path), context)
    module.context = context
    return module
