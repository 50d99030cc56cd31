"""Plans that only the tuner chooses, in the interpreter."""

from functools import partial

import pytest
import torch

from kda_aot import gated_rms_norm, reference
from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import candidate_plans, parse_variant
from kda_aot.catalog.targets import TARGETS
from kda_aot.checks.case import check_accuracy, make_case
from kda_aot.compat.vllm_qwen import fused_gdn_gated_rms_norm
from kda_aot.runtime.launcher import using

from ..support.delta import BF16, STORE_TOLERANCE, assert_near
from ..support.interpreter import TARGET, InterpreterLauncher


class OnePlan(InterpreterLauncher):
    def __init__(self, plan):
        super().__init__()
        self._plan = plan

    def choose_plan(self, bucket, workload):
        return self._plan


def candidates(variant, workload, target):
    return candidate_plans(Bucket(parse_variant(variant), 12, 12), workload, target)


@pytest.fixture(params=[2, 4])
def in_strips(request):
    plans = candidates("norm size=128 dtype=bf16 aligned=1", Workload(1, 4096), TARGET)
    launcher = OnePlan(next(plan for plan in plans if plan.configs["gated_norm"].get("STRIPS") == request.param))
    yield launcher
    assert launcher.launched == ["gated_norm"]


def test_the_norm_in_strips_and_in_place_in_the_interpreter(in_strips):
    (x, gate), weight = torch.randn(2, 43, 120, dtype=BF16), torch.randn(120)
    wanted = reference.gated_rms_norm(x, gate, weight)
    with using(in_strips):
        gated_rms_norm(x, gate, weight, out=x)
    assert_near(x, wanted, STORE_TOLERANCE[BF16])


def test_the_norm_in_strips_to_fp8_in_the_interpreter(in_strips):
    (x, z), weight = torch.randn(2, 43, 128, dtype=BF16), torch.randn(128)
    out, wanted = torch.zeros(2, 43, 128, dtype=torch.float8_e4m3fn)
    options = {"num_v_heads": 1, "head_v_dim": 128, "norm_before_gate": True, "activation": "silu"}
    norm = partial(fused_gdn_gated_rms_norm, x=x, z=z, weight=weight, eps=1e-6, scale=torch.tensor([0.5]), **options)
    norm(out=wanted)
    with using(in_strips):
        norm(out=out)
    assert torch.equal(out.float(), wanted.float())


def test_each_form_of_verification_reaches_its_own_kernel_in_the_interpreter():
    variant = "ring_verify k={0} v={0} dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32"
    plans = candidates(variant.format(128), Workload(128, 512), TARGETS["sm90"])
    plan = next(plan for plan in plans if plan.algorithm == "ring_verify_paired")
    small = {"BLOCK_V": 16, "PREFETCH": 0}
    tiled, streamed = plan.configs["ring_verify"] | {"FOLD_K": 16}, plan.configs["ring_verify_streamed"]
    launcher = OnePlan(plan._replace(configs={"ring_verify": tiled | small, "ring_verify_streamed": streamed | small}))
    with using(launcher):
        check_accuracy(make_case(Bucket(parse_variant(variant.format(16)), 1, 1), None, torch.device("cpu")))
    assert launcher.launched == ["ring_verify_streamed", "ring_verify"]
