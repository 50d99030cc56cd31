"""How much a default plan of a preset may spill."""

from functools import cache

from kda_aot.bundle.elf import read_kernel
from kda_aot.bundle.manifest import Manifest
from kda_aot.bundle.records import Records, read_record_file, record_files
from kda_aot.catalog.folders import data_folder
from kda_aot.catalog.plans import describe_plan, plan_kernels, plan_key
from kda_aot.planning.selection import select_plans
from kda_aot.planning.stock import Stock

LIMIT = 64


@cache
def _recorded_plans(target, op):
    paths = record_files([f"{data_folder('tune_configs')}/records"], target, [op])
    return {(found.bucket.variant, plan_key(found.plan)) for path in paths for found in read_record_file(path, target)}


def excess_spills(stock, entries):
    """A line for each kernel that spills too much, in entries that were selected with this stock."""
    lines = set()
    for variant, plan in ((entry.bucket.variant, entry.plan) for entry in entries):
        kernels = plan_kernels(variant, plan, stock.target)
        for (spec, _), binary in zip(kernels, stock.binaries(kernels), strict=True):
            spilled = read_kernel(binary.code).usage.spill_bytes
            # A plan in the records has run on its GPU, which a leaner one would not have.
            if spilled > LIMIT and (variant, plan_key(plan)) not in _recorded_plans(stock.target, variant.op):
                lines.add(f"{spec.kernel} spills {spilled} bytes, above {LIMIT}: {variant}: {describe_plan(plan)}")
    return sorted(lines)


def default_spills(buckets, target, compiler, folder):
    stock = Stock(str(folder), Manifest(target, [], {}, {}), compiler)
    entries, failures = select_plans(buckets, Records(), stock)
    assert failures == {}
    return excess_spills(stock, entries)
