"""Runs in any engine's worker, and reports what Triton, kda-aot and the GPU did there.

Its folder goes on the server's path. The checkout cannot, as `kernels/` would pass for Hugging Face's package.
"""

import json
import os
import sys
import threading
import time
import zlib
from collections import Counter
from unittest import mock

import torch
import triton
from triton.runtime import build

_steps: list[list[int]] = []
_traces: list[torch.profiler.profile] = []
_building = threading.Lock()


def watch_triton() -> None:
    """Through Triton's own listener, and not through the counters that are on trial."""
    build_module = build._build

    def compiled(*, src, times, cache_hit, **_) -> None:
        if not cache_hit:
            _note("kernel", src.name, seconds=times.total / 1e6, form=_form(src))

    def built(name: str, *args, **kwargs) -> str:
        """With no compiler the server would die here. The event fails the check, and the run goes on to find more."""
        _note("module", name)
        with _building, mock.patch.dict(os.environ, json.loads(os.environ.get("PROBE_COMPILER", "{}"))):
            return build_module(name, *args, **kwargs)

    triton.knobs.compilation.listener, build._build = compiled, built


def _form(src) -> dict[str, str]:
    """What Triton specialised each argument on, to tell why a capture lacks this form."""
    constants, aligned = getattr(src, "constants", {}), getattr(src, "attrs", None) or {}

    def described(path: tuple[int, ...], kind) -> str:
        if path in constants:
            return str(constants[path])
        if isinstance(kind, tuple):
            return f"({', '.join(described((*path, place), inner) for place, inner in enumerate(kind))})"
        return f"{kind}{'/16' * bool(aligned.get(path))}"

    signature = getattr(src, "signature", {})
    return {str(name): described((place,), kind) for place, (name, kind) in enumerate(signature.items())}


def _note(kind: str, name: str, **details) -> None:
    """In a file, which outlives a crash."""
    with open(os.environ["PROBE_EVENTS"], "a") as events:
        events.write(json.dumps({"kind": kind, "name": name, "at": time.time(), **details}) + "\n")


def wait_for_turn() -> None:
    """Once the model is loaded, so that the driver can time the engine's start-up on a quiet machine."""
    if gate := os.environ.get("PROBE_GATE"):
        open(gate, "w").close()
        while os.path.exists(gate):
            time.sleep(0.05)


@torch.no_grad()
def randomize(model: torch.nn.Module) -> None:
    """The same in every process: activations of order one, and states that remember a few tokens to thousands."""
    for name, weight in model.named_parameters():
        seeded = torch.Generator(weight.device).manual_seed(zlib.crc32(name.encode()))
        values = torch.empty(weight.shape, dtype=torch.float32, device=weight.device)
        if name.endswith("A_log"):
            values.uniform_(0.5, 2, generator=seeded).log_()
        elif name.endswith("dt_bias"):
            values.uniform_(-8, -2, generator=seeded)
        elif weight.ndim == 1:  # a norm's neutral weight is 0 or 1, as the layer made it
            values = weight.float().clamp(0, 1).nan_to_num() * ("norm" in name)
        else:
            values.normal_(0, 1 if "embed_tokens" in name else weight.shape[-1] ** -0.5, generator=seeded)
        weight.copy_(values)
    for layer in model.modules():
        if type(layer).__name__.endswith("RMSNormGated"):
            layer.weight.fill_(1)


def note_step(token_counts) -> None:
    if counts := sorted(token_counts):
        _steps.append(counts)


def take_steps() -> list[list[int]]:
    """Each request's count of tokens, in each step since the last call."""
    steps, _steps[:] = _steps[:], []
    return steps


def counters() -> dict:
    found = {"gpu": torch.cuda.get_device_name(), "peak_mib": torch.cuda.max_memory_reserved() >> 20}
    if "kda_aot.plugins._engine" in sys.modules:
        import kda_aot.plugins.triton

        found["calls"] = {name: counts._asdict() for name, counts in kda_aot.plugins.counts().items() if any(counts)}
        found |= {"kernels": kda_aot.stats()._asdict(), "captures": kda_aot.plugins.triton.stats()._asdict()}
    return found


def release_memory() -> None:
    torch.cuda.empty_cache()


def begin_trace() -> None:
    _steps.clear()
    _traces.append(torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]))
    _traces[-1].start()


def end_trace() -> dict:
    """A dependent launch starts early and waits, so the kernels' sum counts some time twice. The union does not."""
    torch.cuda.synchronize()
    trace = _traces.pop()
    trace.stop()
    events = trace.profiler.kineto_results.events()
    on_gpu = (event for event in events if event.device_type() == torch.autograd.DeviceType.CUDA)
    spans = sorted((event.start_ns(), event.duration_ns(), event.name()) for event in on_gpu)
    union, reached, sums = 0, 0, Counter()
    for start, duration, name in spans:
        union += max(start + duration - max(start, reached), 0)
        reached = max(reached, start + duration)
        sums[name[:100]] += duration / 1e3
    return {"ms": union / 1e6, "launches": len(spans), "kernel_us": dict(sums), "steps": take_steps()}
