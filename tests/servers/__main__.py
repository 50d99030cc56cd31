"""Live servers on a GPU, with the plugin and without. Run it with a Python that has the engine and kda-aot.

`capture` makes each model's capture, and fills the stock servers' caches. `check` then starts our servers from the
captures alone, with no C compiler, and compares them with warm stock ones. `replay` needs neither: it compares
vLLM's replay modes, and the drift of a bf16 state. Each writes STAGE.json, STAGE.md and logs.
"""

import argparse
import signal
import sys
import tempfile
import traceback
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from . import report
from .models import MODELS, Model
from .processes import Clock
from .sglang import Sglang
from .stages import STAGES
from .verdicts import LEAST_TRACES
from .vllm import Vllm

ENGINES = {engine.package: engine for engine in (Vllm, Sglang)}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tests.servers", description=__doc__)
    add, folder = parser.add_argument, lambda text: Path(text).resolve()
    add("stages", nargs="*", metavar="STAGE", help="capture, check or replay. Default: all that have a model")
    add("--engine", choices=ENGINES, default="vllm")
    add("--models", type=lambda text: text.split(","), help=f"some of {','.join(MODELS)}")
    add("--bundle", type=folder, help="kda-aot's own kernels for these models. Default: they are built")
    add("--work", type=folder, help="what the stages share. Default: build/servers/ENGINE")
    add("--out", type=folder, help="for results and logs. Default: WORK/results")
    add("--jobs", type=int, default=12, help="servers at once, but never fewer than a model's; each takes about 6 GB")
    add("--starts", type=int, default=1, help="engines whose start-up is timed at once")
    add("--traces", type=int, default=7, help="of each load on each server")
    add("--deadline", type=float, default=3600, help="seconds after which a stage stops its servers and reports")
    options = parser.parse_args()
    options.engine = engine = ENGINES[options.engine]
    options.models = list(dict.fromkeys(options.models or engine.models))
    options.work = options.work or folder(f"build/servers/{engine.package}")
    options.out = options.out or options.work / "results"
    for chosen, known in ((options.stages, STAGES), (options.models, engine.models)):
        if unknown := [name for name in chosen if name not in known]:
            parser.error(f"{unknown[0]} is not one of {', '.join(known)}")
    options.stages = options.stages or [stage for stage in STAGES if _models_of(stage, options)]
    if idle := [stage for stage in options.stages if not _models_of(stage, options)]:
        parser.error(f"{idle[0]} takes none of {', '.join(options.models)}")
    if options.jobs < 2 or options.starts < 1 or options.traces < LEAST_TRACES:
        parser.error(f"the least are --jobs 2, --starts 1 and --traces {LEAST_TRACES}")
    if options.bundle and not options.bundle.is_dir():
        parser.error(f"--bundle: {options.bundle} is not a folder")
    try:
        options.versions = {name: metadata.version(name) for name in (engine.package, "torch", "triton", "kda-aot")}
    except metadata.PackageNotFoundError as error:
        parser.error(f"{sys.executable} does not have {error.name}")
    return options


def _models_of(stage: str, options: argparse.Namespace) -> list[Model]:
    return list(filter(STAGES[stage].takes, map(MODELS.get, options.models)))


def _waves(models: list[Model], jobs: int) -> Iterator[list[Model]]:
    wave: list[Model] = []
    for model in models:
        if wave and sum(len(each.sides) for each in (*wave, model)) > jobs:
            yield wave
            wave = []
        wave.append(model)
    yield wave


def run(stage: str, options: argparse.Namespace) -> bool:
    clock, interrupted = Clock(options.deadline), []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: (interrupted.append(number), clock.expire()))
    models = _models_of(stage, options)
    results = {"versions": options.versions, "models": {model.name: {} for model in models}}
    try:
        for wave in _waves(models, options.jobs):
            if clock.left() > 0:
                with tempfile.TemporaryDirectory(prefix="kda-aot-servers-", ignore_cleanup_errors=True) as scratch:
                    STAGES[stage](options, results["models"], Path(scratch), clock).run(wave)
    except Exception as error:
        traceback.print_exc()
        results["error"] = repr(error)
    passed = report.write(stage, results, options.out)
    if interrupted:
        sys.exit(128 + interrupted[0])
    return passed


def main() -> None:
    options = parse()
    (options.out / "logs").mkdir(parents=True, exist_ok=True)
    passed = [run(stage, options) for stage in options.stages]  # a capture that was cut short is still worth checking
    print(f"{'Passed' if all(passed) else 'FAILED'}. The results and logs are in {options.out}")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
