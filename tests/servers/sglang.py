"""SGLang's flags, log lines and endpoints."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from .server import HOST, Reply, Server

_REQUESTS = 64
_STATES_PER_REQUEST = 5  # with the prefix cache, SGLang runs no more requests than this allows
_LOADED, _READY = "The probe lets the engine start", "The server is fired up"
_START_UP = {
    "model loading": r"Load weight end\. elapsed=([\d.]+) s",
    "CUDA graphs": r"Capture .*CUDA graph end\..* elapsed=([\d.]+) s",
}
# SGLang reads no `layer_types`, and has no default for these.
_QWEN_CONFIG = {"full_attention_interval": 4, "rope_parameters": {"rope_type": "default", "rope_theta": 10000.0}}


class Sglang(Server):
    package = "sglang"
    models = ("qwen3.5", "kimi-linear")

    def command(self, model_folder: Path) -> list[str]:
        command = [
            sys.executable, "-m", "sglang.launch_server", "--model-path", str(model_folder),
            "--host", HOST, "--port", str(self.port), "--load-format", "dummy",
            "--attention-backend", "triton", "--sampling-backend", "pytorch",  # FlashInfer's need a C++ compiler
            "--max-running-requests", str(_REQUESTS), "--max-mamba-cache-size", str(_REQUESTS * _STATES_PER_REQUEST),
            "--max-total-tokens", "131072", "--mem-fraction-static", "0.95",  # only a ceiling, with the sizes given
            "--chunked-prefill-size", "8192", "--enable-mixed-chunk", "--enable-cache-report",
            "--watchdog-timeout", "900", "--log-level-http", "warning",
        ]  # fmt: skip
        if self.model.gdn:
            command += ["--json-model-override-args", json.dumps(_QWEN_CONFIG)]
        return command

    def variables(self, caches: Path) -> dict[str, str]:
        """All the servers share the kernels that SGLang builds with nvcc, as no capture holds those."""
        return {
            "SGLANG_CACHE_DIR": str(caches / "sglang"),
            "SGLANG_JIT_CACHE_DIR": str(self.state / "nvcc"),
            "SGLANG_HOST_IP": HOST,
            "SGLANG_DISTRIBUTED_INIT_METHOD_OVERRIDE": f"file://{self.log.with_suffix('.store')}",  # no port to open
            "SGLANG_ENABLE_HEALTH_ENDPOINT_GENERATION": "0",
            "SGLANG_RETURN_ORIGINAL_LOGPROB": "1",
            "SGLANG_LOG_MS": "1",
            "PROBE_REPLY": str(self._reply_file()),
        }

    def start_up(self) -> dict[str, float]:
        log = self.output()
        found = {part: re.findall(pattern, log) for part, pattern in _START_UP.items()}
        parts = {part: sum(map(float, seconds)) for part, seconds in found.items() if seconds}
        loaded, ready = (re.search(rf"\[([\d-]+ [\d:.]+)[^\]\n]*\] {line}", log) for line in (_LOADED, _READY))
        if loaded and ready:
            parts["engine"] = (datetime.fromisoformat(ready[1]) - datetime.fromisoformat(loaded[1])).total_seconds()
        return parts

    def generate(self, prompt: list[int], count: int, allowed: list[int] | None = None, **sampling) -> Reply:
        """SGLang's log-probabilities come after its biases and penalties, so neither is sent."""
        sampling.pop("repetition_penalty", None)
        reply = self._complete(prompt, count, **({"logprobs": 0, "return_token_ids": True} | sampling))
        choice, details = reply["choices"][0], reply["usage"].get("prompt_tokens_details") or {}
        return Reply(choice["token_ids"], choice["logprobs"]["token_logprobs"], details.get("cached_tokens") or 0)

    def generate_batch(self, prompts: list[list[int]], count: int, allowed: list[int] | None) -> None:
        self._complete(prompts, count)

    def score(self, tokens: list[int]) -> list[float]:
        choice = self._complete(tokens, 1, echo=True, logprobs=1)["choices"][0]
        return choice["logprobs"]["token_logprobs"][1 : len(tokens)]

    @contextmanager
    def paused(self) -> Iterator[None]:
        self.call("/pause_generation", {"mode": "in_place"})
        try:
            yield
        finally:
            self.call("/continue_generation", {"torch_empty_cache": False})

    def accepted_drafts(self) -> int:
        return 0  # none of its models drafts

    def probe(self, function: str):
        """The endpoint takes only numbers and answers only yes or no, so the name is a key and the reply a file."""
        self.call("/set_internal_state", {"server_args": {function: 1}})
        reply = json.loads(self._reply_file().read_text())
        self._reply_file().unlink()
        return reply

    def _reply_file(self) -> Path:
        return self.log.with_suffix(".reply.json")

    def _complete(self, prompt: list, count: int, **options) -> dict:
        body = {"prompt": prompt, "max_tokens": count, "temperature": 0, "ignore_eos": True} | options
        return json.loads(self.call("/v1/completions", body))
