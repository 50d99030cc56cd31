"""The plugin as the engine's own loader installs it."""

import inspect
import os
import subprocess
import sys
from functools import reduce
from importlib import import_module, metadata
from pathlib import Path

import pytest

from kda_aot.plugins import counts

from ..plugins.calls import engine_function
from .conftest import ENGINE, LOADERS

PLUGIN = import_module(f"kda_aot.plugins.{ENGINE}._table").ENGINE
each_hook = pytest.mark.parametrize("hook", PLUGIN.gates, ids=lambda hook: hook.name)


def load_in_a_new_process(then="", **variables):
    module, loader = LOADERS[ENGINE]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("KDA_AOT_")} | variables
    command = [sys.executable, "-c", f"import os, sys, {module} as plugins; plugins.{loader}(); {then}"]
    return subprocess.run(command, env=environment, cwd=sys.prefix, text=True, capture_output=True)


def test_it_is_a_release_that_the_plugin_names():
    assert metadata.version(ENGINE) in PLUGIN.table.releases


def test_it_is_inert_without_the_variable():
    run = load_in_a_new_process("print(*sorted(name for name in sys.modules if name.startswith('kda_aot')))")
    plugins = [f"kda_aot.plugins.{name}" for name in ("_counts", "_switch", ENGINE)]
    assert run.stdout.splitlines()[-1].split() == ["kda_aot", "kda_aot.plugins", *plugins, "kda_aot.switches"]


def test_a_bad_setting_stops_start_up():
    run = load_in_a_new_process(KDA_AOT_PLUGIN="on", KDA_AOT_BATCH_INVARIANT="maybe")
    assert run.returncode and "KDA_AOT_BATCH_INVARIANT must be" in run.stderr.splitlines()[-1]


def test_the_engines_switch_turns_on_batch_invariance():
    switch = {"vllm": "VLLM_BATCH_INVARIANT", "sglang": "SGLANG_ENABLE_DETERMINISTIC_INFERENCE"}[ENGINE]
    assert hasattr(import_module("vllm.envs") if ENGINE == "vllm" else import_module("sglang.srt.environ").envs, switch)
    then = "from kda_aot.dispatch.invariance import batch_invariant; print(batch_invariant())"
    assert load_in_a_new_process(then, KDA_AOT_PLUGIN="1", **{switch: "1"}).stdout.splitlines()[-1] == "True"


@each_hook
def test_the_name_exists_and_is_ours(hook):
    for module, path in hook.places(optional=False):
        function = reduce(getattr, path.split("."), import_module(module))
        assert "kda_aot" in Path(function.__code__.co_filename).parts
    assert hook.around or hook.name in counts()


@pytest.mark.parametrize("hook", [hook for hook in PLUGIN.gates if not hook.around], ids=lambda hook: hook.name)
def test_no_decorator_hides_the_names_that_calls_are_bound_by(hook):
    assert next(iter(inspect.signature(hook.ours).parameters)) in inspect.signature(engine_function(hook)).parameters
