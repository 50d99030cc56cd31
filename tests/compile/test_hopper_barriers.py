"""The Hopper kernels leave a barrier to one Triton release, and a missing one would be a silent race."""

import os
import re
import subprocess
import sys

import pytest

PRINT_PTX = """
import sys
sys.modules["torch"] = None
from triton.backends.nvidia.compiler import CUDABackend
from kda_aot.catalog import prefill, registry, specs, targets
from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.compiler.toolchain import compile_with_triton

CUDABackend.make_cubin = lambda *arguments: b""  # `test_every_kernel` assembles it
variant = prefill.OP.variant(k=128, v=128, dtype="bf16", gate="softplus", g=sys.argv[2], layout="vk", history=0)
target = targets.TARGETS["sm90"]
algorithm = registry.algorithms_of("prefill")[sys.argv[1]]
(plan,) = algorithm.defaults(Bucket(variant, 4, 4), Workload(1, 1), target)
(spec,) = (spec for spec in specs.plan_specs(variant, plan, target) if spec.kernel == sys.argv[3])
print(compile_with_triton(spec).asm["ptx"])
"""


@pytest.mark.parametrize(
    ("algorithm", "gates", "kernel", "releases"),
    [
        ("hopper", "bf16", "hopper_prefill", 6),
        ("hopper_gdn", "per_head", "hopper_gdn", 10),
        ("low_latency", "per_head", "low_latency_scan", 1),
    ],
)
def test_a_partition_is_together_whenever_one_thread_arrives_for_it(algorithm, gates, kernel, releases):
    environment = {name: value for name, value in os.environ.items() if name != "TRITON_INTERPRET"}
    command = [sys.executable, "-c", PRINT_PTX, algorithm, gates, kernel]
    ptx = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    steps = re.findall(r"\s(bar\.(?:warp\.)?sync|mbarrier\.arrive|\w+\.[\w.]*shared|wgmma)", ptx.stdout)
    before_arrivals = [steps[place - 1] for place, step in enumerate(steps) if step == "mbarrier.arrive"]
    assert len(before_arrivals) == releases
    assert set(before_arrivals) <= {"bar.sync", "bar.warp.sync"}
