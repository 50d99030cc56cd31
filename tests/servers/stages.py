"""The stages. Each runs stock servers and servers with the plugin for every model that it is given, all at once."""

import json
import re
import shutil
import sys
import threading
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from . import drift, environments, timing, traffic
from .models import Model
from .processes import Capture, Clock, Process, side_by_side, stop_all
from .server import HOST, Server

_KDA_AOT = [sys.executable, "-m", "kda_aot.cli"]
_NOTABLE = re.compile(r"kda-aot|refused: |left out: |: added |\w+Error\b")


class Stage:
    """`state` holds what the check needs of the capture. The engines' caches hold absolute paths, so it cannot move."""

    name: str

    def __init__(self, options: Namespace, results: dict, scratch: Path, clock: Clock) -> None:
        self.options, self.results, self.scratch, self.clock = options, results, scratch, clock
        self.state, self.logs = options.work / "state", options.out / "logs"
        self.bundle = options.bundle or options.work / "bundle"
        self.processes: list[Process] = []

    @staticmethod
    def takes(model: Model) -> bool:
        return not (model.replay or model.drift)

    def run(self, models: list[Model]) -> None:
        try:
            for model in models:
                model.write(self.state / "models" / model.name)
            self._run(models)
        finally:
            stop_all(self.processes)
            for process in self.processes:
                self._gather(process)

    def _run(self, models: list[Model]) -> None:
        raise NotImplementedError

    def _server(self, model: Model, side: str) -> Server:
        result = self.results[model.name][side] = {}
        name = f"{self.name}-{model.name}-{side}"
        server = self.options.engine(name, result, self.logs, self.state, model, side)
        for old in self.logs.glob(f"{name}.*"):
            old.unlink()
        return server

    def _command(self, server: Server) -> list[str]:
        return server.command(self.state / "models" / server.model.name)

    def _build_unless_given(self, models: list[Model]) -> None:
        if self.options.bundle:
            return
        configs = [f"--hf-config={self.state / 'models' / model.name}" for model in models]
        build = Process("build", {}, self.logs)
        build.launch([*_KDA_AOT, "build", *configs, "--tp=1", f"--out={self.bundle}"], None, self.scratch)
        side_by_side("build", Process.finish, [build], self.clock)
        if build.failed:
            raise RuntimeError(f"{build.result['error']}; see {build.log}")

    def _stock_caches(self, model: Model) -> Path:
        return self.state / "stock" / model.name

    def _stock_environment(self, server: Server) -> dict[str, str]:
        return environments.stock(server, self._stock_caches(server.model), self.state / "stock" / "triton")

    def _gather(self, process: Process) -> None:
        lines = (line[-400:] for line in process.output().splitlines() if _NOTABLE.search(line))
        process.result["log_lines"] = list(dict.fromkeys(lines))[-200:]
        if isinstance(process, Server):
            lines = process.events.read_text().split("\n")[:-1] if process.events.exists() else []
            process.result |= {"start_up": process.start_up(), "compiles": list(map(json.loads, lines))}


class CaptureStage(Stage):
    """Adds to each model's own capture, and fills the stock server's caches unless an earlier run did."""

    name = "capture"

    def _run(self, models: list[Model]) -> None:
        self._build_unless_given(models)
        for model in models:
            self._capture(self._server(model, "ours"))
            if not (self._stock_caches(model) / "filled").exists():
                self.processes.append(stock := self._server(model, "stock"))
                stock.launch(self._command(stock), self._stock_environment(stock), self.scratch)
        side_by_side("capture", self._attend, self.processes, self.clock)

    def _capture(self, server: Server) -> None:
        # Through a link that goes with the scratch, so that the check cannot find the capture where it was made.
        (kept := self.state / "captured" / server.model.name).mkdir(parents=True, exist_ok=True)
        (out := self.scratch / f"out-{server.model.name}").symlink_to(kept)
        environment = environments.stock(server, self.scratch / server.name, self.scratch / "triton")
        url = f"http://{HOST}:{server.port}"
        command = [*_KDA_AOT, "capture", f"--out={out}", f"--traffic={url}", "--", *self._command(server)]
        self.processes.append(capture := Capture(server.name, server.result, self.logs))
        capture.launch(command, environment | environments.plugin(server, self.bundle), self.scratch)

    def _attend(self, process: Process) -> None:
        if isinstance(process, Server):
            process.wait_until_ready()
            traffic.send(process)
            traffic.score_prompts(process)
            timing.warm_up(process)
            process.result["counters"] = process.probe("counters")
            process.stop()
            self._stock_caches(process.model).mkdir(parents=True, exist_ok=True)
            (self._stock_caches(process.model) / "filled").touch()
        else:
            process.finish()
        process.result["seconds"] = self.clock.elapsed()


class ComparingStage(Stage):
    """The steps that set a server with the plugin beside a stock one."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self._answers, self._scores, self._stock = {}, {}, {}

    def _send(self, server: Server) -> None:
        self._answers[server] = traffic.send(server)
        self._scores[server] = traffic.score_prompts(server)
        server.result["counters"] = server.probe("counters")
        server.probe("release_memory")

    def _compare(self, server: Server) -> None:
        stock = self._stock[server.model.name]
        if not stock.failed:
            gaps = traffic.compare_prompts(self._scores[server], self._scores[stock])
            server.result["gaps"] = gaps | traffic.compare_answers(self._answers[server], stock)
        timing.warm_up(server)

    def _time(self, server: Server) -> None:
        timing.measure(server, self.options.traces)
        server.result |= {"counters": server.probe("counters"), "seconds": self.clock.elapsed()}


class CheckStage(ComparingStage):
    """Starts our servers from their captures alone, beside warm restarts of the stock ones."""

    name = "check"

    def _run(self, models: list[Model]) -> None:
        self._turns = threading.Semaphore(self.options.starts)
        self._stock = {model.name: self._server(model, "stock") for model in models}
        no_compiler = environments.without_compilers(self.scratch / "bin")
        for model in models:
            ours, stock = self._server(model, "ours"), self._stock[model.name]
            caches = self.scratch / ours.name
            cold = environments.stock(ours, caches, caches / "triton") | no_compiler
            self._launch(ours, cold | environments.plugin(ours, self._moved_bundle(model)))
            self._launch(stock, self._stock_environment(stock))
        # Each step waits for all the servers, so that the timed ones have the machine to themselves.
        for what, step, reserve in (
            ("loading", lambda server: server.wait_until(self._gate(server).exists), 100),
            ("start-up", self._start, 70),
            ("traffic", self._send, 40),
            ("comparison", self._compare, 25),
            ("timing", self._time, 0),
        ):
            side_by_side(what, step, self.processes, self.clock, reserve)

    def _moved_bundle(self, model: Model) -> Path:
        moved = self.scratch / f"bundle-{model.name}"
        shutil.copytree(self.bundle, moved, ignore=shutil.ignore_patterns("capture*"))
        with suppress(FileNotFoundError):  # every kernel then compiles, and the report says so
            shutil.copytree(self.state / "captured" / model.name, moved, dirs_exist_ok=True)
        return moved

    def _gate(self, server: Server) -> Path:
        return self.scratch / f"{server.name}.gate"

    def _launch(self, server: Server, environment: dict[str, str]) -> None:
        self.processes.append(server)
        server.launch(self._command(server), environment | {"PROBE_GATE": str(self._gate(server))}, self.scratch)

    def _start(self, server: Server) -> None:
        with self._turns:
            self._gate(server).unlink()
            server.wait_until(lambda: "engine" in server.start_up())
        server.wait_until_ready()

    def _gather(self, process: Process) -> None:
        """Triton's cache also shows what other processes than the worker made, and what was tuned."""
        super()._gather(process)
        if process.plugin:
            cache = self.scratch / process.name / "triton"
            made = (path.name for pattern in ("__grp__*", "*.so", "*.autotune.json") for path in cache.rglob(pattern))
            process.result["cache_files"] = sorted(name.removeprefix("__grp__") for name in made)


class ReplayStage(ComparingStage):
    """The replay modes, and the drift of a bf16 state. It needs no capture, so its servers start only once."""

    name = "replay"

    @staticmethod
    def takes(model: Model) -> bool:
        return model.replay or model.drift

    def _run(self, models: list[Model]) -> None:
        self._build_unless_given(models)
        for model in models:
            for side in model.sides:
                self._launch(self._server(model, side))
        side_by_side("traffic", self._attend, self.processes, self.clock, 45)
        replaying = [server for server in self.processes if server.model.replay]
        side_by_side("comparison", self._compare, replaying, self.clock, 25)
        side_by_side("timing", self._time, replaying, self.clock)

    def _launch(self, server: Server) -> None:
        triton_cache = self.state / ("ours" if server.plugin else "stock") / "triton"
        environment = environments.stock(server, self.scratch / server.name, triton_cache)
        if server.plugin:
            environment |= environments.plugin(server, self.bundle)
            # On a GPU with no tuning records, Qwen's prefill would otherwise need FlashInfer.
            environment.setdefault("KDA_AOT_PLUGIN_OPS", "prefill=on")
        elif server.side == "stock":
            self._stock[server.model.name] = server
        self.processes.append(server)
        server.launch(self._command(server), environment, self.scratch)

    def _attend(self, server: Server) -> None:
        server.wait_until_ready()
        if server.model.replay:
            self._send(server)
        else:
            drift.measure(server)
            server.result |= {"counters": server.probe("counters"), "seconds": self.clock.elapsed()}
            server.stop()


STAGES = {stage.name: stage for stage in (CaptureStage, CheckStage, ReplayStage)}
