"""Time to first token of a random-weight transformers model, with and without kda-aot.

    kda-aot build --model qwen3-next --model kimi-linear
    KDA_AOT_FALLBACK=error python examples/time_to_first_token.py

Each way runs in a new process with an empty Triton cache, as on a new machine. "first" is the first request after the
model is on its device, and "later" the median of five more. The linear-attention layers have the real models' heads.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from typing import Any

WAYS = ("kda-aot", "pytorch", "fla")
SHARED = {
    "vocab_size": 1024, "hidden_size": 512, "intermediate_size": 512, "num_hidden_layers": 4,
    "layer_types": ["linear_attention"] * 3 + ["full_attention"], "num_attention_heads": 4, "num_key_value_heads": 4,
    "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": None,
}  # fmt: skip
MODELS: dict[str, dict[str, Any]] = {
    "qwen3_next": {"linear_num_key_heads": 16, "linear_num_value_heads": 32, "mlp_only_layers": [0, 1, 2, 3]},
    "kimi_linear": {"linear_num_heads": 32, "mlp_layer_types": ["dense"] * 4},
}


def hide_packages(way: str) -> None:
    """transformers takes FLA wherever it finds it, and takes a checkout's kernels/ for Hugging Face's package."""
    for package in ("kernels",) if way == "fla" else ("kernels", "fla"):
        sys.modules[package] = None  # type: ignore[assignment]


def measure(model_type: str, way: str, tokens: int) -> None:
    hide_packages(way)
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    import kda_aot.plugins.transformers

    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(0)
    config = AutoConfig.for_model(model_type, **SHARED, **MODELS[model_type])
    model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).to(device).eval()
    prompt = torch.randint(2, config.vocab_size, (1, tokens), device=device)
    if way == "kda-aot":
        kda_aot.plugins.transformers.enable()

    def request() -> float:
        started = time.perf_counter()
        model.generate(prompt, attention_mask=torch.ones_like(prompt), max_new_tokens=1, do_sample=False).tolist()
        return time.perf_counter() - started

    first, *later = (request() for _ in range(6))
    served = sum(row.served for row in kda_aot.plugins.counts().values())
    print(
        f"{model_type:12} {way:8} first {first:8.3f} s   later {1000 * statistics.median(later):8.1f} ms   "
        f"{tokens} tokens on {torch.cuda.get_device_name() if device == 'cuda' else 'the CPU'}; "
        f"kda-aot served {served} calls and compiled {kda_aot.stats().compiles} kernels",
        flush=True,
    )


def run_alone(model_type: str, way: str, tokens: int, quiet: bool = False) -> None:
    command = [sys.executable, __file__, "--here", f"--models={model_type}", f"--ways={way}", f"--tokens={tokens}"]
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"TRITON_CACHE_DIR": cache, "TRANSFORMERS_VERBOSITY": "error"}
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL if quiet else None, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument(
        "--ways", nargs="+", choices=WAYS, default=WAYS, help="FLA needs a GPU, and compiles for minutes"
    )
    parser.add_argument("--tokens", type=int, default=2048)
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.here:
        return measure(options.models[0], options.ways[0], options.tokens)
    for model_type in options.models:
        run_alone(model_type, "pytorch", options.tokens, quiet=True)  # or the first way would read torch from disk
        for way in options.ways:
            if way == "fla" and find_spec("fla") is None:
                print(f"{model_type:12} {way:8} is not installed")
            else:
                run_alone(model_type, way, options.tokens)


if __name__ == "__main__":
    main()
