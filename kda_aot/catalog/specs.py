"""A kernel spec is the whole input of one compile. Its hash tells a current binary from a stale one."""

import hashlib
import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from .arguments import flatten
from .entries import COMPILE_OPTIONS, Plan, Value, Variant
from .registry import op_named
from .targets import Target

_RELATIVE_IMPORT = re.compile(rb"^from (\.+)([\w.]+) import ", re.MULTILINE)


class KernelSpec(NamedTuple):
    kernel: str
    module: str
    target: Target
    arguments: Mapping[str, Any]
    constants: Mapping[str, Value]
    options: Mapping[str, int]
    llvm_flags: str = ""

    @property
    def parameters(self) -> list[tuple[str, str]]:
        """The name and type of each launched parameter, before Triton's two scratch pointers."""
        return [(path, param.type) for name, arg in self.arguments.items() for path, param, _ in flatten(name, arg)]

    @property
    def dependent_launch(self) -> bool:
        """Whether the kernel waits for its predecessor itself, and so may be launched before that has finished."""
        return bool(self.constants.get("DEPENDENT_LAUNCH"))

    @property
    def source_hash(self) -> str:
        """Covers the kernel's source, what that imports, and this spec. The toolchain and its flags are left out."""
        settings = sorted({**self.constants, **self.options}.items())
        declared = repr((self.kernel, self.target.name, list(self.arguments.items()), settings))
        return hashlib.sha256((_source_digest(self.module) + declared).encode()).hexdigest()


def plan_specs(variant: Variant, plan: Plan, target: Target) -> list[KernelSpec]:
    """The kernels of a plan, in launch order. Raises ValueError for a plan that this release cannot express."""
    kernels = op_named(variant.op).algorithms.get(plan.algorithm)
    if kernels is None:
        raise ValueError(f"{variant.op} has no algorithm {plan.algorithm!r}")
    if {kernel.name for kernel in kernels} != plan.configs.keys():
        raise ValueError(f"the {plan.algorithm} {variant.op} has other kernels than {', '.join(plan.configs)}")
    specs = []
    for kernel in kernels:
        config = plan.configs[kernel.name]
        constants = kernel.constants(variant, target) | {key: value for key, value in config.items() if key.isupper()}
        if kernel.chunked and plan.chunk is not None:
            constants["CHUNK"] = plan.chunk
        options = {key: config[key] for key in COMPILE_OPTIONS if key in config}
        arguments = kernel.arguments(variant)
        specs.append(KernelSpec(kernel.name, kernel.module, target, arguments, constants, options, kernel.llvm_flags))
    return specs


def data_folder(name: str) -> str:
    """The path of `kernels`, `tune_configs` or `artifacts`: inside the package in a wheel, beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.isdir(os.path.join(package, "kernels"))
    return os.path.join(package if installed else os.path.dirname(package), name)


@cache
def _source(module: str) -> bytes:
    with open(os.path.join(data_folder("kernels"), *module.split(".")) + ".py", "rb") as file:
        return file.read().replace(b"\r\n", b"\n")


@cache
def _source_digest(module: str) -> str:
    """Kernel modules import each other only as `from .module import name`, so no parser is needed."""
    digest = hashlib.sha256(_source(module))
    for dots, name in _RELATIVE_IMPORT.findall(_source(module)):
        digest.update(_source_digest(".".join([*module.split(".")[: -len(dots)], name.decode()])).encode())
    return digest.hexdigest()
