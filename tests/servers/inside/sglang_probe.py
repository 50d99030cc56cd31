"""The probe as an SGLang plugin, which `sglang_probe-0.dist-info` declares."""

import json
import logging
import os
import sys
from pathlib import Path

import server_probe
from sglang.srt.plugins.hook_registry import HookRegistry, HookType

_SCHEDULER = "sglang.srt.managers.scheduler"


def register() -> None:
    if _SCHEDULER not in sys.modules:  # SGLang loads its plugins in its other processes too
        return
    server_probe.watch_triton()
    for target, hook in {
        "sglang.srt.model_loader.loader.initialize_dummy_weights": _randomize,
        "sglang.kernels.jit.utils.compile.cache.find_prebuilt": _find_prebuilt,
        f"{_SCHEDULER}.Scheduler.init_tp_model_worker": _load_model,
        f"{_SCHEDULER}.Scheduler.run_batch": _run_batch,
        f"{_SCHEDULER}.Scheduler.set_internal_state": _call_probe,
    }.items():
        HookRegistry.register(target, hook, HookType.AROUND)


def _randomize(_, model) -> None:
    server_probe.randomize(model)


def _find_prebuilt(find, *, scope: Path, module_name: str) -> Path | None:
    """SGLang keys its nvcc kernels by the compilers' versions, so with no compiler it finds none of them."""
    others = scope.parent.glob(f"build-*/deps-*/{module_name}.so")
    return find(scope=scope, module_name=module_name) or max(others, key=os.path.getmtime, default=None)


def _load_model(load, scheduler) -> None:
    load(scheduler)
    server_probe.wait_for_turn()
    logging.getLogger(__name__).info("The probe lets the engine start")


def _run_batch(run, scheduler, batch, *args, **kwargs):
    server_probe.note_step(batch.extend_lens if batch.forward_mode.is_extend() else [1] * batch.batch_size())
    return run(scheduler, batch, *args, **kwargs)


def _call_probe(_, scheduler, request):
    from sglang.srt.managers.io_struct import SetInternalStateReqOutput

    [function] = request.server_args
    Path(os.environ["PROBE_REPLY"]).write_text(json.dumps(getattr(server_probe, function)()))
    return SetInternalStateReqOutput(updated=True)
