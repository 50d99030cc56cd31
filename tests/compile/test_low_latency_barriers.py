"""The low-latency scan leaves a barrier to one Triton release, and a missing one would be a silent race."""

import os
import re
import subprocess
import sys

PRINT_PTX = """
import sys
sys.modules["torch"] = None
from triton.backends.nvidia.compiler import CUDABackend
from kda_aot.catalog import prefill, prefill_low_latency, specs, targets
from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.compiler.toolchain import compile_with_triton

CUDABackend.make_cubin = lambda *arguments: b""  # `test_every_kernel` assembles it
variant = prefill.OP.variant(k=128, v=128, dtype="bf16", gate="log", g="per_head", layout="vk", history=0)
target = targets.TARGETS["sm90"]
(plan,) = prefill_low_latency.ALGORITHM.defaults(Bucket(variant, 4, 4), Workload(1, 1), target)
print(compile_with_triton(specs.plan_specs(variant, plan, target)[-1]).asm["ptx"])
"""


def test_the_state_role_is_together_when_it_frees_a_stage():
    environment = {name: value for name, value in os.environ.items() if name != "TRITON_INTERPRET"}
    ptx = subprocess.run([sys.executable, "-c", PRINT_PTX], env=environment, capture_output=True, text=True, check=True)
    steps = re.findall(r"\s(bar\.sync|mbarrier\.arrive|\w+\.[\w.]*shared|wgmma)", ptx.stdout)
    assert [steps[place - 1] for place, step in enumerate(steps) if step == "mbarrier.arrive"] == ["bar.sync"]
