"""Answers as `vllm serve` and its probe would, with made-up figures that follow its flags and variables."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import accumulate

FLAGS = dict(zip(sys.argv, [*sys.argv[1:], None], strict=True))
PLUGIN, DRAFTS = "KDA_AOT_PLUGIN" in os.environ, "--speculative-config" in FLAGS
# What each decoded token adds to the error of a forced text that repeats.
DRIFT = 0 if "--mamba-ssm-cache-dtype" in FLAGS else 5e-5 if "KDA_AOT_ROUNDING_SEED" in os.environ else 2e-4
HOOKS = ["fused_recurrent_gated_delta_rule_replayssm", "kda_recoverssm_verify", "KDARecoverSSMCommitContext.commit"]
KERNELS = {
    (True, False): ["ring_decode_streamed"],
    (True, True): ["ring_verify_streamed", "window_commit", "ring_commit"],
    (False, False): ["fused_recurrent_gated_delta_rule_replayssm_kernel"],
    (False, True): [
        "_kda_recoverssm_verify_kernel", "_prepare_commit_plan_kernel", "_compact_conv_state_kernel",
        "_commit_kda_state_kernel",
    ],
}[PLUGIN, DRAFTS] * ("--use-replayssm" in FLAGS)  # fmt: skip
asked = []  # the length and count of each prompt since the last look. They pass for one batch


def logprobs(tokens):
    return [-(total % 1009) / 100 for total in accumulate(tokens)]


def take_steps():
    batch, asked[:] = asked[: int(FLAGS["--max-num-seqs"])], []
    width = 4 if DRAFTS else 1
    lengths, steps = [length for length, _ in batch], max((count - 1 for _, count in batch), default=0) // width
    chunks = 1 + (sum(lengths) > 8192)
    return [*[lengths] * chunks, *[[width] * len(batch)] * steps] if batch else []


def probe(function):
    if function == "counters":
        calls = {f"vllm.{hook}": {"served": 1, "declined": 0, "native": 0} for hook in HOOKS}
        return {"gpu": "mock"} | ({"calls": calls, "kernels": {"hits": 1, "misses": 0}} if PLUGIN else {})
    steps = take_steps() if function != "release_memory" else None
    if function != "end_trace":
        return steps
    prefill, step = (2, 0.9) if PLUGIN else (9, 1)
    kernels = dict.fromkeys(KERNELS if steps[1:] else [], 100)
    return {"ms": prefill + step * len(steps[1:]), "kernel_us": kernels, "steps": steps}


def complete(prompt, max_tokens, allowed_token_ids=None, **options):
    if isinstance(prompt[0], list):
        return asked.extend((len(each), max_tokens) for each in prompt)
    if "prompt_logprobs" in options:
        rows = [{token: {"logprob": x}} for token, x in zip(prompt, logprobs(prompt), strict=True)]
        return {"choices": [{"prompt_logprobs": rows}]}
    asked.append((len(prompt), max_tokens))
    text = (allowed_token_ids or [5])[:1] * max_tokens
    choice = {"token_ids": text, "logprobs": {"token_logprobs": logprobs(prompt + text)[len(prompt) :]}}
    return {"choices": [choice], "usage": {"prompt_tokens_details": {"cached_tokens": 1}}}


def force(token_ids, sampling_params):
    assert "--enable-trace-replay" in FLAGS
    text = sampling_params["trace_decode_token_ids"]
    rate, exact = DRIFT * (len(set(text)) <= 2), logprobs(token_ids + text)[len(token_ids) :]
    content = [{"logprob": x + (-1) ** place * rate * place} for place, x in enumerate(exact)]
    return {"choices": [{"token_ids": text, "logprobs": {"content": content}}]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer("vllm:spec_decode_num_accepted_tokens_total{} 3.0")

    def do_POST(self):
        routes = {
            "/v1/completions": complete, "/inference/v1/generate": force, "/resume": dict, "/pause": dict,
            "/collective_rpc": lambda method, args: {"results": [probe(*args)]},
        }  # fmt: skip
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(json.dumps(routes[self.path.partition("?")[0]](**body)))

    def answer(self, text):
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(text.encode())


ThreadingHTTPServer.request_queue_size = 256
ThreadingHTTPServer((FLAGS["--host"], int(FLAGS["--port"])), Handler).serve_forever()
