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
from kda_aot.checks.inputs import Inputs
from kda_aot.models.config import preset_names, read_preset, requested_buckets
from kda_aot.reference import recurrence
from tests.bundle.support import bins, defaults
from tests.ops.test_prefill_split import CARRY, LOCAL, WHOLE, tensor_at
from tests.support.interpreter import TARGET, InterpretedFunction, filled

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


def test_a_plan_with_an_unchecked_kernel_is_rejected(launches_only, monkeypatch):
    bucket = Bucket(KDA, 2, 2)
    plan = defaults(bucket, SM90)[0]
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


def hopper_rig(walk):
    """Gluon cannot be interpreted, so `walk` gets the runs and addresses that the fused kernel would."""

    class Fused(Idle):
        def bind(self, arguments):
            def launch(blocks, changing):
                at = dict(zip(dict(self.spec.parameters), filled(arguments, changing)[:-1], strict=True))
                count = int(tensor_at(at["board"], torch.int32, 4)[1])
                walk(tensor_at(at["runs"], torch.int32, count, 8).tolist(), at)

            return launch

    def load(spec, binary):
        if spec.kernel == "hopper_prefill":
            return Fused(spec)
        return Idle(spec) if binary.symbol == "idle" else InterpretedFunction(spec, [])

    plan = defaults(Bucket(KDA, 1, 1), SM90)[0]
    plan = plan._replace(configs={**plan.configs, "hopper_chain": {"BLOCK_V": 128}})
    return rig.Rig(CPU, load), trial_of(plan, [PlanKernel(spec, spec.kernel) for spec in plan_specs(KDA, plan, TARGET)])


@pytest.mark.parametrize(("processors", "later_segments"), [(14, 2), (78, 3), (132, 3)])
def test_the_probe_splits_under_the_interpreter(launches_only, monkeypatch, processors, later_segments):
    with_processors(monkeypatch, processors)
    runs = []
    bench, trial = hopper_rig(lambda listed, at: runs.extend(listed))
    bench.check(WIDE, without(trial, "hopper_chain", "hopper_correct"))
    roles_with_a_checkpoint = {role for role, *_, cut, _ in runs if cut > 0}
    assert len(roles_with_a_checkpoint) == 4  # whole, lead, local and carry
    assert sum(role == LOCAL for role, *_ in runs) >= later_segments


def test_the_probe_notices_a_joining_kernel_that_does_nothing_under_the_interpreter(monkeypatch):
    with_processors(monkeypatch, 32)
    monkeypatch.setattr(rig, "make_case", lambda bucket, *_: prefill_case._long_probe(bucket))
    calls, prefill = [], prefill_case.prefill
    monkeypatch.setattr(rig, "check_repeats", lambda case, runs: None)
    monkeypatch.setattr(
        prefill_case, "prefill", lambda *args, **options: calls.append((args, options)) or prefill(*args, **options)
    )

    def walk(runs, at):
        (*inputs, pool), options = calls[-1]
        rule, out, saved = options["rule"], options["out"], options["checkpoints"].states
        tokens, heads, _ = out.shape
        summaries = tensor_at(at["summaries.ptr"], torch.float32, 14, heads, 128, 128)
        matrices = summaries.view(torch.float16).view(14, heads, 2, 128, 128)[:, :, 0]
        queries = tensor_at(at["queries.ptr"], torch.bfloat16, heads, tokens, 128).transpose(0, 1)
        for role, _, first, count, source, sink, cut, cut_sink in runs:
            part = Inputs(*(tensor[first : first + count] for tensor in inputs))
            part, kept = part._replace(v=part.v * (role != CARRY)), matrices if role == CARRY else summaries
            state = pool[source] if source >= 0 else torch.eye(128).expand(heads, -1, -1) * (role == CARRY)
            if cut >= 0:
                (saved if role < LOCAL else kept)[cut_sink] = recurrence(*(x[:cut] for x in part), state, rule)[1]
            (queries if role == CARRY else out)[first : first + count], state = recurrence(*part, state, rule)
            (pool if role == WHOLE else kept)[sink] = state

    bench, trial = hopper_rig(walk)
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


@pytest.mark.gpu
@pytest.mark.parametrize("algorithm", algorithms_of("prefill"))
@pytest.mark.parametrize("gate", ["gate=bounded g=bf16", "gate=log g=fp32", "gate=softplus g=per_head"])
def test_each_prefill_passes_its_probe_on_the_gpu(pin_prefill, algorithm, gate):
    pin_prefill(algorithm)
    variant = parse_variant(str(KDA).replace("gate=bounded g=bf16", gate))
    check_accuracy(make_case(WIDE._replace(variant=variant), None, torch.device("cuda", 0)))
