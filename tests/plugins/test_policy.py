from kda_aot.bundle.index import read_index
from kda_aot.bundle.records import save_records
from kda_aot.plugins._policy import measured_ops

from ..bundle.support import DECODE, SM80, bins, build, defaults, isolated, record  # noqa: F401


def test_only_measured_plans_displace_a_native_kernel(tmp_path):
    def measured(name, records):
        save_records(str(tmp_path / name / "records"), SM80, records)
        folder = build(tmp_path / name, [DECODE], records=tmp_path / name / "records").folder
        (tmp_path / name / "sm80" / "manifest.yaml").unlink()
        return measured_ops([read_index(folder, "sm80")])

    winner = record(DECODE, bins(DECODE)[0], defaults(DECODE)[0])
    assert measured("default", []) == set()
    assert measured("measured", [winner]) == {"recurrent"}
    assert measured("outdated", [winner._replace(sources=("0" * 16,))]) == set()
