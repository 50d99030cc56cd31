"""What differs in Gluon between Triton 3.6, 3.8 and 3.9."""

import triton
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy

# Renamed after 3.6.
barrier = getattr(gl, "barrier", None) or gl.thread_barrier
async_load = getattr(async_copy, "async_load", None) or async_copy.async_copy_global_to_shared
# Renamed after 3.8.
reinterpret = getattr(gl.shared_memory_descriptor, "reinterpret", None) or gl.shared_memory_descriptor._reinterpret
# This release puts a barrier before each arrival at an mbarrier. It is undocumented, so no other is trusted to.
ARRIVAL_HAS_BARRIER = gl.constexpr(triton.__version__.startswith("3.8."))
