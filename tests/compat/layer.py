"""One small layer in the forms that the engines pass, and what the references make of it."""

from dataclasses import replace

import torch
import torch.nn.functional as F

from kda_aot.reference import log_decay

from ..support.delta import (
    BF16,
    FP32,
    PREFILL_TOLERANCE,
    STORE_TOLERANCE,
    assert_near,
    expected,
    make_layer,
    make_states,
    starts_of,
)

HEADS, KEYS, VALUES, WIDTH = 2, 32, 16, 4
CHUNKED = PREFILL_TOLERANCE[BF16], PREFILL_TOLERANCE[BF16]
STEPPED = STORE_TOLERANCE[BF16], STORE_TOLERANCE[FP32]


class Layer:
    """Packed sequences, with a leading axis of 1. K and V differ, so that a transposed state cannot pass."""

    def __init__(self, lengths, gate="bounded", values=VALUES, **options):
        self.lengths, self.cu_seqlens = lengths, starts_of(lengths)
        self.inputs, self.rule = make_layer(sum(lengths), HEADS, KEYS, values, gate=gate, **options)
        self.q, self.k, self.v, self.raw_g, self.raw_beta = self.inputs.map(lambda x: x[None])
        self.qkv = self.q, self.k, self.v
        self.packed = torch.cat([x.flatten(1) for x in self.inputs[:3]], 1)
        self.A_log, self.dt_bias, self.bound = self.rule.A_log, self.rule.dt_bias.flatten(), self.rule.lower_bound
        self.g = log_decay(self.raw_g.view(*self.v.shape[:3], self.rule.dt_bias[0].numel()), self.rule).float()
        self.g, self.beta = self.g.view(self.raw_g.shape), self.raw_beta.float().sigmoid()

    def states(self, rows=None):
        return make_states(len(self.lengths) if rows is None else rows, self.inputs)

    def expected(self, states=None, **changes):
        out, final = expected(self.inputs, replace(self.rule, **changes), self.lengths, states)
        return out[None], final

    def state_after(self, start, end, state):
        return expected(self.inputs.between(start, end), self.rule, [end - start], [state])[1][0]


def assert_results(actual, wanted, tolerances):
    for part, wanted_part, tolerance in zip(actual, wanted, tolerances, strict=True):
        assert_near(part, wanted_part, tolerance)


def convolved(x, weight, bias=None, history=None, silu=True):
    """The output and the last inputs of one sequence. x: [tokens, C]; history: [C, W - 1]."""
    history = x.new_zeros(x.shape[1], weight.shape[1] - 1) if history is None else history
    inputs = torch.cat([history, x.t()], 1)
    out = (inputs.double().unfold(1, weight.shape[1], 1) * weight[:, None]).sum(-1).t()
    out = out if bias is None else out + bias
    return F.silu(out) if silu else out, inputs[:, 1 - weight.shape[1] :]


def gated_norm(x, gate, weight, activation=torch.sigmoid, eps=1e-5):
    x = x.double()
    return x * (x.square().mean(-1, keepdim=True) + eps).rsqrt() * weight * activation(gate.double())


def conv_pool(slots, channels, columns=WIDTH - 1):
    return torch.randn(slots, columns, channels).to(BF16).mT


def indices(values):
    return torch.tensor(values, dtype=torch.int32)
