"""A model's linear-attention layer, and the variants that the engines call for it."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..catalog.arguments import ITEM_BYTES
from ..catalog.copy_rows import HEAD_ELEMENTS
from ..catalog.counts import blocks_of
from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Bucket, Value
from ..catalog.gather import HEAD_BYTES
from ..catalog.layers import ALIGNED, HEAD_CHANNELS
from ..catalog.norm import size_for
from ..catalog.registry import op_named

PER_CHANNEL = "per_channel"


class Model(NamedTuple):
    name: str
    heads: int  # value heads, over all ranks
    key_heads: int
    key_size: int
    value_size: int
    gate: str
    decay: str  # PER_CHANNEL for KDA, PER_HEAD for Gated DeltaNet
    dtype: str
    state_dtypes: tuple[str, ...]
    conv_width: int
    norm_activation: str  # a run-time argument, so it picks no variant
    chunk_size: int | None
    tp: tuple[int, ...]
    activated_gates: bool = False  # an engine activates the gate before decode too, as vLLM does for Ling


def layer_buckets(model: Model, tp: int) -> list[Bucket]:
    """What one rank calls, in both alignment classes."""
    heads, key_heads = model.heads // tp, model.key_heads // tp
    buckets = [
        Bucket(op_named(op).variant(**features), heads, key_heads, model.chunk_size if op == "prefill" else None)
        for op, features in _delta_rule_calls(model, tp)
    ]
    for op, features, count in _other_calls(model, heads, key_heads):
        buckets.append(Bucket(op_named(op).variant(**features), count, count))
    return with_companions(buckets)


def with_companions(buckets: Sequence[Bucket]) -> list[Bucket]:
    """Adds what an engine calls beside them. A bundle of release 0.1.0 lacks these."""
    companions = (found for bucket in buckets for found in (*_post_conv_before(bucket), *_replay_beside(bucket)))
    return list(dict.fromkeys([*buckets, *companions]))


def _post_conv_before(bucket: Bucket) -> Iterator[Bucket]:
    """vLLM makes the inputs of Gated DeltaNet's prefill with this op."""
    features = dict(bucket.variant.features)
    if (bucket.variant.op, features.get("g"), features.get("gate")) == ("prefill", PER_HEAD, "log"):
        size, aligned = size_for(max(int(features["k"]), int(features["v"]))), int(features["layout"] != "any")
        yield Bucket(op_named("post_conv").variant(size=size, dtype=features["dtype"], aligned=aligned), *bucket[1:3])


def _replay_beside(bucket: Bucket) -> Iterator[Bucket]:
    """Fused decode's variant describes the layer. Replay is off by default, so only the aligned class is built."""
    layer = {name: value for name, value in bucket.variant.features if name != "width"}
    if (bucket.variant.op, layer.get("layout")) != ("fused_decode", "vk"):
        return
    per_head = layer["g"] == PER_HEAD
    # vLLM's ring is fp16. SGLang's is in the state's dtype, for the softplus gate only.
    for log in ("fp16", layer["state"]) if layer["gate"] == "softplus" else ("fp16",):
        yield bucket._replace(variant=op_named("ring_decode").variant(**layer, log=log))
    yield bucket._replace(variant=op_named("ring_verify").variant(**layer, log=layer["dtype"] if per_head else "fp32"))
    pool = {name: layer[name] for name in ("k", "v", "layout", "state")}
    yield bucket._replace(variant=op_named("ring_commit").variant(**pool))
    if not per_head:
        yield Bucket(op_named("window_commit").variant(), 1, 1)


def _delta_rule_calls(model: Model, tp: int) -> Iterator[tuple[str, dict[str, Value]]]:
    per_head = model.decay == PER_HEAD
    shape: dict[str, Value] = {"k": model.key_size, "v": model.value_size, "dtype": model.dtype}
    raw = shape | {"gate": model.gate, "g": PER_HEAD if per_head else model.dtype}
    activated = shape | {"gate": "log", "g": PER_HEAD if per_head else "fp32"}

    # vLLM and SGLang. They activate Gated DeltaNet's gates before prefill. SGLang's prefix cache takes history.
    for layout in ("vk", "any"):
        for gates, history in product([raw, activated] if per_head else [raw], (0, 1)):
            yield "prefill", gates | {"layout": layout, "history": history}
        for state in model.state_dtypes:
            for store in ("final", "steps"):
                yield "recurrent", raw | {"layout": layout, "state": state, "sink": state, "store": store}
            yield "fused_decode", raw | {"layout": layout, "state": state, "width": model.conv_width}

    for layout in ("vk", "any") if model.activated_gates else ():
        yield "prefill", activated | {"layout": layout, "history": 0}
        for state, store in product(model.state_dtypes, ("final", "steps")):
            yield "recurrent", activated | {"layout": layout, "state": state, "sink": state, "store": store}

    # transformers, which does not split the layer. It rounds Ling's activated gate to the model's dtype.
    forms = [activated, raw | {"gate": "log"}] if model.activated_gates else [activated]
    for layout, gates in product(("kv", "any") if tp == 1 else (), forms):
        yield "prefill", gates | {"layout": layout, "history": 0}
        yield "recurrent", gates | {"layout": layout, "state": "fp32", "sink": "fp32", "store": "final"}


def _other_calls(model: Model, heads: int, key_heads: int) -> Iterator[tuple[str, dict[str, Value], int]]:
    """Each with what its op counts as heads."""
    dtype = model.dtype
    conv: dict[str, Value] = {"width": model.conv_width, "dtype": dtype}
    conv_channels = 2 * key_heads * model.key_size + heads * model.value_size
    gate_channels = heads if model.decay == PER_HEAD else heads * model.key_size
    state_elements = heads * model.key_size * model.value_size

    for windows in (0, 1):
        yield "conv_update", conv | {"windows": windows}, blocks_of(conv_channels, HEAD_CHANNELS)
    yield "chunk_indices", {}, 1
    for aligned in ALIGNED:
        yield "conv", conv | {"aligned": aligned}, blocks_of(conv_channels, HEAD_CHANNELS)
        yield "gate", {"dtype": dtype, "aligned": aligned}, blocks_of(gate_channels, HEAD_CHANNELS)
        yield "gather", {"aligned": aligned}, blocks_of(state_elements * ITEM_BYTES["fp32"], HEAD_BYTES)
        yield "copy_rows", {"aligned": aligned}, blocks_of(state_elements, HEAD_ELEMENTS)
        for size in (model.key_size, model.value_size):
            yield "norm", {"size": size_for(size), "dtype": dtype, "aligned": aligned}, heads
