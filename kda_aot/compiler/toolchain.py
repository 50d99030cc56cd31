"""The one place that calls Triton's compiler."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import triton
from triton._C.libtriton import get_cache_invalidating_env_vars
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource
from triton.experimental.gluon._runtime import GluonASTSource
from triton.runtime import cache

from ..catalog.arguments import Param
from ..catalog.binaries import Binary
from ..catalog.specs import TRITON_FLAGS, KernelSpec
from ..catalog.targets import Target
from .releases import overwrites_wgmma_inputs, races_on_tensor_memory
from .wgmma import overwritten_inputs

# Besides those that Triton's own cache depends on.
_FLAG_VARIABLES = ("PTXAS_OPTIONS", "DISABLE_PTXAS_OPT", "TRITON_DEBUG", "TRITON_F32_DEFAULT")
_OVERRIDDEN_VARIABLES = ("DISABLE_LLVM_OPT", "TRITON_DISABLE_LINE_INFO", "TRITON_DEFAULT_FP_FUSION")
_NO_TCGEN05 = "DISABLE_MMA_V5"


class Miscompiled(RuntimeError):
    """The machine code does not do what the source says."""


def compile_spec(spec: KernelSpec) -> Binary:
    """Compile with no GPU. It changes Triton's process-wide settings while it runs, so call it in a worker."""
    compiled = compile_with_triton(spec)
    metadata = compiled.metadata
    if "wgmma.mma_async" in compiled.asm.get("ptx", ""):
        _check_wgmma(compiled.kernel, toolchain_versions(spec.target)["ptxas"])
    return Binary(
        code=compiled.kernel,
        symbol=metadata.name,
        # Warp specialisation adds warps to those asked for.
        threads=metadata.num_warps * spec.target.warp_size,
        shared_bytes=metadata.shared,
        scratch_bytes=getattr(metadata, "global_scratch_size", 0),
        tensor_columns=getattr(metadata, "tmem_size", None) or 0,
    )


def disassemble(cubin: bytes) -> str:
    with tempfile.NamedTemporaryFile(suffix=".cubin") as file:
        file.write(cubin)
        file.flush()
        done = subprocess.run([triton.knobs.nvidia.nvdisasm.path, "-c", file.name], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"nvdisasm failed; TRITON_NVDISASM_PATH may name another: {done.stderr.strip()}")
    return done.stdout


def compile_with_triton(spec: KernelSpec) -> Any:
    """Triton's own result, with every intermediate form in its `asm`."""
    function = getattr(import_module(spec.module), spec.kernel)
    if list(function.arg_names[: len(spec.arguments)]) != list(spec.arguments):
        raise TypeError(f"{spec.kernel} takes {function.arg_names}, but the catalog declares {list(spec.arguments)}")
    signature = {name: _types(argument) for name, argument in spec.arguments.items()}
    signature |= dict.fromkeys(spec.constants, "constexpr")
    constants: dict[Any, Any] = dict(spec.constants)
    attributes = {}
    for path, param in _params(tuple(spec.arguments.values())):
        if param.fixed is not None:
            constants[path] = param.fixed
        elif param.multiple > 1:
            attributes[path] = [["tt.divisibility", param.multiple]]
    source = (GluonASTSource if function.is_gluon() else ASTSource)(function, signature, constants, attributes)
    # Line information embeds absolute paths, and Triton's cache would return a binary made with other settings.
    with tempfile.TemporaryDirectory() as folder, triton.knobs.cache.scope(), triton.knobs.compilation.scope():
        triton.knobs.cache.dir = folder
        triton.knobs.cache.manager_class = None
        triton.knobs.compilation.disable_line_info = True
        triton.knobs.compilation.override = False  # it would put other code under this source's hash
        with _assembler_for(spec.target), _retargeted(spec.target), _tensor_cores_for(spec.target), _cache_key(folder):
            return triton.compile(source, _gpu_target(spec.target), {**TRITON_FLAGS, **spec.options})


def toolchain_versions(target: Target) -> dict[str, str]:
    """Also the variables through which Triton takes flags, where they are set."""
    versions = {"triton": triton.__version__}
    with _tensor_cores_for(target):
        names = sorted({*get_cache_invalidating_env_vars(), *_FLAG_VARIABLES} - set(_OVERRIDDEN_VARIABLES))
        settings = {name: os.environ[name] for name in names if os.environ.get(name)}
    if target.backend == "cuda":
        from triton.backends.nvidia.compiler import get_ptxas

        with _assembler_for(target):
            versions["ptxas"] = get_ptxas(target.capability).version
    return versions | settings


def _check_wgmma(cubin: bytes, ptxas: str) -> None:
    if overwrites_wgmma_inputs(ptxas) and (found := overwritten_inputs(disassemble(cubin))):
        raise Miscompiled(f"in the code from ptxas {ptxas}, {found[0]}; TRITON_PTXAS_PATH may name ptxas 13.3 or later")


@contextmanager
def _tensor_cores_for(target: Target) -> Iterator[None]:
    """A Triton that miscompiles tcgen05 is held to `mma.sync`, which every plan can use."""
    given = os.environ.get(_NO_TCGEN05)
    if target.tensor_columns and races_on_tensor_memory(triton.__version__):
        os.environ[_NO_TCGEN05] = "1"
    try:
        yield
    finally:
        os.environ.pop(_NO_TCGEN05, None)
        os.environ.update({} if given is None else {_NO_TCGEN05: given})


@contextmanager
def _assembler_for(target: Target) -> Iterator[None]:
    """Triton 3.9 gives sm90 to the newer of its two ptxas, which spills ten times as often in the Hopper kernel."""
    with triton.knobs.nvidia.scope():
        if target.name == "sm90" and "TRITON_PTXAS_BLACKWELL_PATH" not in os.environ:
            triton.knobs.nvidia.ptxas_blackwell = triton.knobs.nvidia.ptxas.path
        yield


@contextmanager
def _retargeted(target: Target) -> Iterator[None]:
    """Only the last step learns of the GPU that stands in. The PTX, ptxas and its flags remain the target's own."""
    if not target.assembled_for:
        yield
        return
    from triton.backends.nvidia.compiler import CUDABackend, sm_arch_from_capability

    assemble, capability = CUDABackend.make_cubin, target.hardware.capability

    def assemble_for_hardware(backend: Any, ptx: str, metadata: Any, options: Any, _: int) -> Any:
        ptx = re.sub(r"^\.target sm_\w+", f".target {sm_arch_from_capability(capability)}", ptx, flags=re.MULTILINE)
        return assemble(backend, ptx, metadata, options, capability)

    CUDABackend.make_cubin = assemble_for_hardware
    try:
        yield
    finally:
        CUDABackend.make_cubin = assemble


@contextmanager
def _cache_key(key: str) -> Iterator[None]:
    """Triton's own key is a hash of its 500 MB library, which a cache that serves one compile does not need."""
    original = getattr(cache, "triton_key", None)
    cache.triton_key = lambda: key
    try:
        yield
    finally:
        cache.triton_key = original


def _gpu_target(target: Target) -> GPUTarget:
    return GPUTarget(target.backend, target.capability or target.name, target.warp_size)


def _types(argument: Any) -> Any:
    if isinstance(argument, Param):
        return argument.type if argument.fixed is None else "constexpr"
    return type(argument)(*map(_types, argument))


def _params(arguments: tuple[Any, ...], path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Param]]:
    for position, argument in enumerate(arguments):
        if isinstance(argument, Param):
            yield (*path, position), argument
        else:
            yield from _params(argument, (*path, position))
