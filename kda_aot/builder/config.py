"""The one reader of build configs and presets."""

import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from ..bundle.documents import Limits, parse_yaml, read_yaml
from ..bundle.index import FORMAT, require_format
from ..catalog.delta_rule import GATES, HEAD_SIZES, PER_HEAD
from ..catalog.entries import Bucket, Variant
from ..catalog.layers import WIDTHS
from ..catalog.prefill_portable import CHUNKS
from ..catalog.registry import parse_variant
from ..catalog.specs import data_folder
from . import spellings
from .models import PER_CHANNEL, Model, layer_buckets

DEFAULT_PRESET = "kimi-k3"
LIMITS = Limits(size=1 << 20, values=100_000)
MAX_BUCKETS = 20_000
_REQUIRED: Any = object()
T = TypeVar("T")


class ConfigError(Exception):
    """A request to build is wrong. The message names the file and the key, or the option."""


class BuildConfig(NamedTuple):
    source: str
    models: list[Model]
    variants: list[Bucket]
    architectures: tuple[str, ...]


def preset_names() -> list[str]:
    return sorted(name.removesuffix(".yaml") for name in os.listdir(_preset_folder()) if name.endswith(".yaml"))


def read_preset(name: str) -> BuildConfig:
    try:
        name = spellings.choice(name, preset_names())
    except ValueError as error:
        raise ConfigError(f"--model: {error}") from None
    return _decode(read_yaml(os.path.join(_preset_folder(), f"{name}.yaml"), LIMITS), f"preset {name}")


def read_config(data: bytes, source: str) -> BuildConfig:
    """`data` is YAML or JSON. `source` names it in errors."""
    return _decode(parse_yaml(data, source, LIMITS), source)


def requested_buckets(configs: Sequence[BuildConfig], splits: Sequence[int] = ()) -> list[Bucket]:
    """`splits` replaces each model's own."""
    if splits and not any(config.models for config in configs):
        raise ConfigError("--tp splits models, but the config lists none")
    buckets: dict[Bucket, None] = {}
    layers = set()
    for config in configs:
        buckets |= dict.fromkeys(config.variants)
        for model in config.models:
            for tp in splits or model.tp:
                _require_divisible(model, tp, f"{config.source}: {model.name}: {'--tp' if splits else 'tp'}")
                if (layer := (model._replace(name="", tp=()), tp)) not in layers:
                    layers.add(layer)
                    buckets |= dict.fromkeys(layer_buckets(model, tp))
                if len(buckets) > MAX_BUCKETS:
                    raise ConfigError(f"{config.source} asks for more than the limit of {MAX_BUCKETS} buckets")
    return list(buckets)


class _Section:
    """One mapping of a config."""

    def __init__(self, content: object, where: str, keys: Sequence[str]) -> None:
        if not isinstance(content, dict):
            raise ConfigError(f"{where} must be a mapping with keys from {', '.join(keys)}")
        for key in content:
            if key not in keys:
                advice = spellings.suggestion(str(key), keys) or f"; the keys are {', '.join(keys)}"
                raise ConfigError(f"{where}: unknown key {key!r}{advice}")
        self.where, self._content = where, content

    def get(self, key: str, read: Callable[[Any], T], default: T = _REQUIRED) -> T:
        if self._content.get(key) is None:
            if default is _REQUIRED:
                raise ConfigError(f"{self.where}: {key} is missing")
            return default
        try:
            return read(self._content[key])
        except ValueError as error:
            raise ConfigError(f"{self.where}: {key}: {error}") from None

    def several(self, key: str, read: Callable[[Any], T], default: tuple[T, ...]) -> tuple[T, ...]:
        """One value stands for a list of it."""
        values = self.get(key, lambda found: tuple(dict.fromkeys(map(read, _as_list(found)))), default)
        if default and not values:
            raise ConfigError(f"{self.where}: {key} is empty")
        return values

    def sections(self, key: str, keys: Sequence[str]) -> list["_Section"]:
        listed: list[Any] = self.get(key, _as_list, [])
        return [_Section(content, f"{self.where}: {key}[{number}]", keys) for number, content in enumerate(listed)]

    def head_counts(self) -> tuple[int, int]:
        heads = self.get("heads", spellings.count)
        key_heads = self.get("key_heads", spellings.count, heads)
        if heads % key_heads:
            raise ConfigError(f"{self.where}: key_heads: {key_heads} does not divide the {heads} heads")
        return heads, key_heads

    def chunk_size(self) -> int | None:
        return self.get("chunk_size", lambda value: spellings.size(value, CHUNKS), None)


def _decode(document: object, source: str) -> BuildConfig:
    if isinstance(document, dict):  # first, since a newer format may have other keys
        version = document.get("format", FORMAT)
        require_format(FORMAT if version == str(FORMAT) else version, source)
    top = _Section(document, source, ("format", "models", "variants", "arch"))
    models = [_decode_model(section, number) for number, section in enumerate(top.sections("models", Model._fields))]
    variants = list(map(_decode_bucket, top.sections("variants", ("variant", "heads", "key_heads", "chunk_size"))))
    if not models and not variants:
        raise ConfigError(f"{source} lists no models and no variants")
    return BuildConfig(source, models, variants, top.several("arch", spellings.architecture, ()))


def _decode_model(section: _Section, number: int) -> Model:
    def choice(key: str, choices: Sequence[str], default: str = _REQUIRED, **aliases: str) -> str:
        return section.get(key, lambda value: spellings.choice(value, choices, aliases), default)

    def size(key: str, allowed: Sequence[int], default: int) -> int:
        return section.get(key, lambda value: spellings.size(value, allowed), default)

    heads, key_heads = section.head_counts()
    key_size = size("key_size", HEAD_SIZES, 128)
    return Model(
        name=section.get("name", str, f"models[{number}]"),
        heads=heads,
        key_heads=key_heads,
        key_size=key_size,
        value_size=size("value_size", HEAD_SIZES, key_size),
        gate=choice("gate", GATES),
        decay=choice("decay", (PER_CHANNEL, PER_HEAD), PER_CHANNEL),
        dtype=section.get("dtype", spellings.dtype, "bf16"),
        state_dtypes=section.several("state_dtypes", spellings.dtype, ("fp32", "bf16")),
        conv_width=size("conv_width", WIDTHS, 4),
        norm_activation=choice("norm_activation", ("sigmoid", "silu"), "sigmoid", swish="silu"),
        chunk_size=section.chunk_size(),
        tp=section.several("tp", spellings.count, (1,)),
    )


def _decode_bucket(section: _Section) -> Bucket:
    variant: Variant = section.get("variant", lambda text: parse_variant(str(text)))
    chunk = section.chunk_size()
    if chunk is not None and variant.op != "prefill":
        raise ConfigError(f"{section.where}: chunk_size is for prefill, not {variant.op}")
    return Bucket(variant, *section.head_counts(), chunk)


def _require_divisible(model: Model, tp: int, where: str) -> None:
    if model.key_heads % tp:
        valid = [split for split in range(1, model.key_heads + 1) if model.key_heads % split == 0]
        heads = f"{model.key_heads} {'heads' if model.key_heads == model.heads else 'key heads'}"
        nearest = min(valid, key=lambda split: abs(split - tp))
        raise ConfigError(f"{where}: {tp} does not divide the {heads}; the nearest that does is {nearest}")


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _preset_folder() -> str:
    return os.path.join(data_folder("tune_configs"), "models")
