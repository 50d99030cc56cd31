"""The one reader of build configs and presets."""

import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..bundle.documents import Limits, parse_yaml, read_yaml
from ..bundle.index import FORMAT, require_format
from ..catalog.delta_rule import GATES, KEY_SIZES, PER_HEAD, VALUE_SIZES
from ..catalog.entries import Bucket
from ..catalog.folders import data_folder
from ..catalog.layers import WIDTHS
from ..catalog.prefill import CHUNKS
from . import spellings
from .layer import PER_CHANNEL, Model, layer_buckets
from .sections import REQUIRED, ConfigError, Section

DEFAULT_PRESET = "kimi-k3"
LIMITS = Limits(size=1 << 20, values=100_000)
MAX_BUCKETS = 20_000
# The kernels take these as arguments, so they are checked and then pick no binary.
_RUN_TIME_KEYS: dict[str, Callable[[Any], object]] = {
    "conv_dtype": spellings.dtype_or_auto,
    "lower_bound": spellings.negative,
    "norm_eps": spellings.positive,
}


class BuildConfig(NamedTuple):
    source: str
    models: list[Model]
    variants: list[Bucket]
    architectures: tuple[str, ...]
    doubts: tuple[str, ...] = ()  # what was assumed or ignored in reading it, which the user must be told


def preset_names() -> list[str]:
    return sorted(name.removesuffix(".yaml") for name in os.listdir(_preset_folder()) if name.endswith(".yaml"))


def read_preset(name: str, option: str = "--model") -> BuildConfig:
    try:
        name = spellings.choice(name, preset_names())
    except ValueError as error:
        raise ConfigError(f"{option}: {error}") from None
    return _decode(read_yaml(os.path.join(_preset_folder(), f"{name}.yaml"), LIMITS), f"preset {name}")


def read_config(data: bytes, source: str) -> BuildConfig:
    """`data` is YAML or JSON. `source` names it in errors."""
    return _decode(parse_yaml(data, source, LIMITS), source)


def requested_buckets(
    configs: Sequence[BuildConfig], splits: Sequence[int] = (), state_dtypes: Sequence[str] = (), tp_name: str = "--tp"
) -> list[Bucket]:
    """`splits` and `state_dtypes` replace each model's own."""
    if (splits or state_dtypes) and not any(config.models for config in configs):
        option = f"{tp_name} splits" if splits else "the state dtype is for"
        raise ConfigError(f"{option} models, but no model is given")
    buckets: dict[Bucket, None] = {}
    layers = set()
    for config in configs:
        buckets |= dict.fromkeys(config.variants)
        for model in config.models:
            layer = model._replace(name="", tp=(), state_dtypes=tuple(state_dtypes) or model.state_dtypes)
            for tp in splits or model.tp:
                _require_divisible(model, tp, f"{config.source}: {model.name}: {tp_name if splits else 'tp'}")
                if (layer, tp) not in layers:
                    layers.add((layer, tp))
                    buckets |= dict.fromkeys(layer_buckets(layer, tp))
                require_few_buckets(len(buckets), config.source)
        require_few_buckets(len(buckets), config.source)
    return list(buckets)


def require_few_buckets(count: int, source: str) -> None:
    if count > MAX_BUCKETS:
        raise ConfigError(f"{source} asks for more than the limit of {MAX_BUCKETS} buckets")


def _require_divisible(model: Model, tp: int, where: str) -> None:
    try:
        spellings.require_divisor(tp, model.key_heads, "heads" if model.key_heads == model.heads else "key heads")
    except ValueError as error:
        raise ConfigError(f"{where}: {error}") from None


def _decode(document: object, source: str) -> BuildConfig:
    if isinstance(document, dict):  # first, since a newer format may have other keys
        require_format(Section(document, source).get("format", spellings.count, FORMAT), source)
        if "model_type" in document:
            raise ConfigError(f"{source} is a Hugging Face model config; pass it as --hf-config")
    top = Section(document, source, ("format", "models", "variants", "arch"))
    listed = top.sections("models", (*Model._fields, *_RUN_TIME_KEYS))
    models = [_decode_model(section, number) for number, section in enumerate(listed)]
    variants = list(map(_decode_bucket, top.sections("variants", ("variant", "heads", "key_heads", "chunk_size"))))
    if not models and not variants:
        raise ConfigError(f"{source} lists no models and no variants")
    return BuildConfig(source, models, variants, top.several("arch", spellings.architecture, ()))


def _decode_model(section: Section, number: int) -> Model:
    def choice(key: str, choices: Sequence[str], default: str = REQUIRED) -> str:
        return section.get(key, lambda value: spellings.choice(value, choices), default)

    for key, read in _RUN_TIME_KEYS.items():
        section.get(key, read, None)
    heads, key_heads = section.head_counts()
    key_size = section.size("key_size", KEY_SIZES, 128)
    return Model(
        name=section.get("name", str, f"models[{number}]"),
        heads=heads,
        key_heads=key_heads,
        key_size=key_size,
        value_size=section.size("value_size", VALUE_SIZES, key_size),
        gate=choice("gate", GATES),
        decay=choice("decay", (PER_CHANNEL, PER_HEAD), PER_CHANNEL),
        dtype=section.get("dtype", spellings.dtype, "bf16"),
        state_dtypes=section.several("state_dtypes", spellings.dtype, ("fp32", "bf16")),
        conv_width=section.size("conv_width", WIDTHS, 4),
        norm_activation=section.get("norm_activation", spellings.activation, "sigmoid"),
        chunk_size=section.size("chunk_size", CHUNKS, None),
        tp=section.several("tp", spellings.count, (1,)),
        activated_gates=section.get("activated_gates", spellings.flag, False),
    )


def _decode_bucket(section: Section) -> Bucket:
    variant = section.get("variant", spellings.variant)
    chunk = section.size("chunk_size", CHUNKS, None)
    if chunk is not None and variant.op != "prefill":
        raise ConfigError(f"{section.where}: chunk_size is for prefill, not {variant.op}")
    return Bucket(variant, *section.head_counts(), chunk)


def _preset_folder() -> str:
    return os.path.join(data_folder("tune_configs"), "models")
