"""The options that name models, for the commands that take them."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from ..catalog.entries import Bucket
from ..models import spellings
from ..models.config import BuildConfig, preset_names, read_preset, requested_buckets
from ..models.description import describe_model
from ..models.hf_config import read_hf_config
from ..models.hub import is_hub_id, read_hub_config
from ..models.sections import ConfigError
from .display import print_some
from .options import spelled


class _PathOrHubId(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if is_hub_id(value) else super().convert(value, param, ctx)


preset_option = spelled(
    "--model",
    "models",
    read=lambda name: spellings.choice(name, preset_names()),
    metavar="NAME",
    help=f"A preset: {', '.join(preset_names())}.",
)
split_option = click.option(
    "--tp", "splits", metavar="N", type=click.IntRange(1), multiple=True, help="Default: each usual split."
)
_OPTIONS = (
    preset_option,
    click.option(
        "--hf-config",
        "hf_configs",
        metavar="FILE|ID",
        type=_PathOrHubId(exists=True),
        multiple=True,
        help="A model's config.json, its folder, or its hub id as OWNER/NAME[@REVISION].",
    ),
    split_option,
    spelled("--state-dtype", "states", read=spellings.dtype_or_auto, metavar="T", help="bf16, fp16, fp32 or auto."),
)


def model_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command `models`, `hf_configs`, `splits` and `states`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_models(models: Sequence[str], hf_configs: Sequence[str]) -> list[BuildConfig]:
    read = [read_hub_config(name) if is_hub_id(name) else read_hf_config(name) for name in hf_configs]
    return [*map(read_preset, models), *read]


def buckets_of(configs: Sequence[BuildConfig], splits: Sequence[int], states: Sequence[str]) -> list[Bucket]:
    try:
        return requested_buckets(configs, splits, states)
    except ConfigError as error:
        if splits or (states and not any(config.models for config in configs)):
            raise click.UsageError(str(error)) from None
        raise  # the fault is in a file, not an option


def print_layers(
    configs: Sequence[BuildConfig], splits: Sequence[int], states: Sequence[str], err: bool = False
) -> None:
    for config in configs:
        print_some(f"{config.source}: ", [describe_model(model, splits, states) for model in config.models], err=err)
        print_some("warning: ", config.doubts, err=True)
