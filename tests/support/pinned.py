"""A launcher that serves an op with one algorithm, whichever the tuning records prefer."""

from contextlib import closing
from functools import cache

import pytest

from kda_aot.catalog.registry import algorithms_of, candidate_plans, default_plans
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import KNOWN_TARGETS
from kda_aot.compiler.pool import CompilePool
from kda_aot.models.config import preset_names, read_preset, requested_buckets
from kda_aot.runtime.drivers.opening import open_device
from kda_aot.runtime.launching import Launcher, Loaded
from kda_aot.runtime.loader import BUNDLE_LAUNCHER

from .binaries import compile_once


def present_target():
    return KNOWN_TARGETS[open_device(0).architecture]


@cache
def is_offered(op, algorithm, target):
    """For any bucket of the presets."""
    buckets = requested_buckets(list(map(read_preset, preset_names())))
    return any(algorithms_of(op)[algorithm].applies(bucket, target) for bucket in buckets if bucket.variant.op == op)


class PinnedLauncher(Launcher):
    def __init__(self, algorithm, folder, op="prefill"):
        """Test processes share their binaries through `folder`."""
        if not is_offered(op, algorithm, target := present_target()):  # before the test computes its reference
            pytest.skip(f"the {op} algorithm {algorithm} is not offered on {target.name}")
        self._algorithm, self._folder, self._op = algorithm, folder, op

    def load(self, device, bucket, workload):
        if bucket.variant.op != self._op:
            return BUNDLE_LAUNCHER.load(device, bucket, workload)
        gpu = open_device(device.index)
        target = KNOWN_TARGETS[gpu.architecture]
        for plan in (*default_plans(bucket, workload, target), *candidate_plans(bucket, workload, target)):
            if plan.algorithm == self._algorithm:
                compiled = self.compile(plan_specs(bucket.variant, plan, target))
                if all(binary.shared_bytes <= gpu.shared_bytes for _, binary in compiled):
                    return Loaded(plan, [gpu.load(spec, binary) for spec, binary in compiled])
        pytest.skip(f"{self._algorithm} does not serve {bucket.variant} on {target.name}")

    def compile(self, specs):
        with closing(CompilePool()) as pool:
            compiled = compile_once(specs, self._folder, pool.compile)
        for _, binary in compiled:
            assert not isinstance(binary, str), binary
        return compiled
