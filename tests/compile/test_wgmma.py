"""The check of Hopper machine code. `test_every_kernel` puts the real kernels through it."""

import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from kda_aot.compiler.releases import overwrites_wgmma_inputs
from kda_aot.compiler.wgmma import overwritten_inputs
from tests.bundle.support import output_of, start_python

CONTROL = Path(__file__).with_name("two_products.ptx")
TOOLS = Path(find_spec("triton").origin).parent / "backends/nvidia/bin"
READ = "HGMMA.64x32x16.F32.BF16 R56, R24, gdesc[UR4], R56"
OTHER = "HGMMA.64x32x16.F32.BF16 R56, R28, gdesc[UR4], R56, gsb0"
WAIT, WRITE = "WARPGROUP.DEPBAR.LE gsb0, 0x", "MOV R27, R1"


def run(tool, *arguments):
    return subprocess.run([TOOLS / tool, *arguments], capture_output=True, text=True, check=True).stdout


def listing(lines):
    return "\n".join(line if ":" in line else f"  /*{16 * n:04x}*/  {line} ;" for n, line in enumerate(lines))


@pytest.mark.parametrize("ptxas", ["ptxas", "ptxas-blackwell"])
def test_the_control_is_miscompiled_by_exactly_the_releases_that_are_checked(tmp_path, ptxas):
    run(ptxas, "-arch=sm_90a", CONTROL, "-o", tmp_path / "control.cubin")
    found = overwritten_inputs(run("nvdisasm", "-c", tmp_path / "control.cubin"))
    assert bool(found) == overwrites_wgmma_inputs(run(ptxas, "--version").partition("release ")[2])


def test_a_kernel_that_ptxas_miscompiles_gives_no_binary():
    """The control stands in for the PTX of a real kernel."""
    script = """
import sys
sys.modules["torch"] = None
from triton.backends.nvidia.compiler import CUDABackend
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.toolchain import Miscompiled, compile_spec
from tests.bundle.support import DECODE, defaults

make_ptx = CUDABackend.make_ptx
CUDABackend.make_ptx = lambda *arguments: make_ptx(*arguments) and open(sys.argv[1]).read()
try:
    compile_spec(*plan_specs(DECODE.variant, defaults(DECODE, TARGETS["sm90"])[0], TARGETS["sm90"]))
except Miscompiled as error:
    print(error)
"""
    message = output_of(start_python(script, CONTROL))
    assert "overwrites an input of `HGMMA" in message and "ptxas 13.3 or later" in message


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        ([f"{READ}, gsb0", WRITE], 1),
        ([f"{READ}, gsb0", f"{WAIT}0", WRITE], 0),
        ([READ, f"{WAIT}0", WRITE], 1),  # it was not committed
        ([READ, OTHER, f"{WAIT}0", WRITE], 0),
        ([READ, OTHER, f"{WAIT}1", WRITE], 1),
        ([f"{READ}, gsb0", OTHER, f"{WAIT}1", WRITE], 0),
        ([f"{READ}, gsb0", f"@P0 {WAIT}0", WRITE], 1),
        ([f"{READ}, gsb0", "MOV R23, R24", "STS [R24], R25", "ISETP.GE.AND P0, PT, R24, R1, PT"], 0),
        ([f"{READ}, gsb0", "SHFL.BFLY PT, R25, R2, 0x1, 0x1f", "LDS.128 R24, [R1]"], 2),
        ([f"{READ}, gsb0", "HGMMA.64x64x16.F32 R0, gdesc[UR4], RZ, !UPT"], 1),
        ([f"{READ}, gsb0", "HGMMA.64x32x16.F32 R8, gdesc[UR4], RZ, !UPT"], 0),
        ([".L_x_0:", WRITE, f"{READ}, gsb0", "@P0 BRA `(.L_x_0)", f"{WAIT}0"], 1),
        ([f"{READ}, gsb0", "@P0 BRA `(.L_x_0)", f"{WAIT}0", ".L_x_0:", WRITE], 1),
        ([f"{READ}, gsb0", "BRA `(.L_x_0)", WRITE, ".L_x_0:", "EXIT", WRITE], 0),
        ([f"{READ}, gsb0", "BRA.DIV UR4, `(.L_x_0)", WRITE, ".L_x_0:", "EXIT"], 1),
        ([f"{READ}, gsb0", 'BRX R2 -0x20 (*"BRANCH_TARGETS .L_x_0,.L_x_1"*)', ".L_x_0:", "EXIT", ".L_x_1:", WRITE], 1),
        ([f"{READ}, gsb0", "CALL.REL.NOINC `($divide)", "EXIT", "$divide:", WRITE, "RET.REL.NODEC R2 `(k)"], 1),
    ],
)
def test_every_path_to_a_wait_is_followed(lines, count):
    assert len(overwritten_inputs(listing(lines))) == count


def test_a_listing_that_is_not_understood_does_not_pass():
    with pytest.raises(ValueError, match="no wgmma"):
        overwritten_inputs(f"0010: {READ}\n0020: {WRITE}")
