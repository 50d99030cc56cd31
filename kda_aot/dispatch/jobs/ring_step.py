"""The checks of `decode_ring` and `verify_ring`."""

from typing import Any, NamedTuple

from ...catalog import ring_decode, ring_verify
from ...catalog.entries import Value
from ..batch import BATCH_SETTINGS, BATCH_TENSORS, CheckedBatch, check_batch
from ..call import Call, Job, View
from ..declaration import WRITTEN, reading, written_pool
from ..operand import Operand
from ..ring import RING_SETTINGS, CheckedRing, check_ring, ring_tensors
from ..rounding import ROUNDING_SEED, RoundingDispatcher, check_seed
from ..rule import RULE_SETTINGS, RULE_TENSORS, CheckedRule, check_rule
from ..structures import as_pool, as_rows, as_table, pool_layout
from ..tokens import Tokens, check_tokens, split_packed


class _Step(NamedTuple):
    tokens: Tokens
    state: Operand
    rule: CheckedRule
    batch: CheckedBatch
    ring: CheckedRing
    seed: Operand | None

    def features(self) -> dict[str, Value]:
        (q, k, v, g, _, out), ring, per_channel = self.tokens, self.ring, self.tokens.gate_channels != 1
        usual = v.dtype == out.dtype == q.dtype and all(x.is_aligned for x in (q, k, v, out, *[g] * per_channel))
        aligned = usual and ring.is_aligned(per_channel) and pool_layout(self.state) == "vk"
        return self.tokens.features(self.rule.settings.gate) | {
            "layout": "vk" if aligned else "any",
            "state": self.state.dtype,
            "log": ring.parts.updates.dtype if ring.is_native else "fp32",
        }

    def arguments(self) -> dict[str, Any]:
        return {name: as_rows(rows) for name, rows in self.tokens._asdict().items()} | {
            "rule": self.rule.for_kernel(),
            "pool": as_pool(self.state),
            "batch": self.batch.for_kernel(),
            "ring": self.ring.log() if self.ring.is_native else self.ring.unread_log(),
            "cursor": self.ring.cursors(),
            "heads": self.tokens.heads,
            "group": self.tokens.heads // self.tokens.key_heads,
            "seed": self.seed.address if self.seed else 0,
        }

    def for_cpu(self, view: View) -> tuple[Any, ...]:
        options = self.ring.for_cpu(view), self.rule.for_cpu(view), self.batch.for_cpu(view), view(self.seed)
        return list(map(view, self.tokens)), view(self.state), *options


def _check_step(call: Call, q: Operand, k: Operand, v: Operand) -> _Step:
    tokens = check_tokens(call, q, k, v, missing_axis=0 if call.optional("cu_seqlens") else 1, beta_per_value=False)
    batch, state = check_batch(call, tokens.q), call.required("state")
    if batch.accepted is not None:
        raise ValueError("accepted picks one of a sequence's slots; with a ring, add it to cursor.count")
    batch.check_pool(tokens.check_states(state))
    rule = check_rule(call, tokens.heads, tokens.gate_channels, tokens.keys)
    ring = check_ring(call, state, batch, tokens.key_heads, tokens.gate_channels == 1)
    return _Step(tokens, state, rule, batch, ring, check_seed(call))


def _check_decode(call: Call, q: Operand, k: Operand, v: Operand) -> Job:
    if call.optional("cu_seqlens"):
        raise ValueError("cu_seqlens has no use here: every sequence has one token")
    step = _check_step(call, q, k, v)
    call.required("cursor.count")
    if step.batch.length != 1:
        raise ValueError(f"q must have one token for each sequence, not {step.batch.length}")
    most_pending = step.ring.length - (not call.flag("fills"))

    def arguments() -> dict[str, Any]:
        return step.arguments() | {"most_pending": most_pending}

    def on_cpu(view: View) -> None:
        from ...cpu.ring_step import decode

        decode(*step.for_cpu(view), most_pending=most_pending)  # type: ignore[misc]

    heads = step.tokens.heads, step.tokens.key_heads
    return Job(ring_decode.OP, step.features(), *heads, step.batch.workload, arguments, on_cpu)


def _check_verify(call: Call) -> Job:
    step, parents = _check_step(call, *map(call.required, "qkv")), call.optional("parents")
    batch, ring = step.batch, step.ring
    if batch.starts is None and batch.length > ring.length:
        raise ValueError(f"ring.updates has a length of {ring.length}, too short for drafts of {batch.length} tokens")
    if ring.counts and not ring.is_native:
        raise ValueError("cursor.count must be None, since only a commit reads a log of this form")
    if parents is not None:
        batch.per_step(parents)

    def arguments() -> dict[str, Any]:
        tree = {"parents": as_table(parents), "parent_steps": 0 if parents is None else parents.shape[1]}
        return step.arguments() | {"sink": ring.log(), "form": ring.form()} | tree

    def on_cpu(view: View) -> None:
        from ...cpu.ring_step import verify

        verify(*step.for_cpu(view), parents=view(parents))  # type: ignore[misc]

    heads = step.tokens.heads, step.tokens.key_heads
    return Job(ring_verify.OP, step.features(), *heads, batch.workload, arguments, on_cpu)


_SHARED = reading("g", "beta") | {"state": written_pool("slots"), "out": WRITTEN}
_SHARED |= ring_tensors(WRITTEN) | RULE_TENSORS | BATCH_TENSORS
_SETTINGS = (*RING_SETTINGS, *RULE_SETTINGS, *BATCH_SETTINGS)
# With `fills`, a token is logged at the ring's last position too, unless a flush is asked for.
DECODE_RING = RoundingDispatcher(
    lambda call: _check_decode(call, *map(call.required, "qkv")),
    reading("q", "k", "v") | _SHARED | ROUNDING_SEED,
    ("fills", *_SETTINGS),
)
DECODE_RING_PACKED = RoundingDispatcher(
    lambda call: _check_decode(call, *split_packed(call.required("qkv"), call.required("state"))),
    reading("qkv") | _SHARED | ROUNDING_SEED,
    ("fills", *_SETTINGS),
)
_FLUSHED = written_pool("slots")._replace(is_written=lambda given, _: "cursor.flush" in given or "resume" in given)
VERIFY_RING = RoundingDispatcher(
    _check_verify,
    reading("q", "k", "v") | _SHARED | {"state": _FLUSHED} | reading("parents") | ROUNDING_SEED,
    _SETTINGS,
    rounds_only_with="cursor.flush",
)
