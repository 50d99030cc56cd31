import json

from kda_aot.builder import diagnosis
from kda_aot.plugins import survey

from ..bundle.support import isolated  # noqa: F401
from ..cli.test_commands import run
from .toy import toy  # noqa: F401

# ruff: noqa: F811


def test_it_reports_each_installed_engine_and_its_groups(toy, monkeypatch):
    monkeypatch.setattr(diagnosis, "visible_gpus", list)
    monkeypatch.setattr(survey, "TABLES", (toy.table(), toy.table()._replace(package="not_installed")))
    metadata = toy.folder.with_name("toy-1.1.dist-info") / "METADATA"
    metadata.parent.mkdir()
    metadata.write_text("Name: toy\nVersion: 1.1\n")
    toy.edit("ops", "def fused", "def joined")
    (engine,) = json.loads(run("doctor", "--json").stdout)["engines"]
    assert (engine["name"], engine["version"], engine["written_for"]) == ("toy", "1.1", ["1.0"])
    assert [(group["layer"], group["name"]) for group in engine["groups"] if not group["fits"]] == [("Delta", "fused")]
    result = run("doctor")
    assert result.exit_code == 0 and result.output.splitlines()[-4:] == [
        "toy 1.1: 3 of 4 groups of hooks fit; the plugin is written for 1.0",
        "  Delta: step, no warm-up of step",
        "    not fused: toy.ops.fused is gone",
        "  Gated: norm",
    ]


def test_a_bad_switch_fails(monkeypatch):
    monkeypatch.setattr(diagnosis, "visible_gpus", list)
    monkeypatch.setenv("KDA_AOT_PLUGIN", "maybe")
    result = run("doctor")
    assert result.exit_code == 1 and "KDA_AOT_PLUGIN must be" in result.output
