"""The hooks against an engine's source, which is all that the older releases' environments hold."""

import ast
import inspect
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from kda_aot.plugins._fitting import fit_table
from kda_aot.plugins._source import definition, parse_module

from .conftest import ENGINE

PLUGIN = import_module(f"kda_aot.plugins.{ENGINE}._table")
FITTING = fit_table(PLUGIN.TABLE)
FITS = [fit for fits in (*FITTING.layers.values(), FITTING.general) for fit in fits]
HOOKS = list(dict.fromkeys(hook for fit in FITS if not fit.reasons for hook in fit.group.hooks))


def test_every_group_fits():
    assert {fit.group.name: fit.reasons for fit in FITS if fit.reasons} == {}


@cache
def engine_sources():
    root = Path(find_spec(ENGINE).origin).parent
    return {
        ".".join((ENGINE, *path.relative_to(root).with_suffix("").parts)): path.read_text()
        for path in root.rglob("*.py")
    }


def callers(hook):
    """Each module whose calls by a name reach this hook, with that name."""
    name = hook.path.rpartition(".")[2]
    if hook.at:
        return [(module, alias) for module, alias in hook.places() if parse_module(module)]
    if name == "extend":  # the dispatchers pass on what the back ends give them
        return [(module, name) for module in ([PLUGIN.KDA] if "KDA" in hook.path else [PLUGIN.GDN])]
    if name == "commit":
        return [("vllm.models.kimi_k3.nvidia.kda_metadata", name)]
    found = [hook.module]
    if "." not in hook.path:
        found += [module for module, text in engine_sources().items() if name in text and imports(module, hook, name)]
    return [(module, name) for module in dict.fromkeys(found)]


def imports(module, hook, name):
    """Whether it imports the hook's module, or `name` from that or from the package that passes it on."""
    package, _, last = hook.module.rpartition(".")
    return any(
        ((node.module in (hook.module, package) or node.level) and alias.name == name)
        or (node.module, alias.name) == (package, last)
        for node in ast.walk(parse_module(module))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    )


def calls_of(module, name):
    for node in ast.walk(parse_module(module)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None)) == name:
            yield node


# What the engine passes only in a mode whose calls go back.
GO_BACK = {
    "causal_conv1d_fn": {"output_split_size"},
    "fused_sigmoid_gating_delta_rule_update": {"round_beta_to_input_dtype"},
    "TritonGDNKernel.extend": {"out", "output_indices"},
}


@pytest.mark.parametrize("hook", [hook for hook in HOOKS if not hook.around], ids=lambda hook: hook.name)
def test_no_call_site_passes_an_argument_that_we_lack(hook):
    ours, theirs = inspect.signature(hook.ours).parameters, definition(hook.target).args
    order = [argument.arg for argument in theirs.args]
    named = {*order, *(argument.arg for argument in theirs.kwonlyargs)}
    takes_any = any(each.kind is each.VAR_KEYWORD for each in ours.values())
    sites = {f"{module}:{node.lineno}": node for module, name in callers(hook) for node in calls_of(module, name)}
    assert sites
    for where, node in sites.items():
        passed = {*order[: len(node.args) + ("." in hook.path)], *(keyword.arg for keyword in node.keywords)} - {None}
        unknown = {name for name in passed if name not in ours and (name in named or not takes_any)}
        assert unknown <= GO_BACK.get(hook.path, set()), where


@pytest.mark.skipif(ENGINE != "vllm", reason="SGLang has no such group")
def test_a_log_decay_is_kept_only_if_every_maker_of_flashinfers_gate_is_hooked():
    makers = {hook.path for hook in HOOKS if hook.ours is PLUGIN._gdn.keep_log_decay}
    assert bool(makers) == (FITTING.release in PLUGIN.TABLE.releases)
    readers = [module for module, text in engine_sources().items() if "_forward_flashinfer_prefill" in text]
    calls = [node for node in ast.walk(parse_module(PLUGIN.QWEN)) if isinstance(node, ast.Call)]
    asking = {node.func.id for node in calls if "output_g_exp" in [keyword.arg for keyword in node.keywords]}
    assert not makers or (readers, asking) == ([PLUGIN.QWEN], makers)
