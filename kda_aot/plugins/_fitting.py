"""Which of a table's groups fit the engine that is installed."""

from collections.abc import Sequence
from importlib import metadata
from typing import NamedTuple

from ._hooks import Group, Table
from ._source import definition, differences, forget_sources, parse_module


class Fit(NamedTuple):
    group: Group
    reasons: tuple[str, ...]  # why it does not fit; none if it does


class Fitting(NamedTuple):
    release: str | None
    layers: dict[str, list[Fit]]  # by the layer's name, with one for each name of a group
    unseen: dict[str, str]  # the layers that would be built unnoticed, and why
    general: list[Fit]


def fit_table(table: Table) -> Fitting:
    release = next((found.version for found in metadata.distributions(name=table.package)), None)
    try:
        unseen = {
            layer.name: f"{layer.constructor.replace(':', '.')} is gone"
            for layer in table.layers
            if definition(layer.constructor) is None
        }
        layers = {layer.name: _fit_groups(layer.groups, release, unseen.get(layer.name)) for layer in table.layers}
        return Fitting(release, layers, unseen, _fit_groups(table.groups, release, None))
    finally:
        forget_sources()


def _fit_groups(groups: Sequence[Group], release: str | None, common_reason: str | None) -> list[Fit]:
    fits: dict[str, Fit] = {}
    for group in groups:
        if group.recent and not any(parse_module(hook.module) for hook in group.hooks):
            continue
        if group.name not in fits or fits[group.name].reasons:
            fit = Fit(group, (common_reason,) if common_reason else _reasons(group, release, fits))
            # If no form fits, the nearest explains it best.
            fits[group.name] = min(fit, fits.get(group.name, fit), key=lambda each: len(each.reasons))
    return list(fits.values())


def _reasons(group: Group, release: str | None, earlier: dict[str, Fit]) -> tuple[str, ...]:
    if group.needs and earlier[group.needs].reasons:
        return (f"it goes with {group.needs}",)
    reasons = list(dict.fromkeys(reason for hook in group.hooks for reason in differences(hook)))
    if group.releases and str(release).partition("+")[0] not in group.releases:
        reasons.append(f"it is only for {' and '.join(group.releases)}")
    return tuple(reasons)
