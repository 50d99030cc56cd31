"""What a compile produces."""

from typing import NamedTuple


class Binary(NamedTuple):
    """A cubin or hsaco, with what its launch needs beyond the kernel's spec."""

    code: bytes
    symbol: str
    threads: int
    shared_bytes: int
    scratch_bytes: int  # of global memory, per block
    tensor_columns: int = 0  # of tensor memory. Only a compile gives it, as a launch does not need it
