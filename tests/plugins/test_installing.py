"""How hooks go into an engine, on a toy one. tests/engines has the real ones."""

import logging
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import torch

from kda_aot.plugins import _policy, counts, sglang, vllm
from kda_aot.plugins._counts import TALLIES
from kda_aot.plugins._engine import Engine
from kda_aot.plugins._hooks import Hook
from kda_aot.plugins.sglang._prefill import their_gdn_extend
from kda_aot.runtime.miss import MissingKernelError

SOURCES = {
    "__init__": "",
    "ops": "def step(x, gain=1):\n    return 'theirs'\n\ndef fused(x):\n    return 'native'\n",
    "layer": "from .ops import step, fused\n\ndef run(x):\n    return step(x), fused(x)\n",
    "other": "from .ops import step\n",
}


def our_step(x, gain=1, **kwargs):
    if isinstance(x, Exception):
        raise x
    return "ours"


STEP = Hook("toy.ops:step", our_step, "recurrent", at=("toy.layer",))
FUSED = Hook("toy.ops:fused", lambda x: "ours", "fused_decode", native=True)


@pytest.fixture
def engine(tmp_path, monkeypatch):
    (tmp_path / "toy").mkdir()
    for name, source in SOURCES.items():
        (tmp_path / "toy" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(_policy, "_measured_on_this_gpu", frozenset)
    monkeypatch.delenv("KDA_AOT_PLUGIN_OPS", raising=False)
    _policy.displaces_native.cache_clear()
    yield Engine("toy", "1.0", bypasses=["its sampler"])
    _policy.displaces_native.cache_clear()
    for table in (sys.modules, TALLIES):
        for name in [name for name in table if name.split(".")[0] == "toy"]:
            del table[name]


@pytest.mark.parametrize("imported_first", [False, True])
def test_hooks_apply_only_where_they_are_wanted(engine, monkeypatch, imported_first):
    monkeypatch.setattr(_policy, "_measured_on_this_gpu", lambda: {"fused_decode"})
    if imported_first:
        import_module("toy.layer")
    engine.install([STEP, FUSED])
    engine.install([STEP, FUSED])
    assert ("toy" in sys.modules) == imported_first
    assert import_module("toy.layer").run(0) == ("ours", "ours")
    assert import_module("toy.other").step(0) == "theirs"
    assert counts()["toy.ops.step"] == counts()["toy.ops.fused"] == (1, 0, 0)


def test_a_native_kernel_stays_without_measurements(engine, caplog):
    engine.install([STEP, FUSED])
    with caplog.at_level(logging.INFO):
        engine.prepare()
    assert import_module("toy.layer").run(0) == ("ours", "native") and counts()["toy.ops.fused"].native == 1
    assert [record.getMessage().partition(",")[0] for record in caplog.records] == [
        "kda-aot takes over: step",
        "kda-aot leaves fused to its native kernel",
        "kda-aot is bypassed by: its sampler",
    ]


def test_the_variable_overrides_each_op(engine, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", "fused_decode=on, recurrent=off")
    engine.install([STEP, FUSED])
    assert import_module("toy.layer").run(0) == ("theirs", "ours")


@pytest.mark.parametrize("setting", ["prefil=on", "prefill", "prefill=maybe"])
def test_a_misspelt_override_is_an_error(engine, monkeypatch, setting):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", setting)
    with pytest.raises(ValueError, match=f"KDA_AOT_PLUGIN_OPS has '{setting}'"):
        engine.install([STEP])


def test_a_refused_call_goes_back_and_is_counted(engine, caplog):
    engine.install([STEP])
    step = import_module("toy.layer").step
    assert [step(NotImplementedError("no trees")), step(ValueError("odd")), step(0)] == ["theirs", "theirs", "ours"]
    assert counts()["toy.ops.step"] == (1, 2, 0)
    assert len(caplog.records) == 1 and "no trees" in caplog.text
    with pytest.raises(MissingKernelError):
        step(MissingKernelError())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("ops", "def step", "def advance", "toy.ops.step is gone"),
        ("ops", "x, gain=1", "gain, x", "takes (gain, x), not (x, gain)"),
        ("ops", "gain=1", "gain=1, clip=None", "has the new parameter clip"),
        ("ops", "gain=1", "gain=1, *, clip", "has the new parameter clip"),
        ("ops", "gain=1", "gain=-1", "has a new default, gain=-1"),
        ("layer", "step", "advance", "toy.layer no longer has step"),
    ],
)
def test_nothing_changes_if_anything_has_moved(engine, tmp_path, caplog, file, old, new, message):
    (tmp_path / "toy" / f"{file}.py").write_text(SOURCES[file].replace(old, new))
    engine.install([FUSED, STEP])
    assert "changes nothing" in caplog.text and message in caplog.text
    assert not hasattr(import_module("toy.ops").fused, "__wrapped__")


def test_the_plugins_import_nothing_until_switched_on():
    script = (
        "import os, sys; os.environ.pop('KDA_AOT_PLUGIN', None); from kda_aot.plugins import sglang, vllm; "
        "sglang.register(); vllm.register(); print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).split() == [b"False"]


@pytest.mark.parametrize("plugin", [vllm, sglang])
def test_a_misspelt_switch_is_an_error(plugin, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN", "enable")
    with pytest.raises(ValueError, match="KDA_AOT_PLUGIN must be 1 or 0"):
        plugin.register()


def test_tracked_states_are_filled_when_sglang_runs_its_own_gdn_prefill():
    history, tracked = torch.randn(1, 5, 2), torch.zeros(2, 2)
    tables = {"query_start_loc": torch.tensor([0, 65, 200]), "track_chunk_idx": torch.tensor([1, 2])}
    their_gdn_extend(lambda **_: (None, None, history), track_state=tracked, **tables)
    assert torch.equal(tracked, history[0, [1, 4]])
