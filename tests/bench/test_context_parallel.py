"""The projection's code, on the CPU with a timer that only runs the calls."""

import pytest

from kda_aot.bench.context_parallel import project
from kda_aot.bench.results import markdown
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.prefill import OP


@pytest.mark.parametrize(("tokens", "g"), [(8, "fp32"), (101, "per_head")])
def test_each_rank_is_timed_and_checked_and_its_bytes_do_not_grow_with_the_prompt(tokens, g):
    def timer(calls):
        (call,) = calls
        return float(len(call()))

    variant = OP.variant(k=16, v=8, dtype="fp32", gate="softplus", g=g, layout="vk", history=0)
    whole, *ranks = results = list(project("A layer", Bucket(variant, 2, 1), tokens, 4, "cpu", timer))
    assert sum(rank.microseconds["kda-aot"] for rank in ranks) == whole.microseconds["kda-aot"] == tokens
    summary, state = 2 * 16 * (8 + 16) * 4, 2 * 8 * 16 * 4
    assert [rank.workload for rank in ranks] == [
        f"rank {n}, sends {summary + state * (n == 3):,} bytes" for n in range(4)
    ]
    assert max(rank.errors["kda-aot against undivided"] for rank in ranks) < 2e-5
    assert "a projection" in markdown(results).splitlines()[0]
