"""Capturing a real Triton program, and serving it."""

import json
import os
import platform
import shutil
import zipfile
from importlib import import_module
from pathlib import Path

import pytest

from kda_aot.bundle import places
from kda_aot.bundle.capture_index import read_capture_index
from tests.bundle.support import flip_a_bit
from tests.support.outages import absent, no_file_handles, unreadable

from .support import MANAGER, PROGRAM, ROOT, SUFFIX, files_in, forms, isolate, run, serve

STEPS = ("kernel:16", "module:__triton_launcher", "tune")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A capture of a program whose cache was warm for all but its child's kernel, and the run that warmed it."""
    folder = tmp_path_factory.mktemp("made")
    with pytest.MonkeyPatch.context() as monkeypatch:
        isolate(monkeypatch, folder)
        first = serve(*STEPS, TRITON_CACHE_AUTOTUNING=1)
        run("capture", "--out", "bundle", "--", *PROGRAM, *STEPS, "module:cuda_utils", "child:amd:32")
    return folder, first


@pytest.fixture
def bundle(made, tmp_path, monkeypatch):
    """A copy of it, which this process and its children would serve."""
    monkeypatch.setenv("KDA_AOT_PATH", str(shutil.copytree(made[0] / "bundle", tmp_path / "bundle")))
    return tmp_path / "bundle"


@pytest.fixture
def triton():
    """Imported while tests are collected, it could not interpret the other tests' kernels."""
    return import_module("triton")


@pytest.fixture
def plugin(triton, monkeypatch):
    plugin = import_module("kda_aot.plugins.triton")
    monkeypatch.setattr(triton.runtime.build, "platform_key", triton.runtime.build.platform_key)
    for name, value in (("_counts", plugin.Counter()), ("_logged", set()), ("_displaced", None)):
        monkeypatch.setattr(plugin, name, value)
    plugin._shelf.cache_clear()
    with triton.knobs.cache.scope(), triton.knobs.autotuning.scope():
        yield plugin
    plugin._shelf.cache_clear()


def entry_named(bundle, name):
    return next(entry for entry in read_capture_index(bundle / "sm80", "sm80") if entry.name == name)


def test_a_warm_cache_and_a_child_with_its_own_hide_nothing(bundle):
    assert forms(bundle) == {"gfx942": {"fill": 1}, "sm80": {"fill": 3}}
    assert {path.suffix for path in files_in(bundle / "sm80" / "captured")} == {".cubin", ".json", ".so"}
    run("verify", bundle)


def test_a_wheel_serves_from_elsewhere_with_no_compiler_and_writes_nothing(made, tmp_path):
    zipfile.ZipFile(run("pack", made[0] / "bundle").stdout.strip()).extractall("site")
    before = sorted(tmp_path.rglob("*"))
    report = serve(
        "enable", *STEPS, "module:cuda_utils", "child:amd:32",
        PYTHONPATH=f"{ROOT}:{tmp_path / 'site'}", CC="/nonexistent", HOME=tmp_path, KDA_AOT_TRITON_FALLBACK="error",
    )  # fmt: skip
    assert (report["compiled"], report["timed"], report["child"]["compiled"]) == ([], 0, [])
    assert (report["binaries"], report["best"]) == (made[1]["binaries"], 512)
    assert report["stats"] == {"hits": 5, "misses": 0, "damaged": 0}
    assert report["imported"] == [] and ":kda_aot:" not in report["log"]
    assert sorted(tmp_path.rglob("*")) == before


def test_tritons_own_cache_can_be_taken_and_served_by_the_variable_alone(made):
    run("capture", "--out", "taken", "--from", made[0] / "triton-cache")
    report = serve("kernel:16", "tune", TRITON_CACHE_MANAGER=MANAGER, KDA_AOT_PATH="taken")
    # Without TRITON_CACHE_AUTOTUNING it tunes again, but finds every candidate.
    assert (report["compiled"], report["timed"], report["stats"]["hits"]) == ([], 2, 3)


def test_misses_and_damaged_files_compile_through_the_users_manager(bundle):
    for path in (bundle / "sm80" / "captured").glob("*.cubin"):
        flip_a_bit(path)
    report = serve("enable", "enable", "kernel:16", "kernel:64", "amd:32", TRITON_CACHE_MANAGER="program:Theirs")
    assert (report["compiled"], report["managed"]) == ([16, 64], ["fill.json"] * 2)
    assert report["stats"] == {"hits": 1, "misses": 2, "damaged": 1}
    assert report["log"].count("WARNING:kda_aot:no capture has the Triton kernel fill") == 2
    assert "fill.cubin does not match its SHA-256 checksum" in report["log"]


def test_captures_add_up_and_repair_and_keep_the_users_manager(bundle, monkeypatch, capfd):
    monkeypatch.delenv("KDA_AOT_PATH")
    monkeypatch.setenv("TRITON_CACHE_MANAGER", "program:Theirs")
    monkeypatch.setenv("KDA_AOT_TRITON_FALLBACK", "error")
    flip_a_bit(next((bundle / "gfx942" / "captured").glob("*.hsaco")))
    run("capture", "--out", bundle, "--", *PROGRAM, "kernel:16", "kernel:64", "amd:32")
    report = json.loads(capfd.readouterr().out)
    assert (report["compiled"], report["managed"]) == ([64, 32], ["fill.json"] * 2)
    assert forms(bundle) == {"gfx942": {"fill": 1}, "sm80": {"fill": 4}}
    run("verify", bundle)


@pytest.mark.parametrize("name", ["fill.json", "fill.autotune.json", f"__triton_launcher{SUFFIX}"])
def test_a_damaged_or_missing_file_is_never_handed_out(bundle, name, tmp_path, plugin):
    entry = entry_named(bundle, name)
    cache = plugin.Cache(entry.key)
    ask = cache.get_group if name == "fill.json" else cache.get_file
    for file in entry.files:
        path = bundle / "sm80" / file.place
        shutil.rmtree(bundle / "gfx942", ignore_errors=True)  # it has the modules too
        sound = path.read_bytes()
        for spoil in (flip_a_bit, lambda path, sound=sound: path.write_bytes(sound + b"\0"), Path.unlink):
            assert str(path) in str(ask(name))
            spoil(path)
            assert ask(name) is None
            path.write_bytes(sound)
    assert plugin.stats() == (3 * len(entry.files),) * 3


def test_the_next_bundle_stands_in_for_a_damaged_one(bundle, tmp_path, monkeypatch, caplog, plugin):
    broken, spare = (shutil.copytree(bundle, tmp_path / name) for name in ("broken", "spare"))
    monkeypatch.setenv("KDA_AOT_PATH", f"{broken}:{bundle}:{spare}")
    entry = entry_named(bundle, "fill.json")
    flip_a_bit(broken / "sm80" / "capture.json")
    flip_a_bit(bundle / "sm80" / entry.files[0].place)
    assert all(path.startswith(str(spare)) for path in plugin.Cache(entry.key).get_group(entry.name).values())
    assert f"ignoring a capture: {broken}" in caplog.text


@pytest.mark.parametrize("step", ["search", "index", "file"])
def test_no_file_handles_is_no_miss_and_no_damage(bundle, monkeypatch, caplog, plugin, step):
    entry = entry_named(bundle, "fill.json")
    if step == "index":
        monkeypatch.setattr(plugin, "bundle_folders", plugin.bundle_folders().copy)
    if step == "file":
        plugin.enable()
    with pytest.raises(OSError, match="Too many open files"), no_file_handles():
        plugin.Cache(entry.key).get_group(entry.name)
    assert plugin.Cache(entry.key).get_group(entry.name)
    assert (plugin.stats(), caplog.messages) == ((1, 0, 0), [])


def test_an_index_that_could_not_be_read_serves_as_soon_as_it_can(bundle, monkeypatch, plugin, triton):
    monkeypatch.setattr(places, "_SEARCH_EVERY_SECONDS", float("inf"))
    shutil.rmtree(bundle / "gfx942")
    entry = entry_named(bundle, "fill.json")
    with unreadable(bundle / "sm80" / "capture.json"):
        plugin.enable()
        assert plugin.Cache(entry.key).get_group(entry.name) is None
    assert triton.knobs.cache.manager_class(entry.key).get_group(entry.name)
    assert (plugin.stats(), plugin._shelf().problems) == ((1, 1, 0), [])


def test_misses_search_for_a_late_capture_only_now_and_then(bundle, monkeypatch, plugin):
    entry = entry_named(bundle, "fill.json")
    with absent(bundle / "sm80"):
        plugin.enable()
    monkeypatch.setattr(places, "_SEARCH_EVERY_SECONDS", float("inf"))
    with no_file_handles():  # so any search would raise
        assert list(plugin._shelf().find([entry.key], entry.name)) == []
    monkeypatch.setattr(places, "_SEARCH_EVERY_SECONDS", 0)
    assert plugin.Cache(entry.key).get_group(entry.name)


def test_a_miss_can_be_an_error_even_where_tritons_cache_has_it(bundle, monkeypatch, plugin):
    cache = plugin.Cache("KEY")
    cache.put_group("other.json", {"other.json": cache.put("{}", "other.json")})
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    assert cache.get_group("other.json") and cache.cache_dir == os.path.abspath("triton-cache/KEY")
    monkeypatch.setenv("KDA_AOT_TRITON_FALLBACK", "error")
    with pytest.raises(RuntimeError, match="KDA_AOT_TRITON_FALLBACK=error, and no capture has the Triton kernel other"):
        cache.get_group("other.json")
    assert cache.get_file("other.ttir") is None
    assert plugin.Cache("KEY", override=True).get_group("other.json") is None


def test_it_says_when_every_capture_is_for_another_triton(bundle, monkeypatch, caplog, plugin, triton):
    monkeypatch.setattr(plugin, "_HERE", plugin._HERE._replace(triton="9.9.9"))
    plugin.enable()
    assert f"it is for Triton {triton.__version__}, but this is 9.9.9" in caplog.text


def test_enable_keeps_a_manager_that_was_set_in_python(bundle, plugin, triton):
    class Theirs(triton.runtime.cache.FileCacheManager):
        def get_file(self, filename):
            return "theirs"

    triton.knobs.cache.manager_class = Theirs
    plugin.enable()
    plugin.enable()
    assert triton.runtime.cache.get_cache_manager("00").get_file("absent.so") == "theirs"
    assert plugin.stats().misses == 1


def test_with_no_capture_enable_leaves_triton_alone(tmp_path, monkeypatch, plugin, triton):
    monkeypatch.setattr(plugin, "bundle_folders", lambda: [str(tmp_path)])
    before = dict(os.environ)
    plugin.enable()
    assert (triton.knobs.cache.manager_class, dict(os.environ)) == (None, before)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("KDA_AOT_TRITON_FALLBACK", "1"),
        ("KDA_AOT_TRITON_MANAGER", "absent:Manager"),
        ("KDA_AOT_TRITON_MANAGER", "pathlib:Path"),
        ("KDA_AOT_TRITON_MANAGER", MANAGER),
    ],
)
def test_a_bad_setting_is_named(name, value, monkeypatch, plugin):
    monkeypatch.setenv(name, value)
    with pytest.raises(ValueError, match=f"{name} must"):
        plugin.Cache("KEY").get_group("kernel.json")


def test_a_launchers_key_does_not_depend_on_the_file_program(plugin, triton, monkeypatch):
    keys = set()
    for linkage in ("ELF", ""):  # what `platform` finds with and without it
        monkeypatch.setattr(triton.runtime.build, "platform_key", lambda found=linkage: f"x86_64,Linux,64bit,{found}")
        plugin.Cache("KEY")
        keys.add(triton.runtime.build.platform_key())
    assert keys == {f"{platform.machine()},Linux,64bit,ELF"}
