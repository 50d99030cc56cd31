"""The checks of `l2norm` and `gated_rms_norm`."""

import math
from typing import Any

from ...catalog.arguments import FLOAT_DTYPES
from ...catalog.entries import Value, Workload
from ...catalog.norm import GATED, GENERAL, OP, SIZES, size_for
from ..call import Call, Job, View
from ..declaration import READ, reading, replacing
from ..dispatcher import Dispatcher
from ..layouts import check_vector, in_vectors, merge_axes, require_countable
from ..operand import Operand
from ..structures import as_rows, as_weights

ACTIVATIONS = ("sigmoid", "silu")
_MAX_TOKEN_STRIDE = 1 << 22
_FP8 = "float8_e4m3fn"
_ROWS = {"x": READ, "out": replacing("x"), "gate": READ, "residual": READ, "residual_out": replacing("residual")}


def _check_gated(call: Call) -> Job:
    call.required("gate")
    return _check(call, mean=True, silu=call.choice("activation", ACTIVATIONS) == "silu")


def _check(call: Call, mean: bool = False, silu: bool = False) -> Job:
    x, eps = call.required("x"), call.non_negative("eps")
    if not x.rank or not 0 < x.shape[-1] <= SIZES[-1]:
        raise ValueError(f"x must have a last axis of 1 to {SIZES[-1]} elements, but its shape is {list(x.shape)}")
    fp8_scale = call.optional("scale")
    given = [operand for operand in map(call.optional, _ROWS) if operand is not None]
    for operand in given:
        operand.require_dtype([_FP8] if fp8_scale and operand.name == "out" else FLOAT_DTYPES)
        operand.require_shape(*x.shape, meaning="of x")
    if fp8_scale is not None and fp8_scale.require_dtype().elements != 1:
        raise ValueError(f"scale must hold one value, not {list(fp8_scale.shape)}")
    size, row_count = int(x.shape[-1]), require_countable("x", math.prod(x.shape[:-1]), "rows")
    weight, bias = (check_vector(call.optional(name), size) for name in ("weight", "bias"))
    rows = {operand.name: operand for operand in merge_axes(given, 0, x.rank - 1, into=3)}
    share = 1 / size if mean else 1.0
    features: dict[str, Value] = {
        "size": size_for(size),
        "dtype": x.dtype,
        "aligned": in_vectors(*rows.values()),
    }

    def arguments() -> dict[str, Any]:
        tiled = dict(zip(rows, _longer_axis_as_tokens(list(rows.values())), strict=True))
        if fp8_scale is not None:
            tiled["out"] = tiled["out"]._replace(dtype=x.dtype)  # the kernel goes by the scale
        batch_size, length, head_count = tiled["x"].shape[:3]
        return {name: as_rows(tiled.get(name)) for name in _ROWS} | {
            "weight": as_weights(weight),
            "bias": as_weights(bias),
            "fp8_scale": as_weights(fp8_scale and fp8_scale._replace(strides=(0,))),
            "batch_size": batch_size,
            "heads": head_count,
            "length": length,
            "size": size,
            "share": share,
            "eps": eps,
            "silu": int(silu),
            "kernel": (GATED if bias is None and _is_usual(tiled, weight) else GENERAL).name,
        }

    def on_cpu(view: View) -> None:
        from ...cpu.norm import normalize

        tensors = {name: view(rows.get(name)) for name in _ROWS}
        normalize(
            **tensors, weight=view(weight), bias=view(bias), fp8_scale=view(fp8_scale), share=share, eps=eps, silu=silu
        )

    heads = max(x.shape[-2], 1) if x.rank > 2 else 1
    return Job(OP, features, heads, heads, Workload(1, row_count // heads), arguments, on_cpu)


def _is_usual(rows: dict[str, Operand], weight: Operand | None) -> bool:
    x = rows["x"]
    if rows.keys() != {"x", "gate", "out"} or weight is None or weight.dtype not in (x.dtype, "fp32"):
        return False
    return (
        x.shape[0] == 1
        and all(row.dtype == x.dtype for row in rows.values())
        and in_vectors(weight, *rows.values()) == 1
    )


def _longer_axis_as_tokens(operands: list[Operand]) -> list[Operand]:
    """A program takes several tokens of one head, and addresses them with 32 bits."""
    _, tokens, heads, _ = operands[0].shape
    if heads <= tokens or any(operand.strides[2] > _MAX_TOKEN_STRIDE for operand in operands):
        return operands
    return [operand.swap_axes(1, 2) for operand in operands]


L2_NORM = Dispatcher(_check, {"x": READ, "out": replacing("x")}, ("eps",))
GATED_NORM = Dispatcher(_check_gated, _ROWS | reading("weight", "bias", "scale"), ("eps", "activation"))
