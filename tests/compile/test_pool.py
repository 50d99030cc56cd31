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
