"""The steps of a report, each of which is one `kda-aot` command, and where they write."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..bundle.index import INDEX_NAME
from ..catalog.targets import KNOWN_TARGETS, RETARGET_VARIABLE
from .machine import Machine

RECORDS, WORK = "records", "work"
# Between them these call every op, with both kinds of gate. The cold start needs the first.
_CHECKED_MODELS = "--model", "kimi-k3", "--model", "qwen3-next", "--tp", "8"
# For the commands that run kernels in their own process. Builds and `verify` notice a hang themselves.
_LIMIT_SECONDS = 3600.0


class Selection(NamedTuple):
    models: Sequence[str]
    splits: Sequence[int]
    suites: Sequence[str]
    peers: Sequence[str]


class Step(NamedTuple):
    title: str
    arguments: Sequence[str]
    variables: Mapping[str, str]
    files: Sequence[str]  # patterns in the report's folder; a pass holds only while these files stay as they were
    proof: str = ""  # a pass must print this, since builds and `verify` also succeed where they find no GPU
    limit_seconds: float = math.inf

    @property
    def is_benchmark(self) -> bool:
        return self.arguments[0] == "bench"


def plan_steps(folder: Path, machine: Machine, selection: Selection) -> list[Step]:
    """The plans that were only checked have a bundle of their own, or they would hide tuned ones of nearby heads."""
    untuned, tuned = (str(folder / WORK / name) for name in ("untuned", "tuned"))
    untuned_index, tuned_index = (f"{WORK}/{name}/*/{INDEX_NAME}" for name in ("untuned", "tuned"))
    build, on_gpu = ("build", "--arch", machine.architecture), f"on the {machine.gpu}"
    models = *_repeated("--model", selection.models), *_repeated("--tp", selection.splits)
    steps = [
        Step("Compile", (*build, *_CHECKED_MODELS, "--out", untuned), {"CUDA_VISIBLE_DEVICES": ""}, [untuned_index]),
        Step("Load", ("doctor",), {"KDA_AOT_PATH": untuned}, [untuned_index], limit_seconds=_LIMIT_SECONDS),
        Step("Check", ("verify", untuned), {}, [untuned_index], on_gpu),
        Step(
            "Tune",
            (*build, *models, "--out", tuned, "--records", str(folder / RECORDS)),
            {},
            [tuned_index, f"{RECORDS}/*/*.yaml"],
            on_gpu,
        ),
    ]
    both = {"KDA_AOT_PATH": os.pathsep.join((tuned, untuned))}
    for suite in dict.fromkeys(selection.suites):
        arguments = "bench", "--suite", suite, *_repeated("--peer", selection.peers)
        steps.append(Step(f"Benchmark {suite}", arguments, both, [tuned_index, untuned_index], "", _LIMIT_SECONDS))
    return steps


def environment_of(step: Step, folder: Path, machine: Machine) -> dict[str, str]:
    """Without the user's own settings of ours, which would change what is measured, and with only the first GPU."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("KDA_AOT_") or name == RETARGET_VARIABLE
    }
    lists = ["CUDA_VISIBLE_DEVICES"]
    if KNOWN_TARGETS[machine.architecture].backend == "hip":
        lists.insert(0, "HIP_VISIBLE_DEVICES")  # HIP prefers it, and vLLM wants both to agree
    first = next(filter(None, map(kept.get, lists)), "0").partition(",")[0]
    # A crash then shows where it happened, and loses nothing that was printed.
    python = {"PYTHONFAULTHANDLER": "1", "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    cache = {"KDA_AOT_CACHE": str(folder / WORK / "cache")}
    return {**kept, **dict.fromkeys(lists, first), **python, **cache, **step.variables}


def _repeated(option: str, values: Iterable[object]) -> list[str]:
    return [word for value in dict.fromkeys(values) for word in (option, str(value))]
