"""Which hooks go into an engine, and what its start-up then says."""

import logging
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from kda_aot.dispatch.invariance import batch_invariant
from kda_aot.dispatch.rounding import first_seed
from kda_aot.models.preload import Preloaded
from kda_aot.plugins import _engine, _policy, counts, sglang, vllm
from kda_aot.plugins._hooks import Hook, group

from .toy import FUSED, STEP, toy  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("imported_first", [False, True])
def test_hooks_apply_only_where_they_are_wanted(toy, monkeypatch, imported_first):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", "fused_decode=on")
    if imported_first:
        assert toy.layer.run(0) == ("theirs", "native")
    toy.install().install()
    assert ("toy" in sys.modules) == imported_first
    assert (toy.layer.run(0), toy.other.step(0), toy.ops.warm_up()) == (("ours", "ours"), "theirs", None)
    assert counts()["toy.ops.step"] == counts()["toy.ops.fused"] == (1, 0, 0)


def test_a_function_that_other_models_call_waits_for_one_of_our_layers(toy):
    toy.install()
    assert toy.ops.norm(0) == "theirs"
    toy.layer.Gated()
    assert toy.ops.norm(0) == "ours"


def test_the_log_has_a_summary_of_the_loaded_model_alone(toy, caplog):
    toy.edit("ops", "def norm", "def rms")
    toy.install()
    toy.layer.Delta(), toy.layer.Delta()
    assert caplog.messages == [
        "kda-aot serves Delta: step",
        "kda-aot leaves native kernels for fused: no bundle was measured on the CPU. "
        "KDA_AOT_PLUGIN_OPS=fused_decode=on overrides",
    ]
    assert toy.layer.run(0) == ("ours", "native") and counts()["toy.ops.fused"].native == 1


@pytest.mark.parametrize(("setting", "runs"), [("", "theirs"), ("recurrent=on", "ours"), ("recurrent=off", "theirs")])
def test_a_slower_replacement_goes_in_only_when_it_is_asked_for(toy, monkeypatch, caplog, setting, runs):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", setting)
    toy.install(STEP._replace(slower=True))
    toy.layer.Delta()
    assert toy.layer.run(0)[0] == runs
    reason = "kda-aot leaves step to the engine, as ours is no faster at some sizes"
    assert caplog.messages[1:] == ([] if setting else [f"{reason}. KDA_AOT_PLUGIN_OPS=recurrent=on overrides"])


def test_our_messages_go_to_the_engines_logger_at_its_level(toy):
    toy.install()
    records = []
    handler = SimpleNamespace(level=0, handle=records.append)
    logging.getLogger("toy").addHandler(handler)
    for level in (logging.DEBUG, logging.INFO, logging.WARNING):
        logging.getLogger("kda_aot").log(level, "a miss")
    logging.getLogger("toy").removeHandler(handler)
    assert [record.levelname for record in records] == ["INFO", "WARNING"]


@pytest.mark.parametrize("setting", ["fused_decode=on, recurrent=off", "fused_decode=1,recurrent=No"])
def test_the_variable_overrides_each_op(toy, monkeypatch, setting):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", setting)
    toy.install()
    assert (toy.layer.run(0), toy.ops.warm_up()) == (("theirs", "ours"), "warmed")


@pytest.mark.parametrize(
    ("module", "old", "new", "reason"),
    [
        ("ops", "def step", "step = None\ndef advance", "toy.ops.step is gone"),
        ("ops", "bias=0", "bias=0, *, clip", "requires the new parameter clip"),
        ("ops", ", bias=0", "", "has no parameter bias"),
        ("ops", "bias=0):\n", "bias=0, **more):\n    more.get('clip')\n", "reads the new keyword clip"),
        ("layer", "step", "norm", "toy.layer does not have step"),
    ],
)
def test_a_group_that_has_moved_stays_out_and_the_rest_go_in(toy, monkeypatch, caplog, module, old, new, reason):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", "fused_decode=on")
    toy.edit(module, old, new)
    toy.install()
    toy.layer.Delta()
    (warning,) = (record.getMessage() for record in caplog.records if record.levelname == "WARNING")
    assert "for Delta: step (" in warning and reason in warning
    assert (toy.layer.fused(0), toy.ops.warm_up()) == ("ours", "warmed") and "toy.ops.step" not in counts()


def test_hooks_that_work_together_stay_out_together(toy, monkeypatch):
    toy.edit("ops", "def warm_up", "def prepare")
    toy.install(group("both", *STEP.hooks, Hook("toy.ops:warm_up", lambda original: None, "recurrent", around=True)))
    assert toy.layer.step(0) == "theirs"


def test_the_first_form_of_a_group_that_fits_is_used(toy):
    def form(target, answer, **options):
        return group("step", Hook(target, lambda x: answer, "recurrent"), **options)

    toy.install(
        form("toy.ops:gone", "moved"), form("toy.ops:fused", "for another release", releases=("0.1",)),
        form("toy.ops:fused", "fits"), form("toy.ops:fused", "fits too"),
    )  # fmt: skip
    assert toy.ops.fused(0) == "fits" and counts()["toy.ops.fused"].served == 1


def test_require_fails_only_for_a_group_that_the_model_needs(toy, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN", "require")
    toy.edit("ops", "def norm", "def rms")
    toy.edit("ops", "def warm_up", "def prepare")
    toy.install()
    toy.layer.Delta()
    with pytest.raises(RuntimeError, match=r"KDA_AOT_PLUGIN=require.* Gated: norm \(toy.ops.norm is gone\)"):
        toy.layer.Gated()


def test_require_does_not_ask_for_an_op_that_is_turned_off(toy, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN", "require")
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", "norm=off")
    toy.edit("ops", "def norm", "def rms")
    toy.install()
    assert toy.layer.Gated()


def test_a_layer_that_has_moved_is_reported_at_once(toy, monkeypatch, caplog):
    toy.edit("layer", "class Delta", "class Renamed")
    toy.install()
    assert "Delta (toy.layer.Delta.__init__ is gone)" in caplog.text and toy.layer.step(0) == "theirs"
    monkeypatch.setenv("KDA_AOT_PLUGIN", "require")
    with pytest.raises(RuntimeError, match="Delta"):
        toy.install()


def test_it_stands_aside_on_an_unsupported_gpu(toy, monkeypatch, caplog):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", "fused_decode=on")
    monkeypatch.setattr(_policy, "current_gpu", lambda: _policy.Gpu("Tesla T4", "sm75"))
    monkeypatch.setattr(_engine, "preload", pytest.fail)
    toy.install()
    toy.layer.Delta()
    assert (toy.layer.run(0), toy.ops.warm_up()) == (("theirs", "native"), "warmed")
    (message,) = caplog.messages
    assert message.startswith("kda-aot stands aside: Tesla T4 is sm75")
    monkeypatch.setenv("KDA_AOT_PLUGIN", "require")
    with pytest.raises(RuntimeError, match="Tesla T4 is sm75"):
        toy.layer.Gated()


def test_bundles_are_loaded_once_as_the_first_layer_is_built(toy, monkeypatch, caplog):
    loads = []
    monkeypatch.setattr(_policy, "current_gpu", lambda: _policy.Gpu("Test GPU", "sm80"))
    monkeypatch.setattr(_engine, "preload", lambda: loads.append(1) or Preloaded("sm80", (), 0, 0, (), (), 0.0))
    toy.install()
    assert not loads
    toy.layer.Delta(), toy.layer.Gated()
    assert len(loads) == 1 and "no usable sm80 bundle" in caplog.text


def test_captures_are_served_even_if_no_group_fits(toy, monkeypatch):
    calls = []
    monkeypatch.setattr(_engine, "find_spec", lambda name: True)
    monkeypatch.setitem(sys.modules, "kda_aot.plugins.triton", SimpleNamespace(enable=lambda: calls.append(1)))
    toy.edit("layer", "class ", "class Other")
    assert not toy.install().gates and calls == [1]


@pytest.mark.parametrize("when", ["registration", "building"])
def test_the_engines_batch_invariance_turns_ours_on(toy, when):
    toy.is_batch_invariant = when == "registration"
    toy.install()
    assert batch_invariant() == toy.is_batch_invariant
    toy.is_batch_invariant = True
    toy.layer.Delta()
    assert batch_invariant()


@pytest.mark.parametrize("spelling", ["1", "true", "On", "yes", "0", "FALSE", "off", "no", ""])
def test_switches_share_their_spellings(monkeypatch, spelling):
    for name in ("KDA_AOT_PLUGIN", "KDA_AOT_BATCH_INVARIANT"):
        monkeypatch.setenv(name, spelling)
    assert batch_invariant() == vllm.is_switched_on() == (spelling in ("1", "true", "On", "yes"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("KDA_AOT_PLUGIN_OPS", value) for value in ("prefil=on", "prefill", "prefill=maybe")),
        ("KDA_AOT_BATCH_INVARIANT", "maybe"),
        ("KDA_AOT_FALLBACK", "off"),
        ("KDA_AOT_ROUNDING_SEED", "on"),
    ],
)
def test_a_bad_setting_stops_registration(toy, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    first_seed.cache_clear()
    with pytest.raises(ValueError, match=f"{name} .*'{value}'"):
        toy.install(FUSED)


@pytest.mark.parametrize("plugin", [vllm, sglang])
def test_a_misspelt_switch_is_an_error(plugin, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN", "enable")
    with pytest.raises(ValueError, match="KDA_AOT_PLUGIN must be 1 or 0"):
        plugin.register()


def test_sglangs_loader_cannot_swallow_the_error(monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN", "enable")
    monkeypatch.setitem(sys.modules, "sglang.srt.plugins", None)
    with pytest.raises(SystemExit, match="KDA_AOT_PLUGIN must be"):
        sglang.register()


def test_the_plugins_import_nothing_until_switched_on():
    script = (
        "import os, sys; os.environ.pop('KDA_AOT_PLUGIN', None); from kda_aot.plugins import sglang, vllm; "
        "sglang.register(); vllm.register(); print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).split() == [b"False"]
