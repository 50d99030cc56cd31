"""`enable()` registers our ops as a back end of fla-core, for inference. FLA_KDA_AOT=0 turns it off again."""

import inspect
from functools import cache
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from ..compat import fla as dialect
from ..refusals import refuse
from ..runtime.library import LOGGER
from ._hooks import Function
from ._routing import route

__all__ = ["enable"]

_PRIORITY = 2  # the lowest wins, and FlashKDA has 3


@cache
def enable() -> None:
    """Serve `chunk_kda`, `fused_recurrent_kda` and `chunk_gated_delta_rule`. FLA offers no hook for GDN's decode."""
    try:
        backends = import_module("fla.backends")
    except ModuleNotFoundError as error:
        raise ImportError(f"kda-aot's FLA back end needs fla-core 0.6 or later: {error}") from error
    chunk_kda = import_module("fla.ops.kda.chunk").chunk_kda
    recurrent = import_module("fla.ops.kda.fused_recurrent").fused_recurrent_kda_fwd
    chunk_gdn = import_module("fla.ops.gated_delta_rule.chunk").chunk_gated_delta_rule
    for family, function, ours in (
        ("kda", chunk_kda, dialect.chunk_kda),
        ("kda", recurrent, _fused_recurrent_kda_fwd),
        ("gated_delta_rule", chunk_gdn, dialect.chunk_gated_delta_rule),
    ):
        backend = _backend(backends.BaseBackend, inspect.unwrap(function), ours)
        try:
            backends.register(function)(backend)
        except KeyError:  # this release of FLA dispatches it with its whole family
            backends.register(family)(backend)


def _backend(base: type, default: Function, ours: Function) -> type:
    """FLA finds a back end's methods by the name of the function that it dispatches."""
    name = default.__name__
    members = {
        "backend_type": "kda_aot",
        "env_var": "FLA_KDA_AOT",
        "priority": _PRIORITY,
        name: staticmethod(route(f"{default.__module__}.{name}", default, ours, LOGGER)),
        f"{name}_verifier": staticmethod(_verify),
    }
    return type("KdaAotBackend", (base,), members)


def _verify(*args: Any, **kwargs: Any) -> tuple[bool, str | None]:
    """Declining here lets FLA's other back ends have their turn."""
    tensors = (value for value in (*args, *kwargs.values()) if isinstance(value, Tensor))
    if torch.is_grad_enabled() and any(tensor.requires_grad for tensor in tensors):
        return False, "kda-aot does not implement gradients"
    return True, None


def _fused_recurrent_kda_fwd(
    *,
    inplace_final_state: bool = True,
    ssm_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    out: Tensor | None = None,
    **options: Any,
) -> dialect.Result:
    """In the form that FLA's `fused_recurrent_kda` calls: by keyword, and not in place."""
    refuse(
        inplace_final_state=inplace_final_state,
        ssm_state_indices=ssm_state_indices,
        num_accepted_tokens=num_accepted_tokens,
        out=out,
    )
    return dialect.fused_recurrent_kda(**options)
