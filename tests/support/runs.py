"""A stand-in for the fused Hopper kernels, which cannot be interpreted: the reference walks the listed runs."""

import ctypes
from collections import namedtuple

import torch
from kda_aot.kernels.split.constants import RECORD_WORDS, RUNS_IN_A_SHARE, SUMMARY_WORDS

from kda_aot.reference import recurrence

from .interpreter import InterpretedFunction, filled

WHOLE, LEAD, LOCAL, CARRY = range(4)
FUSED = ("hopper_prefill", "hopper_gdn")
Run = namedtuple("Run", "role n first tokens source sink cut cut_sink head warm_up")


def tensor_at(address, dtype, *shape):
    size = torch.Size(shape).numel() * dtype.itemsize
    return torch.frombuffer((ctypes.c_char * size).from_address(address), dtype=dtype).view(shape)


class StandIn:
    """In place of a kernel, it calls `act(blocks, at)`, where `at` has the launch's parameters by name."""

    scratch_bytes = 0

    def __init__(self, spec, act=lambda blocks, at: None):
        self.spec, self._act = spec, act

    def bind(self, arguments):
        names = dict(self.spec.parameters)
        return lambda blocks, values: self._act(blocks, dict(zip(names, filled(arguments, values)[:-1], strict=True)))


def interpreted(spec, **stand_ins):
    """The kernel under the interpreter, unless `stand_ins` has an `act` under its name, or `fused`."""
    act = stand_ins.get("fused" if spec.kernel in FUSED else spec.kernel)
    return StandIn(spec, act) if act else InterpretedFunction(spec, [])


def listed(at):
    """The runs of the queue, or those of each share, as the fused kernel picks. The other list is empty."""
    header, sharers, first = tensor_at(at["header"], torch.int32, 4), at["sharers"], at["first_share_row"]
    table = tensor_at(at["runs"], torch.int32, first + sharers * RUNS_IN_A_SHARE, RECORD_WORDS)
    rows = [Run(*row) for row in table[:, : len(Run._fields)].tolist()]
    counts = tensor_at(at["share_counts"], torch.int32, sharers).tolist() if sharers else [-1]
    if min(counts) < 0:
        return rows[: header[1]], []
    header[2:] = 0
    return [], [rows[first + block :: sharers][:count] for block, count in enumerate(counts)]


def checkpoints_of(at, run):
    """After how many of its tokens a run stores each checkpoint, and in which row."""
    if "series.period" not in at:
        return [(run.cut, run.cut_sink)] if run.cut >= 0 else []
    first_row = int(tensor_at(at["series.first_rows.ptr"], torch.int32, run.n + 1)[-1]) + run.cut_sink - run.n
    cuts = range(run.cut, run.tokens + at["series.at_end"], at["series.period"]) if run.cut >= 0 else ()
    return [(cut, first_row + number) for number, cut in enumerate(cuts)]


def walk(at, inputs, rule, initial, final, checkpoints, out):
    """The last share goes first, as it may on a GPU. The states are fp32, with keys last."""
    queue, shares = listed(at)
    heads, state_words = at["heads"], 128 * 128

    def words(first, count):
        return tensor_at(at["summaries.ptr"] + 4 * first, torch.float32, count)

    def first_state(run):
        if run.source >= 0:
            return initial[run.source]
        if run.source < -1:
            return words((-2 - run.source) * state_words, state_words).view(128, 128).expand(heads, -1, -1)
        return torch.eye(128).expand(heads, -1, -1) * (run.role == CARRY)

    def keep(state, run, own, pool, row):
        if pool is not None:
            pool[row, own] = state[own].to(pool.dtype)
            return
        summary = words(row * heads * SUMMARY_WORDS, heads * SUMMARY_WORDS).view(heads, -1)
        if run.role == CARRY:
            summary[:, state_words:] = scales = state.abs().amax(2).clamp(min=1e-30)
            summary.view(torch.float16)[:, :state_words] = (state / scales[..., None]).flatten(1)
        else:
            summary[:, :state_words] = state.flatten(1)

    for run in [*queue, *(run for share in reversed(shares) for run in share)]:
        own = slice(None) if queue else slice(run.head, run.head + 1)
        q, k, v, g, beta = (tensor[run.first : run.first + run.tokens] for tensor in inputs)
        part, state = (q, k, v * (run.role != CARRY), g, beta), first_state(run)
        for cut, row in checkpoints_of(at, run):
            at_cut = recurrence(*(x[:cut] for x in part), state, rule)[1]
            keep(at_cut, run, own, checkpoints if run.role < LOCAL else None, row)
        outputs, state = recurrence(*part, state, rule)
        sink = out
        if run.role == CARRY:
            sink = tensor_at(at["queries.ptr"], torch.bfloat16, heads, len(out), 128).transpose(0, 1)
        sink[run.first + run.warm_up : run.first + run.tokens, own] = outputs[run.warm_up :, own]
        if run.sink >= 0:
            keep(state, run, own, final if run.role == WHOLE else None, run.sink)
