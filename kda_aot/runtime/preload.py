"""Loading every binary at start-up."""

import time
from typing import NamedTuple

import torch

from .library import Choice, Library
from .loader import BUNDLE_LAUNCHER


class Preloaded(NamedTuple):
    architecture: str
    bundles: tuple[str, ...]  # the folders that were found, in search order
    variants: int  # that have at least one plan loaded
    binaries: int
    problems: tuple[str, ...]  # why a bundle or a plan was left out
    seconds: float


def preload(*, device: torch.device | str | int | None = None) -> Preloaded:
    """Load every usable binary for a GPU, so that no call that the bundles cover reads a file. It never compiles.

    Call it before capturing CUDA graphs.

    Args:
        device: The default is the current GPU.
    """
    started = time.perf_counter()
    return load_all(BUNDLE_LAUNCHER.library(_gpu(device)))._replace(seconds=time.perf_counter() - started)


def load_all(library: Library) -> Preloaded:
    indexes, problems, variants = list(library.bundles.indexes), list(library.bundles.problems), set()
    for index in indexes:
        for variant in index.variants():
            for row in {row.plan_number: row for row in index.rows(variant)}.values():
                if isinstance(verdict := library.verdict(index, row), Choice) and library.load(verdict):
                    variants.add(variant)
                else:
                    problems.append(str(library.verdict(index, row)))
    folders, distinct = dict.fromkeys(index.folder for index in indexes), dict.fromkeys(problems)
    return Preloaded(
        library.bundles.target.name, tuple(folders), len(variants), len(library.functions), tuple(distinct), 0.0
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
