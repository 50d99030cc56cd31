"""A mock of an OpenAI-style server. As a program, it spools a kernel for each event and ends on a signal."""

import json
import os
import select
import signal
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Mock(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, port=0, max_length=64):
        super().__init__(("127.0.0.1", port), Handler)
        self.url, self.max_length = f"http://127.0.0.1:{self.server_port}", max_length
        self.key, self.unknown, self.loading, self.dies_after = None, set(), 0, float("inf")
        self.requests, self.streams = [], set()  # each request with the count of streams that it met


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.loading -= 1
        if self.server.key and self.headers["Authorization"] != f"Bearer {self.server.key}":
            self.reply(401, {})
        elif self.server.loading >= 0:
            self.reply(503, {})
        elif self.path == "/v1/models":
            self.reply(200, {"data": [{"id": "mock", "max_model_len": self.server.max_length}]})
        else:
            self.reply(404, {"error": "no such page"})

    def do_POST(self):
        body, server = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.server
        if len(server.requests) >= server.dies_after:
            return
        if unknown := server.unknown & body.keys():
            return self.reply(400, {"error": f"unknown: {min(unknown)}"})
        if max(map(len, prompts_of(body))) + body["max_tokens"] > server.max_length or body["model"] != "mock":
            return self.reply(400, {"error": "too long, or for another model"})
        server.requests.append((body, len(server.streams)))
        if not body.get("stream"):
            return self.reply(200, {"choices": []})
        server.streams.add(self)
        self.reply(200, {"choices": []})
        select.select([self.connection], [], [])  # until the client hangs up
        server.streams.remove(self)

    def reply(self, status, document):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode() + b"\n")

    def log_message(self, *arguments):
        pass


def prompts_of(body):
    return body["prompt"] if isinstance(body["prompt"][0], list) else [body["prompt"]]


def spool(name):
    """Copy a kernel that the test has prepared to where our cache manager would put it."""
    os.rename(name, Path(os.environ["KDA_AOT_CAPTURE_SPOOL"], name))


if __name__ == "__main__":
    signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
    mock = Mock(int(sys.argv[1]))
    mock.loading = 1
    spool("started")
    threading.Thread(target=mock.serve_forever, daemon=True).start()
    print("ready", flush=True)
    number = signal.sigwait((signal.SIGINT, signal.SIGTERM))
    spool("stopping")
    Path("ended").write_text(json.dumps({"signal": number, "requests": len(mock.requests)}))
