"""A KDA layer's whole verification: our three launches, beside SGLang's fused convolution and verification."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from torch import Tensor

from .. import reference
from ..checks.case import total_bytes
from ..checks.timers import copies_needed
from ..ops.conv import causal_conv_update
from ..ops.decode import verify
from ..ops.norm import gated_rms_norm
from ..options import Batch
from .contest import Contest, turn_of
from .decode_calls import Call, our_verify
from .peers import SGLANG_FUSED_VERIFY, SGLANG_NORM
from .prompts import Layer
from .results import OURS, Result
from .steps import Step, make_step

_ROWS = [*((Layer.kda(12), sequences) for sequences in (1, 4, 16, 64)), (Layer.kda(96), 1), (Layer.kda(96), 16)]
_TOKENS, _MOST_LAYERS, _NORM_EPS = 4, 64, 1e-5
_ALONE = f"{OURS}, verification alone"


def draft_layer(contest: Contest) -> Iterator[Result]:
    makers = {OURS: _three_launches} | dict.fromkeys(contest.peers, _sglang)
    for layer, sequences in _ROWS:
        if contest.includes(layer.heads):
            step = make_step(layer, sequences, _TOKENS, "fp32", True, contest.device)
            traffic = (1 + _TOKENS) * total_bytes(step.pool[1:])
            workload = f"H={layer.heads}, {sequences} x {_TOKENS}"
            result = Result("Convolution, verification and norm", workload, contest.floor(traffic))
            layers = [step.with_own_pools() for _ in range(min(copies_needed(traffic), _MOST_LAYERS))]
            for contestant, make in makers.items():
                with turn_of(contestant, result):
                    result.errors[contestant] = _error(step, make(step._replace(conv_pool=step.conv_pool.clone())))
                    result.microseconds[contestant] = contest.timer(list(map(make, layers)))
            result.microseconds[_ALONE] = contest.timer(list(map(our_verify, layers)))
            yield result


def _taps(step: Step) -> Tensor:
    return step.conv_weight.transpose(1, 2).flatten(0, 1).contiguous()


def _windows(step: Step) -> Tensor:
    _, channels, columns = step.conv_pool.shape
    return step.qkv.new_empty(*step.draft_slots.shape, columns, channels).mT


def _three_launches(step: Step) -> Call:
    x, batch = step.by_sequence(step.qkv), Batch(slots=step.slots)
    mixed, out = x.new_empty(x.shape), step.by_sequence(step.out)
    taps, windows = _taps(step), _windows(step)
    q, k, v = mixed.unflatten(2, (3, *out.shape[2:])).unbind(2)
    g, beta = map(step.by_sequence, step.inputs[3:])

    def call() -> Tensor:
        causal_conv_update(x, taps, None, step.conv_pool, batch=batch, silu=True, windows=windows, out=mixed)
        verify(q, k, v, g, beta, step.pool, step.draft_states, rule=step.rule, batch=batch, out=out)
        return gated_rms_norm(step.out, step.output_gate, step.norm_weight, eps=_NORM_EPS, out=step.out)

    return call


def _sglang(step: Step) -> Call:
    (_, heads, size), rule = step.out.shape, step.rule
    fused = partial(
        import_module(SGLANG_FUSED_VERIFY).fused_kda_conv_gating_verify, step.qkv, _taps(step), None,
        step.conv_pool, step.slots, _windows(step), step.slots - 1, step.inputs.g, step.inputs.beta, rule.A_log,
        rule.dt_bias, step.pool, step.slots, step.draft_states, size**-0.5, step.tokens, heads, heads, size, size,
        rule.lower_bound,
    )  # fmt: skip
    norm = import_module(SGLANG_NORM).rms_norm_gated
    return lambda: norm(fused(), step.output_gate, step.norm_weight, None, "sigmoid", eps=_NORM_EPS)


def _error(step: Step, call: Call) -> float:
    """Of the first sequence's output."""
    first = slice(step.tokens)
    mixed, _ = reference.causal_conv(step.qkv[first], _taps(step), None, step.conv_pool[1], silu=True)
    q, k, v = mixed.unflatten(1, (3, *step.out.shape[1:])).unbind(1)
    out, _ = reference.recurrence(q, k, v, step.inputs.g[first], step.inputs.beta[first], step.pool[1], step.rule)
    wanted = reference.gated_rms_norm(out, step.output_gate[first], step.norm_weight, eps=_NORM_EPS)
    return reference.relative_error(call().view(step.out.shape)[first], wanted)
