"""A launcher that serves prefill with one algorithm, whichever the tuning records prefer."""

import pickle
from contextlib import closing

import pytest
from filelock import FileLock

from kda_aot.catalog.registry import default_plans
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.pool import CompilePool
from kda_aot.runtime.drivers.opening import open_device
from kda_aot.runtime.launching import Launcher, Loaded
from kda_aot.runtime.loader import BUNDLE_LAUNCHER


class PinnedLauncher(Launcher):
    def __init__(self, algorithm, folder):
        """Test processes share their binaries through `folder`."""
        self._algorithm, self._folder = algorithm, folder

    def load(self, device, bucket, workload):
        if bucket.variant.op != "prefill":
            return BUNDLE_LAUNCHER.load(device, bucket, workload)
        gpu = open_device(device.index)
        target = TARGETS[gpu.architecture]
        for plan in default_plans(bucket, workload, target):
            if plan.algorithm == self._algorithm:
                compiled = self.compile(plan_specs(bucket.variant, plan, target))
                if all(binary.shared_bytes <= gpu.shared_bytes for _, binary in compiled):
                    return Loaded(plan, [gpu.load(spec, binary) for spec, binary in compiled])
        pytest.skip(f"the {self._algorithm} prefill does not serve {bucket.variant} on {target.name}")

    def compile(self, specs):
        paths = {spec.source_hash: self._folder / spec.source_hash for spec in specs}
        with FileLock(self._folder / f"{hash(tuple(int(name, 16) for name in paths))}.lock"):
            if missing := [spec for spec in specs if not paths[spec.source_hash].exists()]:
                with closing(CompilePool()) as pool:
                    for spec, binary in pool.compile(missing):
                        assert not isinstance(binary, str), binary
                        draft = paths[spec.source_hash].with_suffix(f".{id(pool)}")
                        draft.write_bytes(pickle.dumps(binary))
                        draft.replace(paths[spec.source_hash])
        return [(spec, pickle.loads(paths[spec.source_hash].read_bytes())) for spec in specs]
