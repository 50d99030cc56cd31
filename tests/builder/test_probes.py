"""A plan's check gives work to each of its kernels, so that `ran` holds for all the head counts that share it."""

import os

import pytest
import torch

from kda_aot.builder import rig
from kda_aot.builder.gpu_service import GpuService
from kda_aot.builder.measurer import Trial
from kda_aot.catalog.binaries import Binary
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.plans import PlanKernel, plan_kernels
from kda_aot.catalog.registry import algorithms_of, default_plans, parse_variant
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.checks.case import WrongResult, check_accuracy, make_case
from kda_aot.checks.cases import prefill as prefill_case
from kda_aot.models.config import preset_names, read_preset, requested_buckets
from tests.bundle.support import bins, defaults
from tests.support.interpreter import TARGET
from tests.support.runs import LOCAL, interpreted, listed, walk

CPU, SM90 = torch.device("cpu"), TARGETS["sm90"]
KDA = parse_variant("prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0")
WIDE = Bucket(KDA, 96, 96)


class Idle:
    scratch_bytes = 0

    def __init__(self, spec, binary=None):
        self.spec = spec

    def bind(self, arguments):
        return lambda blocks, changing: None


def trial_of(plan, kernels):
    return Trial(plan, kernels, [Binary(b"", kernel.spec.kernel, 0, 0, 0) for kernel in kernels])


def hopper_plan(bucket):
    return next(plan for plan in defaults(bucket, SM90) if plan.algorithm == "hopper")


def with_processors(monkeypatch, count):
    monkeypatch.setattr("kda_aot.dispatch.binding.processor_count", lambda device: count)


@pytest.fixture
def launches_only(monkeypatch):
    """A check that calls the probe, and looks at no result."""
    monkeypatch.setattr(torch, "randn", torch.zeros)  # drawing the inputs would take most of the time
    monkeypatch.setattr(rig, "make_case", lambda *arguments: make_case(*arguments)._replace(expected=list))
    monkeypatch.setattr(rig, "check_accuracy", lambda case, expected: case.call())
    monkeypatch.setattr(rig, "check_repeats", lambda case, runs: None)
    with_processors(monkeypatch, 132)


def test_every_kernel_of_every_preset_gets_a_block(launches_only):
    buckets = requested_buckets(list(map(read_preset, preset_names())))
    widest = {bucket.variant: bucket for bucket in sorted(buckets, key=lambda bucket: bucket.heads)}
    bench, kernels = rig.Rig(CPU, Idle), set()
    for bucket in widest.values():
        for plan in {plan.algorithm: plan for plan in default_plans(bucket, bins(bucket)[0], SM90)}.values():
            if len(plan.configs) > 1:
                bench.check(bucket, trial_of(plan, plan_kernels(bucket.variant, plan, SM90)))
                kernels |= plan.configs.keys()
    assert widest[KDA].heads == 96 and {"hopper_chain", "gated_norm", "conv_step_by_columns"} <= kernels


def test_every_kernel_for_periodic_checkpoints_gets_a_block(launches_only):
    bucket = Bucket(parse_variant(str(KDA).replace("history=0", "history=periodic")), 2, 2)
    plans = {plan.algorithm: plan for plan in defaults(bucket, SM90)}
    assert {"low_latency", "hopper", "portable"} <= plans.keys()
    for plan in plans.values():
        rig.Rig(CPU, Idle).check(bucket, trial_of(plan, plan_kernels(bucket.variant, plan, SM90)))


def test_a_plan_with_an_unchecked_kernel_is_rejected(launches_only, monkeypatch):
    bucket = Bucket(KDA, 2, 2)
    plan = hopper_plan(bucket)
    trial = trial_of(plan, plan_kernels(KDA, plan, SM90))
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "1")
    with pytest.raises(WrongResult, match="hopper_chain is unchecked"):
        rig.Rig(CPU, Idle).check(bucket, trial)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    GpuService().open([])
    assert "KDA_AOT_BATCH_INVARIANT" not in os.environ
    rig.Rig(CPU, Idle).check(bucket, trial)


def without(trial, *kernels):
    binaries = [binary._replace(symbol="idle") if binary.symbol in kernels else binary for binary in trial.binaries]
    return trial._replace(binaries=binaries)


def hopper_rig(fused):
    """Gluon cannot be interpreted, so `fused` gets the addresses that the fused kernel would."""

    def load(spec, binary):
        return Idle(spec) if binary.symbol == "idle" else interpreted(spec, fused=lambda blocks, at: fused(at))

    plan = hopper_plan(Bucket(KDA, 1, 1))
    plan = plan._replace(configs={**plan.configs, "hopper_chain": {"BLOCK_V": 128}})
    return rig.Rig(CPU, load), trial_of(plan, [PlanKernel(spec, spec.kernel) for spec in plan_specs(KDA, plan, TARGET)])


@pytest.mark.parametrize(("processors", "later_segments"), [(14, 2), (78, 3), (132, 3)])
def test_the_probe_splits_under_the_interpreter(launches_only, monkeypatch, processors, later_segments):
    with_processors(monkeypatch, processors)
    runs = []
    bench, trial = hopper_rig(lambda at: runs.extend(listed(at)[0]))
    bench.check(WIDE, without(trial, "hopper_chain", "hopper_correct"))
    roles_with_a_checkpoint = {run.role for run in runs if run.cut > 0}
    assert len(roles_with_a_checkpoint) == 4  # whole, lead, local and carry
    assert sum(run.role == LOCAL for run in runs) >= later_segments


def test_the_probe_notices_a_joining_kernel_that_does_nothing_under_the_interpreter(monkeypatch):
    with_processors(monkeypatch, 32)
    monkeypatch.setattr(
        prefill_case, "segment_tokens", lambda variant: 0
    )  # only the portable chain needs longer prompts
    monkeypatch.setattr(rig, "make_case", lambda bucket, *_: prefill_case._long_probe(bucket))
    calls, prefill = [], prefill_case.prefill
    monkeypatch.setattr(rig, "check_repeats", lambda case, runs: None)
    monkeypatch.setattr(
        prefill_case, "prefill", lambda *args, **options: calls.append((args, options)) or prefill(*args, **options)
    )

    def fused(at):
        (*inputs, pool), options = calls[-1]
        walk(at, inputs, options["rule"], pool, pool, options["checkpoints"].states, options["out"])

    bench, trial = hopper_rig(fused)
    bench.check(WIDE, trial)
    for kernel in ("hopper_chain", "hopper_correct"):
        with pytest.raises(WrongResult, match="from the reference"):
            bench.check(WIDE, without(trial, kernel))


@pytest.mark.parametrize(
    "text",
    [
        "prefill k=32 v=32 dtype=bf16 gate=log g=fp32 layout=kv history=1",
        "prefill k=32 v=32 dtype=fp16 gate=softplus g=per_head layout=any history=0",
        "recurrent k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk state=fp32 sink=fp32 store=final",
        "recurrent k=32 v=32 dtype=bf16 gate=bounded g=bf16 layout=kv state=bf16 sink=fp32 store=final",
        "recurrent k=32 v=32 dtype=fp16 gate=softplus g=per_head layout=any state=fp32 sink=bf16 store=steps",
    ],
)
def test_the_delta_rule_probes_agree_with_the_reference(backend, text):
    check_accuracy(make_case(Bucket(parse_variant(text), 2, 1), None, torch.get_default_device()))


def test_the_probe_of_periodic_checkpoints_agrees_with_the_cpu_ops():
    variant = parse_variant("prefill k=16 v=16 dtype=bf16 gate=log g=per_head layout=vk history=periodic")
    check_accuracy(make_case(Bucket(variant, 2, 1), None, CPU))


@pytest.mark.gpu
@pytest.mark.parametrize("algorithm", algorithms_of("prefill"))
@pytest.mark.parametrize("gate", ["gate=bounded g=bf16", "gate=log g=fp32", "gate=softplus g=per_head"])
@pytest.mark.parametrize("history", ["history=0", "history=periodic"])
def test_each_prefill_passes_its_probe_on_the_gpu(pin_prefill, algorithm, gate, history):
    pin_prefill(algorithm)
    variant = parse_variant(str(KDA).replace("gate=bounded g=bf16", gate).replace("history=0", history))
    check_accuracy(make_case(WIDE._replace(variant=variant), None, torch.device("cuda", 0)))
