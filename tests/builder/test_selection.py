"""Builds with no GPU."""

import pytest

from kda_aot.bundle.records import save_records
from tests.bundle.support import (
    DECODE,
    PREFILL,
    RARE_DECODE,
    SM80,
    RememberingCompiler,
    bins,
    build,
    defaults,
    flip_a_bit,
    record,
    rivals,
    snapshot,
)

FIRST = bins(DECODE)[0]


def summary(outcome):
    return [(entry.plan, entry.origin, entry.ran) for entry in outcome.entries]


def build_from(tmp_path, *records):
    save_records(str(tmp_path / "records"), SM80, records)
    return build(tmp_path / "out", [DECODE], records=tmp_path / "records")


def test_defaults_are_labelled_as_never_run(tmp_path):
    assert summary(build(tmp_path, [DECODE])) == [(defaults(DECODE)[0], "default", False)] * len(bins(DECODE))


def test_a_second_build_compiles_and_writes_nothing(tmp_path):
    build(tmp_path, [DECODE, RARE_DECODE])
    before = snapshot(tmp_path)
    assert build(tmp_path, [RARE_DECODE, DECODE]).compiles == 0
    assert snapshot(tmp_path) == before


def test_another_toolchain_or_a_damaged_file_is_compiled_again(tmp_path):
    build(tmp_path, [DECODE])
    flip_a_bit(next(tmp_path.rglob("*.cubin")))
    assert build(tmp_path, [DECODE]).compiles == 1
    assert build(tmp_path, [DECODE]).compiles == 0
    outcome = build(tmp_path, [DECODE], compiler=RememberingCompiler("triton 9"))
    assert (outcome.compiles, [listing.toolchain for listing in outcome.manifest.binaries.values()]) == (
        1,
        ["triton 9"],
    )


def test_a_record_serves_its_own_bin_and_those_near_it(tmp_path):
    plan = rivals(DECODE)[0]
    own, *others = summary(build_from(tmp_path, record(DECODE, FIRST, plan)))
    assert own == (plan, "measured", True)
    assert others == [(plan, "nearest", True)] * (len(bins(DECODE)) - 1)


def test_a_record_older_than_its_kernel_is_used_but_marked(tmp_path):
    old = record(DECODE, FIRST, rivals(DECODE)[0])._replace(sources=("0" * 16,))
    assert summary(build_from(tmp_path, old))[0] == (old.plan, "outdated", False)


def test_a_record_that_cannot_be_expressed_is_passed_over(tmp_path):
    found = record(DECODE, FIRST, rivals(DECODE)[0])
    withdrawn = found._replace(plan=found.plan._replace(algorithm="withdrawn"))
    assert summary(build_from(tmp_path, withdrawn))[0] == (defaults(DECODE)[0], "default", False)


def test_a_record_that_no_longer_compiles_gives_way_to_the_default(tmp_path):
    found = record(DECODE, FIRST, rivals(DECODE)[0])
    configs = {name: config | {"WITHDRAWN": 1} for name, config in found.plan.configs.items()}
    outcome = build_from(tmp_path, found._replace(plan=found.plan._replace(configs=configs)))
    assert summary(outcome)[0] == (defaults(DECODE)[0], "default", False)
    assert ["recurrent did not compile" in warning for warning in outcome.warnings] == [True]


def test_records_are_read_from_the_option_then_the_cache_then_the_package(tmp_path):
    folders = [tmp_path / "package" / "tune_configs" / "records", tmp_path / "cache" / "records", tmp_path / "named"]
    for folder, plan in zip(folders, rivals(DECODE), strict=False):
        save_records(str(folder), SM80, [record(DECODE, FIRST, plan)])
        assert build(tmp_path / "out", [DECODE], records=tmp_path / "named").entries[0].plan == plan


def test_a_rebuild_keeps_measured_plans_whose_records_are_gone(tmp_path):
    measured = summary(build_from(tmp_path, record(DECODE, FIRST, rivals(DECODE)[0])))
    assert summary(build(tmp_path / "out", [DECODE])) == measured


def test_every_rebuild_keeps_an_outdated_plan_until_there_is_a_current_record(tmp_path):
    kept, retuned = rivals(DECODE)[:2]
    outdated = summary(build_from(tmp_path, record(DECODE, FIRST, kept)._replace(sources=("0" * 16,))))
    again = build(tmp_path / "out", [DECODE])
    assert (summary(again), again.compiles) == (outdated, 0)
    assert summary(build_from(tmp_path, record(DECODE, FIRST, retuned)))[:2] == [
        (retuned, "measured", True),
        (retuned, "nearest", True),
    ]


def test_a_default_that_does_not_fit_gives_way_and_is_remembered(tmp_path):
    too_large = RememberingCompiler()
    fitting = build(tmp_path / "plain", [PREFILL], compiler=too_large).entries[0].plan
    large = too_large.asked[-1].source_hash

    def inflate(spec, binary):
        return binary._replace(shared_bytes=SM80.shared_bytes + 1) if spec.source_hash == large else binary

    outcome = build(tmp_path, [PREFILL], compiler=RememberingCompiler(edit=inflate))
    assert (fitting, outcome.entries[0].plan) == tuple(defaults(PREFILL)[:2])
    assert build(tmp_path, [PREFILL], compiler=RememberingCompiler(edit=inflate)).compiles == 0


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda binary: "ptxas gave up", "did not compile: ptxas gave up"),
        (lambda binary: binary._replace(shared_bytes=10**6), "needs 1000000 bytes of shared memory"),
        (lambda binary: binary._replace(threads=1), "cannot be launched: its block size"),
    ],
)
def test_a_bucket_with_no_plan_fails_alone(tmp_path, edit, reason):
    compiler = RememberingCompiler(edit=lambda spec, binary: edit(binary) if spec is compiler.asked[0] else binary)
    outcome = build(tmp_path, [RARE_DECODE, DECODE], compiler=compiler)
    (failure,) = outcome.failures
    assert str(RARE_DECODE.variant) in failure and reason in failure
    assert {entry.bucket for entry in outcome.manifest.entries} == {DECODE}
