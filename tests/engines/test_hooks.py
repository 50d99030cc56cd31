import ast
import os
import subprocess
import sys
from functools import cache, reduce
from importlib import import_module, metadata
from pathlib import Path

import pytest

from kda_aot.plugins import counts
from kda_aot.plugins._signatures import our_signature, parse_module

from .conftest import ENGINE, LOADERS

TABLE = import_module(f"kda_aot.plugins.{ENGINE}._table")
SERVING = [hook for hook in TABLE.HOOKS if not hook.around]
each_hook = pytest.mark.parametrize("hook", TABLE.HOOKS, ids=lambda hook: hook.name)


def test_it_is_the_release_that_the_plugin_names():
    assert metadata.version(ENGINE) == TABLE.ENGINE._release


def test_the_engines_loader_installed_every_hook():
    assert TABLE.ENGINE.hooks == TABLE.HOOKS


def test_it_is_inert_without_the_variable():
    module, loader = LOADERS[ENGINE]
    script = f"import sys, {module} as p; p.{loader}(); print(*sorted(m for m in sys.modules if m[:7] == 'kda_aot'))"
    environment = {name: value for name, value in os.environ.items() if name != "KDA_AOT_PLUGIN"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=sys.prefix, text=True)
    plugins = [f"kda_aot.plugins.{name}" for name in ("_counts", "_switch", ENGINE)]
    assert output.splitlines()[-1].split() == ["kda_aot", "kda_aot.plugins", *plugins]


@each_hook
def test_the_name_exists_and_is_ours(hook):
    for module, path in hook.places():
        imported = import_module(module)
        if (module, path) == (getattr(TABLE, "GDN", None), "fused_qkv_split_gdn_prefill") and path not in vars(
            imported
        ):
            pytest.skip("SGLang imports it only where there is a GPU")
        function = reduce(getattr, path.split("."), imported)
        assert "kda_aot" in Path(function.__code__.co_filename).parts
    assert hook.around or hook.name in counts()


@cache
def engine_sources():
    root = Path(import_module(ENGINE).__file__).parent
    return {
        ".".join((ENGINE, *path.relative_to(root).with_suffix("").parts)): path.read_text()
        for path in root.rglob("*.py")
    }


def callers(hook):
    """Each module whose calls by a name reach this hook, with that name."""
    name = hook.path.rpartition(".")[2]
    if hook.at:
        return hook.places()
    if name == "extend":  # the dispatchers pass on what the back ends give them
        return [(module, name) for module in ([TABLE.KDA, TABLE.KDA_GRAPH] if "KDA" in hook.path else [TABLE.GDN])]
    if name == "export":
        return [(module, name) for module in TABLE.LAYERS]
    owner = import_module(hook.module)
    found = [hook.module]
    if "." not in hook.path:
        found += [module for module, text in engine_sources().items() if name in text and imports(module, owner, name)]
    return [(module, name) for module in dict.fromkeys(found)]


def imports(module, owner, name):
    """Whether it imports `owner`, or `name` from `owner` or from the package that passes it on."""
    package, _, last = owner.__name__.rpartition(".")
    return any(
        (node.module in (owner.__name__, package) and alias.name == name)
        or (node.module, alias.name) == (package, last)
        for node in ast.walk(parse_module(module) or ast.Module([], []))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    )


def call_sites(hook):
    for module, name in callers(hook):
        for node in ast.walk(parse_module(module)):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None))
            if called == name and (name != "extend" or node.keywords):
                yield f"{module}:{node.lineno}", node


@pytest.mark.parametrize("hook", SERVING, ids=lambda hook: hook.name)
def test_every_call_site_binds(hook):
    signature, sites = our_signature(hook), dict(call_sites(hook))
    assert sites
    for where, node in sites.items():
        positional = [None] * (len(node.args) + ("." in hook.path))
        keywords = {keyword.arg: None for keyword in node.keywords}
        is_open = None in keywords or any(isinstance(argument, ast.Starred) for argument in node.args)
        keywords.pop(None, None)
        try:
            (signature.bind_partial if is_open else signature.bind)(*positional, **keywords)
        except TypeError as error:
            pytest.fail(f"{where}: {error}")
