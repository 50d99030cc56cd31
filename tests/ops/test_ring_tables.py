"""Whatever a cursor or an engine's table holds, the ring's kernels stay inside their tensors and agree with the CPU."""

import pytest
import torch

import kda_aot
from kda_aot import Cursor, Ring, Rule
from kda_aot.dispatch.ring import LogForm
from kda_aot.ops.replay import commit_log, commit_windows, verify_logging
from kda_aot.runtime.loader import BUNDLE_LAUNCHER

from ..support.delta import BF16, FP32, STORE_TOLERANCE
from ..support.interpreter import InterpreterLauncher
from ..support.wild import HEADS, RULE, SLOTS, STEPS
from .test_wild_tables import Kernels, assert_agree, assert_bands_whole

LENGTH = 5


def ring(a, *layers, dtype=FP32):
    updates, keys, gates = (a.floats(*layers, SLOTS, HEADS, LENGTH, a.size, dtype=x) for x in (dtype, dtype, FP32))
    return Ring(updates=updates, keys=keys.mul_(a.size**-0.5), gates=gates.abs_().neg_())


def cursor(a, by_row=False):
    entries, rows = SLOTS if by_row else a.sequences, a.indices(SLOTS, a.sequences, distinct=True)
    count, start = a.indices(LENGTH + 1, entries), a.indices(LENGTH, entries)
    return Cursor(
        count=count, start=a.maybe(start), rows=rows if by_row else a.maybe(rows), flush=a.maybe(a.flags(entries))
    )


def separate_slots(a, tables):
    """No slot is in two of them, and some entries are wild."""
    a.sequences = min(a.sequences, SLOTS // tables)
    return a.indices(SLOTS, tables, a.sequences, distinct=True).unbind()


def decode_ring(a):
    n = a.sequences
    options = {"cursor": cursor(a), "rule": RULE, "batch": a.batch(None), "out": a.output(n, HEADS, a.size)}
    kda_aot.decode_ring(*a.inputs(n), a.states(SLOTS), ring(a), **options)


def verify_ring(a, tokens=6):
    by_row, parents = a.flag(), a.maybe(a.indices(STEPS, a.sequences, STEPS))
    verify_logging(
        *a.inputs(tokens), a.states(SLOTS), ring(a), LogForm(by_row=by_row), cursor=cursor(a, by_row), rule=RULE,
        batch=a.batch(tokens), parents=parents, out=a.output(tokens, HEADS, a.size),
    )  # fmt: skip


def commit_ring(a):
    slots, targets, checkpoints = separate_slots(a, 3)
    n, by_row, betas = a.sequences, a.flag(), a.maybe(a.floats(1, SLOTS, HEADS, LENGTH, dtype=FP32).sigmoid_())
    commit_log(
        a.states(1, SLOTS), ring(a, 1, dtype=BF16), LogForm(betas=betas, by_row=by_row), cursor=cursor(a, by_row),
        slots=slots, pad_slot=a.random.choice((-1, 0)), rule=Rule(normalize_qk=a.flag()), targets=a.maybe(targets),
        checkpoints=(checkpoints, a.indices(2, n)), accepted=a.maybe(a.indices(LENGTH, n)),
        paths=a.maybe(a.indices(LENGTH, n, LENGTH)),
    )  # fmt: skip


def windows(a):
    slots, *blocks = separate_slots(a, 3)
    n = a.sequences
    caching = {"block_table": torch.stack(blocks, 1), "computed": a.indices(3 * STEPS, n), "block_size": STEPS}
    commit_windows(
        a.floats(SLOTS, a.random.choice((2, 4)) + STEPS, a.size, dtype=a.random.choice((BF16, FP32))).mT,
        a.place(torch.full((4, n), 7, dtype=torch.int32, device="cpu")),
        a.indices(STEPS + 2, n), slots, a.starts(3 * n), STEPS, requests=a.maybe(a.indices(n, n, distinct=True)),
        **a.maybe(caching) or {},
    )  # fmt: skip


def assert_back_ends_agree(launcher, call, seeds):
    kernels = Kernels(launcher)
    for seed in range(seeds):
        (_, buffers), (_, wanted) = kernels.run(call, seed), kernels.run(call, seed, on_cpu=True)
        assert_bands_whole(buffers)
        for pair in zip(buffers, wanted, strict=True):
            assert_agree(*pair, STORE_TOLERANCE[pair[1].dtype if pair[1].is_floating_point() else FP32])


@pytest.mark.parametrize("where", ["interpreter", pytest.param("gpu", marks=pytest.mark.gpu)])
@pytest.mark.parametrize(("call", "seeds"), [(decode_ring, 6), (verify_ring, 5), (commit_ring, 12), (windows, 30)])
def test_the_back_ends_agree(where, call, seeds):
    assert_back_ends_agree(InterpreterLauncher() if where == "interpreter" else BUNDLE_LAUNCHER, call, seeds)
