"""The GPU and the software that a report is about. Nothing here names a person or a host."""

import platform
from typing import NamedTuple

import torch

from .. import __version__
from ..builder.measurer import GpuUnavailable
from ..catalog.targets import KNOWN_TARGETS, TARGETS
from ..compiler.installed import installed_package, missing_triton, triton_version
from ..compiler.pool import CompilerUnavailable
from ..runtime.drivers.opening import describe_gpu

_PEER_PACKAGES = ("vllm", "sglang", "flashinfer-python", "flash-qla", "fla-core", "nvidia-cudnn-frontend")


class Machine(NamedTuple):
    gpu: str
    architecture: str
    memory_bytes: int
    multiprocessors: int
    system: str
    versions: dict[str, str]
    peers: dict[str, str]  # the versions of those that are installed


def describe_machine() -> Machine:
    """With its first visible GPU. Raises if there is nothing to report on. It makes no context."""
    if not torch.cuda.is_available():
        raise GpuUnavailable(f"there is no GPU to report on: torch {torch.__version__} sees none")
    gpu, architecture = describe_gpu(0)
    if architecture not in KNOWN_TARGETS:
        raise GpuUnavailable(f"the {gpu} is {architecture}, but kda-aot supports only {', '.join(TARGETS)}")
    if reason := missing_triton():
        raise CompilerUnavailable(reason)
    runtime = {"HIP": torch.version.hip} if torch.version.hip else {"CUDA": torch.version.cuda}
    versions = {"kda-aot": __version__, "Python": platform.python_version(), "torch": torch.__version__}
    properties = torch.cuda.get_device_properties(0)
    return Machine(
        gpu,
        architecture,
        properties.total_memory,
        properties.multi_processor_count,
        " ".join([platform.system(), platform.machine(), *platform.libc_ver()]).strip(),
        {name: str(version) for name, version in (versions | runtime | {"Triton": triton_version()}).items()},
        {name: found.version for name in _PEER_PACKAGES if (found := installed_package(name))},
    )
