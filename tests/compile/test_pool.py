from contextlib import closing

import pytest

from kda_aot.catalog.specs import plan_specs
from kda_aot.compiler.pool import CompilePool, CompilerUnavailable
from tests.bundle.support import DECODE, SM80, defaults, output_of, start_python

(SPEC,) = plan_specs(DECODE.variant, defaults(DECODE)[0], SM80)


def test_a_failure_is_a_result_and_workers_agree_bit_for_bit(monkeypatch):
    monkeypatch.setenv("TRITON_INTERPRET", "1")
    broken = SPEC._replace(constants={**SPEC.constants, "BLOCK_V": 3})
    with closing(CompilePool(2)) as pool:
        results = [result for _, result in pool.compile([SPEC, SPEC, broken, SPEC])]
    (failure,) = (result for result in results if isinstance(result, str))
    assert "power of 2" in failure
    assert len(set(results) - {failure}) == 1


def test_llvm_flags_reach_their_own_kernel_and_no_later_one():
    flagged = SPEC._replace(llvm_flags="disable-lsr,disable-machine-cse")
    with closing(CompilePool(1)) as pool:
        before, changed, after = (next(pool.compile([spec]))[1] for spec in (SPEC, flagged, SPEC))
    assert before.code == after.code != changed.code


def test_a_compile_that_takes_too_long_is_stopped():
    with closing(CompilePool(1, timeout=0)) as pool:
        assert [result for _, result in pool.compile([SPEC])] == ["the worker process gave no answer in 0 s"]


def test_a_broken_triton_is_named(tmp_path, monkeypatch):
    (tmp_path / "triton.py").write_text("raise ImportError('not for this platform')")
    monkeypatch.syspath_prepend(tmp_path)
    with closing(CompilePool(1)) as pool, pytest.raises(CompilerUnavailable, match="not for this platform"):
        pool.toolchain(SM80)


def test_a_daemonic_parent_compiles_without_importing_triton_or_torch():
    script = """
import multiprocessing, os, sys
from tests.compile.test_pool import SPEC, CompilePool, closing

def compile_one():
    os.chdir("/")
    with closing(CompilePool(1)) as pool:
        ((_, binary),) = pool.compile([SPEC])
    print(binary.symbol, "triton" in sys.modules, "torch" in sys.modules, flush=True)

parent = multiprocessing.get_context("fork").Process(target=compile_one, daemon=True)
parent.start()
parent.join()
"""
    assert output_of(start_python(script)).split() == ["recurrent", "False", "False"]


def test_what_was_started_early_is_collected_not_compiled_again(monkeypatch):
    with closing(CompilePool(1)) as pool:
        calls = []
        monkeypatch.setattr(pool, "_call", lambda method, spec, flags: calls.append(spec) or "a binary")
        pool.start([SPEC])
        pool.start([SPEC])
        assert (list(pool.compile([SPEC])), calls) == ([(SPEC, "a binary")], [SPEC])


def test_amd_binaries_assume_no_tensor_is_under_2_gb():
    """Triton's JIT marks such a pointer, and the compiler then narrows its offsets to 32 bits."""
    script = """
import sys
sys.modules["torch"] = None
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.compiler.toolchain import compile_with_triton
from tests.bundle.support import DECODE, defaults
target = TARGETS["gfx942"]
(spec,) = plan_specs(DECODE.variant, defaults(DECODE, target)[0], target)
print(compile_with_triton(spec).asm["ttgir"])
"""
    program = output_of(start_python(script))
    assert "tt.divisibility" in program and "tt.pointer_range" not in program
