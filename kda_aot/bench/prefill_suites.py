"""Prefill's time beside its peers'. Unless a suite says otherwise, the inputs are raw and the decay is fast."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from unittest import mock

import torch
from torch import Tensor

from ..checks.case import misaligned, total_bytes
from ..checks.inputs import MIXED_LENGTHS, Inputs, starts_of
from ..dispatch.invariance import VARIABLE
from ..ops.prefill import prefill
from ..options import Batch, Checkpoints
from ..reference import recurrence, relative_error
from ..runtime import launcher
from .contest import Contest, turn_of
from .peers import FLASHKDA
from .prefill_calls import Call, flashkda_workspace_bytes, plugin_call, prefill_call
from .prompts import Layer, Lengths, Prompts, activated, describe, make_prompts, one_slow_head, slow, with_A_log
from .results import OURS, Result

Grid = Sequence[tuple[Layer, Lengths]]
_LONG, _SHORT = (8192,), (512,)
_CHECKED_TOKENS = 256  # of a timed workload; the accuracy suite checks whole prompts
_STEEP_A_LOG = 5.0
_SHORT_CALLS = 16  # in one graph, since a replay's own cost would hide the difference between two short kernels


def _kda(heads: Sequence[int], *lengths: Lengths, gate: str = "bounded") -> Grid:
    return list(product([Layer.kda(count, gate) for count in heads], lengths))


_STANDARD_GRID = (
    *_kda([96], _LONG, MIXED_LENGTHS, (1024,) * 8, _SHORT),
    *_kda([64, 32, 12], _LONG, MIXED_LENGTHS),
    *_kda([12], (32768,), _SHORT, (128,) * 64),
)
_OTHER_SHAPES = (
    *_kda([48, 24, 6], _LONG, (3001, 777, 4099)),
    *_kda([12], *((7168, *[1] * rows) for rows in (63, 255, 1023)), (1999,), (81920,)),
)
_SHORT_GRID = _kda([12, 32, 96], (1,), (17,), (64,), (200,), (1000,), (2000,), (90,) * 4)
_SHORT_OFF_GRID = _kda([4, 20, 48, 64], (37,), (129,), (333,), (771,), (1450,), (5, 250, 41), (700, 613))
_SOFTPLUS_GRID = _kda([32], _LONG, MIXED_LENGTHS, _SHORT, gate="softplus")
_STEEP_GRID = (*_SOFTPLUS_GRID, *_kda([8, 96], _LONG, MIXED_LENGTHS, gate="softplus"))
_GDN_GRID = list(
    product(
        [Layer("gdn", *heads) for heads in ((64, 16), (32, 16), (16, 16), (16, 8), (8, 4), (8, 2))],
        (_SHORT, (2048,), _LONG, (32768,), MIXED_LENGTHS, (1024,) * 8, (128,) * 64),
    )
)


def bounded(contest: Contest) -> Iterator[Result]:
    return _table("Prefill, bounded gate", contest, _STANDARD_GRID)


def bounded_slow(contest: Contest) -> Iterator[Result]:
    return _table("Prefill, bounded gate, slow decay", contest, _STANDARD_GRID, slow)


def shapes(contest: Contest) -> Iterator[Result]:
    return _table("Prefill, bounded gate, other shapes", contest, _OTHER_SHAPES)


def short(contest: Contest) -> Iterator[Result]:
    repeating = contest._replace(timer=lambda calls: contest.timer([*calls] * _SHORT_CALLS))
    yield from _table("Prefill, bounded gate, short prompts", repeating, _SHORT_GRID)
    yield from _table("Prefill, bounded gate, short prompts of other shapes", repeating, _SHORT_OFF_GRID)


def softplus(contest: Contest) -> Iterator[Result]:
    return _table("Prefill, softplus gate", contest, _SOFTPLUS_GRID)


def steep_gates(contest: Contest) -> Iterator[Result]:
    for workload, drawn in _rows(contest, _STEEP_GRID):
        mild = with_A_log(drawn, 0.0)  # among many heads, a random draw has steep ones
        result = _race("Prefill, softplus gate, mild and steep", workload, mild, contest)
        gates = {
            "one steep head": with_A_log(mild, _STEEP_A_LOG, heads=1),
            "all steep": with_A_log(mild, _STEEP_A_LOG),
            "rates of 1 to 16": with_A_log(mild, torch.linspace(1, 16, mild.state.shape[1]).log()),
        }
        for name, prompts in gates.items():
            contestant, call = f"{OURS}, {name}", prefill_call(OURS, prompts)
            result.errors[contestant] = _error(call, _first_outputs(prompts))
            result.microseconds[contestant] = contest.timer([call])
            result.ratios[f"{name.capitalize()} over mild"] = (
                result.microseconds[contestant] / result.microseconds[OURS]
            )
        yield result


def gdn(contest: Contest) -> Iterator[Result]:
    grid = [(Layer("gdn", 32, 16), lengths) for lengths in (_LONG, MIXED_LENGTHS)]
    return _table("Prefill, Gated DeltaNet", contest, grid)


def gdn_activated(contest: Contest) -> Iterator[Result]:
    return _gdn_table("activated inputs", contest, activated)


def gdn_raw(contest: Contest) -> Iterator[Result]:
    return _gdn_table("raw inputs", contest)


def gdn_vllm(contest: Contest) -> Iterator[Result]:
    return _gdn_table("as vLLM serves a mixed batch, with the plugin and without", contest, ours=plugin_call)


def gdn_slow(contest: Contest) -> Iterator[Result]:
    yield from _gdn_table("activated inputs, slow decay", contest, lambda prompts: activated(slow(prompts)))
    yield from _gdn_table("activated inputs, one slow head", contest, lambda prompts: activated(one_slow_head(prompts)))


def serving(contest: Contest) -> Iterator[Result]:
    """One prompt, in the forms in which engines send it."""
    for workload, (inputs, rule, state, starts) in _rows(contest, _kda([12], _LONG)):
        call = partial(prefill, rule=rule, batch=Batch(cu_seqlens=starts), out=torch.empty_like(inputs.v))
        padded_starts = starts_of([len(inputs.v), *[0] * 127]).to(starts.device)
        padded = Batch(cu_seqlens=padded_starts, slots=starts.new_tensor([0] + [-1] * 127))
        saved = Checkpoints(states=state.clone(), offsets=starts.new_tensor([5008]))
        q, k, v = torch.stack(inputs[:3], 1).unbind(1)
        sliced = Inputs(q, k, v, inputs.g, misaligned(inputs.beta))
        forms = {
            "plain": partial(call, *inputs, state),
            "padded with 127 empty sequences": partial(call, *inputs, state, batch=padded),
            "with a checkpoint": partial(call, *inputs, state, checkpoints=saved),
            "slices of one row, misaligned beta": partial(call, *sliced, state),
        }
        for form, timed in forms.items():
            yield Result(f"Prefill as engines call it, {workload}", form, microseconds={OURS: contest.timer([timed])})


def invariant(contest: Contest) -> Iterator[Result]:
    for workload, prompts in _rows(contest, (*_kda([96, 32], _LONG), *_kda([12], _LONG, MIXED_LENGTHS, _SHORT))):
        call = prefill_call(OURS, prompts)
        times = {OURS: contest.timer([call])}
        with mock.patch.dict(os.environ, {VARIABLE: "1"}), launcher.using(launcher.current()):  # plans anew
            times[f"{OURS}, batch-invariant"] = contest.timer([call])
        yield Result("The cost of batch invariance", workload, microseconds=times)


def _rows(contest: Contest, grid: Grid, key_heads: bool = False) -> Iterator[tuple[str, Prompts]]:
    for layer, lengths in grid:
        if contest.includes(layer.heads):
            heads = f"{layer.key_heads}/{layer.heads}" if key_heads else f"H={layer.heads}"
            yield f"{heads}, {describe(lengths)}", make_prompts(layer, lengths, contest.device)


def _table(
    suite: str, contest: Contest, grid: Grid, change: Callable[[Prompts], Prompts] | None = None
) -> Iterator[Result]:
    for workload, prompts in _rows(contest, grid):
        yield _race(suite, workload, change(prompts) if change else prompts, contest)


def _gdn_table(
    title: str,
    contest: Contest,
    change: Callable[[Prompts], Prompts] | None = None,
    ours: Callable[[Prompts], Call] | None = None,
) -> Iterator[Result]:
    suite = f"Prefill, Gated DeltaNet by key/value heads, {title}"
    for workload, prompts in _rows(contest, _GDN_GRID, key_heads=True):
        yield _race(suite, workload, change(prompts) if change else prompts, contest, ours)


def _race(
    suite: str, workload: str, prompts: Prompts, contest: Contest, ours: Callable[[Prompts], Call] | None = None
) -> Result:
    traffic = total_bytes(*prompts.inputs, prompts.inputs.v, prompts.state, prompts.state)
    result, wanted = Result(suite, workload, contest.floor(traffic)), _first_outputs(prompts)
    for contestant in (OURS, *contest.peers):
        with turn_of(contestant, result):
            call = ours(prompts) if ours and contestant == OURS else prefill_call(contestant, prompts)
            result.errors[contestant] = _error(call, wanted)
            result.microseconds[contestant] = contest.timer([call])
            if contestant == FLASHKDA:
                result.scratch_bytes[contestant] = flashkda_workspace_bytes(prompts)
            elif contestant == OURS and not ours and wanted.is_cuda:
                result.scratch_bytes[contestant] = _allocated_by(call)
    return result


def _first_outputs(prompts: Prompts) -> Tensor:
    checked = min(_CHECKED_TOKENS, int(prompts.starts[1]))
    q, k, v, g, beta = (tensor[:checked] for tensor in prompts.inputs)
    return recurrence(q, k, v, g, beta, prompts.state[0], prompts.rule)[0]


def _error(call: Call, first_outputs: Tensor) -> float:
    return relative_error(call()[: len(first_outputs)], first_outputs)


def _allocated_by(call: Call) -> int:
    torch.cuda.reset_peak_memory_stats()
    call()
    return torch.cuda.max_memory_allocated() - torch.cuda.memory_allocated()
