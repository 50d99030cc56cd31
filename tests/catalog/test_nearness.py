import random

import pytest

from kda_aot.catalog.entries import Workload
from kda_aot.catalog.nearness import NearestBin, remoteness
from tests.bundle.support import PREFILL, bins


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_search_finds_the_first_by_remoteness(seed):
    draw = random.Random(seed)
    buckets = [
        PREFILL._replace(heads=heads, key_heads=heads // draw.choice((1, 2)), chunk=draw.choice((None, None, 32)))
        for heads in draw.choices((4, 6, 8, 12, 16, 24, 32, 96), k=9)
    ]
    rows = [(bucket, workload) for bucket in dict.fromkeys(buckets) for workload in bins(bucket)]
    answers = [draw.randrange(4) if seed % 2 else number for number in range(len(rows))]
    nearest = NearestBin([(*row, answer) for row, answer in zip(rows, answers, strict=True)], None)

    def count(bits):
        """Powers of two are where bins tie."""
        return draw.choice((0, 1 << draw.randrange(bits), draw.randrange(1 << draw.randrange(bits))))

    for _ in range(400):
        heads, workload = draw.choice((1, 4, 5, 8, 12, 16, 48, 96, 200)), Workload(count(10), count(18))
        bucket = PREFILL._replace(heads=heads, key_heads=max(heads // draw.choice((1, 2)), 1))
        first = min(range(len(rows)), key=lambda number: remoteness(bucket, workload, *rows[number]))
        assert nearest.find(heads, bucket.key_heads, *workload) == answers[first]
