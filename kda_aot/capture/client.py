"""Sending the traffic to an OpenAI-style server."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from .errors import CaptureError
from .traffic import Request, Round, Traffic

_REPLY_SECONDS = 1800  # a request may wait for many kernels to be compiled and tuned
_PROBE_SECONDS = 10
_POLL_SECONDS = 0.2
_ASSUMED_LENGTH = 2048  # of a model whose server does not state one
_MESSAGE_LENGTH = 200
_INTERRUPTED = "the traffic was interrupted"


class Model(NamedTuple):
    name: str
    max_length: int


class Sent(NamedTuple):
    requests: int
    refusals: Counter[str]  # by the server's reply


class Server:
    """Requests go to the address itself: no proxy is used, and no redirect is followed."""

    def __init__(self, url: str, api_key: str | None = None) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.username or parts.query:
            raise ValueError(f"{url!r} must be like http://127.0.0.1:8000")
        self.url, self._host = url, parts.hostname
        self._connection = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._port = parts.port or self._connection.default_port
        self._root = parts.path.rstrip("/").removesuffix("/v1")
        self._headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {api_key}"} if api_key else {}
        )

    def model(self) -> Model | None:
        """The first that it serves, or None while it is not ready."""
        try:
            with self._open("models", None, _PROBE_SECONDS) as reply:
                status, data = reply.status, reply.read()
        except (OSError, HTTPException):
            return None
        if status >= 500:
            return None
        if status in (401, 403):
            raise CaptureError(f"{self.url} answered {status}; give its key with --api-key")
        try:
            first = json.loads(data)["data"][0]
            return Model(first["id"], int(first.get("max_model_len") or _ASSUMED_LENGTH))
        except (LookupError, TypeError, ValueError):
            raise CaptureError(f"{self.url} lists no model at /v1/models: {_quote(status, data)}") from None

    def wait_for_model(self, keep_waiting: Callable[[], bool]) -> Model | None:
        while not (model := self.model()) and keep_waiting():
            time.sleep(_POLL_SECONDS)
        return model

    def complete(self, body: Request) -> str | None:
        """Returns the refusal, if it is one."""
        with self._open("completions", body, _REPLY_SECONDS) as reply:
            data = reply.read()
            return None if reply.status == 200 else _quote(reply.status, data)

    @contextmanager
    def decoding(self, body: Request) -> Iterator[None]:
        """Entered once the first token has come. Leaving hangs up, which ends the request."""
        with self._open("completions", body | {"stream": True}, _REPLY_SECONDS) as reply:
            reply.readline()
            yield

    @contextmanager
    def _open(self, path: str, body: Request | None, timeout: float) -> Iterator[HTTPResponse]:
        with closing(self._connection(self._host, self._port, timeout=timeout)) as connection:
            data = None if body is None else json.dumps(body).encode()
            connection.request("GET" if data is None else "POST", f"{self._root}/v1/{path}", data, self._headers)
            with connection.getresponse() as reply:
                yield reply


def send_traffic(server: Server, model: Model, on_phase: Callable[[str], None], stopped: Callable[[], bool]) -> Sent:
    """A server may refuse options that it lacks, but must answer a plain request, before and after the rest."""
    traffic, sender = Traffic(model.max_length), _Sender(server, model)
    try:
        sender.require_answer(traffic.request(8))
        for name, rounds in traffic.phases().items():
            on_phase(name)
            for round in rounds:
                sender.play(round, stopped)
        sender.require_answer(traffic.request(8))
    except (OSError, HTTPException) as error:
        fault = _INTERRUPTED if stopped() else f"{server.url} stopped answering during the traffic: {error!r}"
        raise CaptureError(fault) from None
    return Sent(sender.requests, sender.refusals)


class _Sender:
    def __init__(self, server: Server, model: Model) -> None:
        self.requests = 0
        self.refusals: Counter[str] = Counter()
        self._server, self._model = server, model
        self._unknown: set[str] = set()

    def require_answer(self, request: Request) -> None:
        if self._complete(request):
            self._unknown.add("ignore_eos")  # the one extension that every request has
            if refusal := self._complete(request):
                raise CaptureError(f"{self._server.url} refused a plain completion of token ids: {refusal}")

    def play(self, round: Round, stopped: Callable[[], bool]) -> None:
        with ExitStack() as stack:
            threads = stack.enter_context(ThreadPoolExecutor(max(map(len, round.waves))))
            for request in round.background:
                stack.enter_context(self._server.decoding(self._body(request)))
            self.requests += len(round.background)
            for wave in round.waves:
                if stopped():
                    raise CaptureError(_INTERRUPTED)
                self.refusals.update(filter(None, threads.map(self._complete, wave)))
                self.requests += len(wave)

    def _complete(self, request: Request) -> str | None:
        return self._server.complete(self._body(request))

    def _body(self, request: Request) -> Request:
        return {"model": self._model.name} | {key: value for key, value in request.items() if key not in self._unknown}


def _quote(status: int, data: bytes) -> str:
    return f"{status} {' '.join(data.decode(errors='replace').split())[:_MESSAGE_LENGTH]}"
