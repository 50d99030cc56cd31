"""vLLM's settings that we follow, and those that must follow ours."""

import hashlib
import os
from collections.abc import Iterable
from importlib import import_module
from typing import Any

from ... import __version__
from .._hooks import Function
from ._scratch import worst_case_bytes

RAY_ENV = "vllm.ray.ray_env"


def is_batch_invariant() -> bool:
    """As vLLM reads it."""
    return bool(int(os.environ.get("VLLM_BATCH_INVARIANT", "0")))


def variables_for_ray(original: Function, *args: Any, **kwargs: Any) -> set[str]:
    """The engines that Ray starts for data parallelism get only the variables that vLLM lists."""
    ours = {name for name in os.environ if name.startswith("KDA_AOT_")}
    return original(*args, **kwargs) | (ours - import_module(RAY_ENV).RAY_NON_CARRY_OVER_ENV_VARS)


def plan_fingerprint(theirs: str, vllm_config: Any, serving: Iterable[str]) -> str:
    """A saved plan sizes the cache, so it holds only with the hooks and the scratch that it was profiled with."""
    factors = theirs, __version__, worst_case_bytes(vllm_config, heads=1, head_size=128), *serving
    return hashlib.sha256(repr(factors).encode()).hexdigest()[: len(theirs)]
