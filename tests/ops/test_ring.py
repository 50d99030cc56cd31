"""Ring decode and replayed verification follow plain decode, to the precision of their logs."""

import random
from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Cursor, Ring, commit_ring, decode_ring, verify_ring
from kda_aot.reference import recurrence

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, make_layer, make_states, starts_of

KDA, SOFTPLUS_KDA, GDN = {}, {"gate": "softplus"}, {"gate": "softplus", "per_head": True, "key_heads": 1}


def blank_ring(rows, length, inputs, dtype=FP32):
    """NaN, which shows if a record that is not pending is read."""
    sizes = (x.shape[inputs.v.dim() - 2 :] for x in (inputs.v, inputs.k, inputs.g))
    updates, keys, gates = (torch.full((rows, heads, length, *channels), torch.nan) for heads, *channels in sizes)
    return Ring(updates=updates.to(dtype), keys=keys.to(dtype), gates=gates)


class Server:
    """Requests in the slots of a pool, beside their true states. A batch has a padded row, and may recycle a slot."""

    def __init__(self, model, length, log, slots=2):
        self.model, self.length, self.draw = model, length, random.Random(0)
        inputs, rule = make_layer(1, keys=16, dtype=FP32, **model)
        self.rule = replace(rule, dt_bias=rule.dt_bias - 3)  # so that a record lasts for hundreds of steps
        self.pool, self.ring = make_states(slots, inputs), blank_ring(slots, length, inputs, log)
        self.truth, self.count, self.start = self.pool.double(), *torch.zeros(2, slots, dtype=torch.int64)
        self.outputs, self.wanted = [], []

    def schedule(self, recycles):
        slots = torch.tensor([*self.draw.sample(range(len(self.pool)), len(self.pool)), -1])
        resume = torch.ones_like(slots, dtype=torch.bool)
        if recycles:
            resume[0], self.pool[slots[0]], self.truth[slots[0]], self.count[slots[0]] = False, torch.nan, 0, 0
        return slots[:-1], Batch(slots=slots, resume=resume)

    def cursor(self, batch, flush=None):
        return Cursor(count=self.count[batch.slots], start=self.start[batch.slots], flush=flush)

    def commit(self):
        commit_ring(self.pool, self.ring, cursor=Cursor(count=self.count, start=self.start))
        self.count.zero_()

    def assert_follows(self, tolerance):
        checkpoints = torch.cat([self.pool, torch.zeros_like(self.pool)])
        slots, cursor = torch.arange(len(self.pool)), Cursor(count=self.count, start=self.start)
        cursor = replace(cursor, rows=slots)
        commit_ring(checkpoints, self.ring, cursor=cursor, batch=Batch(slots=slots), targets=slots + len(slots))
        assert torch.equal(checkpoints[: len(slots)], self.pool)
        assert_near(checkpoints[len(slots) :], self.truth, tolerance)
        assert_near(torch.cat(self.outputs), torch.cat(self.wanted), tolerance)


def run_decode(model, length, log, steps):
    server = Server(model, length, log)
    inputs, _ = make_layer((steps, 3, 1), keys=16, dtype=FP32, **model)
    for step in range(steps):
        (live, batch), tokens = server.schedule(recycles=step == steps // 4), inputs.map(lambda x, step=step: x[step])
        flush = torch.tensor([step % 37 == 4, False, True])
        out = decode_ring(
            *tokens, server.pool, server.ring, cursor=server.cursor(batch, flush), rule=server.rule, batch=batch
        )
        server.count[live] = ((server.count[live] + 1) % length).where(~flush[:-1], 0)
        wanted, server.truth[live] = recurrence(*tokens.between(0, -1), server.truth[live], server.rule)
        assert not out[-1].any()
        server.outputs.append(out[:-1])
        server.wanted.append(wanted)
    server.assert_follows(STORE_TOLERANCE[log])


def run_drafts(model, form, log, steps, drafts=3):
    """A commit follows each verification, or the next one does it, or one does when the ring is nearly full."""
    server = Server(model, {"commit": drafts, "deferred": 2 * drafts, "lazy": 4 * drafts}[form], log)
    for step in range(steps):
        live, batch = server.schedule(recycles=step == steps // 4)
        lengths = [drafts, server.draw.randint(0, drafts), 1]
        tokens, _ = make_layer(sum(lengths), keys=16, dtype=FP32, **model)
        batch, flush = replace(batch, cu_seqlens=starts_of(lengths)), server.count + 2 * drafts > server.length
        cursor = server.cursor(batch, None if form == "commit" else flush[batch.slots])
        out = verify_ring(*tokens, server.pool, server.ring, cursor=cursor, rule=server.rule, batch=batch)
        server.start = (server.start + server.count * flush) % server.length
        server.count *= ~flush
        for slot, first, length in zip(live, (0, drafts), lengths, strict=False):
            accepted = server.draw.randint(0, length)
            server.wanted.append(recurrence(*tokens.between(first, first + length), server.truth[slot], server.rule)[0])
            kept = tokens.between(first, first + accepted)
            _, server.truth[slot] = recurrence(*kept, server.truth[slot], server.rule)
            server.count[slot] += accepted
        assert not out[-1].any()
        server.outputs.append(out[:-1])
        if form == "commit":
            server.commit()
    server.assert_follows(STORE_TOLERANCE[log])


@pytest.mark.parametrize(("model", "log"), [(KDA, FP32), (GDN, FP16)])
def test_decode_follows_the_recurrence(backend, model, log):
    run_decode(model, 3, log, steps=7)


@pytest.mark.parametrize(("model", "form"), [(SOFTPLUS_KDA, "commit"), (KDA, "deferred"), (GDN, "lazy")])
def test_drafts_follow_the_recurrence(backend, model, form):
    run_drafts(model, form, FP32, steps=6 if form == "lazy" else 3)


def test_the_error_does_not_grow():
    run_decode(KDA, 16, FP16, steps=500)
    run_drafts(GDN, "deferred", BF16, steps=50, drafts=16)


@pytest.mark.gpu
@pytest.mark.parametrize("log", [FP32, FP16, BF16])
def test_the_error_does_not_grow_over_thousands_of_steps(log):
    with torch.device("cuda"):
        run_decode(KDA, 16, log, steps=3000)
        run_drafts(GDN, "deferred", log, steps=2000)


def logged(inputs, rule, state, length):
    """A ring of one row, which holds these tokens from its third last position on."""
    ring, start = blank_ring(1, length, inputs), torch.tensor([length - 3])
    verify_ring(*(x[None] for x in inputs), state, ring, cursor=Cursor(start=start), rule=rule)
    return ring, Cursor(count=torch.tensor([len(inputs.q)]), start=start, flush=torch.tensor([True]))


@pytest.mark.parametrize("model", [KDA, GDN | {"heads": 1}])
def test_more_records_than_one_block_holds(backend, model):
    inputs, rule = make_layer(18, **{"heads": 1, "keys": 32, "values": 64, "dtype": FP32} | model)
    state = make_states(1, inputs)
    wanted, after = recurrence(*inputs, state[0], rule)
    ring, cursor = logged(inputs.between(0, 17), rule, state, 21)
    assert_near(decode_ring(*inputs.between(17, 18), state, ring, cursor=cursor, rule=rule), wanted[17:], 1e-5)
    assert_near(state[0], after, 1e-5)


def test_a_gate_that_erases_a_channel_does_not_swallow_later_ones(backend):
    inputs, rule = make_layer(5, heads=1, keys=16, gate="log", dtype=FP32)
    inputs.g.fill_(-1e-3)
    inputs.g[1, :, :5], inputs.g[1, :, 5:10] = -torch.inf, -1e6
    state = make_states(1, inputs)
    wanted, after = recurrence(*inputs, state[0], rule)
    ring, cursor = logged(inputs.between(0, 4), rule, state, 8)
    for op, pool in (verify_ring, state.clone()), (decode_ring, state):
        assert_near(op(*inputs.between(4, 5), pool, ring, cursor=cursor, rule=rule), wanted[4:], 1e-5)
    assert_near(state[0], after, 1e-5)


def test_a_nan_in_a_draft_reaches_no_earlier_token(backend):
    inputs, rule = make_layer((1, 3), heads=1, keys=16, dtype=FP32)
    state, ring = make_states(1, inputs), blank_ring(1, 3, inputs)
    wanted, _ = recurrence(*inputs.map(lambda x: x[:, :2]), state, rule)
    for x in inputs:
        x[:, 2] = torch.nan
    assert_near(verify_ring(*inputs, state, ring, rule=rule)[:, :2], wanted, 1e-5)
    assert ring.updates[:, :, :2].isfinite().all()


def test_one_commit_serves_every_layer(backend):
    layers = [make_layer((1, 2), heads=1, keys=16, dtype=FP32) for _ in range(2)]
    pools = torch.stack([make_states(2, inputs) for inputs, _ in layers])
    one, wanted, batch = blank_ring(2, 2, layers[0][0]), pools.double(), Batch(slots=torch.tensor([1]))
    parts = {name: torch.stack([getattr(one, name)] * 2) for name in ("updates", "keys", "gates")}
    for layer, (inputs, rule) in enumerate(layers):
        verify_ring(
            *inputs, pools[layer], Ring(**{name: x[layer] for name, x in parts.items()}), rule=rule, batch=batch
        )
        wanted[layer, 1] = recurrence(*inputs.map(lambda x: x[0, :1]), wanted[layer, 1], rule)[1]
    commit_ring(pools, Ring(**parts), cursor=Cursor(count=torch.tensor([1])), batch=batch)
    assert_near(pools, wanted, 1e-5)


@pytest.mark.gpu
def test_a_graph_follows_its_cursor():
    with torch.device("cuda"):
        inputs, rule = make_layer((40, 1), keys=128, dtype=FP32)
        state, ring, count = make_states(1, inputs), blank_ring(1, 16, inputs), torch.zeros(1, dtype=torch.int32)
        wanted, _ = recurrence(*inputs.map(lambda x: x[:, 0]), state[0], rule)
        token, graph = inputs.map(lambda x: x[0].clone()), torch.cuda.CUDAGraph()
        decode_ring(*token, state, ring, cursor=Cursor(count=count), rule=rule)
        with torch.cuda.graph(graph):
            out = decode_ring(*token, state, ring, cursor=Cursor(count=count), rule=rule)
            count.add_(1).remainder_(16)
        for step in range(40):
            for static, x in zip(token, inputs, strict=True):
                static.copy_(x[step])
            graph.replay()
            assert_near(out[0], wanted[step], 1e-5)


def _with_ring(**changes):
    return lambda a: {"ring": replace(a["ring"], **{name: f(getattr(a["ring"], name)) for name, f in changes.items()})}


_ALL = ("updates", "keys", "gates")
_ZEROS = torch.zeros(2, dtype=torch.int32)


@pytest.mark.parametrize(
    ("op", "change", "message"),
    [
        (decode_ring, lambda a: {"ring": a["ring"].updates}, "ring must be a kda_aot.Ring"),
        (decode_ring, lambda a: {"cursor": _ZEROS}, "cursor must be a kda_aot.Cursor"),
        (decode_ring, lambda a: {"cursor": Cursor()}, "cursor.count must be a tensor"),
        (decode_ring, lambda a: {"cursor": Cursor(count=_ZEROS.float())}, "cursor.count must be int32 or int64"),
        (decode_ring, lambda a: {"cursor": Cursor(count=_ZEROS, start=_ZEROS[:1])}, "cursor.start must have shape"),
        (decode_ring, lambda a: {"cursor": Cursor(count=_ZEROS, flush=_ZEROS.long())}, "cursor.flush must be bool"),
        (decode_ring, lambda a: {"batch": Batch(cu_seqlens=starts_of([1, 1]))}, "cu_seqlens has no use"),
        (decode_ring, lambda a: {"state": None}, "state must be a tensor"),
        (decode_ring, _with_ring(keys=torch.Tensor.half), "ring.keys must be fp32 like ring.updates"),
        (decode_ring, _with_ring(gates=torch.Tensor.half), "ring.gates must be fp32"),
        (decode_ring, _with_ring(gates=lambda x: x[..., 0]), "ring.gates must have shape"),
        (decode_ring, _with_ring(updates=lambda x: x[:1].expand_as(x)), "ring.updates is written to"),
        (
            decode_ring,
            lambda a: {"ring": replace(a["ring"], keys=a["ring"].updates)},
            "ring.keys overlaps ring.updates",
        ),
        (decode_ring, _with_ring(**dict.fromkeys(_ALL, lambda x: x[:1])), "1 rows for 2 slots"),
        (decode_ring, _with_ring(**dict.fromkeys(_ALL, lambda x: x[:, :, :0])), "length of 0"),
        (decode_ring, lambda a: {n: a[n].repeat_interleave(2, 1) for n in ("q", "k", "v", "g", "beta")}, "one token"),
        (verify_ring, lambda a: {n: a[n].repeat_interleave(5, 1) for n in ("q", "k", "v", "g", "beta")}, "too short"),
        (verify_ring, lambda a: {"batch": Batch(slots=_ZEROS, accepted=_ZEROS)}, "add it to cursor.count"),
        (commit_ring, lambda a: {"state": a["state"][0]}, "state must have shape"),
        (commit_ring, lambda a: {"state": a["state"][None]}, r"ring.updates must have shape \[layers"),
        (commit_ring, lambda a: {"cursor": Cursor(count=_ZEROS[:1])}, "state has 2 rows for 1 sequences"),
        (commit_ring, lambda a: {"targets": _ZEROS[:1]}, "targets must have shape"),
        (commit_ring, _with_ring(keys=lambda x: x.repeat(1, 2, 1, 1)), "ring.keys has 4 heads"),
    ],
)
def test_bad_input_is_named_before_anything_is_written(op, change, message):
    inputs, rule = make_layer((2, 1), keys=16)
    state, ring = make_states(2, inputs), blank_ring(2, 4, inputs)
    arguments = {"state": state, "ring": ring, "cursor": Cursor(count=_ZEROS + 3)}
    arguments |= {} if op is commit_ring else inputs._asdict() | {"rule": rule}
    before = state.clone()
    with pytest.raises((TypeError, ValueError), match=message):
        op(**arguments | change(arguments))
    assert torch.equal(state, before) and ring.updates.isnan().all()
