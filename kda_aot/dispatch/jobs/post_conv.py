"""The checks of `split_and_activate`."""

from typing import Any

from ...catalog.entries import Value, Workload
from ...catalog.norm import SIZES, size_for
from ...catalog.post_conv import OP
from ..call import Call, Job, View
from ..declaration import WRITTEN, reading
from ..dispatcher import Dispatcher
from ..layouts import in_vectors, require_countable
from ..rule import RULE_SETTINGS, RULE_TENSORS, check_rule
from ..structures import as_rows

_OUTPUTS = ("q", "k", "v", "g", "beta")


def _check(call: Call) -> Job:
    """The outputs are those of `new_parts`."""
    qkv, a, b = (call.required(name).require_dtype() for name in ("conv_output", "a", "b"))
    qkv.require_shape(None, None, meaning="[tokens, q|k|v]")
    outputs = list(map(call.required, _OUTPUTS))
    q, _, v, _, _ = outputs
    tokens, (key_heads, keys), (heads, values) = q.shape[0], map(int, q.shape[1:]), map(int, v.shape[1:])
    if not 0 < min(keys, values) <= max(keys, values) <= SIZES[-1]:
        raise ValueError(f"the head sizes must be from 1 to {SIZES[-1]}, not {keys} and {values}")
    qkv.require_shape(tokens, 2 * key_heads * keys + heads * values, meaning="[tokens, q|k|v]")
    require_countable(qkv.name, tokens, "tokens")
    for gates in (a, b):
        gates.require_shape(tokens, heads, meaning="[tokens, value heads]")
    rule, beta_scale, as_decay = check_rule(call, heads, 1, keys), call.number("beta_scale"), call.flag("as_decay")
    features: dict[str, Value] = {
        "size": size_for(max(keys, values)),
        "dtype": qkv.dtype,
        "aligned": in_vectors(qkv, *outputs[:3]),
    }

    def arguments() -> dict[str, Any]:
        return {output.name: output.address for output in outputs} | {
            "qkv": as_rows(qkv.unsqueeze(0).unsqueeze(2)),
            "a": as_rows(a.unsqueeze(0).unsqueeze(3)),
            "b": as_rows(b.unsqueeze(0).unsqueeze(3)),
            "rule": rule.for_kernel()._replace(beta_gain=beta_scale),
            "token_count": tokens,
            "key_heads": key_heads,
            "heads": heads,
            "keys": keys,
            "values": values,
            "as_decay": int(as_decay),
        }

    def on_cpu(view: View) -> None:
        from ...cpu.post_conv import split_and_activate

        parts = list(map(view, outputs))
        split_and_activate(view(qkv), view(a), view(b), parts, rule.for_cpu(view), beta_scale, as_decay)

    return Job(OP, features, heads, key_heads, Workload(1, tokens), arguments, on_cpu)


POST_CONV = Dispatcher(
    _check,
    reading("conv_output", "a", "b") | dict.fromkeys(_OUTPUTS, WRITTEN) | RULE_TENSORS,
    ("beta_scale", "as_decay", *RULE_SETTINGS),
)
