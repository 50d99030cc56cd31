"""The checks of `activate_gate`, `activate_beta` and `chunk_cumsum`."""

from dataclasses import replace
from typing import Any, NamedTuple

from ...catalog.entries import Value
from ...catalog.gate import ACTIVATE, GENERAL, OP
from ...kernels.common.constants import GATE_FORMS
from ...options import Rule
from ..batch import CheckedBatch, check_sequences
from ..call import Call, Job, View
from ..declaration import READ, replacing
from ..dispatcher import Dispatcher
from ..layouts import heads_of, in_vectors, merge_axes, require_countable
from ..operand import Operand
from ..rule import RULE_SETTINGS, RULE_TENSORS, CheckedRule, check_rule
from ..structures import as_rows

# The bounded gate with a factor of 1 and no parameters is the plain sigmoid.
_SIGMOID = CheckedRule(Rule(gate="bounded", lower_bound=1.0), None, None)
# The most tokens that a program takes when nothing is summed.
_PLAIN_CHUNK = 32
_LEAST_CHANNELS = 64
_MAX_TOKEN_STRIDE = 2**24  # `activate` steps through a program's tokens with 32-bit offsets


class _Sum(NamedTuple):
    chunk: int
    reverse: bool
    scale: float


def _check_pair(call: Call, name: str) -> list[Operand]:
    raw, out = call.required(name).require_dtype(), call.required("out").require_dtype()
    return [raw, out.require_shape(*raw.shape, meaning=f"of {name}")]


def _unsummed(pair: list[Operand], rule: CheckedRule) -> Job:
    g, out = merge_axes(pair, 0, pair[0].rank - 2, into=2)
    return _job(g, out, rule, check_sequences(g), None)


def _check_gate(call: Call) -> Job:
    g, out = _check_pair(call, "g")
    if g.rank < 2:
        raise ValueError(f"g must have shape [..., heads, channels], not {list(g.shape)}")
    return _unsummed([g, out], check_rule(call, g.shape[-2], g.shape[-1], keys=1))


def _check_beta(call: Call) -> Job:
    pair = _check_pair(call, "beta")
    if pair[0].rank < 4:
        pair = [operand.unsqueeze(operand.rank).unsqueeze(0) for operand in pair]
    return _unsummed(pair, _SIGMOID)


def _check_cumsum(call: Call) -> Job:
    g, out = _check_pair(call, "g")
    if g.rank not in (3, 4):
        raise ValueError(
            f"g must have shape [batch, tokens, heads] or [batch, tokens, heads, channels], not {list(g.shape)}"
        )
    if g.rank == 3:
        g, out = g.unsqueeze(3), out.unsqueeze(3)
    chunk = call.integer("chunk_size", least=1)
    if chunk & (chunk - 1):
        raise ValueError(f"chunk_size must be a power of two, not {chunk}")
    summed = _Sum(chunk, call.flag("reverse"), call.number("output scale"))
    rule = check_rule(call, g.shape[2], g.shape[3], keys=1)
    return _job(g, out, rule, check_sequences(g, call.optional("cu_seqlens")), summed)


def _is_usual(g: Operand, out: Operand) -> bool:
    """With few channels, most of a head's program would idle."""
    is_near = max(g.strides[1], out.strides[1]) <= _MAX_TOKEN_STRIDE
    return g.shape[0] == 1 and g.shape[3] >= _LEAST_CHANNELS and is_near and in_vectors(g, out) == 1


def _job(g: Operand, out: Operand, rule: CheckedRule, batch: CheckedBatch, summed: _Sum | None) -> Job:
    heads, channels = g.shape[2:]
    require_countable(g.name, batch.tokens, "tokens")
    columns = require_countable(g.name, heads * channels, "values for each token")
    chunk, reverse, scale = summed or _Sum(_PLAIN_CHUNK, False, 1.0)
    rule = rule._replace(settings=replace(rule.settings, scale=scale))  # there is no q, so it scales the result

    def arguments() -> dict[str, Any]:
        return {
            "g": as_rows(g),
            "out": as_rows(out),
            "rule": rule.for_kernel(),
            "batch": batch.for_kernel(),
            "head_count": heads,
            "channel_count": channels,
            "form": GATE_FORMS[rule.settings.gate],
            "chunk": chunk,
            "accumulate": int(summed is not None),
            "reverse": int(reverse),
            "kernel": (ACTIVATE if summed is None and _is_usual(g, out) else GENERAL).name,
        }

    def on_cpu(view: View) -> None:
        from ...cpu.activations import log_decay
        from ...cpu.chunk_sums import chunk_cumsum

        result = log_decay(view(g), rule.for_cpu(view))
        view(out).copy_(chunk_cumsum(result, chunk, view(batch.starts), reverse) * scale if summed else result)

    features: dict[str, Value] = {"dtype": g.dtype, "aligned": in_vectors(g, out)}
    return Job(OP, features, heads_of(columns), heads_of(columns), batch.workload, arguments, on_cpu)


GATE = Dispatcher(_check_gate, {"g": READ, "out": replacing("g")} | RULE_TENSORS, RULE_SETTINGS)
BETA = Dispatcher(_check_beta, {"beta": READ, "out": replacing("beta")}, ())
CUMSUM = Dispatcher(
    _check_cumsum,
    {"g": READ, "out": replacing("g"), "cu_seqlens": READ} | RULE_TENSORS,
    # The rule has a scale of its own, for q.
    ("chunk_size", "reverse", "output scale", *RULE_SETTINGS),
)
