"""Loading binaries at start-up."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import torch

from ..bundle.plans import describe_bucket
from ..catalog.entries import Bucket, Workload
from .library import LOGGER, Choice, Library
from .loader import BUNDLE_LAUNCHER


class Preloaded(NamedTuple):
    architecture: str
    bundles: tuple[str, ...]  # the folders that were found, in search order
    variants: int  # that have at least one plan loaded
    binaries: int
    problems: tuple[str, ...]  # why a bundle or a plan was left out
    missing: tuple[str, ...]  # what the model may call, but no bundle can serve
    seconds: float


def preload(*, device: torch.device | str | int | None = None) -> Preloaded:
    """Load every usable binary for a GPU, by default the current one. It never compiles."""
    return preload_buckets(None, device)


def preload_buckets(buckets: Sequence[Bucket] | None, device: torch.device | str | int | None) -> Preloaded:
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
    indexes, problems, variants = list(library.bundles.indexes), list(library.bundles.problems), set()
    for index in indexes:
        for variant in index.variants() if wanted is None else wanted:
            for row in {row.plan_number: row for row in index.rows(variant)}.values():
                if isinstance(verdict := library.verdict(index, row), Choice) and library.load(verdict):
                    variants.add(variant)
                else:
                    problems.append(str(library.verdict(index, row)))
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
    wanted = torch.device("cuda", device) if isinstance(device, int) else torch.device(device or "cuda")
    if wanted.type != "cuda":
        raise ValueError(f"device must be a GPU, not {wanted}; the CPU ops have nothing to load")
    if not torch.cuda.is_available():
        raise RuntimeError("preload needs a GPU, but torch sees none")
    index = torch.cuda.current_device() if wanted.index is None else wanted.index
    if index >= torch.cuda.device_count():
        raise ValueError(f"device is {wanted}, but the GPUs are numbered 0 to {torch.cuda.device_count() - 1}")
    return torch.device("cuda", index)
