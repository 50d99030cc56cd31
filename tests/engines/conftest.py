"""Tests against a real engine, on the CPU. `make test-engines` runs them once for each release."""

import os
import sys
from importlib import import_module

import pytest

ENGINE = os.environ.get("KDA_AOT_TEST_ENGINE")
SOURCE_ONLY = "KDA_AOT_TEST_SOURCE_ONLY" in os.environ  # the engine is on the path, but cannot be imported
LOADERS = {"vllm": ("vllm.plugins", "load_general_plugins"), "sglang": ("sglang.srt.plugins", "load_plugins")}
collect_ignore_glob = [f"test_{other}_*.py" for other in LOADERS if other != ENGINE] if ENGINE else ["test_*.py"]


def pytest_configure():
    """Load the plugin through the engine's own loader, before any layer is imported, as a worker does."""
    if not ENGINE or SOURCE_ONLY:
        return
    sys.modules["kernels"] = None  # the checkout's folder would pass for Hugging Face's package
    ops = "prefill=on,fused_decode=on,recurrent=on,norm=on,conv_update=on"
    ops += ",ring_verify=on,ring_commit=on" * (ENGINE == "sglang")
    os.environ.update(KDA_AOT_PLUGIN="require", KDA_AOT_PLUGIN_OPS=ops)
    module, loader = LOADERS[ENGINE]
    getattr(import_module(module), loader)()


@pytest.fixture
def triton_launches(monkeypatch):
    """The names of the engine's kernels that run. `make test-engines` sets TRITON_INTERPRET."""
    from triton.runtime.interpreter import InterpretedFunction

    assert os.environ.get("TRITON_INTERPRET") == "1"
    names, run = [], InterpretedFunction.run

    def recording(self, *args, **kwargs):
        names.append(self.fn.__name__)
        return run(self, *args, **kwargs)

    monkeypatch.setattr(InterpretedFunction, "run", recording)
    return names
