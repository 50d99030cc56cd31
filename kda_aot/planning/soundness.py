"""Whether a binary may ship, as far as its file shows. A build, the fallback and `verify` all ask here."""

import struct
from collections.abc import Iterator, Sequence

from ..bundle.elf import cubin_records, elf_faults, read_kernel, read_sections
from ..catalog.binaries import Binary
from ..catalog.counts import blocks_of
from ..catalog.targets import Target
from ..compiler.releases import races_on_tensor_memory, version_in

_MOST_THREADS = 1024
# Each quarter of a multiprocessor takes whole warps, and gives out registers eight to a thread at a time.
_QUARTERS, _REGISTERS_PER_QUARTER, _REGISTER_STEP = 4, 16384, 8
# Attributes in a cubin. The last lists what runs on entry, which is the set-up of tensor memory.
_EXIT_OFFSETS, _ENTRY_FRAGMENTS = 0x1C, 0x4F


def excess(shared_bytes: int, tensor_columns: int, target: Target, shared_limit: int) -> str | None:
    """The memory that a kernel needs too much of. Triton leaves this check to its own launcher."""
    if shared_bytes > shared_limit:
        return f"needs {shared_bytes} bytes of shared memory, above {shared_limit}"
    if tensor_columns > target.tensor_columns:
        return f"needs {tensor_columns} columns of tensor memory, above {target.tensor_columns}"
    return None


def file_faults(binary: Binary, target: Target, parameter_types: Sequence[str], toolchain: str) -> list[str]:
    """Each reason why a launch would fail, or could not be trusted."""
    if faults := elf_faults(binary, target.hardware, parameter_types):
        return faults
    if binary.threads > _MOST_THREADS:
        return [f"it needs {binary.threads} threads in a block, above {_MOST_THREADS}"]
    try:
        return list(_cubin_faults(binary, target, toolchain)) if target.backend == "cuda" else []
    except (struct.error, LookupError) as error:
        return [f"its ELF structure is damaged ({error})"]


def _cubin_faults(binary: Binary, target: Target, toolchain: str) -> Iterator[str]:
    sections = read_sections(binary.code)
    attributes = dict(cubin_records(sections[f".nv.info.{binary.symbol}"]))
    if _EXIT_OFFSETS not in attributes:
        yield "it has no exit and can only trap, as when a kernel needs too much tensor memory"
    if _ENTRY_FRAGMENTS in attributes and races_on_tensor_memory(triton := version_in(toolchain, "triton")):
        yield f"it uses tensor memory, which Triton {triton} miscompiles: build it again, best with Triton 3.8 or later"
    registers = read_kernel(binary.code).usage.registers
    lanes = blocks_of(binary.threads, _QUARTERS * target.warp_size) * target.warp_size
    if registers > (most := _REGISTERS_PER_QUARTER // lanes // _REGISTER_STEP * _REGISTER_STEP):
        yield f"it needs {registers} registers for each of {binary.threads} threads, above {most}"
