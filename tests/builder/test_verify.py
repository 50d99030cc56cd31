import pytest

from kda_aot.builder.measurer import Rejected
from kda_aot.builder.verify import verify_bundle
from tests.bundle.support import DECODE, RARE_DECODE, build, edit_text, flip_a_bit

from .fake_measurer import FakeMeasurer


@pytest.fixture
def folder(tmp_path):
    build(tmp_path, [DECODE])
    return tmp_path / "sm80"


def _edit(old, new):
    return lambda folder: edit_text(folder / "manifest.yaml", old, new)


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda folder: flip_a_bit(next(folder.glob("*.cubin"))), ".cubin does not match its SHA-256"),
        (lambda folder: next(folder.glob("*.cubin")).unlink(), ".cubin cannot be read"),
        (lambda folder: (folder / "index.json").unlink(), "index.json is missing"),
        (lambda folder: flip_a_bit(folder / "index.json"), "index.json "),
        (lambda folder: (folder / "manifest.yaml").unlink(), "manifest.yaml cannot be read"),
        (_edit("  heads: 4", "  heads: 8"), "index.json does not agree"),
        (_edit("threads: ", "threads: 1"), ".cubin: its block size"),
        (_edit("parameters: q.ptr:*bf16 ", "parameters: "), ".cubin: it takes"),
        (_edit(":fp32", ":i32"), ".cubin: its listed parameters are not the kernel's"),
        (_edit("shared_bytes: ", "shared_bytes: 999999"), "bytes of shared memory"),
        (_edit("num_warps: ", "num_warps: 1"), ".cubin: stale for recurrent"),
        (_edit("variant: recurrent", "variant: withdrawn"), "cannot express it"),
        (_edit("target: sm80", "target: sm90"), ".cubin: its architecture is sm80, not sm90"),
    ],
)
def test_each_fault_names_its_file(folder, damage, expected):
    assert verify_bundle(str(folder), None).faults == []
    damage(folder)
    assert any(str(folder) in fault and expected in fault for fault in verify_bundle(str(folder), None).faults)


def test_a_matching_gpu_runs_each_plan_once(folder):
    build(folder.parent, [RARE_DECODE])
    matching, other = FakeMeasurer(), FakeMeasurer(architecture="sm90")
    assert [verify_bundle(str(folder), measurer)[3:] for measurer in (matching, other)] == [
        ("Test GPU", []),
        (None, []),
    ]
    assert sorted(bucket for bucket, _ in matching.checks) == sorted([DECODE, RARE_DECODE])
    assert other.checks == []


def test_a_wrong_result_is_a_fault_and_a_damaged_file_is_not_run(folder):
    def wrong(plan, workload):
        raise Rejected("result 0 is far off")

    (binary,), measurer = folder.glob("*.cubin"), FakeMeasurer(wrong)
    (fault,) = verify_bundle(str(folder), measurer).faults
    assert str(binary) in fault and "far off" in fault
    flip_a_bit(binary)
    verify_bundle(str(folder), measurer)
    assert len(measurer.checks) == 1
