"""How much a default plan of a preset may spill. docs/bundles.md lists the same exceptions."""

from functools import cache

from kda_aot.bundle.elf import read_kernel
from kda_aot.bundle.manifest import Manifest
from kda_aot.bundle.records import Records, read_record_file, record_files
from kda_aot.catalog.folders import data_folder
from kda_aot.catalog.plans import describe_plan, plan_kernels, plan_key
from kda_aot.planning.selection import select_plans
from kda_aot.planning.stock import Stock

LIMIT = 64
# No tile keeps the prefill within AMD's 256 registers for 32-lane waves. These ceilings stop it from getting worse.
# By kernel: for [V, K] states with no history, for the rest of the aligned class, and for any layout.
_GFX11 = {"prefill_prepare": (128, 128, 128), "prefill_scan": (512, 1100, 2600)}
CEILINGS = {"gfx1100": _GFX11, "gfx1151": _GFX11, "gfx1201": {"prefill_scan": (LIMIT, 400, 2300)}}


@cache
def _recorded_plans(target, op):
    paths = record_files([f"{data_folder('tune_configs')}/records"], target, [op])
    return {(found.bucket.variant, plan_key(found.plan)) for path in paths for found in read_record_file(path, target)}


def _most_bytes(variant, spec):
    if ceilings := CEILINGS.get(spec.target.name, {}).get(spec.kernel):
        usual, aligned, loose = ceilings
        return {"vk": aligned if variant.get("history") else usual, "kv": aligned, "any": loose}[variant.get("layout")]
    return LIMIT


def excess_spills(stock, entries):
    """A line for each kernel that spills too much, in entries that were selected with this stock."""
    lines = set()
    for variant, plan in ((entry.bucket.variant, entry.plan) for entry in entries):
        kernels = plan_kernels(variant, plan, stock.target)
        for (spec, _), binary in zip(kernels, stock.binaries(kernels), strict=True):
            spilled, most = read_kernel(binary.code).usage.spill_bytes, _most_bytes(variant, spec)
            # A plan in the records has run on its GPU, which a leaner one would not have.
            if spilled > most and (variant, plan_key(plan)) not in _recorded_plans(stock.target, variant.op):
                lines.add(f"{spec.kernel} spills {spilled} bytes, above {most}: {variant}: {describe_plan(plan)}")
    return sorted(lines)


def default_spills(buckets, target, compiler, folder):
    stock = Stock(str(folder), Manifest(target, [], {}, {}), compiler)
    entries, failures = select_plans(buckets, Records(), stock)
    assert failures == {}
    return excess_spills(stock, entries)
