"""What `kda-aot doctor` reports of the engines. It reads their source, and imports neither."""

from importlib.util import find_spec
from typing import Any

from ._engine import SETTINGS
from ._fitting import Fit, fit_table
from .sglang._table import TABLE as SGLANG
from .vllm._table import TABLE as VLLM

TABLES = VLLM, SGLANG


def installed_engines() -> list[dict[str, Any]]:
    reports = []
    for table in TABLES:
        # A bare folder of that name is only a namespace package.
        if (spec := find_spec(table.package)) and spec.origin:
            fitting = fit_table(table)
            layers = fitting.layers | ({"any model": fitting.general} if fitting.general else {})
            groups = [_describe(layer, fit) for layer, fits in layers.items() for fit in fits]
            reports.append(
                {"name": table.package, "version": fitting.release, "written_for": [*table.releases], "groups": groups}
            )
    return reports


def bad_settings() -> list[str]:
    """Each would stop an engine's start-up."""
    problems = []
    for read_setting in SETTINGS:
        try:
            read_setting()
        except ValueError as error:
            problems.append(str(error))
    return problems


def _describe(layer: str, fit: Fit) -> dict[str, Any]:
    return {"layer": layer, "name": fit.group.name, "fits": not fit.reasons, "reasons": list(fit.reasons)}
