import os
from contextlib import closing

import pytest
import torch

from kda_aot.builder.measurer import open_measurer
from kda_aot.builder.verify import verify_bundle
from kda_aot.catalog.targets import KNOWN_TARGETS
from kda_aot.checks.case import check_accuracy, make_case
from kda_aot.compiler.pool import CompilePool
from kda_aot.runtime.launcher import using
from kda_aot.runtime.loader import BundleLauncher
from tests.bundle.support import DECODE, PREFILL, bins, build

pytestmark = pytest.mark.gpu
VISIBLE_DEVICES = os.environ.get("CUDA_VISIBLE_DEVICES", "0")


@pytest.fixture(autouse=True)
def _visible(isolated, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", VISIBLE_DEVICES)


def results(bucket):
    torch.manual_seed(0)
    case = make_case(bucket, None, torch.device("cuda", 0))
    with using(BundleLauncher()):
        check_accuracy(case)
        case.call()
    return case.results


def test_tune_verify_and_serve_the_same_bits_as_the_fallback(tmp_path, monkeypatch):
    with closing(open_measurer()) as measurer, closing(CompilePool()) as pool:
        outcome = build(
            tmp_path / "bundle", [PREFILL, DECODE], KNOWN_TARGETS[measurer.gpu.architecture], pool, measurer
        )
        assert (outcome.timed, outcome.failures) == (len(bins(PREFILL)) + len(bins(DECODE)), [])
        assert verify_bundle(outcome.folder, measurer)[3:] == (measurer.gpu.name, [])
    compiled = [results(bucket) for bucket in (PREFILL, DECODE)]
    monkeypatch.setenv("KDA_AOT_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("KDA_AOT_PATH", str(tmp_path / "bundle"))
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    for bucket, expected in zip((PREFILL, DECODE), compiled, strict=True):
        assert all(map(torch.equal, results(bucket), expected))
