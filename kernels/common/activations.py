"""Gates, beta and normalisation, to fp32 accuracy. Prefill and decode share them, and so their rounding."""

import triton
import triton.language as tl

from .constants import GATE_FORMS
from .memory import load_float

LOG2E = tl.constexpr(1.4426950408889634)
SOFTPLUS, BOUNDED = tl.constexpr(GATE_FORMS["softplus"]), tl.constexpr(GATE_FORMS["bounded"])


@triton.jit
def exp(x):
    return tl.exp2(x * LOG2E)


@triton.jit
def sigmoid(x):
    """1 / (1 + e^-x); squaring a reciprocal root is cheaper than a division."""
    root = tl.rsqrt(1.0 + tl.exp2(x * -LOG2E))
    return root * root


@triton.jit
def gated(y, gate, silu):
    """y times the sigmoid or the SiLU of `gate`."""
    return y * sigmoid(gate) * tl.where(silu != 0, gate, 1.0)


@triton.jit
def softplus(x):
    """max(x, 0) + log1p(e^-|x|), with log1p(y) = 2 atanh(y / (2 + y)) as a series, which keeps tiny results."""
    y = tl.exp2(tl.abs(x) * -LOG2E)
    root = tl.rsqrt(2.0 + y)
    z = y * root * root
    zz = z * z
    series = 2.0 + zz * (2 / 3 + zz * (2 / 5 + zz * (2 / 7 + zz * (2 / 9 + zz * (2 / 11 + zz * (2 / 13))))))
    return tl.maximum(x, 0.0) + z * series


@triton.jit
def gate_parameters(rule, head, channels, mask):
    """exp(A_log) for a head, and its bias for these channels."""
    rate = exp(load_float(rule.a_log, head * rule.a_log.row, True))
    return rate, load_float(rule.bias, head * rule.bias.row + channels * rule.bias.column, mask)


@triton.jit
def log_decay(raw, rate, bias, rule, GATE: tl.constexpr, factor=1.0):
    """The natural log of the decay, times `factor`. Products are grouped so that few are made for each element."""
    if GATE == "bounded":
        slope = rate * -LOG2E
        root = tl.rsqrt(1.0 + tl.exp2(raw * slope + bias * slope))
        return root * root * (rule.lower_bound * factor)
    elif GATE == "softplus":
        x = raw * rule.softplus_beta + bias * rule.softplus_beta
        return tl.where(x > rule.softplus_threshold, x, softplus(x)) * (-rate / rule.softplus_beta * factor)
    else:
        return raw * factor


@triton.jit
def log_decay_in_form(raw, rate, bias, rule, form):
    """`log_decay` for a gate that is chosen at run time."""
    if form == SOFTPLUS:
        raw = log_decay(raw, rate, bias, rule, "softplus")
    elif form == BOUNDED:
        raw = log_decay(raw, rate, bias, rule, "bounded")
    return raw


@triton.jit
def write_strength(raw, rule):
    """beta, from its raw value."""
    return tl.where(rule.beta_gain != 0.0, rule.beta_gain * sigmoid(raw), raw)


@triton.jit
def inverse_norm(squares, rule):
    """What q or k is multiplied by, given the sum of its squares."""
    return tl.where(rule.normalize != 0, tl.rsqrt(squares + rule.norm_eps), 1.0)
