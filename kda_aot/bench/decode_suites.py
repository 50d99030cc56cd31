"""Decode beside its peers, through enough layers' pools to defeat the L2 cache. KDA has a bounded gate."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ..checks.case import total_bytes
from ..checks.timers import copies_needed
from ..reference import conv_and_step, recurrence, relative_error
from . import decode_calls as calls
from .contest import Contest, turn_of
from .decode_calls import Maker
from .prompts import Layer
from .results import OURS, Result
from .steps import Step, make_step

Grid = Sequence[tuple[Layer, int]]  # with the number of sequences
_NARROW, _WIDE, _GDN = Layer.kda(12), Layer.kda(96), Layer("gdn", 32, 16)
_KDA_BATCHES = (*((_NARROW, count) for count in (1, 16, 64, 256)), *((_WIDE, count) for count in (1, 16, 128)))
_KDA_DRAFTS = ((_NARROW, 16), (_NARROW, 64), (_WIDE, 16))
_GDN_BATCHES = [(_GDN, count) for count in (1, 16, 64, 256)]
_STATES = {"fp32": "", "bf16": ", bf16 state"}  # and what a table's title says of each
_DRAFT_TOKENS, _LEAST_LAYERS = 4, 2


def plain(contest: Contest) -> Iterator[Result]:
    table, drafts = partial(_table, contest, calls.PEER_STEPS), f"Verification of {_DRAFT_TOKENS} draft tokens"
    for state in _STATES:
        yield from table("Decode", _KDA_BATCHES, calls.our_packed, state)
        yield from table(drafts, _KDA_DRAFTS, calls.our_speculative, state, _DRAFT_TOKENS, keep=True)
    for state in _STATES:
        yield from table("Decode, Gated DeltaNet", _GDN_BATCHES, calls.our_packed, state)
        for keep, title in ((True, f"{drafts}, Gated DeltaNet"), (False, f"{drafts}, Gated DeltaNet, no states kept")):
            yield from table(title, _GDN_BATCHES, calls.our_verify, state, _DRAFT_TOKENS, keep)
    eager = contest._replace(timer=contest.eager_timer)
    yield from _table(eager, calls.PEER_STEPS, "Decode called from Python", [(_NARROW, 1)], calls.our_unpacked, "fp32")


def fused(contest: Contest) -> Iterator[Result]:
    title = "Fused decode: convolution, recurrence and norm"
    for state in _STATES:
        yield from _table(contest, calls.PEER_FUSED_STEPS, title, _KDA_BATCHES, calls.our_fused, state)


def _table(
    contest: Contest,
    theirs: Mapping[str, Maker],
    title: str,
    grid: Grid,
    ours: Maker,
    state: str,
    tokens: int = 1,
    keep: bool = False,
) -> Iterator[Result]:
    for layer, sequences in grid:
        if contest.includes(layer.heads):
            step = make_step(layer, sequences, tokens, state, keep, contest.device)
            makers = {OURS: ours} | {
                peer: theirs[peer] for peer in contest.peers if calls.serves(peer, layer.heads, step)
            }
            yield _race(title + _STATES[state], f"H={layer.heads}, {sequences} x {tokens}", step, makers, contest)


def _race(suite: str, workload: str, step: Step, makers: Mapping[str, Maker], contest: Contest) -> Result:
    written = step.pool if step.tokens == 1 else step.draft_pool
    traffic = total_bytes(step.pool[1:], step.qkv, step.inputs.g, step.out, *([] if written is None else [written[1:]]))
    result = Result(suite, workload, contest.floor(traffic))
    layers = [step.with_own_pools() for _ in range(max(copies_needed(traffic), _LEAST_LAYERS))]
    for contestant, make in makers.items():
        with turn_of(contestant, result):
            result.errors[contestant] = _error(step, make, convolves=makers[OURS] is calls.our_fused)
            result.microseconds[contestant] = contest.timer([make(layer) for layer in layers])
    return result


def _error(step: Step, make: Maker, convolves: bool) -> float:
    """Of the first sequence's state after its last token, or of its output if no state is written."""
    (q, k, v, g, beta), before = (tensor[: step.tokens] for tensor in step.inputs), step.pool[1]
    if convolves:
        weight = step.conv_weight.transpose(1, 2).flatten(0, 1)
        out, state, _ = conv_and_step(step.qkv[:1], g, beta, before[None], step.conv_pool[1:2], weight, None, step.rule)
    else:
        out, state = recurrence(q, k, v, g, beta, before, step.rule)
    own = step.with_own_pools()
    actual = make(own)().reshape(step.out.shape)
    if step.tokens == 1:
        return relative_error(own.pool[1], state)
    if own.draft_pool is None:
        return relative_error(actual[: step.tokens], out)
    return relative_error(own.draft_pool[step.tokens], state)
