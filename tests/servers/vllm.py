"""vLLM's flags, log lines and endpoints."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from .models import CROWD, MODELS
from .server import HOST, Reply, Server

_START_UP = {
    "model loading": r"Model loading took \S+ GiB memory and ([\d.]+) seconds",
    "engine": r"init engine \(.*?\) took ([\d.]+) s",
    "torch.compile": r"torch\.compile took ([\d.]+) s in total",
    "Dynamo": r"Dynamo bytecode transform time: ([\d.]+) s",
    "Inductor": r"Compiling a graph for compile range .* takes ([\d.]+) s",
    "first run": r"Initial profiling/warmup run took ([\d.]+) s",
    "kernel warm-up": r"JIT kernel warmup finished in ([\d.]+)s",
    "CUDA graphs": r"Graph capturing finished in ([\d.]+) secs",
}


class Vllm(Server):
    package = "vllm"
    models = tuple(MODELS)

    def command(self, model_folder: Path) -> list[str]:
        command = [
            sys.executable, "-m", "vllm.entrypoints.cli.main", "serve", str(model_folder),
            "--host", HOST, "--port", str(self.port), "--load-format", "random",
            "--worker-extension-cls", "vllm_probe.Probe", "--max-num-batched-tokens", "8192",
            "--max-num-seqs", str(CROWD if self.model.replay else 64),
            "--kv-cache-memory-bytes", str(self.model.cache_mib << 20),
            "--gpu-memory-utilization", "0.05",  # with the cache's size given, only what must be free at the start
            "--enable-prompt-tokens-details", "--disable-uvicorn-access-log",
        ]  # fmt: skip
        if self.model.drafts:
            lookup = {"method": "ngram", "prompt_lookup_min": 1, "prompt_lookup_max": 3}
            command += ["--speculative-config", json.dumps(lookup | {"num_speculative_tokens": self.model.drafts})]
        if self.model.gdn and not self.plugin and not find_spec("flashinfer"):
            command += ["--gdn-prefill-backend", "triton"]
        if self.model.replay:
            command += ["--use-replayssm"]
        if self.model.drift:
            command += ["--enable-trace-replay"]
        if self.side == "reference":
            command += ["--mamba-ssm-cache-dtype", "float32"]
        return command

    def variables(self, caches: Path) -> dict[str, str]:
        variables = {"VLLM_CACHE_ROOT": str(caches / "vllm"), "VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": HOST}
        if not find_spec("flashinfer_jit_cache"):  # FlashInfer would build its sampler with a C++ compiler
            variables["VLLM_USE_FLASHINFER_SAMPLER"] = "0"
        return variables | {"VLLM_SERVER_DEV_MODE": "1"}  # for /collective_rpc, /pause and /inference

    def start_up(self) -> dict[str, float]:
        log = self.output()
        found = {part: re.findall(pattern, log) for part, pattern in _START_UP.items()}
        return {part: sum(map(float, seconds)) for part, seconds in found.items() if seconds}

    def generate(self, prompt: list[int], count: int, allowed: list[int] | None = None, **sampling) -> Reply:
        options = {"logprobs": 0, "return_token_ids": True, "allowed_token_ids": allowed} | sampling
        reply = self._complete(prompt, count, **options)
        choice, details = reply["choices"][0], reply["usage"].get("prompt_tokens_details") or {}
        return Reply(choice["token_ids"], choice["logprobs"]["token_logprobs"], details.get("cached_tokens") or 0)

    def generate_batch(self, prompts: list[list[int]], count: int, allowed: list[int] | None) -> None:
        self._complete(prompts, count, allowed_token_ids=allowed)

    def score(self, tokens: list[int]) -> list[float]:
        rows = self._complete(tokens, 1, prompt_logprobs=0)["choices"][0]["prompt_logprobs"]
        return [row[str(token)]["logprob"] for token, row in zip(tokens[1:], rows[1:], strict=True)]

    def force(self, prompt: list[int], text: list[int]) -> list[float]:
        """The log-probability of each token of a text that the server is made to decode."""
        sampling = {"trace_decode_token_ids": text, "max_tokens": len(text), "temperature": 0, "logprobs": 0}
        reply = self.call("/inference/v1/generate", {"token_ids": prompt, "sampling_params": sampling})
        [choice] = json.loads(reply)["choices"]
        if choice["token_ids"] != text:
            raise RuntimeError("the server did not decode the tokens that it was given")
        return [token["logprob"] for token in choice["logprobs"]["content"]]

    @contextmanager
    def paused(self) -> Iterator[None]:
        self.call("/pause?mode=keep&clear_cache=false", {})
        try:
            yield
        finally:
            self.call("/resume", {})

    def accepted_drafts(self) -> int:
        counts = re.findall(r"^vllm:spec_decode_num_accepted_tokens_total\b.* (\S+)$", self.call("/metrics"), re.M)
        return int(sum(map(float, counts)))

    def probe(self, function: str):
        reply = self.call("/collective_rpc", {"method": "call_probe", "args": [function]})
        return json.loads(reply)["results"][0]

    def _complete(self, prompt: list, count: int, **options) -> dict:
        body = {"prompt": prompt, "max_tokens": count, "temperature": 0, "ignore_eos": True} | options
        return json.loads(self.call("/v1/completions", body))
