"""The checks of `l2norm` and `gated_rms_norm`."""

import math
from typing import Any

from ...catalog.counts import power_of_two
from ...catalog.entries import Value, Workload
from ...catalog.norm import OP, SIZES
from ...dispatch.dispatcher import Dispatcher
from ...dispatch.layouts import check_vector, in_vectors, merge_axes, require_countable
from ...dispatch.structures import as_rows, as_weights
from ..call import Call, Job, View
from ..declaration import READ, WRITTEN, reading

ACTIVATIONS = ("sigmoid", "silu")
_ROWS = {"x": READ, "out": WRITTEN, "gate": READ, "residual": READ, "residual_out": WRITTEN}


def _check_gated(call: Call) -> Job:
    call.required("gate")
    return _check(call, mean=True, silu=call.choice("activation", ACTIVATIONS) == "silu")


def _check(call: Call, mean: bool = False, silu: bool = False) -> Job:
    x, eps = call.required("x"), call.non_negative("eps")
    if not x.rank or not 0 < x.shape[-1] <= SIZES[-1]:
        raise ValueError(f"x must have a last axis of 1 to {SIZES[-1]} elements, but its shape is {list(x.shape)}")
    given = [operand for operand in map(call.optional, _ROWS) if operand is not None]
    for operand in given:
        operand.require_dtype().require_shape(*x.shape, meaning="of x")
    size, row_count = int(x.shape[-1]), require_countable("x", math.prod(x.shape[:-1]), "rows")
    weight, bias = (check_vector(call.optional(name), size) for name in ("weight", "bias"))
    rows = {operand.name: operand for operand in merge_axes(given, 0, x.rank - 1, into=3)}
    share = 1 / size if mean else 1.0
    features: dict[str, Value] = {
        "size": max(power_of_two(size), SIZES[0]),
        "dtype": x.dtype,
        "aligned": in_vectors(*rows.values()),
    }

    def arguments() -> dict[str, Any]:
        return {name: as_rows(rows.get(name)) for name in _ROWS} | {
            "weight": as_weights(weight),
            "bias": as_weights(bias),
            "row_count": row_count,
            "heads": rows["x"].shape[2],
            "length": rows["x"].shape[1],
            "size": size,
            "share": share,
            "eps": eps,
            "silu": int(silu),
        }

    def on_cpu(view: View) -> None:
        from ...cpu.norm import normalize

        tensors = {name: view(rows.get(name)) for name in _ROWS}
        normalize(**tensors, weight=view(weight), bias=view(bias), share=share, eps=eps, silu=silu)

    heads = max(x.shape[-2], 1) if x.rank > 2 else 1
    return Job(OP, features, heads, heads, Workload(1, row_count // heads), arguments, on_cpu)


L2_NORM = Dispatcher(_check, {"x": READ, "out": WRITTEN}, ("eps",))
GATED_NORM = Dispatcher(_check_gated, _ROWS | reading("weight", "bias"), ("eps", "activation"))
