"""What a cubin or hsaco says of itself, to hold against what its manifest says."""

import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgpack

from ..catalog.binaries import Binary
from ..catalog.targets import Target

_MACHINE_CUDA, _MACHINE_AMDGPU = 190, 224
_AMD_ARCHITECTURES = {0x3F: "gfx90a", 0x4C: "gfx942", 0x4F: "gfx950", 0x41: "gfx1100", 0x4A: "gfx1151", 0x4E: "gfx1201"}
_AMD_METADATA_NOTE = 32
_NV_SIZED_RECORD, _NV_REQUIRED_BLOCK, _NV_PARAMETER = 4, 0x10, 0x17
_NV_STACK_BYTES, _NV_REGISTERS = 0x12, 0x2F
_SCRATCH_POINTERS = ("*global_scratch", "*profile_scratch")


class Usage(NamedTuple):
    """What one thread takes."""

    registers: int  # on AMD the vector registers, with the accumulators
    spill_bytes: int  # its stack, which in a Triton kernel holds what did not fit the registers


class ElfKernel(NamedTuple):
    architecture: str
    symbol: str
    threads: int
    parameters: list[tuple[int, int]]  # the offset and size of each
    usage: Usage


def read_kernel(code: bytes) -> ElfKernel:
    """Raises ValueError for anything but a GPU binary with one kernel."""
    if code[:6] != b"\x7fELF\x02\x01":
        raise ValueError("it is not a 64-bit little-endian ELF file")
    try:
        (machine,), (flags,) = struct.unpack_from("<H", code, 18), struct.unpack_from("<I", code, 48)
        if machine == _MACHINE_CUDA:
            # The SM number moved up a byte in ABI version 8.
            return _read_cubin(f"sm{(flags if code[8] < 8 else flags >> 8) & 0xFF}", read_sections(code))
        if machine == _MACHINE_AMDGPU:
            return _read_hsaco(_AMD_ARCHITECTURES.get(flags & 0xFF, f"AMD GPU {flags & 0xFF:#x}"), read_sections(code))
    except (struct.error, LookupError, TypeError, ValueError, msgpack.UnpackException) as error:
        raise ValueError(f"its ELF structure is damaged ({error})") from None
    raise ValueError(f"it is for ELF machine {machine}, which is no GPU")


def elf_faults(binary: Binary, target: Target, parameter_types: Sequence[str]) -> list[str]:
    """Each way in which the file disagrees with how it would be launched. It does not state its shared memory."""
    try:
        found = read_kernel(binary.code)
    except ValueError as error:
        return [str(error)]
    faults = [
        f"its {what} is {actual}, not {expected}"
        for what, actual, expected in (
            ("architecture", found.architecture, target.name),
            ("symbol", found.symbol, binary.symbol),
            ("block size", found.threads, binary.threads),
        )
        if actual != expected
    ]
    layout = list(_natural_layout([*parameter_types, *_SCRATCH_POINTERS]))
    if len(found.parameters) != len(layout):
        faults.append(f"it takes {len(found.parameters)} parameters, not {len(layout)}")
    elif found.parameters != layout:
        faults.append("its parameters have other offsets or sizes than declared")
    return faults


def _natural_layout(types: Sequence[str]) -> Iterator[tuple[int, int]]:
    end = 0
    for kind in types:
        size = 4 if kind in ("i32", "fp32") else 8
        offset = -(-end // size) * size
        end = offset + size
        yield offset, size


def read_sections(code: bytes) -> dict[str, bytes]:
    (table,), (entry_size, count, names_at) = struct.unpack_from("<Q", code, 40), struct.unpack_from("<3H", code, 58)
    headers = [struct.unpack_from("<I20xQQ", code, table + number * entry_size) for number in range(count)]
    names = code[headers[names_at][1] :]
    return {names[name : names.index(0, name)].decode(): code[offset : offset + size] for name, offset, size in headers}


def _read_cubin(architecture: str, sections: dict[str, bytes]) -> ElfKernel:
    def most(wanted: int) -> int:
        """There is a record for each function."""
        values = (value for attribute, value in cubin_records(sections[".nv.info"]) if attribute == wanted)
        return max(int(struct.unpack("<II", value)[1]) for value in values)

    kernels, usage = [], Usage(most(_NV_REGISTERS), most(_NV_STACK_BYTES))
    for name, section in sections.items():
        if name.startswith(".nv.info."):
            threads, parameters = 0, {}
            for attribute, value in cubin_records(section):
                if attribute == _NV_REQUIRED_BLOCK:
                    x, y, z = struct.unpack("<3I", value)
                    threads = x * y * z
                elif attribute == _NV_PARAMETER:
                    _, ordinal, offset, word = struct.unpack("<IHHI", value)
                    parameters[ordinal] = offset, word >> 18
            ordered = [parameters[ordinal] for ordinal in sorted(parameters)]
            kernels.append(ElfKernel(architecture, name.removeprefix(".nv.info."), threads, ordered, usage))
    (kernel,) = (kernel for kernel in kernels if kernel.parameters)  # the others are device functions
    return kernel


def cubin_records(section: bytes) -> Iterator[tuple[int, bytes]]:
    position = 0
    while position < len(section):
        form, attribute, size = struct.unpack_from("<BBH", section, position)
        position += 4
        if form == _NV_SIZED_RECORD:
            yield attribute, section[position : position + size]
            position += size


def _read_hsaco(architecture: str, sections: dict[str, bytes]) -> ElfKernel:
    notes, position = sections[".note"], 0
    while True:
        name_size, size, kind = struct.unpack_from("<3I", notes, position)
        start = position + 12 + -(-name_size // 4) * 4
        if kind == _AMD_METADATA_NOTE:
            break
        position = start + -(-size // 4) * 4
    (kernel,) = msgpack.unpackb(notes[start : start + size])["amdhsa.kernels"]
    # The runtime fills in the hidden ones.
    given = [argument for argument in kernel[".args"] if not argument[".value_kind"].startswith("hidden_")]
    parameters = [(argument[".offset"], argument[".size"]) for argument in given]
    usage = Usage(kernel[".vgpr_count"], kernel[".private_segment_fixed_size"])
    return ElfKernel(architecture, kernel[".name"], kernel[".max_flat_workgroup_size"], parameters, usage)
