"""Which packages provide Triton here, found without importing it."""

import re
from importlib import metadata
from importlib.util import find_spec

# Each build of torch asks for one of these. They all write to `triton/`.
_PACKAGES = ("triton", "triton-rocm", "triton-xpu", "pytorch-triton", "pytorch-triton-rocm", "pytorch-triton-xpu")


def triton_version() -> str | None:
    return next(iter(_providers().values()), None)


def missing_triton() -> str | None:
    """What to do about it, or None if Triton is there."""
    return None if _has_triton() else f"Triton is not installed; run {_install_command()}"


def triton_faults() -> list[str]:
    """The packages overwrite each other, and removing one removes the files of all."""
    providers = _providers()
    listed = " and ".join(f"{name} {version}" for name, version in providers.items())
    remedy = f"run `pip uninstall {' '.join(providers)}`, and then {_install_command()}"
    if len(providers) > 1:
        return [f"{listed} are installed together, and overwrite or hide each other: {remedy}"]
    if providers and not _has_triton():
        return [f"{listed} is listed as installed, but its files are gone: {remedy}"]
    return []


def _providers() -> dict[str, str]:
    return {name: package.version for name in _PACKAGES if (package := installed_package(name))}


def installed_package(name: str) -> metadata.Distribution | None:
    return next(iter(metadata.distributions(name=name)), None)


def _has_triton() -> bool:
    """An uninstall may leave a folder behind, which imports as an empty package."""
    return (spec := find_spec("triton")) is not None and spec.origin is not None


def _install_command() -> str:
    """For the Triton that torch asks for, since PyPI's would overwrite that of a ROCm build."""
    torch = installed_package("torch")
    for requirement in (torch and torch.requires) or ():
        wanted = re.sub(r"[\s()]", "", requirement.partition(";")[0])
        if re.split(r"[<>=~!@\[]", wanted)[0].replace("_", "-") in _PACKAGES:
            return f"`pip install '{wanted}'`, from the index that torch came from"
    return "`pip install 'triton>=3.6'`"
