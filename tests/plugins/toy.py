"""A toy engine with two kinds of layer, and a table of hooks for it. tests/engines has the real ones."""

import logging
import sys
from importlib import import_module, invalidate_caches

import pytest

from kda_aot.dispatch import invariance
from kda_aot.plugins import _engine, _policy
from kda_aot.plugins._counts import TALLIES
from kda_aot.plugins._hooks import Hook, Layer, Table, group, without_warm_up
from kda_aot.runtime.library import LOGGER

SOURCES = {
    "__init__": "",
    "ops": """
def step(x, gain=1, bias=0):
    return 'theirs'

def fused(x):
    return 'native'

def norm(x):
    return 'theirs'

def warm_up():
    return 'warmed'
""",
    "layer": """
from .ops import step, fused

class Delta:
    def __init__(self):
        pass

class Gated:
    def __init__(self):
        pass

def run(x):
    return step(x), fused(x)
""",
    "other": "from .ops import step\n",
}


def our_step(x, gain=1, bias=0, **kwargs):
    if isinstance(x, Exception):
        raise x
    return x() if callable(x) else "ours" if (gain, bias) == (1, 0) else (gain, bias)


STEP = group("step", Hook("toy.ops:step", our_step, "recurrent", at=("toy.layer",)))
FUSED = group("fused", Hook("toy.ops:fused", lambda x: "ours", "fused_decode", native=True))
NORM = group("norm", Hook("toy.ops:norm", lambda x: "ours", "norm", shared=True))
WARM_UP = without_warm_up("step", "toy.ops:warm_up", "recurrent")


class Toy:
    def __init__(self, folder):
        self.folder, self.is_batch_invariant = folder, False
        folder.mkdir()
        for name, source in SOURCES.items():
            (folder / f"{name}.py").write_text(source)

    def edit(self, module, old, new):
        path = self.folder / f"{module}.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def table(self, *groups):
        delta = Layer("Delta", "toy.layer:Delta.__init__", groups or (STEP, FUSED, WARM_UP))
        return Table("toy", ("1.0",), (delta, Layer("Gated", "toy.layer:Gated.__init__", (NORM,))))

    def install(self, *groups):
        engine = _engine.Engine(self.table(*groups), lambda: self.is_batch_invariant)
        engine.install()
        return engine

    def __getattr__(self, module):
        return import_module(f"toy.{module}")


@pytest.fixture
def toy(tmp_path, monkeypatch, caplog):
    made = Toy(tmp_path / "toy")
    monkeypatch.syspath_prepend(tmp_path)
    invalidate_caches()
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(_policy, "current_gpu", lambda: None)
    monkeypatch.setattr(_engine, "find_spec", lambda name: None)  # which leaves this process's Triton alone
    for name in ("KDA_AOT_PLUGIN", "KDA_AOT_PLUGIN_OPS", invariance.VARIABLE):
        monkeypatch.setenv(name, "")
    for name in ("handlers", "propagate"):
        monkeypatch.setattr(LOGGER, name, [] if name == "handlers" else LOGGER.propagate)
    level = LOGGER.level
    caplog.set_level(logging.INFO, "toy")
    yield made
    LOGGER.setLevel(level)
    for table in (sys.modules, TALLIES):
        for name in [name for name in table if name.split(".")[0] == "toy"]:
            del table[name]
