"""A prepared call serves counts that it was not prepared for. It must launch what a first call would have."""

import math
import random
from collections import deque
from functools import partial
from types import SimpleNamespace

import pytest
import torch

import kda_aot
from kda_aot import Batch, Checkpoints, Cursor, Ring, Rule
from kda_aot.catalog.entries import Workload
from kda_aot.catalog.registry import candidate_plans, default_plans
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.dispatch import guards
from kda_aot.dispatch.declaration import Declaration
from kda_aot.ops.chunk_indices import fill_chunk_indices
from kda_aot.ops.copy_rows import copy_rows
from kda_aot.runtime.launcher import prepared_calls, using
from kda_aot.runtime.launching import Launcher, Loaded

from ..support.delta import BF16
from ..support.interpreter import filled

SM90, HEADS, SIZE = TARGETS["sm90"], 4, 128
RULE = Rule(gate="softplus", A_log=torch.zeros(HEADS))
# Nothing is launched, so these are never touched. Tensors take them in turn, and so can have the same address twice.
WORKSPACE, *BUFFERS = (torch.empty(1 << 27, dtype=torch.uint8) for _ in range(20))
TURNS = deque(BUFFERS)


def tensor(*shape, dtype=BF16, skip=0):
    TURNS.rotate()
    return TURNS[0].view(dtype)[skip : skip + math.prod(shape)].view(shape)


def inputs(*lead):
    return [*(tensor(*lead, HEADS, SIZE) for _ in range(4)), tensor(*lead, HEADS)]


states, indices = partial(tensor, dtype=torch.float32), partial(tensor, dtype=torch.int32)


def pool(rows):
    return states(rows, HEADS, SIZE, SIZE)


def packed(n):
    """Its tables start wherever the step's decodes end, as in a server."""
    return Batch(cu_seqlens=indices(n + 1), slots=indices(n, skip=n), resume=tensor(n, dtype=torch.bool, skip=n))


def prefill(n, t, **options):
    cut = Checkpoints(states=pool(n), offsets=indices(n))
    out = tensor(t, HEADS, SIZE)
    kda_aot.prefill(*inputs(t), pool(9), rule=RULE, batch=packed(n), checkpoints=cut, out=out, **options)


def ring(*layers):
    return Ring(**{name: states(*layers, 9, HEADS, 8, SIZE) for name in ("updates", "keys", "gates")})


def cursor(n):
    return Cursor(count=indices(n), start=indices(n, skip=n), flush=tensor(n, dtype=torch.bool))


def conv(op, x, n):
    out = tensor(*x.shape, skip=8)
    op(x, states(64, 4), None, tensor(9, 64, 3), batch=packed(n), out=out)


CALLS = {
    "hopper prefill": partial(prefill, workspace=WORKSPACE),
    "portable prefill": partial(prefill, workspace=WORKSPACE, chunk_size=16),
    "batched prefill": lambda n, t: kda_aot.prefill(
        *inputs(n, t), pool(n), out=tensor(n, t, HEADS, SIZE), workspace=WORKSPACE[: 1 << 25]
    ),
    "decode": lambda n, t: kda_aot.decode(*inputs(t), pool(9), batch=Batch(slots=indices(t)), out=inputs(t)[2]),
    "last of a prompt": lambda n, t: kda_aot.decode(*(x[:, -1:] for x in inputs(n, t)), pool(n), out=inputs(n, 1)[2]),
    "packed decode": lambda n, t: kda_aot.decode_packed(
        tensor(t, 3 * HEADS * SIZE), *inputs(t)[3:], pool(9), batch=packed(n), out=inputs(t)[2]
    ),
    "verify": lambda n, t: kda_aot.verify(
        *inputs(t), pool(9), states(9, 4, HEADS, SIZE, SIZE), batch=packed(n), rows=indices(n), out=inputs(t)[2]
    ),
    "ring decode": lambda n, t: kda_aot.decode_ring(
        *inputs(t), pool(9), ring(), cursor=cursor(t), batch=Batch(slots=indices(t)), out=inputs(t)[2]
    ),
    "ring verify": lambda n, t: kda_aot.verify_ring(
        *inputs(t), pool(9), ring(), cursor=cursor(n), batch=packed(n), out=inputs(t)[2]
    ),
    "ring commit": lambda n, t: kda_aot.commit_ring(
        states(2, 9, HEADS, SIZE, SIZE), ring(2), cursor=cursor(t), batch=Batch(slots=indices(t))
    ),
    "fused": lambda n, t: kda_aot.decode_fused(
        tensor(t, 3 * HEADS * SIZE), *inputs(t)[3:], pool(9), tensor(9, 3 * HEADS * SIZE, 3),
        states(3 * HEADS * SIZE, 4), batch=Batch(slots=indices(t)), out=inputs(t)[2],
    ),
    "conv": lambda n, t: conv(kda_aot.causal_conv, tensor(t, 64), n),
    "conv, channels first": lambda n, t: conv(kda_aot.causal_conv, tensor(64, t).T, n),
    "conv update": lambda n, t: conv(kda_aot.causal_conv_update, tensor(t, 64), n),
    "gate": lambda n, t: kda_aot.activate_gate(inputs(n, t)[3], RULE, out=states(n, t, HEADS, SIZE)),
    "beta": lambda n, t: kda_aot.activate_beta(tensor(t), out=states(t)),
    "sum": lambda n, t: kda_aot.chunk_cumsum(tensor(1, t, 8), 64, cu_seqlens=indices(n + 1), out=states(1, t, 8)),
    "norm in place": lambda n, t: kda_aot.l2norm(x := tensor(t, HEADS, SIZE), out=x),
    "gated norm": lambda n, t: kda_aot.gated_rms_norm(tensor(n, t, SIZE), tensor(n, t, SIZE), out=states(n, t, SIZE)),
    "gather": lambda n, t: kda_aot.gather_states(states(9, 64), indices(t), out=states(t, 64, skip=4)),
    "copy": lambda n, t: copy_rows(states(t, 64), tensor(9, 64), indices(n)),
    "chunk table": lambda n, t: fill_chunk_indices(indices(n + 1), 64, indices(t, 2)),
}  # fmt: skip


class Recorder(Launcher):
    """Keeps the last launches. The plan of an op with candidates changes at 1000 tokens."""

    takes_cpu_tensors = True

    def __init__(self):
        self.launches, self.loads = [], 0

    def load(self, device, bucket, workload):
        self.loads += 1
        arguments = bucket, Workload(1, 1), SM90
        plans = candidate_plans(*arguments) or default_plans(*arguments)
        plan = plans[-1 if workload.tokens > 1000 else 0]
        return Loaded(plan, [self._function(spec) for spec in plan_specs(bucket.variant, plan, SM90)])

    def plan_finder(self, device, bucket):
        return self._is_long

    def _is_long(self, heads, key_heads, sequences, tokens):
        return tokens > 1000

    def _function(self, spec):
        def bind(arguments):
            return lambda blocks, values: self.launches.append((spec, blocks, filled(arguments, values)))

        return SimpleNamespace(spec=spec, scratch_bytes=0, bind=bind)

    def outcome(self, call, *counts):
        self.launches = []
        TURNS.clear()
        TURNS.extend(BUFFERS)
        try:
            call(*counts)
        except ValueError as error:
            assert not self.launches
            return str(error)
        return self.launches


@pytest.fixture
def recorder(monkeypatch):
    monkeypatch.setattr("kda_aot.dispatch.binding.processor_count", lambda device: 132)
    with using(found := Recorder()):
        yield found


@pytest.mark.parametrize("torch_guard", [True, False], ids=["torch's guard", "our guard"])
@pytest.mark.parametrize("name", CALLS)
def test_any_order_of_counts_launches_what_a_first_call_would(recorder, monkeypatch, name, torch_guard):
    if not torch_guard:
        monkeypatch.setattr(guards, "torch", SimpleNamespace())
    draw = random.Random(name).choice
    counts = [(draw((0, 1, 2, 3, 5, 16)), draw((0, 1, 2, 8, 127, 129, 512, 1001, 1536, 4000))) for _ in range(24)]
    in_a_row = [recorder.outcome(CALLS[name], *pair) for pair in counts]
    assert sum(isinstance(outcome, list) and bool(outcome) for outcome in in_a_row) > 6
    for pair, outcome in zip(counts, in_a_row, strict=True):
        prepared_calls.clear()
        assert outcome == recorder.outcome(CALLS[name], *pair), pair


@pytest.mark.parametrize("name", CALLS)
def test_new_counts_are_neither_checked_nor_looked_up_again(recorder, monkeypatch, name):
    for pair in ((2, 16), (3, 32), (4, 2000), (5, 8)):
        CALLS[name](*pair)
    monkeypatch.delattr(Declaration, "check")
    loads = recorder.loads
    for tokens in range(8, 1000, 8):
        assert recorder.outcome(CALLS[name], 2 + tokens % 7, tokens)
    assert recorder.loads == loads


def test_counts_that_disagree_are_refused_after_a_good_call(recorder):
    for tokens in (5, 6):
        kda_aot.prefill(*inputs(tokens), pool(1), out=inputs(tokens)[2])
    for position, name in enumerate(("k", "v", "g", "beta"), 1):
        mixed = inputs(7)
        mixed[position] = inputs(8)[position]
        with pytest.raises(ValueError, match=f"^{name} must have shape"):
            kda_aot.prefill(*mixed, pool(1), out=inputs(7)[2])


def test_ever_new_settings_and_strides_fill_no_cache(recorder):
    for number in range(1, 400):
        kda_aot.l2norm(tensor(2, 32), eps=1 / number)
    assert len(prepared_calls) == 256
    for width in range(8, 400, 8):
        kda_aot.l2norm(tensor(2, 32 + width)[:, :32], out=tensor(2, 32))
    assert recorder.loads <= 399 + 2
