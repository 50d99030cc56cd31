"""Activating gates and beta on their own, and summing gates inside chunks."""

from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor

from ..catalog.entries import Plan, Value
from ..catalog.gate import FORMS, OP
from ..options import Rule
from .batch import CheckedBatch, check_sequences
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, dense_like
from .layouts import blocks_of, heads_of, in_vectors, merge_axes, require_countable
from .operand import Operand
from .rule import DEFAULT_RULE, RULE_SETTINGS, RULE_TENSORS, CheckedRule, check_rule, split_rule
from .structures import as_rows

# The bounded gate with a factor of 1 and no parameters is the plain sigmoid.
_SIGMOID = CheckedRule(Rule(gate="bounded", lower_bound=1.0), None, None)
# How many tokens a program takes when nothing is summed.
_PLAIN_CHUNK = 32


def activate_gate(g: Tensor, rule: Rule, *, out: Tensor | None = None) -> Tensor:
    """The log decay that `rule` makes of g, [..., heads, channels]. It is fp32, unless `out` has another dtype.

    Pass one gate for each head as `g[..., None]`.
    """
    if out is None:
        out = dense_like("g", g, torch.float32)
    rule_tensors, rule_settings = split_rule(rule)
    _GATE.run((g, out, *rule_tensors), rule_settings)
    return out


def activate_beta(beta: Tensor, *, out: Tensor | None = None) -> Tensor:
    """sigmoid(beta). It is fp32, unless `out` has another dtype."""
    if out is None:
        out = dense_like("beta", beta, torch.float32)
    _BETA.run((beta, out), ())
    return out


def chunk_cumsum(
    g: Tensor,
    chunk_size: int,
    *,
    rule: Rule = DEFAULT_RULE,
    cu_seqlens: Tensor | None = None,
    reverse: bool = False,
    scale: float = 1.0,
    out: Tensor | None = None,
) -> Tensor:
    """Activate g by `rule`, and sum it over tokens, inclusively, restarting at each chunk and each sequence.

    Args:
        g: [batch, tokens, heads] or [batch, tokens, heads, channels].
        chunk_size: A power of two.
        cu_seqlens: As in `Batch`. The tokens after the last sequence give zeros.
        reverse: Sum from each token to the end of its chunk.
        scale: Multiplies the result.
        out: Receives the output, in any float dtype. The default is fp32.
    """
    if out is None:
        out = dense_like("g", g, torch.float32)
    rule_tensors, rule_settings = split_rule(rule)
    _CUMSUM.run((g, out, cu_seqlens, *rule_tensors), (chunk_size, reverse, scale, *rule_settings))
    return out


class _Sum(NamedTuple):
    chunk: int
    reverse: bool
    scale: float


def _check_pair(call: Call, name: str) -> list[Operand]:
    raw, out = call.required(name).require_dtype(), call.required("out").require_dtype()
    return [raw, out.require_shape(*raw.shape, meaning=f"of {name}").require_writable()]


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


def _job(g: Operand, out: Operand, rule: CheckedRule, batch: CheckedBatch, summed: _Sum | None) -> Job:
    heads, channels = g.shape[2:]
    require_countable(g.name, batch.tokens, "tokens")
    columns = require_countable(g.name, heads * channels, "values for each token")
    chunk, reverse, scale = summed or _Sum(_PLAIN_CHUNK, False, 1.0)
    rule = rule._replace(settings=replace(rule.settings, scale=scale))  # there is no q, so it scales the result

    def grids(plan: Plan, scratch: Scratch) -> dict[str, Grid]:
        arguments = {
            "g": as_rows(g),
            "out": as_rows(out),
            "rule": rule.for_kernel(),
            "batch": batch.for_kernel(),
            "head_count": heads,
            "channel_count": channels,
            "form": FORMS[rule.settings.gate],
            "chunk": chunk,
            "accumulate": int(summed is not None),
            "reverse": int(reverse),
        }
        places = batch.sequences_and_spare + batch.tokens // chunk
        return {OP.name: Grid(places * blocks_of(columns, plan.configs[OP.name]["BLOCK_C"]), arguments)}

    def on_cpu(view: View) -> None:
        from ..cpu.activations import log_decay
        from ..cpu.chunk_sums import chunk_cumsum

        result = log_decay(view(g), rule.for_cpu(view))
        view(out).copy_(chunk_cumsum(result, chunk, view(batch.starts), reverse) * scale if summed else result)

    features: dict[str, Value] = {"dtype": g.dtype, "aligned": in_vectors(g, out)}
    return Job(OP, features, heads_of(columns), heads_of(columns), batch.workload, grids, on_cpu)


_GATE = Dispatcher(_check_gate, ("g", "out", *RULE_TENSORS), RULE_SETTINGS)
_BETA = Dispatcher(_check_beta, ("beta", "out"), ())
_CUMSUM = Dispatcher(
    _check_cumsum,
    ("g", "out", "cu_seqlens", *RULE_TENSORS),
    # The rule has a scale of its own, for q.
    ("chunk_size", "reverse", "output scale", *RULE_SETTINGS),
)
