"""A preset's bundle holds every kernel that its layer calls through the vLLM and SGLang dialects."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from kda_aot.catalog.registry import default_plans
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.config import preset_names, read_preset
from kda_aot.models.layer import layer_buckets
from kda_aot.runtime.drivers.opening import open_device
from kda_aot.runtime.launcher import using
from kda_aot.runtime.launching import Launcher, Loaded

from .engines import serve
from .judged import against_the_reference

ROOT = Path(__file__).parents[2]
SPLITS = [
    pytest.param(model, tp, id=f"{model.name}-tp{tp}")
    for name in preset_names()
    for model in read_preset(name).models
    for tp in model.tp
]


class RecordingLauncher(Launcher):
    """Notes what is asked for, and runs nothing."""

    takes_cpu_tensors = True

    def __init__(self):
        self.variants = set()

    def load(self, device, bucket, workload):
        self.variants.add(bucket.variant)
        return Loaded(default_plans(bucket, workload, TARGETS["sm80"])[0], [])


@pytest.mark.parametrize(("model", "tp"), SPLITS)
def test_a_layer_asks_only_for_its_presets_variants(model, tp):
    launcher = RecordingLauncher()
    with using(launcher):
        serve(model, tp, lambda name, call, wanted, tolerances: call(), fill=torch.empty)
    missing = launcher.variants - {bucket.variant for bucket in layer_buckets(model, tp)}
    assert not missing, sorted(map(str, missing))
    ops = {"conv", "conv_update", "gather", "copy_rows", "prefill", "norm", "recurrent", "fused_decode"}
    assert ops <= {variant.op for variant in launcher.variants}


@pytest.mark.parametrize(("preset", "tp"), [("kimi-k3", 32), ("glm-5.3-flash", 32), ("qwen3-next", 16)])
def test_a_layer_matches_the_reference_on_the_cpu(preset, tp):
    serve(read_preset(preset).models[0], tp, against_the_reference)


@pytest.mark.gpu
def test_a_layer_runs_from_its_bundle_with_no_fallback(tmp_path):
    """KDA_AOT_PATH, if set, names a bundle of this preset, which saves building one."""
    preset, tp = "kimi-k3", "8"
    environment = os.environ | {"KDA_AOT_CACHE": str(tmp_path / "cache"), "KDA_AOT_FALLBACK": "error"}
    if not environment.get("KDA_AOT_PATH"):
        environment["KDA_AOT_PATH"] = str(tmp_path / "bundle")
        options = ["--model", preset, "--tp", tp, "--arch", open_device(0).architecture, "--out", tmp_path / "bundle"]
        untuned = environment | {"CUDA_VISIBLE_DEVICES": ""}
        subprocess.run([sys.executable, "-m", "kda_aot.cli", "build", *options], env=untuned, cwd=ROOT, check=True)
    subprocess.run([sys.executable, "-m", "tests.presets.judged", preset, tp], env=environment, cwd=ROOT, check=True)
