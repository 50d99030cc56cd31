"""One line of registration, and the builder, the tuner, the loader and the op all know a new algorithm."""

from contextlib import closing

import pytest
import torch

from kda_aot import gather_states, reference
from kda_aot.builder.measurer import open_measurer
from kda_aot.builder.verify import verify_bundle
from kda_aot.catalog import registry
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.registry import parse_variant
from kda_aot.catalog.targets import KNOWN_TARGETS
from kda_aot.runtime.launcher import using
from kda_aot.runtime.loader import BundleLauncher
from tests.builder.fake_measurer import FakeMeasurer
from tests.bundle.support import build
from tests.runtime.conftest import driver, driver_library  # noqa: F401
from tests.runtime.test_on_gpu import _visible  # noqa: F401

ALIGNED, UNALIGNED = (Bucket(parse_variant(f"gather aligned={aligned}"), 1, 1) for aligned in (1, 0))


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(registry._MODULES, "gather", dict(registry._MODULES["gather"]))
    registry.register("gather", "tests.catalog.outside.algorithm")


def check_gathers():
    state = torch.randn(5, 600)
    for slots in ([3, -1], [4, 0, 7, 1, 2, 2], [1, 0, 3]):
        wanted = reference.gather_states(state, slots, [True] * len(slots))
        assert torch.equal(gather_states(state, torch.tensor(slots)), wanted.float())


def test_it_is_built_where_it_applies_and_launched_from_the_bundle(driver, tmp_path, monkeypatch):  # noqa: F811
    outcome = build(tmp_path / "cache", [ALIGNED, UNALIGNED])
    assert [entry.plan.algorithm for entry in outcome.entries] == ["by_row", "gather"]
    assert verify_bundle(outcome.folder, None).faults == []
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    with using(driver.launcher()):
        for rows in (3, 9, 2):
            gather_states(torch.zeros(5, 600), torch.zeros(rows, dtype=torch.int32))
            assert (driver.last.name, driver.last.grid[0]) == (b"gather_by_row", rows)


def test_the_tuner_times_it_against_the_others(tmp_path):
    measurer = FakeMeasurer()
    build(tmp_path, [ALIGNED], measurer=measurer)
    assert {plan.algorithm for _, plan in measurer.timings} == {"by_row", "gather"}


def test_it_runs(interpreted):
    check_gathers()
    assert set(interpreted.launched) == {"gather_by_row"}


@pytest.mark.gpu
def test_it_is_tuned_and_runs_on_the_gpu(tmp_path):
    with closing(open_measurer()) as measurer:
        target = KNOWN_TARGETS[measurer.gpu.architecture]
        outcome = build(tmp_path / "tuned", [ALIGNED], target, measurer=measurer, records=tmp_path / "records")
    assert (outcome.timed, outcome.warnings) == (1, [])
    build(tmp_path / "cache", [ALIGNED], target)
    with using(launcher := BundleLauncher()), torch.device("cuda"):
        check_gathers()
    assert [found.spec.kernel for found in launcher.library(torch.device("cuda")).functions.values()] == [
        "gather_by_row"
    ]
