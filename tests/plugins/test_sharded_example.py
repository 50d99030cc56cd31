import os
import runpy
from pathlib import Path

import pytest
import torch

from kda_aot.reference import relative_error

from ..support.warm import run_python
from .support import covered_by

ROOT = Path(__file__).parents[2]
EXAMPLE = str(ROOT / "examples" / "sharded_layer.py")
SIZES = ["--heads", "4", "--hidden", "64", "--prompt", "70", "--steps", "3"]


def assert_ranks_match_one_process(device, ranks, tolerance, tmp_path):
    options = [*SIZES, "--device", device, "--save"]
    runpy.run_path(EXAMPLE)["main"]([*options, str(tmp_path / "one.pt")])
    torchrun = ["from torch.distributed.run import main; main()", "--standalone", "--local-addr", "127.0.0.1"]
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    run = run_python(
        *torchrun, "--nproc-per-node", ranks, EXAMPLE, *options, tmp_path / "many.pt",
        env=os.environ | {"PYTHONPATH": path},
    )  # fmt: skip
    assert run.returncode == 0, run.stderr
    assert f"rank {ranks - 1}: heads {4 - 4 // ranks} to 3" in run.stdout
    one, many = (torch.load(tmp_path / name) for name in ("one.pt", "many.pt"))
    assert one.shape == (2, 73, 64) and relative_error(many, one) < tolerance


def test_two_gloo_ranks_match_one(tmp_path):
    assert_ranks_match_one_process("cpu", 2, 1e-5, tmp_path)


@pytest.mark.gpu
def test_nccl_ranks_match_one(tmp_path):
    assert_ranks_match_one_process("cuda", min(torch.cuda.device_count(), 2), 1e-2, tmp_path)


def test_decode_goes_on_from_prefill():
    def make_layer():
        return runpy.run_path(EXAMPLE)["ShardedLayer"](range(2), 64, 2, torch.float32, torch.device("cpu"))

    x, layer = torch.randn(2, 20, 64), make_layer()
    layer.prefill(x[:, :-1])
    assert relative_error(layer.decode(x[:, -1]), make_layer().prefill(x)[:, -1]) < 1e-4


def test_the_preset_covers_it():
    layer = runpy.run_path(EXAMPLE)["ShardedLayer"](range(2), 64, 2, torch.bfloat16, torch.device("cpu"))
    with covered_by("kimi-linear") as recorder:
        layer.prefill(torch.randn(2, 70, 64).bfloat16())
        layer.decode(torch.randn(2, 64).bfloat16())
    assert len(recorder.variants) == 4
