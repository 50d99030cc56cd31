import pytest

from kda_aot.builder.measurer import Crashed, Rejected
from kda_aot.catalog import recurrent
from tests.bundle.support import DECODE, RARE_DECODE, RememberingCompiler, bins, build, defaults, rivals, snapshot

from .fake_measurer import FakeMeasurer

DEFAULT, (FAST, SECOND, *_), BINS = defaults(DECODE)[0], rivals(DECODE), bins(DECODE)
WIDE = DECODE._replace(heads=8, key_heads=8)


def ranking(plan, workload):
    return 5.0 if plan == FAST else 7.0 if plan == SECOND else 10.0


def failing(error, on):
    """FAST raises on that workload, or with None in its check."""

    def cost(plan, workload):
        if plan == FAST and workload == on:
            raise error
        return ranking(plan, workload)

    return FakeMeasurer(cost)


def plans(outcome):
    return [entry.plan for entry in outcome.entries]


def test_each_bin_gets_its_own_winner(tmp_path):
    measurer = FakeMeasurer(lambda plan, workload: 5.0 if plan == (FAST if workload == BINS[0] else SECOND) else 10.0)
    outcome = build(tmp_path, [DECODE], measurer=measurer)
    assert plans(outcome) == [FAST] + [SECOND] * (len(BINS) - 1)
    labels = {(entry.origin, entry.ran, entry.gpu, entry.microseconds) for entry in outcome.entries}
    assert labels == {("measured", True, "Test GPU", 5.0)}
    assert len(outcome.manifest.binaries) == 2


def test_the_default_wins_a_tie(tmp_path):
    measurer = FakeMeasurer(lambda plan, workload: 10.0 if plan == DEFAULT else 9.95)
    assert plans(build(tmp_path, [DECODE], measurer=measurer)) == [DEFAULT] * len(BINS)


def test_head_counts_share_compiles_and_checks_but_groups_are_checked_apart(tmp_path):
    measurer, count = FakeMeasurer(ranking), len(rivals(DECODE)) + 1
    assert build(tmp_path, [DECODE, WIDE, WIDE._replace(key_heads=2)], measurer=measurer).compiles == count
    assert [bucket.key_heads for bucket, _ in measurer.checks] == [4] * count + [2] * 2  # the default and the winner


def test_a_neighbouring_size_times_only_what_did_well_and_can_have_another_winner(tmp_path):
    def cost(plan, workload):
        wide = measurer.timings and measurer.timings[-1][0] == WIDE
        return 5.0 if plan == FAST else (4.0 if wide else 5.5) if plan == SECOND else 10.0

    measurer = FakeMeasurer(cost)
    assert plans(build(tmp_path, [DECODE, WIDE], measurer=measurer)) == [FAST] * len(BINS) + [SECOND] * len(BINS)
    assert all(plan in (DEFAULT, FAST, SECOND) for bucket, plan in measurer.timings if bucket == WIDE)


def test_the_same_work_is_not_timed_twice_and_is_labelled_so(tmp_path):
    measurer, twin = FakeMeasurer(ranking), DECODE._replace(key_heads=2)
    outcome = build(tmp_path, [DECODE, twin], measurer=measurer)
    assert {bucket for bucket, _ in measurer.timings} == {DECODE}
    borrowed = [(entry.plan, entry.origin, entry.microseconds) for entry in outcome.entries if entry.bucket == twin]
    assert borrowed == [(FAST, "nearest", None)] * len(BINS)
    again = FakeMeasurer()
    assert (build(tmp_path, [DECODE, twin], measurer=again).entries, again.checks) == (outcome.entries, [])


def test_a_variant_with_no_candidates_is_checked_but_not_timed(tmp_path):
    measurer = FakeMeasurer()
    (entry,) = build(tmp_path / "here", [RARE_DECODE], measurer=measurer).entries
    assert (entry.origin, entry.ran, len(measurer.checks), measurer.timings) == ("default", True, 1, [])
    assert build(tmp_path / "elsewhere", [RARE_DECODE]).entries == [entry]


def test_a_second_run_tunes_and_compiles_nothing(tmp_path):
    build(tmp_path, [DECODE, RARE_DECODE], measurer=FakeMeasurer(ranking))
    before, measurer = snapshot(tmp_path), FakeMeasurer()
    assert build(tmp_path, [DECODE, RARE_DECODE], measurer=measurer).compiles == 0
    assert (measurer.checks, snapshot(tmp_path)) == ([], before)


@pytest.mark.parametrize("change", ["retune", "gpu", "toolchain", "candidates"])
def test_what_makes_it_tune_again(tmp_path, monkeypatch, change):
    build(tmp_path, [DECODE], measurer=FakeMeasurer(ranking))
    if change == "candidates":
        monkeypatch.setattr(recurrent.ALGORITHM, "candidates", lambda *_: [FAST, SECOND])
    measurer = FakeMeasurer(
        lambda plan, _: 1.0 if plan == SECOND else 9.0, "New GPU" if change == "gpu" else "Test GPU"
    )
    compiler = RememberingCompiler("triton 9") if change == "toolchain" else None
    outcome = build(tmp_path, [DECODE], compiler=compiler, measurer=measurer, retune=change == "retune")
    assert plans(outcome) == [SECOND] * len(BINS)


def test_records_let_a_machine_with_no_gpu_build_the_same(tmp_path):
    tuned = build(tmp_path / "here", [DECODE], measurer=FakeMeasurer(ranking), records=tmp_path / "records")
    assert not (tmp_path / "cache").exists()
    assert build(tmp_path / "elsewhere", [DECODE], records=tmp_path / "records").manifest == tuned.manifest


def test_a_named_folder_also_gets_the_records_that_were_cached(tmp_path):
    build(tmp_path, [DECODE], measurer=FakeMeasurer(ranking))
    build(tmp_path, [DECODE], measurer=FakeMeasurer(), records=tmp_path / "named")
    (cached,), (named,) = ((tmp_path / name).rglob("*.yaml") for name in ("cache", "named"))
    assert named.read_text() == cached.read_text()


def test_a_gpu_of_another_architecture_is_not_used(tmp_path):
    outcome = build(tmp_path, [DECODE], measurer=FakeMeasurer(ranking, architecture="sm90"))
    assert (outcome.gpu, plans(outcome)) == (None, [DEFAULT] * len(BINS))


def test_a_wrong_candidate_is_never_timed(tmp_path):
    measurer = failing(Rejected("result 0 is far off"), on=None)
    outcome = build(tmp_path, [DECODE], measurer=measurer)
    assert plans(outcome) == [SECOND] * len(BINS)
    assert (DECODE, FAST) not in measurer.timings
    assert ["result 0 is far off" in warning for warning in outcome.warnings] == [True]


def test_a_race_in_the_last_bin_costs_a_plan_the_earlier_ones(tmp_path):
    measurer = failing(Rejected("result 0 changed between two runs"), on=BINS[-1])
    assert plans(build(tmp_path, [DECODE], measurer=measurer)) == [SECOND] * len(BINS)


def test_a_plan_that_crashed_is_not_run_again(tmp_path):
    measurer = failing(Crashed("illegal address"), on=None)
    assert plans(build(tmp_path, [DECODE, WIDE], measurer=measurer)) == [SECOND] * 2 * len(BINS)
    assert [plan for _, plan in measurer.checks].count(FAST) == 1


def test_nothing_is_shipped_if_every_plan_is_wrong(tmp_path):
    def wrong(plan, workload):
        raise Rejected("result 0 is far off")

    outcome = build(tmp_path, [DECODE, RARE_DECODE], measurer=FakeMeasurer(wrong))
    assert ["result 0 is far off" in failure for failure in outcome.failures] == [True, True]
    assert snapshot(tmp_path) == {}


def test_an_interrupted_run_resumes(tmp_path):
    def until_the_second_bucket(plan, workload):
        if stopped.timings and stopped.timings[-1][0] == WIDE:
            raise KeyboardInterrupt
        return ranking(plan, workload)

    stopped, resumed = FakeMeasurer(until_the_second_bucket), FakeMeasurer(ranking)
    with pytest.raises(KeyboardInterrupt):
        build(tmp_path, [DECODE, WIDE], measurer=stopped)
    assert plans(build(tmp_path, [DECODE, WIDE], measurer=resumed)) == [FAST] * 2 * len(BINS)
    assert {bucket for bucket, _ in resumed.checks} == {WIDE}
