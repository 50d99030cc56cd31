from kda_aot.bench.cpu import compare_on_cpu
from kda_aot.bench.results import OURS

from ..support.delta import BF16, STORE_TOLERANCE


def test_every_contestant_computes_the_same_thing(monkeypatch):
    # transformers imports Triton for compiling, after which this process could not interpret.
    monkeypatch.setattr("kda_aot.bench.cpu.find_spec", lambda name: None)
    rows = compare_on_cpu(tokens=70, heads=2, head_size=16, repeats=1)
    wanted = {(layer, name) for layer in ("gdn", "kda") for name in (OURS, "token loop", "tuned token loop")}
    assert wanted <= {(row.layer, row.contestant) for row in rows}
    assert all(row.error < STORE_TOLERANCE[BF16] for row in rows)
