"""Prefill's scratch memory, from vLLM's workspace, so that vLLM counts it before it sizes the cache."""

import math
from collections.abc import Sequence
from functools import wraps
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from ...ops.workspace import prefill_workspace_bytes
from .._routing import Function

Spec = tuple[tuple[int, ...], torch.dtype]


def worst_case_bytes(vllm_config: Any, heads: int, head_size: int) -> int:
    limits = vllm_config.scheduler_config
    return prefill_workspace_bytes(
        limits.max_num_batched_tokens, heads, limits.max_num_seqs, head_size=head_size,
        dtype=vllm_config.model_config.dtype,
    )  # fmt: skip


def take(specs: Sequence[Spec]) -> list[Tensor] | None:
    """Tensors laid end to end from the start of the workspace, which grows until vLLM locks it. None if it has none."""
    workspace = import_module("vllm.v1.worker.workspace")
    if not workspace.is_workspace_manager_initialized():
        return None
    return workspace.current_workspace_manager().get_simultaneous(*specs)


def widen_flashkda_workspace(specs: Sequence[Spec], size: int) -> tuple[Spec, ...]:
    """A layer's buffers, with its bytes of scratch enough for FlashKDA or for us."""
    widened = tuple(((max(shape[0], size),) if dtype == torch.uint8 else shape, dtype) for shape, dtype in specs)
    take(widened)
    return widened


class SharedScratch:
    """For the layers that bring no scratch. It lies after their checkpoints, which are live during the same call."""

    def __init__(self) -> None:
        self._checkpoint_bytes = self._scratch_bytes = 0

    def reserve(self, checkpoints: Sequence[Spec], size: int) -> None:
        sizes = (math.prod(shape) * dtype.itemsize for shape, dtype in checkpoints)
        self._checkpoint_bytes = max([self._checkpoint_bytes, *sizes])
        self._scratch_bytes = max(self._scratch_bytes, size)
        self.get()

    def get(self) -> Tensor | None:
        """None leaves it to torch's allocator."""
        if not self._scratch_bytes:
            return None
        taken = take([((size,), torch.uint8) for size in (self._checkpoint_bytes, self._scratch_bytes)])
        return taken[1] if taken else None


SCRATCH = SharedScratch()


def with_scratch(dialect: Function, keyword: str = "_workspace") -> Function:
    """A dialect's prefill, given the shared scratch through a keyword that vLLM's function does not have."""

    @wraps(dialect)
    def prefill(*args: Any, **kwargs: Any) -> Any:
        return dialect(*args, **kwargs, **{keyword: SCRATCH.get()})

    return prefill
