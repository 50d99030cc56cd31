"""Kernels that Triton compiles without a word, but that must not ship."""

from importlib.metadata import version

import pytest

from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.manifest import Manifest, add_to_bundle, list_binary
from kda_aot.bundle.records import Records
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.plans import plan_kernels
from kda_aot.catalog.registry import parse_variant
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.releases import races_on_tensor_memory
from kda_aot.planning.selection import select_plans
from kda_aot.planning.stock import Stock
from tests.bundle.support import (
    DECODE,
    SM80,
    RememberingCompiler,
    bins,
    build,
    defaults,
    output_of,
    record,
    start_python,
)

SM100 = TARGETS["sm100"]
OLD, NEW = "triton 3.7.1, ptxas 12.9", "triton 3.8.0, ptxas 13.3"
needs_tensor_memory = pytest.mark.skipif(races_on_tensor_memory(version("triton")), reason="this Triton may not use it")


def prefill(size, chunk=None):
    variant = parse_variant(f"prefill k={size} v={size} dtype=bf16 gate=bounded g=bf16 layout=vk history=0")
    return Bucket(variant, 4, 4, chunk)


def first_kernels(bucket, target):
    return plan_kernels(bucket.variant, defaults(bucket, target)[0], target)


def new_stock(folder, target, compiler=None):
    return Stock(str(folder / target.name), Manifest(target, [], {}, {}), compiler or RememberingCompiler())


def build_fault(folder, kernel, compiler=None):
    stock = new_stock(folder, kernel.spec.target, compiler)
    stock.fetch([[kernel]])
    return stock.fault([kernel])


def verify_faults(folder, kernel, toolchain=NEW):
    """Of a bundle that holds the kernel's binary, as if its build had not looked."""
    ((spec, binary),) = RememberingCompiler().compile([kernel.spec])
    path = str(folder / spec.target.name)
    add_to_bundle(path, spec.target, [], [list_binary(kernel, binary, toolchain)], {}, {})
    return verify_bundle(path, None).faults


@needs_tensor_memory
def test_a_kernel_that_needs_too_much_tensor_memory_can_only_trap(tmp_path):
    prepare, _ = first_kernels(prefill(256, chunk=64), SM100)
    assert "columns of tensor memory, above 512" in build_fault(tmp_path, prepare)
    (fault,) = verify_faults(tmp_path, prepare)
    assert "prefill_prepare" in fault and "can only trap" in fault


def test_the_largest_heads_and_chunks_have_a_plan_and_are_not_compiled_again(tmp_path):
    first, again = (build(tmp_path, [prefill(256, chunk=64)], SM100) for _ in range(2))
    assert (first.failures, first.warnings, again.compiles) == ([], [], 0)
    assert verify_bundle(first.folder, None).faults == []


@pytest.mark.parametrize(("columns", "chosen"), [(512, 0), (513, 1)])
def test_a_plan_that_needs_too_much_tensor_memory_gives_way_quietly(tmp_path, columns, chosen):
    bucket = prefill(32)
    _, scan = first_kernels(bucket, SM100)

    def inflate(spec, binary):
        return binary._replace(tensor_columns=columns) if spec.source_hash == scan.source_hash else binary

    stock = new_stock(tmp_path, SM100, RememberingCompiler(edit=inflate))
    entries, failures = select_plans([bucket], Records(), stock)
    assert (entries[0].plan, failures, stock.failures) == (defaults(bucket, SM100)[chosen], {}, {})


def test_a_recorded_plan_with_too_many_threads_gives_way(tmp_path):
    usual, records = defaults(DECODE)[0], Records()
    crowded = usual._replace(configs={"recurrent": usual.configs["recurrent"] | {"num_warps": 64}})
    records.extend([record(DECODE, bins(DECODE)[0], crowded)])
    assert select_plans([DECODE], records, new_stock(tmp_path, SM80)).entries[0].plan == usual
    (fault,) = verify_faults(tmp_path, *plan_kernels(DECODE.variant, crowded, SM80))
    assert "2048 threads in a block, above 1024" in fault


def test_a_block_must_fit_the_register_file(tmp_path):
    """The state alone takes 128 registers of each thread."""
    variant = parse_variant(str(DECODE.variant).replace("k=32 v=32", "k=256 v=256"))
    plan = defaults(DECODE._replace(variant=variant))[0]
    config = plan.configs["recurrent"] | {"BLOCK_V": 256, "num_warps": 16, "maxnreg": 168}
    (kernel,) = plan_kernels(variant, plan._replace(configs={"recurrent": config}), SM80)
    assert "registers for each of 512 threads, above 128" in build_fault(tmp_path, kernel)
    assert "registers for each of 512 threads, above 128" in verify_faults(tmp_path, kernel)[0]


def test_which_tritons_race_on_tensor_memory():
    releases = ["3.6.0", "3.7.1+git1234", "3.8.0", "3.10.0", "4.0.0"]
    assert list(map(races_on_tensor_memory, releases)) == [True, True, False, False, False]


def test_an_older_triton_compiles_the_scan_without_tensor_memory():
    script = """
import sys
sys.modules["torch"] = None
import triton
from kda_aot.compiler.toolchain import compile_with_triton, toolchain_versions
from tests.compile.test_soundness import TARGETS, first_kernels, prefill

for triton.__version__, name in ("3.7.1", "sm103"), ("3.8.0", "sm100"):
    ptx = compile_with_triton(first_kernels(prefill(64), TARGETS[name])[1].spec).asm["ptx"]
    print("tcgen05" in ptx, "mma.sync" in ptx, "DISABLE_MMA_V5" in toolchain_versions(TARGETS[name]))
"""
    assert output_of(start_python(script)).splitlines() == ["False True True", "True False False"]


@needs_tensor_memory
def test_tensor_memory_from_an_older_triton_is_refused(tmp_path):
    prepare, scan = first_kernels(prefill(64), SM100)
    assert "Triton 3.8 or later" in build_fault(tmp_path, scan, RememberingCompiler(OLD))
    assert verify_faults(tmp_path, prepare, OLD) == verify_faults(tmp_path, scan, NEW) == []
    (fault,) = verify_faults(tmp_path, scan, OLD)
    assert "prefill_scan" in fault and "Triton 3.7.1 miscompiles" in fault


def test_tritons_kernel_override_does_not_replace_the_source(tmp_path):
    script = """
import os, pathlib, sys
sys.modules["torch"] = None
os.environ.update(TRITON_KERNEL_DUMP="1", TRITON_DUMP_DIR=sys.argv[1], TRITON_OVERRIDE_DIR=sys.argv[1])
from kda_aot.compiler.toolchain import compile_spec
from tests.compile.test_soundness import DECODE, SM80, first_kernels

(kernel,) = first_kernels(DECODE, SM80)
before = compile_spec(kernel.spec)
(dumped,) = pathlib.Path(sys.argv[1]).rglob("*.cubin")
dumped.write_bytes(b"other code")
os.environ.update(TRITON_KERNEL_DUMP="0", TRITON_KERNEL_OVERRIDE="1")
print(compile_spec(kernel.spec) == before)
"""
    assert output_of(start_python(script, tmp_path)).split() == ["True"]
