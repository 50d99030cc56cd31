"""Registers and spills: that the figures are the compilers' own, where they are shown, and that the limit bites."""

import json
import re

import pytest

from kda_aot.bundle.elf import read_kernel
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.plans import plan_kernels
from kda_aot.catalog.recurrent import Recurrent
from kda_aot.catalog.registry import parse_variant
from kda_aot.catalog.targets import TARGETS
from tests.bundle.support import DECODE, SM80, RememberingCompiler, build, defaults, output_of, start_python
from tests.cli.test_commands import run
from tests.compile.spills import LIMIT, default_spills

CRAMPED = {"BLOCK_V": 32, "PREFETCH": 0, "num_warps": 1, "maxnreg": 32}


@pytest.fixture
def cramped_default(monkeypatch):
    monkeypatch.setattr(Recurrent, "configs", lambda *arguments: [CRAMPED])


def cramped_usage():
    (kernel,) = plan_kernels(DECODE.variant, defaults(DECODE)[0], SM80)
    ((_, binary),) = RememberingCompiler().compile([kernel.spec])
    return read_kernel(binary.code).usage


@pytest.mark.usefixtures("cramped_default")
def test_a_default_that_spills_is_reported(tmp_path):
    (line,) = default_spills([DECODE], SM80, RememberingCompiler(), tmp_path)
    assert line.startswith(f"recurrent spills {cramped_usage().spill_bytes} bytes, above {LIMIT}: {DECODE.variant}")


@pytest.mark.usefixtures("cramped_default")
def test_inspect_shows_registers_and_spills(tmp_path):
    def rows(*arguments):
        output = run("inspect", *arguments).stdout
        return [line.split() for line in output.splitlines() if line.startswith(("recurrent", "Largest"))]

    build(tmp_path, [DECODE])
    usage = cramped_usage()
    figures = list(map(str, usage))
    assert [row[-2:] for row in rows(tmp_path)] == [figures]
    assert [row[-2:] for row in rows(tmp_path, "--all")] == [figures, figures]  # the variant, and its binary
    (bundle,) = json.loads(run("inspect", tmp_path, "--json").stdout)["bundles"]
    assert [(found["registers"], found["spill_bytes"]) for found in bundle["binaries"].values()] == [usage]
    build(tmp_path, [Bucket(parse_variant("chunk_indices"), 1, 1)], TARGETS["sm86"])
    largest = f"Largest spill: {usage.spill_bytes} bytes for each thread, in recurrent for sm80."
    assert rows(tmp_path) == [largest.split()]


def test_the_figures_are_those_that_the_compilers_print():
    script = """
import sys
sys.modules["torch"] = None
import triton
from kda_aot.bundle.elf import read_kernel
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.toolchain import compile_with_triton
from tests.bundle.support import DECODE, defaults

triton.knobs.nvidia.dump_ptxas_log = True
for name, limit in ("sm80", {"maxnreg": 32}), ("gfx942", {"waves_per_eu": 8}):
    (spec,) = plan_specs(DECODE.variant, defaults(DECODE, TARGETS[name])[0], TARGETS[name])
    compiled = compile_with_triton(spec._replace(options=spec.options | limit))
    print(compiled.asm.get("amdgcn", ""), "read:", *read_kernel(compiled.kernel).usage)
"""
    output = output_of(start_python(script))
    registers = re.findall(r"(?:Used|; TotalNumVgprs:) (\d+)", output)
    stacks = list(map("".join, re.findall(r"(\d+) bytes stack frame|; ScratchSize: (\d+)", output)))
    assert re.findall(r"read: (\d+) (\d+)", output) == list(zip(registers, stacks, strict=True))
    assert len(stacks) == 2 and "0" not in stacks
