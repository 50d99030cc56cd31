"""Every kernel compiles for every target that it is offered on, and spills little. Nothing here runs one."""

from contextlib import closing

import pytest

from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.manifest import Manifest
from kda_aot.bundle.records import Records
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.plans import plan_kernels
from kda_aot.catalog.registry import OP_NAMES, algorithms_of, candidate_plans, default_plans, op_named, parse_variant
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.pool import CompilePool
from kda_aot.models.config import read_config, read_preset, requested_buckets
from kda_aot.planning.selection import select_plans
from kda_aot.planning.stock import Stock
from tests.bundle.support import defaults
from tests.compile.spills import default_spills, excess_spills
from tests.support.reuse import ReusingPool

GDN = requested_buckets([read_preset("qwen3-next")], [2])
GDN_HEADS = "k=128 v=128 dtype=bf16 gate=softplus g=per_head"
POST_CONV = [bucket for bucket in GDN if bucket.variant.op == "post_conv"]  # only Gated DeltaNet has this op
BUCKETS = requested_buckets([read_preset("kimi-k3")], [8]) + POST_CONV


@pytest.fixture(scope="module")
def pool():
    with closing(ReusingPool()) as pool:
        yield pool


def one_for_each_op(buckets):
    """In the aligned class, which is what engines mostly call."""
    aligned = [bucket for bucket in buckets if not {("layout", "any"), ("aligned", 0)} & set(bucket.variant.features)]
    return list({bucket.variant.op: bucket for bucket in reversed(aligned)}.values())


def first_of_each_algorithm(target):
    found = {}
    for bucket in requested_buckets([read_preset("kimi-k3")], [8, 1]) + GDN:
        op = op_named(bucket.variant.op)
        for workload in op.bins(bucket):
            for plan in (*default_plans(bucket, workload, target), *candidate_plans(bucket, workload, target)):
                found.setdefault((op.name, plan.algorithm), plan_kernels(bucket.variant, plan, target))
    return found


def build_and_verify(buckets, target, pool, tmp_path):
    stock = Stock(str(tmp_path / target.name), Manifest(target, [], {}, {}), pool)
    entries, failures = select_plans(buckets, Records(), stock)
    assert (failures, stock.failures) == ({}, {})
    stock.commit(entries)
    assert verify_bundle(stock.folder, None).faults == []
    return stock, entries


def test_no_algorithm_is_left_out():
    offered = {key for target in TARGETS.values() for key in first_of_each_algorithm(target)}
    assert offered == {(name, algorithm) for name in OP_NAMES for algorithm in algorithms_of(name)}


def test_what_targets_share_changes_no_binary(pool):
    """A Triton whose front end or coalescing came to depend on the GPU would fail here."""
    (bucket,) = (bucket for bucket in one_for_each_op(BUCKETS) if bucket.variant.op == "gather")
    specs = [
        spec for target in TARGETS.values() for spec in plan_specs(bucket.variant, defaults(bucket, target)[0], target)
    ]

    def binaries(compiler):
        """An older Triton lacks some targets, which `test_every_kernel` reports."""
        return {spec.target.name: made for spec, made in compiler.compile(specs) if not isinstance(made, str)}

    with closing(CompilePool(1)) as real:
        assert binaries(pool) == binaries(real) != {}


@pytest.mark.parametrize("name", TARGETS)
def test_every_kernel(pool, tmp_path, name):
    stock, entries = build_and_verify(one_for_each_op(BUCKETS), TARGETS[name], pool, tmp_path)
    built = {(entry.bucket.variant.op, entry.plan.algorithm) for entry in entries}
    assert {op for op, _ in built} == set(OP_NAMES)
    assert excess_spills(stock, entries) == []
    others = [kernels for key, kernels in first_of_each_algorithm(TARGETS[name]).items() if key not in built]
    stock.fetch(others)
    assert [fault for kernels in others if (fault := stock.fault(kernels))] == []


@pytest.mark.parametrize("name", ["sm86", "gfx942"])
def test_the_largest_heads_fit_the_smallest_shared_memory(pool, tmp_path, name):
    config = read_config(b"models: {heads: 8, key_size: 256, gate: softplus}", "test")
    buckets = [bucket for bucket in requested_buckets([config]) if ("k", 256) in bucket.variant.features]
    _, entries = build_and_verify(one_for_each_op(buckets), TARGETS[name], pool, tmp_path)
    assert {"prefill", "recurrent"} <= {entry.bucket.variant.op for entry in entries}


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        ("sm80", f"prefill {GDN_HEADS} layout=any history=1"),
        ("sm120", f"prefill {GDN_HEADS} layout=vk history=1"),
        ("sm120", f"recurrent {GDN_HEADS} layout=vk state=bf16 sink=bf16 store=steps"),
        ("sm120", f"recurrent {GDN_HEADS} layout=any state=bf16 sink=bf16 store=steps"),
        ("sm120", f"fused_decode {GDN_HEADS} layout=vk state=bf16 width=4"),
    ],
)
def test_the_variants_that_need_most_registers_spill_little(pool, tmp_path, name, variant):
    """Each has a default of its own for that reason. `make test-spills` checks every variant on every target."""
    (bucket,) = (bucket for bucket in GDN if str(bucket.variant) == variant)
    assert default_spills([bucket], TARGETS[name], pool, tmp_path) == []


@pytest.mark.parametrize("algorithm", ["hopper_gdn", "low_latency"])
def test_periodic_checkpoints_compile_in_gluon(pool, tmp_path, algorithm):
    """No preset has that variant, and no interpreter runs these kernels. The fused ones share that code."""
    bucket, target = Bucket(parse_variant(f"prefill {GDN_HEADS} layout=vk history=periodic"), 8, 8), TARGETS["sm90"]
    plan = next(plan for plan in defaults(bucket, target) if plan.algorithm == algorithm)
    stock, kernels = (
        Stock(str(tmp_path), Manifest(target, [], {}, {}), pool),
        plan_kernels(bucket.variant, plan, target),
    )
    stock.fetch([kernels])
    assert stock.fault(kernels) is None
