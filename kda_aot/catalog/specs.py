"""A kernel spec is the whole input of one compile. Its hash says whether a binary may be launched."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from .arguments import Param, flatten
from .entries import COMPILE_OPTIONS, Plan, Value, Variant
from .registry import algorithm_of
from .sources import code_digest
from .targets import Target

# Passed to Triton for every kernel.
TRITON_FLAGS = {"enable_fp_fusion": True}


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
        return [(path, param.type) for path, param in self._declared() if param.fixed is None]

    @property
    def dependent_launch(self) -> bool:
        """Whether the kernel waits for its predecessor itself, and so may be launched before that has finished."""
        return bool(self.constants.get("DEPENDENT_LAUNCH"))

    @property
    def source_hash(self) -> str:
        """Covers the kernel's code and its ABI. The toolchain and its flags are left out."""
        abi = [f"{path}:{param.type}:{param.multiple}:{param.fixed}" for path, param in self._declared()]
        described = [code_digest(self.module), self.kernel, self.target.name, abi, {**self.constants, **self.options}]
        return hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()

    @property
    def flags(self) -> str:
        """With the source hash and the toolchain, these say whether a binary must be compiled again."""
        llvm = {"llvm": self.llvm_flags} if self.llvm_flags else {}
        return " ".join(f"{name}={value}" for name, value in (TRITON_FLAGS | llvm).items())

    def _declared(self) -> list[tuple[str, Param]]:
        return [
            (path, param) for name, argument in self.arguments.items() for path, param, _ in flatten(name, argument)
        ]


def plan_specs(variant: Variant, plan: Plan, target: Target) -> list[KernelSpec]:
    """The kernels of a plan, in launch order. Raises ValueError for a plan that this release cannot express."""
    kernels = algorithm_of(variant, plan).kernels_for(variant)
    if {kernel.name for kernel in kernels} != plan.configs.keys():
        names = ", ".join(kernel.name for kernel in kernels)
        raise ValueError(f"{plan.algorithm} now has the kernels {names}, but the plan has {', '.join(plan.configs)}")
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
