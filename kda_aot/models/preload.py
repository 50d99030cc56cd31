"""Loading binaries at start-up. The config readers are imported only if a model is named."""

import os
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import torch

from ..catalog.entries import Bucket, Workload
from ..catalog.plans import describe_bucket
from ..dispatch.settings import as_integer
from ..runtime.drivers.device import DriverError
from ..runtime.library import LOGGER, Choice, Library
from ..runtime.loader import BUNDLE_LAUNCHER

if TYPE_CHECKING:
    from .config import BuildConfig


class Preloaded(NamedTuple):
    architecture: str
    bundles: tuple[str, ...]  # the folders that were found, in search order
    variants: int  # that have at least one plan loaded
    binaries: int
    problems: tuple[str, ...]  # why a bundle or a plan was left out
    missing: tuple[str, ...]  # what the model may call, but no bundle can serve
    seconds: float


def preload(
    model: Any = None,
    *,
    tp: int = 1,
    state_dtype: torch.dtype | str | None = None,
    device: torch.device | str | int | None = None,
) -> Preloaded:
    """Load binaries now, so that no call that the bundles cover reads a file. It never compiles.

    Call it before capturing CUDA graphs, and look at the result's `missing` before reporting that a server is ready.

    Args:
        model: A preset's name; a transformers config, as an object, a dict, a config.json or its folder; or the path
            of a build config in YAML. Only its binaries are loaded. Without it, every usable binary is.
        tp: The model's tensor-parallel size.
        state_dtype: That of the model's state pool. The default is each that `kda-aot build` would cover.
        device: The default is the current GPU.
    """
    if model is None and (tp != 1 or state_dtype is not None):
        raise ValueError("tp and state_dtype describe a model, but model is None")
    buckets = None if model is None else _buckets(model, tp, state_dtype)
    started = time.perf_counter()
    report = load_all(BUNDLE_LAUNCHER.library(_gpu(device)), buckets)
    LOGGER.info("preloaded %d %s binaries from %s", report.binaries, report.architecture, list(report.bundles))
    if report.missing:
        LOGGER.warning(
            "no %s bundle serves %d of the model's variants, which `kda-aot build` can add: %s",
            report.architecture,
            len(report.missing),
            "; ".join(report.missing),
        )
    return report._replace(seconds=time.perf_counter() - started)


def load_all(library: Library, buckets: Sequence[Bucket] | None = None) -> Preloaded:
    """Every plan of the buckets' variants, since any may be the nearest to some call. With None, of all variants."""
    wanted = None if buckets is None else dict.fromkeys(bucket.variant for bucket in buckets)
    library.bundles.retry()
    indexes, problems, variants = list(library.bundles.indexes), list(library.bundles.problems), set()
    for variant in {variant for index in indexes for variant in index.variants()} if wanted is None else wanted:
        library.retry(variant)
    for index in indexes:
        for variant in index.variants() if wanted is None else wanted:
            for row in {row.plan_number: row for row in index.rows(variant)}.values():
                try:
                    if isinstance(verdict := library.verdict(index, row), Choice) and library.load(verdict):
                        variants.add(variant)
                    else:
                        problems.append(str(library.verdict(index, row)))
                except (DriverError, OSError) as error:  # the first call that needs it tries again
                    problems.append(str(error))
    if indexes != library.bundles.indexes:  # one was rebuilt and pruned meanwhile
        return load_all(library, buckets)
    missing = [bucket for bucket in buckets or () if not any(library.choices(bucket, Workload(1, 1)))]
    return Preloaded(
        library.bundles.target.name,
        tuple(dict.fromkeys(index.folder for index in indexes)),
        len(variants),
        len(library.functions),
        tuple(dict.fromkeys(problems)),
        tuple(map(describe_bucket, missing)),
        0.0,
    )


def _gpu(device: torch.device | str | int | None) -> torch.device:
    number = as_integer(device)
    wanted = torch.device("cuda", number) if number is not None else torch.device(device or "cuda")
    if wanted.type != "cuda":
        raise ValueError(f"device must be a GPU, not {wanted}; the CPU ops have nothing to load")
    if not torch.cuda.is_available():
        raise RuntimeError("preload needs a GPU, but torch sees none")
    index = torch.cuda.current_device() if wanted.index is None else wanted.index
    if index >= torch.cuda.device_count():
        raise ValueError(f"device is {wanted}, but the GPUs are numbered 0 to {torch.cuda.device_count() - 1}")
    return torch.device("cuda", index)


def _buckets(model: Any, tp: int, state_dtype: object) -> list[Bucket]:
    from . import spellings
    from .config import requested_buckets
    from .sections import Section

    arguments = Section({"tp": tp, "state_dtype": state_dtype}, "preload")
    split, state = arguments.get("tp", spellings.count), arguments.get("state_dtype", spellings.dtype_or_auto, None)
    config = _config(model)
    for doubt in config.doubts:
        LOGGER.warning("%s", doubt)
    return requested_buckets([config], [split] if config.models else [], [state] if state else [], tp_name="tp")


def _config(model: Any) -> "BuildConfig":
    from .config import LIMITS, preset_names, read_config, read_preset
    from .hf_config import decode_hf_config, read_hf_config

    if isinstance(model, Mapping) or hasattr(model, "to_dict"):
        return decode_hf_config(dict(model) if isinstance(model, Mapping) else model.to_dict(), "model")
    if not isinstance(model, str | os.PathLike):
        raise TypeError(f"model must be a name, a path or a config, not {type(model).__name__}")
    name = os.fspath(model)
    if name.endswith((".yaml", ".yml")):
        with open(name, "rb") as file:
            return read_config(file.read(LIMITS.size + 1), name)
    is_path = name.endswith(".json") or (name not in preset_names() and os.path.exists(name))
    return read_hf_config(name) if is_path else read_preset(name, "model")
