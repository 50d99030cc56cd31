"""What the driver needs of any engine's server."""

import json
import socket
import time
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, closing
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

from .models import Model
from .processes import Process

HOST = "127.0.0.1"
_REPLY_SECONDS = 900  # a stock server may compile for minutes
# Below the ports that the system hands out, as a server binds its own only after its imports.
_PORTS = iter(range(18100, 32000))


class Reply(NamedTuple):
    tokens: list[int]
    logprobs: list[float]  # before any sampling option
    cached: int  # of the prompt's tokens


class Server(Process, ABC):
    """An engine derives from this, and loads a probe of its own from `inside/` into its worker."""

    package: str
    models: tuple[str, ...]

    def __init__(self, name: str, result: dict, logs: Path, state: Path, model: Model, side: str) -> None:
        super().__init__(name, result, logs)
        self.model, self.side, self.port = model, side, next(filter(_is_free, _PORTS))
        self.plugin = side in ("ours", "stochastic")
        self.state, self.events = state, logs / f"{name}.events.jsonl"

    @abstractmethod
    def command(self, model_folder: Path) -> list[str]: ...

    @abstractmethod
    def variables(self, caches: Path) -> dict[str, str]:
        """The engine's own, with each of its caches inside that folder."""

    @abstractmethod
    def start_up(self) -> dict[str, float]:
        """Seconds by part, from the log so far. `engine` runs from the loaded model to the end of the warm-up."""

    @abstractmethod
    def generate(self, prompt: list[int], count: int, allowed: list[int] | None = None, **sampling) -> Reply:
        """Exactly `count` tokens, greedy by default."""

    @abstractmethod
    def generate_batch(self, prompts: list[list[int]], count: int, allowed: list[int] | None) -> None:
        """In order, and with no log-probabilities."""

    @abstractmethod
    def score(self, tokens: list[int]) -> list[float]:
        """The log-probability of each token but the first, from a prefill that reads no cache."""

    @abstractmethod
    def paused(self) -> AbstractContextManager:
        """Inside, requests queue up and no step runs."""

    @abstractmethod
    def accepted_drafts(self) -> int: ...

    @abstractmethod
    def probe(self, function: str):
        """Call a function of `inside/server_probe.py` in the worker."""

    def wait_until_ready(self) -> None:
        self.wait_until(self._is_healthy)
        self.result["ready_at"] = time.time()

    def call(self, path: str, body: dict | None = None) -> str:
        with closing(HTTPConnection(HOST, self.port, timeout=_REPLY_SECONDS)) as connection:
            method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
            connection.request(method, path, data, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            text = reply.read().decode()
        if reply.status != 200:
            raise OSError(f"{path} answered {reply.status}: {text[:300]}")
        return text

    def _is_healthy(self) -> bool:
        try:
            self.call("/health")
        except OSError:
            return False
        return True


def _is_free(port: int) -> bool:
    with socket.socket() as trial:
        try:
            trial.bind((HOST, port))
        except OSError:
            return False
    return True
