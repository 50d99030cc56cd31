"""The public `preload`, which can be told the model. It imports the config readers only then."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import torch

from ..catalog.entries import Bucket
from ..runtime.preload import Preloaded, preload_buckets

if TYPE_CHECKING:
    from .config import BuildConfig


def preload(
    model: Any = None,
    *,
    tp: int = 1,
    state_dtype: torch.dtype | str | None = None,
    device: torch.device | str | int | None = None,
) -> Preloaded:
    """Load binaries now, so that no call that the bundles cover reads a file. It never compiles.

    Call it before capturing CUDA graphs, and look at the result's `missing` before reporting that a server is ready.

    Args:
        model: A preset's name; a transformers config, as an object, a dict, a config.json or its folder; or the path
            of a build config in YAML. Only its binaries are loaded. Without it, every usable binary is.
        tp: The model's tensor-parallel size.
        state_dtype: That of the model's state pool. The default is each that `kda-aot build` would cover.
        device: The default is the current GPU.
    """
    if model is None and (tp != 1 or state_dtype is not None):
        raise ValueError("tp and state_dtype describe a model, but model is None")
    return preload_buckets(None if model is None else _buckets(model, tp, state_dtype), device)


def _buckets(model: Any, tp: int, state_dtype: object) -> list[Bucket]:
    from . import spellings
    from .config import requested_buckets
    from .sections import Section

    arguments = Section({"tp": tp, "state_dtype": state_dtype}, "preload")
    split, state = arguments.get("tp", spellings.count), arguments.get("state_dtype", spellings.dtype_or_auto, None)
    config = _config(model)
    return requested_buckets([config], [split] if config.models else [], [state] if state else [], tp_name="tp")


def _config(model: Any) -> "BuildConfig":
    from .config import LIMITS, preset_names, read_config, read_preset
    from .hf_config import decode_hf_config, read_hf_config

    if isinstance(model, Mapping) or hasattr(model, "to_dict"):
        return decode_hf_config(dict(model) if isinstance(model, Mapping) else model.to_dict(), "model")
    if not isinstance(model, str | os.PathLike):
        raise TypeError(f"model must be a name, a path or a config, not {type(model).__name__}")
    name = os.fspath(model)
    if name.endswith((".yaml", ".yml")):
        with open(name, "rb") as file:
            return read_config(file.read(LIMITS.size + 1), name)
    is_path = name.endswith(".json") or (name not in preset_names() and os.path.exists(name))
    return read_hf_config(name) if is_path else read_preset(name, "model")
