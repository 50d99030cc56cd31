"""What the plugins' tests share."""

import sys
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace

import pytest

from kda_aot.catalog.registry import default_plans
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.config import read_preset, requested_buckets
from kda_aot.models.hf_config import decode_hf_config
from kda_aot.plugins import counts
from kda_aot.runtime.launcher import using
from kda_aot.runtime.launching import Launcher, Loaded


def import_or_skip(module):
    """From a checkout's root, our kernels/ passes for Hugging Face's package, so it is hidden."""
    sys.modules.setdefault("kernels", None)
    try:
        return import_module(module)
    except ImportError as error:
        pytest.skip(f"{module} cannot be imported: {error}")


@contextmanager
def counting(prefix=""):
    """Yields the totals of the hooks whose names start so, filled in on exit."""

    def totals():
        rows = [row for name, row in counts().items() if name.startswith(prefix)]
        return {field: sum(getattr(row, field) for row in rows) for field in ("served", "declined", "native")}

    before, made = totals(), SimpleNamespace()
    yield made
    vars(made).update({field: total - before[field] for field, total in totals().items()})


class Recorder(Launcher):
    takes_cpu_tensors = True

    def __init__(self):
        self.variants = set()

    def load(self, device, bucket, workload):
        self.variants.add(str(bucket.variant))
        return Loaded(default_plans(bucket, workload, TARGETS["sm80"])[0], [])


@contextmanager
def covered_by(*presets):
    """Computes nothing, and checks that the presets, or Hugging Face configs, hold every variant that is called."""
    recorder = Recorder()
    with using(recorder):
        yield recorder
    configs = [read_preset(each) if isinstance(each, str) else decode_hf_config(each, "config") for each in presets]
    built = {str(bucket.variant) for bucket in requested_buckets(configs, [1])}
    assert recorder.variants <= built, sorted(recorder.variants - built)
