"""The linear-attention layer of a Hugging Face model config."""

import json
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from ..catalog.delta_rule import KEY_SIZES, PER_HEAD, VALUE_SIZES
from ..catalog.layers import WIDTHS
from . import spellings
from .config import BuildConfig
from .families import GLM, KIMI_LINEAR, QWEN3_NEXT, Family, Paths, family_named
from .hf_gate import read_gate, read_norm_activation, unknown_gate_keys
from .layer import Model
from .sections import ConfigError, Section

# A quantised model's config may list every module.
MAX_BYTES = 16 << 20
T = TypeVar("T")


def read_hf_config(path: str, source: str = "") -> BuildConfig:
    """`path` is a config.json, or the folder of one. `source` names it in messages, if the path should not."""
    path = os.path.join(path, "config.json") if os.path.isdir(path) else path
    source = source or path
    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ConfigError(f"{source} is larger than the limit of {MAX_BYTES} bytes")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{source} cannot be read as JSON: {error}") from None
    return decode_hf_config(document, source)


def decode_hf_config(document: object, source: str) -> BuildConfig:
    top = Section(document, source)
    text = top.inner("text_config") if top.has("text_config") else top

    def setting(keys: Sequence[str], read: Callable[[Any], T], default: T) -> T:
        found = (section.get(key, read) for section in (text, top) for key in keys if section.has(key))
        return next(found, default)

    family, doubts = _family(top, text)
    (gate, assumed), (activation, lacking) = read_gate(text, family.keys), read_norm_activation(text, family)
    dtype = setting(("dtype", "torch_dtype"), spellings.dtype, "bf16")
    # Unless told otherwise, the engines keep the state in fp32, but vLLM keeps Gated DeltaNet's in the model's dtype.
    states = {"fp32": None, dtype: None} if family.decay == PER_HEAD else {"fp32": None}
    state_dtypes = setting(("mamba_ssm_dtype",), lambda value: (spellings.dtype(value),), tuple(states))
    model = Model(
        name=family.name, gate=gate, decay=family.decay, dtype=dtype, state_dtypes=state_dtypes, chunk_size=None,
        tp=(1,), norm_activation=activation, activated_gates=family.activated_gates, **_sizes(text, family),
    )  # fmt: skip
    return BuildConfig(source, [model], [], (), (*doubts, *assumed, *lacking, *unknown_gate_keys(text, family.keys)))


def _family(top: Section, text: Section) -> tuple[Family, list[str]]:
    """For an unknown family, the one whose keys it has, and a sentence that says so."""
    kinds = top.get("model_type", str, ""), text.get("model_type", str, "")
    if family := family_named(top.several("architectures", str, ()), kinds):
        return family, []
    kind = kinds[1] or kinds[0]
    if text.has("linear_num_value_heads"):
        family = QWEN3_NEXT
    elif text.has("linear_attn_config") or text.has("linear_num_heads"):
        family = GLM if kind.startswith("glm") else KIMI_LINEAR
    else:
        raise ConfigError(
            f"{text.where} (model_type {kind or 'not given'}) has no linear-attention layer that kda-aot knows: its "
            "family is unknown, and it has none of linear_attn_config, linear_num_heads and linear_num_value_heads. "
            "If it has a KDA or Gated DeltaNet layer, describe that in a build config"
        )
    doubt = (
        f"{text.where} (model_type {kind or 'not given'}) is of no family that kda-aot knows. Its keys are read as "
        f"{family.name}'s, though they may stand for another layer; if they do, describe it in a build config"
    )
    return family._replace(name=kind or "the model"), [doubt]


def _sizes(text: Section, family: Family) -> dict[str, Any]:
    keys = family.keys

    def place(paths: Paths) -> tuple[Section, str]:
        """Where the first is that the config has; else where it would be expected."""
        places = text.places(paths)
        if found := [(section, key) for section, key in places if section.has(key)]:
            return found[0]
        section, key = next(((section, key) for section, key in places if section.given()), places[0])
        also = "".join(f", and so is {other}" for holder, other in places if holder is section and other != key)
        hint = f"; this may be {family.namesake}" if family.namesake else ""
        raise ConfigError(f"{section.where}: {key} is missing{also}{hint}")

    section, key = place(keys.heads)
    heads, key_heads = section.head_counts(key, (keys.key_heads or [key])[0], grouped=True)
    key_size = value_size = Section.size(*place(keys.key_size), KEY_SIZES)
    if keys.value_size:
        value_size = Section.size(*place(keys.value_size), VALUE_SIZES)
    elif keys.expansion:
        value_size = Section.get(*place(keys.expansion), partial(_expanded, key_size))
    return {
        "heads": heads,
        "key_heads": key_heads,
        "key_size": key_size,
        "value_size": value_size,
        "conv_width": Section.size(*place(keys.conv_width), WIDTHS),
    }


def _expanded(key_size: int, factor: object) -> int:
    if (size := key_size * spellings.positive(factor)) >= VALUE_SIZES.stop or size < 1:
        raise ValueError(f"{factor} makes value heads of size {size:g}, but they may be 1 to {VALUE_SIZES[-1]}")
    return int(size)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"it repeats the key {key!r}")
        found[key] = value
    return found
