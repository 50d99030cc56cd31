"""The L2 norm and the gated RMS norm, along the last axis."""

import math

from torch import Tensor

from ..catalog.entries import Plan, Value, Workload, power_of_two
from ..catalog.norm import OP, SIZES
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, dense_like
from .layouts import blocks_of, check_vector, in_vectors, merge_axes, require_countable
from .structures import as_rows, as_weights

ACTIVATIONS = ("sigmoid", "silu")
_ROWS = ("x", "out", "gate", "residual", "residual_out")


def l2norm(x: Tensor, *, eps: float = 1e-6, out: Tensor | None = None) -> Tensor:
    """x / sqrt(sum of squares + eps) along the last axis, in fp32. `out` may be x, or have another float dtype."""
    if out is None:
        out = dense_like("x", x)
    _L2.run((x, out), (eps,))
    return out


def gated_rms_norm(
    x: Tensor,
    gate: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    activation: str = "sigmoid",
    eps: float = 1e-5,
    residual: Tensor | None = None,
    residual_out: Tensor | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """(x / sqrt(mean of squares + eps) * weight + bias) * activation(gate) along the last axis, in fp32.

    Args:
        x, gate: [..., D].
        weight, bias: [D].
        activation: "sigmoid" or "silu".
        residual: Shaped like x, and added to it first.
        residual_out: Receives that sum. It may be `residual`.
        out: Receives the output, in any float dtype. It may be x.
    """
    if out is None:
        out = dense_like("x", x)
    _GATED.run((x, out, gate, residual, residual_out, weight, bias), (eps, activation))
    return out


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
        if operand.name in ("out", "residual_out"):
            operand.require_writable()
    size, row_count = x.shape[-1], require_countable("x", math.prod(x.shape[:-1]), "rows")
    weight, bias = (check_vector(call.optional(name), size) for name in ("weight", "bias"))
    rows = {operand.name: operand for operand in merge_axes(given, 0, x.rank - 1, into=3)}
    share = 1 / size if mean else 1.0
    features: dict[str, Value] = {
        "size": max(power_of_two(size), SIZES[0]),
        "dtype": x.dtype,
        "aligned": in_vectors(*rows.values()),
    }

    def grids(plan: Plan, scratch: Scratch) -> dict[str, Grid]:
        arguments = {name: as_rows(rows.get(name)) for name in _ROWS} | {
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
        return {OP.name: Grid(blocks_of(row_count, plan.configs[OP.name]["BLOCK_R"]), arguments)}

    def on_cpu(view: View) -> None:
        from ..cpu.norm import normalize

        tensors = {name: view(rows.get(name)) for name in _ROWS}
        normalize(**tensors, weight=view(weight), bias=view(bias), share=share, eps=eps, silu=silu)

    heads = max(x.shape[-2], 1) if x.rank > 2 else 1
    return Job(OP, features, heads, heads, Workload(1, row_count // heads), grids, on_cpu)


_L2 = Dispatcher(_check, ("x", "out"), ("eps",))
_GATED = Dispatcher(_check_gated, (*_ROWS, "weight", "bias"), ("eps", "activation"))
