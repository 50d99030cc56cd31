"""The linear-attention layer of a Hugging Face model config."""

import json
import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ..catalog.delta_rule import KEY_SIZES, PER_HEAD, VALUE_SIZES
from ..catalog.layers import WIDTHS
from . import spellings
from .config import BuildConfig
from .layer import PER_CHANNEL, Model
from .sections import ConfigError, Section

# A quantised model's config may list every module.
MAX_BYTES = 16 << 20
_GLM_LOWER_BOUND = -5.0
T = TypeVar("T")


def read_hf_config(path: str) -> BuildConfig:
    """`path` is a config.json, or the folder of one."""
    path = os.path.join(path, "config.json") if os.path.isdir(path) else path
    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ConfigError(f"{path} is larger than the limit of {MAX_BYTES} bytes")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{path} cannot be read as JSON: {error}") from None
    return decode_hf_config(document, path)


def decode_hf_config(document: object, source: str) -> BuildConfig:
    top = Section(document, source)
    text = top.inner("text_config") if top.has("text_config") else top
    kind = text.get("model_type", str, top.get("model_type", str, ""))

    def setting(keys: Sequence[str], read: Callable[[Any], T], default: T) -> T:
        found = (section.get(key, read) for section in (text, top) for key in keys if section.has(key))
        return next(found, default)

    if kind.startswith(("qwen3_next", "qwen3_5")) or text.has("linear_num_value_heads"):
        layer = _gated_delta_net(text)
    elif kind.startswith("glm5_next") or text.has("linear_attn_config") or text.has("linear_num_heads"):
        layer = _kimi_delta_attention(text, is_glm=kind.startswith("glm"))
    else:
        raise ConfigError(
            f"{text.where} (model_type {kind or 'not given'}) has no linear-attention layer: "
            "it has none of linear_attn_config, linear_num_heads and linear_num_value_heads"
        )
    dtype = setting(("dtype", "torch_dtype"), spellings.dtype, "bf16")
    # Unless told otherwise, the engines keep the state in fp32, but vLLM keeps Gated DeltaNet's in the model's dtype.
    states = {"fp32": None, dtype: None} if layer["decay"] == PER_HEAD else {"fp32": None}
    state_dtypes = setting(("mamba_ssm_dtype",), lambda value: (spellings.dtype(value),), tuple(states))
    model = Model(name=kind or "the model", dtype=dtype, state_dtypes=state_dtypes, chunk_size=None, tp=(1,), **layer)
    return BuildConfig(source, [model], [], ())


def _gated_delta_net(text: Section) -> dict[str, Any]:
    heads, key_heads = text.head_counts("linear_num_value_heads", "linear_num_key_heads", grouped=True)
    return {
        "heads": heads,
        "key_heads": key_heads,
        "key_size": text.size("linear_key_head_dim", KEY_SIZES),
        "value_size": text.size("linear_value_head_dim", VALUE_SIZES),
        "gate": "softplus",
        "decay": PER_HEAD,
        "conv_width": text.size("linear_conv_kernel_dim", WIDTHS),
        "norm_activation": "silu",
    }


def _kimi_delta_attention(text: Section, is_glm: bool) -> dict[str, Any]:
    """A checkpoint nests these keys and transformers flattens them. The nested ones win, as they do there."""
    nested = text.inner("linear_attn_config")

    def place(inner_key: str, flat_key: str) -> tuple[Section, str]:
        is_nested = nested.has(inner_key) or (text.has("linear_attn_config") and not text.has(flat_key))
        return (nested, inner_key) if is_nested else (text, flat_key)

    heads = Section.get(*place("num_heads", "linear_num_heads"), spellings.count)
    size = Section.size(*place("head_dim", "linear_head_dim"), KEY_SIZES)
    bounds = [(nested, "gate_lower_bound"), (text, "gate_lower_bound"), (text, "linear_lower_bound")]
    bound = next((section.get(key, spellings.negative) for section, key in bounds if section.has(key)), None)
    if is_glm and bound is None:
        switched_off = nested.is_null("gate_lower_bound") or text.is_null("linear_lower_bound")
        restored = text.has("linear_attn_config") and nested.get("safe_gate", spellings.flag, True)
        bound = _GLM_LOWER_BOUND if restored or not switched_off else None
    return {
        "heads": heads,
        "key_heads": heads,
        "key_size": size,
        "value_size": size,
        "gate": "softplus" if bound is None else "bounded",
        "decay": PER_CHANNEL,
        "conv_width": Section.size(*place("short_conv_kernel_size", "linear_conv_kernel_dim"), WIDTHS),
        "norm_activation": "sigmoid",
    }


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"it repeats the key {key!r}")
        found[key] = value
    return found
