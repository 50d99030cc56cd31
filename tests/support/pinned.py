"""A launcher that serves an op with one algorithm, whichever the tuning records prefer."""

from contextlib import closing

import pytest

from kda_aot.catalog.registry import candidate_plans, default_plans
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.pool import CompilePool
from kda_aot.runtime.drivers.opening import open_device
from kda_aot.runtime.launching import Launcher, Loaded
from kda_aot.runtime.loader import BUNDLE_LAUNCHER

from .binaries import compile_once


class PinnedLauncher(Launcher):
    def __init__(self, algorithm, folder, op="prefill"):
        """Test processes share their binaries through `folder`."""
        self._algorithm, self._folder, self._op = algorithm, folder, op

    def load(self, device, bucket, workload):
        if bucket.variant.op != self._op:
            return BUNDLE_LAUNCHER.load(device, bucket, workload)
        gpu = open_device(device.index)
        target = TARGETS[gpu.architecture]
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
