"""Checking a `Rule`, and passing it on."""

from dataclasses import replace
from typing import Any, NamedTuple

from torch import Tensor

from ..catalog.arguments import Activations
from ..catalog.delta_rule import GATES
from ..options import Rule
from .call import Call, View
from .declaration import reading
from .operand import Operand
from .structures import as_weights

DEFAULT_RULE = Rule()
RULE_TENSORS = reading("A_log", "dt_bias")
RULE_SETTINGS = (
    "gate", "lower_bound", "beta", "normalize_qk", "scale", "norm_eps", "softplus_beta", "softplus_threshold",
)  # fmt: skip
STEEPEST_BOUND = -1000
_LEAST_EPS = 1e-30  # masked rows are zero, and must not normalise to NaN
_BETA_GAINS = {"value": 0.0, "sigmoid": 1.0, "double_sigmoid": 2.0}


def split_rule(rule: Rule) -> tuple[tuple[Tensor | None, ...], tuple[Any, ...]]:
    """The values of RULE_TENSORS and of RULE_SETTINGS."""
    if not isinstance(rule, Rule):
        raise TypeError(f"rule must be a kda_aot.Rule, not {type(rule).__name__}")
    return (rule.A_log, rule.dt_bias), (
        rule.gate, rule.lower_bound, rule.beta, rule.normalize_qk, rule.scale, rule.norm_eps,
        rule.softplus_beta, rule.softplus_threshold,
    )  # fmt: skip


class CheckedRule(NamedTuple):
    settings: Rule  # with its scale filled in, and no tensors
    a_log: Operand | None  # [heads]
    bias: Operand | None  # [heads, gate channels or 1]

    def for_kernel(self) -> Activations:
        rule = self.settings
        return Activations(
            as_weights(self.a_log), as_weights(self.bias), rule.lower_bound or 0.0, rule.softplus_beta,
            rule.softplus_threshold, _BETA_GAINS[rule.beta], int(rule.normalize_qk), rule.norm_eps, rule.scale,
        )  # fmt: skip

    def for_cpu(self, view: View) -> Rule:
        if self.a_log is None and self.bias is None:
            return self.settings
        return replace(self.settings, A_log=view(self.a_log), dt_bias=view(self.bias))


def check_rule(call: Call, heads: int, gate_channels: int, keys: int) -> CheckedRule:
    gate = call.choice("gate", GATES)
    a_log, bias, bound = call.optional("A_log"), call.optional("dt_bias"), call.settings["lower_bound"]
    if gate == "log" and (a_log or bias):
        raise ValueError("A_log and dt_bias activate a raw gate, but gate is 'log'; choose 'softplus' or 'bounded'")
    if (gate == "bounded") != (bound is not None):
        raise ValueError(f"lower_bound goes with gate='bounded' and no other, but it is {bound} and gate is {gate!r}")
    if bound is not None and not STEEPEST_BOUND <= call.number("lower_bound") <= 0:
        raise ValueError(f"lower_bound is a log decay, so it must be from {STEEPEST_BOUND} to 0, not {bound}")
    if call.number("softplus_beta") <= 0:
        raise ValueError(f"softplus_beta must be positive, not {call.settings['softplus_beta']}")
    settings = Rule(
        gate=gate,
        lower_bound=None if bound is None else call.number("lower_bound"),
        beta=call.choice("beta", tuple(_BETA_GAINS)),
        normalize_qk=call.flag("normalize_qk"),
        scale=keys**-0.5 if call.settings["scale"] is None else call.number("scale"),
        norm_eps=max(call.non_negative("norm_eps"), _LEAST_EPS),
        softplus_beta=call.number("softplus_beta"),
        softplus_threshold=call.number("softplus_threshold"),
    )
    return CheckedRule(settings, a_log and _per_head(a_log, heads), bias and _per_channel(bias, heads, gate_channels))


def _per_head(parameter: Operand, heads: int) -> Operand:
    flat = parameter.require_dtype().squeeze()
    if flat.elements != heads or flat.rank > 1:
        raise ValueError(f"{parameter.name} must hold one value for each of {heads} heads, not {list(parameter.shape)}")
    return flat if flat.rank else flat.unsqueeze(0)


def _per_channel(parameter: Operand, heads: int, channels: int) -> Operand:
    flat = parameter.require_dtype().squeeze()
    if flat.elements == heads and flat.rank <= 1:
        return _per_head(parameter, heads).unsqueeze(1)
    if flat.shape == (heads * channels,):
        return flat.split_last(heads)
    if flat.shape != (heads, channels):
        shapes = f"[{heads}]" if channels == 1 else f"[{heads}], [{heads * channels}] or [{heads}, {channels}]"
        raise ValueError(f"{parameter.name} must have shape {shapes}, not {list(parameter.shape)}")
    return flat
