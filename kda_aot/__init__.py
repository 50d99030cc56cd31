"""Kimi Delta Attention and Gated DeltaNet inference from kernels that were compiled ahead of time."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

# A checkout keeps kernels/, cli/ and tune_configs/ beside this package; a wheel keeps them inside it.
if not os.path.isdir(os.path.join(__path__[0], "kernels")):
    __path__.append(os.path.dirname(__path__[0]))

# Imported on first use: a server pays only for the ops that it calls, and a compile worker never imports torch.
_HOMES = {
    "Batch": "options",
    "Checkpoints": "options",
    "Cursor": "ring_options",
    "Ring": "ring_options",
    "Rule": "options",
    "activate_beta": "ops.gate",
    "activate_gate": "ops.gate",
    "causal_conv": "ops.conv",
    "causal_conv_update": "ops.conv",
    "chunk_cumsum": "ops.gate",
    "chunk_indices": "ops.chunk_indices",
    "commit_ring": "ops.ring",
    "context_parallel_conv": "ops.context_parallel",
    "context_parallel_prefill": "ops.context_parallel",
    "decode": "ops.decode",
    "decode_fused": "ops.fused",
    "decode_packed": "ops.decode",
    "decode_ring": "ops.ring",
    "gated_rms_norm": "ops.norm",
    "gather_states": "ops.gather",
    "l2norm": "ops.norm",
    "prefill": "ops.prefill",
    "prefill_workspace_bytes": "ops.workspace",
    "preload": "models.preload",
    "stats": "runtime.counters",
    "verify": "ops.decode",
    "verify_ring": "ops.ring",
}
__all__ = [
    "Batch",
    "Checkpoints",
    "Cursor",
    "Ring",
    "Rule",
    "activate_beta",
    "activate_gate",
    "causal_conv",
    "causal_conv_update",
    "chunk_cumsum",
    "chunk_indices",
    "commit_ring",
    "context_parallel_conv",
    "context_parallel_prefill",
    "decode",
    "decode_fused",
    "decode_packed",
    "decode_ring",
    "gated_rms_norm",
    "gather_states",
    "l2norm",
    "prefill",
    "prefill_workspace_bytes",
    "preload",
    "stats",
    "verify",
    "verify_ring",
]

if TYPE_CHECKING:
    from .models.preload import preload
    from .ops.chunk_indices import chunk_indices
    from .ops.context_parallel import context_parallel_conv, context_parallel_prefill
    from .ops.conv import causal_conv, causal_conv_update
    from .ops.decode import decode, decode_packed, verify
    from .ops.fused import decode_fused
    from .ops.gate import activate_beta, activate_gate, chunk_cumsum
    from .ops.gather import gather_states
    from .ops.norm import gated_rms_norm, l2norm
    from .ops.prefill import prefill
    from .ops.ring import commit_ring, decode_ring, verify_ring
    from .ops.workspace import prefill_workspace_bytes
    from .options import Batch, Checkpoints, Rule
    from .ring_options import Cursor, Ring
    from .runtime.counters import stats
else:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'kda_aot' has no attribute {name!r}")
        globals()[name] = found = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
