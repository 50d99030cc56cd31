"""`enable()` makes the KDA and Gated DeltaNet models of transformers use our ops, on a GPU or the CPU."""

import re
from functools import partial
from types import ModuleType
from typing import Any

from torch import Tensor

from ..compat import fla
from ..runtime.library import LOGGER
from ._hooks import Function
from ._imports import ImportWatcher
from ._packing import run_packed, run_step
from ._routing import route

__all__ = ["disable", "enable"]


def enable() -> None:
    """It reaches models that are already loaded, and later ones. Calls that need gradients stay with transformers."""
    global _watcher
    if _watcher is None:
        _watcher = ImportWatcher(lambda name: _MODEL_MODULE.fullmatch(name) is not None, _patch)
        _watcher.start()


def disable() -> None:
    """Give transformers its own functions back."""
    global _watcher
    if _watcher is not None:
        _watcher.stop()
        _watcher = None
    while _originals:
        setattr(*_originals.pop())


def _adapt(dialect: Function, is_decode: bool = False) -> Function:
    def ours(
        query: Tensor,
        key: Tensor,
        value: Tensor,
        g: Tensor,
        beta: Tensor,
        *,
        initial_state: Tensor | None = None,
        output_final_state: bool = False,
        use_qk_l2norm_in_kernel: bool = False,
        cu_seqlens: Tensor | None = None,
        **model_inputs: Any,
    ) -> Any:
        """A layer passes along every keyword that its model was given."""
        inputs = {"q": query, "k": key, "v": value, "g": g, "beta": beta}
        recurrence = partial(
            dialect,
            output_final_state=output_final_state,
            use_qk_l2norm_in_kernel=use_qk_l2norm_in_kernel,
            cp_context=model_inputs.get("cp_context"),
        )
        if is_decode and initial_state is not None and query.shape[1] == 1:
            return run_step(recurrence, inputs, initial_state, cu_seqlens)
        return run_packed(recurrence, inputs, initial_state, cu_seqlens, model_inputs)

    return ours


def _patch(module: ModuleType) -> None:
    for name, ours in _FUNCTIONS.items():
        if (original := vars(module).get(name)) is not None:
            _originals.append((module, name, original))
            setattr(module, name, route(f"{module.__name__}.{name}", original, ours, LOGGER))


_MODEL_MODULE = re.compile(r"transformers\.models\.\w+\.modeling_\w+")
# Every model file has its own copy of these, under the same names.
_FUNCTIONS = {
    "chunk_kimi_delta_attention": _adapt(fla.chunk_kda),
    "recurrent_kimi_delta_attention": _adapt(fla.fused_recurrent_kda, is_decode=True),
    "torch_chunk_gated_delta_rule": _adapt(fla.chunk_gated_delta_rule),
    "torch_recurrent_gated_delta_rule": _adapt(fla.fused_recurrent_gated_delta_rule, is_decode=True),
}
_watcher: ImportWatcher | None = None
_originals: list[tuple[ModuleType, str, Function]] = []
