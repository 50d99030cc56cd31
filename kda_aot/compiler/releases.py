"""The releases of Triton and ptxas that are known to miscompile these kernels."""

import re


def races_on_tensor_memory(triton: str) -> bool:
    """Before 3.8, a loop of tcgen05 products gives other bits on each run: triton-lang/triton#9871 and #10590."""
    return _is_before(triton, (3, 8))


def overwrites_wgmma_inputs(ptxas: str) -> bool:
    """See `wgmma`, and triton-lang/triton#9433."""
    return _is_before(ptxas, (13, 3))


def version_in(toolchain: str, tool: str) -> str:
    """From a description such as "triton 3.8.0, ptxas 12.9". Empty if it names no such tool."""
    found = re.search(rf"\b{tool} ([^\s,]+)", toolchain)
    return found[1] if found else ""


def _is_before(version: str, release: tuple[int, int]) -> bool:
    found = re.match(r"(\d+)\.(\d+)", version)
    return found is not None and (int(found[1]), int(found[2])) < release
