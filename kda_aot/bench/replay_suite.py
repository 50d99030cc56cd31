"""Ring decode and replayed verification, beside the engines' replay modes and our own plain ops."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import product
from typing import Any, NamedTuple

import torch

from ..checks.rings import LENGTH
from ..compat import vllm_replay
from ..ops.decode import decode, verify
from ..ops.ring import decode_ring, verify_ring
from ..reference import recurrence, relative_error
from ..ring_options import Cursor
from .contest import Contest, turn_of
from .peers import RECOVERSSM, REPLAYSSM, SGLANG_REPLAY, SGLANG_RING, VLLM_RECOVER, VLLM_RING
from .prompts import Layer
from .replay_calls import Call, Model, lap, recoverssm_step, replayssm_lap
from .results import OURS, Result

_DRAFTS, _PLAIN = 4, f"{OURS} plain"
_NARROW, _WIDE, _GDN = Layer.kda(12), Layer.kda(96), Layer("gdn", 32, 16)
# With the state's dtype and the number of sequences.
_DRAFT_ROWS = [*((_NARROW, "fp32", count) for count in (16, 64, 256)), (_WIDE, "fp32", 16)]
_DECODE_ROWS = [*product([_GDN], ("fp32", "bf16"), (1, 16, 64, 256)), *_DRAFT_ROWS, (_WIDE, "fp32", 128)]


class Race(NamedTuple):
    table: str
    passes: float  # over the states, that a step must make
    calls: dict[str, Sequence[Call]]  # by contestant, for every layer
    steps: int = 1


def replay(contest: Contest) -> Iterator[Result]:
    decodes = [partial(decode_race, staggered=staggered) for staggered in (False, True)]
    tables: list[Any] = [(decodes, _DECODE_ROWS, 1), ((commit_race, deferred_race), _DRAFT_ROWS, _DRAFTS)]
    for makers, rows, tokens in tables:
        for make, (layer, state, sequences) in product(makers, rows):
            if contest.includes(layer.heads):
                with torch.device(contest.device):
                    race = make(model := Model(layer, state, sequences, tokens), contest.peers)
                yield _run(f"H={layer.heads}, {state} state, {sequences} x {tokens}", model, race, contest)


def _options(model: Model) -> dict[str, Any]:
    return {"rule": model.rule, "batch": model.batch, "out": model.out}


def decode_race(model: Model, peers: Sequence[str], staggered: bool) -> Race:
    rings, options = model.rings("fp16"), _options(model)
    steps = product(lap(model, staggered), zip(model.pools, rings, strict=True))
    calls: dict[str, Sequence[Call]] = {
        OURS: [partial(decode_ring, *model.inputs, *x, cursor=Cursor(count=count), **options) for count, x in steps],
        _PLAIN: [partial(decode, *model.inputs, pool, **options) for pool in model.pools] * LENGTH,
    }
    if model.per_head and REPLAYSSM in peers:
        function = import_module(VLLM_RING).fused_recurrent_gated_delta_rule_replayssm
        calls[REPLAYSSM] = replayssm_lap(function, model, rings, staggered, torch.int8)
    if model.per_head and SGLANG_REPLAY in peers:
        function = import_module(SGLANG_RING).fused_recurrent_linear_replayssm_decode
        calls[SGLANG_REPLAY] = replayssm_lap(function, model, model.rings(model.state), staggered, torch.int32)
    table = f"Ring decode, {'Gated DeltaNet' if model.per_head else 'KDA'}, {'staggered' if staggered else 'in step'}"
    return Race(table, 1 + 1 / LENGTH, calls, LENGTH)


def commit_race(model: Model, peers: Sequence[str]) -> Race:
    ours = recoverssm_step(model, vllm_replay.kda_recoverssm_verify, vllm_replay.kda_recoverssm_commit)
    calls: dict[str, Sequence[Call]] = {OURS: ours}
    if RECOVERSSM in peers:
        ops = import_module(VLLM_RECOVER)
        calls[RECOVERSSM] = recoverssm_step(model, ops.kda_recoverssm_verify, ops.KDARecoverSSMCommitContext.commit)
    return Race(f"Verification and commit of {_DRAFTS} draft tokens", 3, calls)


def deferred_race(model: Model, peers: Sequence[str]) -> Race:
    pools, options = model.pools, _options(model)
    rings, drafts = model.rings("fp32", 2 * _DRAFTS), pools.new_empty(len(pools), len(model.out), *pools.shape[2:])
    rings[-1].updates[1] = rings[-1].gates[1] = 0  # so the sequence that is checked starts from its slot alone
    cursor = Cursor(count=model.filled(_DRAFTS), flush=model.filled(True, torch.bool))
    deferred, plain = partial(verify_ring, *model.inputs, cursor=cursor), partial(verify, *model.inputs)
    calls: dict[str, Sequence[Call]] = {
        OURS: [partial(deferred, *layer, **options) for layer in zip(pools, rings, strict=True)],
        _PLAIN: [partial(plain, *layer, **options) for layer in zip(pools, drafts, strict=True)],
    }
    return Race(f"Verification of {_DRAFTS} draft tokens, with a deferred commit", 2, calls)


def _run(workload: str, model: Model, race: Race, contest: Contest) -> Result:
    """Times are for one step of one layer."""
    result = Result(race.table, workload, contest.floor(round(race.passes * model.state_bytes)))
    for contestant, calls in race.calls.items():
        with turn_of(contestant, result):
            result.errors[contestant] = _error(model, calls, race.steps)
            result.microseconds[contestant] = contest.timer(calls) * len(calls) / (race.steps * len(model.pools))
    if _PLAIN in race.calls:
        result.ratios["Over plain"] = result.microseconds[_PLAIN] / result.microseconds[OURS]
    return result


def _error(model: Model, calls: Sequence[Call], steps: int) -> float:
    """Of the first sequence's last output. Every step has the same tokens."""
    model.pools.copy_(model.first)
    for call in calls:
        call()
    q, k, v, g, beta = (torch.cat([x[: model.tokens]] * steps) for x in model.inputs)
    wanted, _ = recurrence(q, k, v, g, beta, model.first[1], model.rule)
    return relative_error(model.out[: model.tokens], wanted[-model.tokens :])
