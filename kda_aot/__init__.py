"""Kimi Delta Attention and Gated DeltaNet inference from kernels that were compiled ahead of time."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

# A checkout keeps kernels/, cli/ and tune_configs/ beside this package; a wheel keeps them inside it.
if not os.path.isdir(os.path.join(__path__[0], "kernels")):
    __path__.append(os.path.dirname(__path__[0]))

# Imported on first use: a server pays only for the ops that it calls, and a compile worker never imports torch.
_HOMES = {
    "Batch": "options",
    "Checkpoints": "options",
    "Rule": "options",
    "decode": "ops.decode",
    "decode_packed": "ops.decode",
    "prefill": "ops.prefill",
    "verify": "ops.decode",
}
__all__ = [
    "Batch",
    "Checkpoints",
    "Rule",
    "decode",
    "decode_packed",
    "prefill",
    "verify",
]

if TYPE_CHECKING:
    from .ops.decode import decode, decode_packed, verify
    from .ops.prefill import prefill
    from .options import Batch, Checkpoints, Rule
else:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'kda_aot' has no attribute {name!r}")
        globals()[name] = found = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
