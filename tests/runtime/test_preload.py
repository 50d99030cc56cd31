import json
from types import SimpleNamespace

import pytest
import torch

from kda_aot.catalog.plans import describe_bucket
from kda_aot.models import preload as loading
from kda_aot.models.config import read_preset, requested_buckets
from kda_aot.models.preload import preload
from tests.builder.test_hf_config import QWEN
from tests.bundle.support import DECODE, RARE_DECODE, build


@pytest.fixture(autouse=True)
def _fake_gpu(driver, monkeypatch):
    monkeypatch.setattr(loading, "BUNDLE_LAUNCHER", driver.launcher())
    monkeypatch.setattr(loading, "_gpu", lambda device: torch.device("cuda", 0))


def test_it_loads_only_the_models_binaries_and_reports_the_rest(driver, tmp_path, caplog):
    absent = DECODE._replace(
        variant=DECODE.variant._replace(features=(*DECODE.variant.features[:-1], ("store", "steps")))
    )
    build(tmp_path / "cache", [DECODE, RARE_DECODE])
    wanted = [{"variant": str(bucket.variant), "heads": 4} for bucket in (DECODE, absent)]
    (tmp_path / "model.yml").write_text(json.dumps({"variants": wanted}))
    report = preload(tmp_path / "model.yml")
    assert (report.binaries, driver["loads"], report.missing) == (1, 1, (describe_bucket(absent),))
    assert [(found.name, describe_bucket(absent) in found.message) for found in caplog.records] == [("kda_aot", True)]
    assert preload()[3:6] == (2, (), ())


def test_a_model_can_be_named_in_several_ways(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(QWEN))
    expected = tuple(map(describe_bucket, requested_buckets([read_preset("qwen3-next")], [2], ["bf16"])))
    for model in ("qwen3-next", QWEN, SimpleNamespace(to_dict=lambda: QWEN), tmp_path, str(tmp_path / "config.json")):
        assert preload(model, tp=2, state_dtype=torch.bfloat16).missing == expected
    assert not (tmp_path / "cache").exists()


def test_an_unknown_family_is_logged(caplog):
    preload(QWEN | {"model_type": "novel"})
    assert "(model_type novel) is of no family that kda-aot knows" in caplog.text


@pytest.mark.parametrize(
    ("model", "options", "reason"),
    [
        ("kimi-k4", {}, "^model: .*did you mean kimi-k3"),
        ("kimi-k3", {"tp": 5}, " tp: 5 does not divide the 96 heads"),
        ("kimi-k3", {"tp": 0}, "tp: 0 is not a whole number"),
        ("kimi-k3", {"state_dtype": torch.int8}, "state_dtype: 'int8' is none of"),
        (None, {"tp": 8}, "but model is None"),
        (0, {}, "model must be a name, a path or a config, not int"),
    ],
)
def test_a_wrong_argument_is_named(model, options, reason):
    with pytest.raises((TypeError, ValueError), match=reason):
        preload(model, **options)
