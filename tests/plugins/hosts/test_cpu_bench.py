from kda_aot.bench.cpu_decode import compare_decode_on_cpu
from kda_aot.bench.results import OURS

from ...support.delta import BF16, STORE_TOLERANCE
from ..support import import_or_skip


def test_the_decode_benchmark_times_functions_that_agree():
    import_or_skip("transformers")
    rows = compare_decode_on_cpu(heads=2, head_size=16, repeats=1)
    assert [(row.layer, row.contestant) for row in rows] == [
        (layer, name) for layer in ("gdn", "kda") for name in (OURS, "transformers")
    ]
    assert all(row.error < STORE_TOLERANCE[BF16] for row in rows)
