"""Prefill's scratch memory, from vLLM's workspace, so that vLLM counts it before it sizes the cache."""

import inspect
import math
from collections.abc import Sequence
from functools import cache, wraps
from importlib import import_module
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from ...ops.workspace import prefill_workspace_bytes
from .._hooks import Function

Spec = tuple[tuple[int, ...], torch.dtype]
WORKSPACE = "vllm.v1.worker.workspace"
# For the `reads` of a hook that comes here.
READS = tuple(
    f"{WORKSPACE}:{name}"
    for name in ("is_workspace_manager_initialized", "current_workspace_manager", "get_simultaneous")
)
_ALIGNMENT = 256


def worst_case_bytes(vllm_config: Any, heads: int, head_size: int) -> int:
    limits = vllm_config.scheduler_config
    return prefill_workspace_bytes(
        limits.max_num_batched_tokens, heads, limits.max_num_seqs, head_size=head_size,
        dtype=vllm_config.model_config.dtype,
    )  # fmt: skip


def take(specs: Sequence[Spec]) -> list[Tensor] | None:
    """Tensors laid end to end from the start of the workspace, which grows until vLLM locks it. None if it has none."""
    workspace = _workspace()
    if not workspace.is_workspace_manager_initialized():
        return None
    return workspace.current_workspace_manager().get_simultaneous(*specs)


@cache
def _workspace() -> ModuleType:
    return import_module(WORKSPACE)


def widen_flashkda_workspace(specs: Sequence[Spec], size: int) -> tuple[Spec, ...]:
    """A layer's buffers, with its bytes of scratch enough for FlashKDA or for us."""
    widened = tuple(((max(shape[0], size),) if dtype == torch.uint8 else shape, dtype) for shape, dtype in specs)
    take(widened)
    return widened


class SharedScratch:
    """For the layers that bring no scratch. It lies after their checkpoints, which are live during the same call."""

    def __init__(self) -> None:
        self._start = self._size = 0

    def reserve(self, size: int, checkpoints: Spec | None = None) -> None:
        before = math.prod(checkpoints[0]) * checkpoints[1].itemsize if checkpoints else 0
        self._start, self._size = max(self._start, -(-before // _ALIGNMENT) * _ALIGNMENT), max(self._size, size)
        self.get()

    def get(self, checkpoints: Tensor | None = None) -> Tensor | None:
        """None leaves it to torch's allocator: nothing is reserved, or these checkpoints lie where it was."""
        if not self._size or (taken := take([((self._start + self._size,), torch.uint8)])) is None:
            return None
        scratch = taken[0][self._start :] if self._start else taken[0]
        if checkpoints is not None and -checkpoints.nbytes < checkpoints.data_ptr() - scratch.data_ptr() < self._size:
            return None
        return scratch


SCRATCH = SharedScratch()


def with_scratch(dialect: Function, keyword: str) -> Function:
    """A dialect's prefill, given the shared scratch through a keyword that vLLM's function does not have."""
    place = list(inspect.signature(dialect).parameters).index("checkpoint_state")

    @wraps(dialect)
    def prefill(*args: Any, **kwargs: Any) -> Any:
        kwargs[keyword] = SCRATCH.get(args[place] if place < len(args) else kwargs.get("checkpoint_state"))
        return dialect(*args, **kwargs)

    return prefill
