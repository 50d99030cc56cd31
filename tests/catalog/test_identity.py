"""What makes a binary stale, what makes it compile again, and what a measurement outlives."""

import shutil
from collections import namedtuple
from contextlib import closing
from types import SimpleNamespace

import pytest

from kda_aot.bundle.entries import staleness
from kda_aot.bundle.records import save_records
from kda_aot.catalog import plans, recurrent, sources, specs
from kda_aot.catalog.arguments import Param
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.syntax import KernelSourceError, describe_code
from kda_aot.compiler.pool import CompilePool
from kda_aot.runtime.library import Bundles, Library
from tests.builder.fake_measurer import FakeMeasurer
from tests.bundle.support import (
    DECODE,
    ROOT,
    SM80,
    RememberingCompiler,
    bins,
    build,
    defaults,
    edit_text,
    record,
)

STEP, HELPER = "decode/step.py", "layers/helper.py"
IMPORTS = [
    "from ..layers.helper import LIMIT",
    "from ..layers.helper import *",
    "from ..layers import helper",
    "from ..layers import (\n    gate,\n    helper as other,\n)",
    "from .. import layers",
    "import kda_aot.kernels.layers.helper",
    "import kda_aot.kernels.layers.helper as helper",
    "import math; from kda_aot.kernels.layers.helper import LIMIT",
    "from kda_aot import kernels",
    "try:\n    from ..layers.helper import LIMIT\nexcept ImportError:\n    pass",
    "def later():\n    from ..layers.helper import LIMIT",
]


@pytest.fixture
def kernels(tmp_path, monkeypatch):
    """A copy of the kernels, which the hashes follow. The compiler still takes the real ones."""
    folder = shutil.copytree(ROOT / "kernels", tmp_path / "kernels", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(sources, "_root_stem", lambda root: str(folder))
    yield folder
    as_a_new_process()


def as_a_new_process():
    sources._read.cache_clear(), sources.code_digest.cache_clear(), plans._kernels.clear()


def source_hash():
    as_a_new_process()
    (spec,) = plan_specs(DECODE.variant, defaults(DECODE)[0], SM80)
    return spec.source_hash


def append(path, text):
    with path.open("a") as file:
        file.write(f"\n{text}\n")


def test_comments_docstrings_and_formatting_change_nothing(kernels):
    before, memory = source_hash(), kernels / "common" / "memory.py"
    edit_text(memory, "import triton\n", "import triton  # the compiler\n\n\n# A remark\n")
    edit_text(memory, "Loads, stores", "Reads, writes")
    edit_text(memory, "def present(ptr):\n", 'def present(\n    ptr,\n):\n    """Whether it is given."""\n')
    memory.write_bytes(b"\xef\xbb\xbf" + memory.read_bytes().replace(b"\n", b"\r\n"))
    append(kernels / "layers" / "norm.py", "UNRELATED = 1")
    assert source_hash() == before


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("common/memory.py", "ptr.to(tl.int64) != 0", "ptr.to(tl.int64) != 0.0"),
        ("common/constants.py", '"fp32": 3', '"fp32": 4'),
        ("common/activations.py", 'GATE == "bounded"', 'GATE == "Bounded"'),
        ("decode/__init__.py", '."""', '."""\nimport triton'),
    ],
)
def test_any_change_of_code_changes_the_hash(kernels, file, old, new):
    before = source_hash()
    edit_text(kernels / file, old, new)
    assert source_hash() != before


@pytest.mark.parametrize("statement", IMPORTS)
def test_every_import_form_is_followed(kernels, statement):
    append(kernels / STEP, statement)
    (kernels / HELPER).write_text("from ..decode import step\nLIMIT = 1")
    before = source_hash()
    edit_text(kernels / HELPER, "1", "2")
    assert source_hash() != before


@pytest.mark.parametrize(
    "statement",
    ["import importlib", "import os", "__import__('math')", "from kda_aot.catalog import counts", "import kernels"],
)
def test_what_cannot_be_followed_is_an_error(kernels, statement):
    append(kernels / STEP, statement)
    with pytest.raises(KernelSourceError, match=r"step\.py, line \d+: the source hash cannot follow"):
        source_hash()


def test_every_python_gives_one_digest():
    text = b"""
@jit
def f(x, /, *y, z: int = -1, **w):
    "doc"
    a, b = x[1:, None], {"k": 1e-3, **w}
    return f"{a!r:>{b}} and" if a < b <= 2 else (lambda: [i for i in y if i])
class C(NamedTuple):
    field: int
"""
    assert describe_code(text, "sample", "", None).digest[:16] == "da74ae0bb261c559"


def test_the_abi_counts_but_not_the_names_of_its_classes():
    (spec,) = plan_specs(DECODE.variant, defaults(DECODE)[0], SM80)
    steps = spec.arguments["steps"]

    def with_steps(changed):
        return spec._replace(arguments={**spec.arguments, "steps": changed}).source_hash

    assert with_steps(namedtuple("Renamed", steps._fields)(*steps)) == spec.source_hash
    changes = [steps._replace(limit=param) for param in (Param("i64"), Param("i32", 8), Param("i32", fixed=1))]
    changes.append(namedtuple("Steps", [*steps._fields[:-2], "by_token", "pad_row"])(*steps))
    assert len({spec.source_hash, *map(with_steps, changes)}) == 5


def test_the_loader_parses_only_files_whose_bytes_changed(kernels, tmp_path, monkeypatch):
    as_a_new_process()
    build(tmp_path / "bundle", [DECODE])
    append(kernels / STEP, "# A remark")
    as_a_new_process()
    parsed, describe = [], sources.describe_code
    monkeypatch.setattr(sources, "_known", {})
    monkeypatch.setattr(sources, "describe_code", lambda *given: parsed.append(given[1]) or describe(*given))
    gpu = SimpleNamespace(shared_bytes=1 << 20, driver_version=99_000)
    assert any(Library(gpu, Bundles(SM80, [str(tmp_path / "bundle")])).choices(DECODE, bins(DECODE)[0]))
    assert parsed == [str(kernels / STEP)]


@pytest.mark.parametrize("owner", ["kernel", "triton"])
def test_changed_flags_compile_again_and_leave_the_measurement(tmp_path, monkeypatch, owner):
    save_records(str(tmp_path / "records"), SM80, [record(DECODE, bins(DECODE)[0], defaults(DECODE)[0])])
    first = build(tmp_path, [DECODE], records=tmp_path / "records")
    if owner == "kernel":
        flagged = recurrent.ALGORITHM.kernels[0]._replace(llvm_flags="disable-lsr")
        monkeypatch.setattr(recurrent.ALGORITHM, "kernels", (flagged,))
    else:
        monkeypatch.setitem(specs.TRITON_FLAGS, "enable_fp_fusion", False)
    monkeypatch.setattr(plans, "_kernels", {})
    assert staleness(first.entries[0], SM80) is None
    second, third = (build(tmp_path, [DECODE], records=tmp_path / "records") for _ in range(2))
    assert (second.compiles, third.compiles, second.entries) == (1, 0, first.entries)


def test_flags_from_the_environment_are_part_of_the_toolchain(monkeypatch):
    monkeypatch.setenv("PTXAS_OPTIONS", "-O2")
    with closing(CompilePool(1)) as pool:
        assert pool.toolchain(SM80).endswith(", PTXAS_OPTIONS -O2")


@pytest.mark.parametrize("same_binary", [True, False])
@pytest.mark.parametrize("kept", ["records", "bundle"])
def test_a_measurement_holds_if_the_binary_is_the_same(kernels, tmp_path, kept, same_binary):
    as_a_new_process()
    tuned = build(tmp_path / "bundle", [DECODE], measurer=FakeMeasurer(), records=tmp_path / "records").entries
    append(kernels / STEP, "UNUSED = 1")
    as_a_new_process()
    assert all(staleness(entry, SM80) for entry in tuned)
    compiler = RememberingCompiler(edit=lambda spec, made: made._replace(code=made.code + bytes(not same_binary)))
    out, records = (tmp_path / "new", tmp_path / "records") if kept == "records" else (tmp_path / "bundle", None)
    rebuilt = build(out, [DECODE], compiler=compiler, records=records).entries
    assert not any(staleness(entry, SM80) for entry in rebuilt)
    wanted = [(e.plan, e.origin, e.microseconds) if same_binary else (e.plan, "outdated", None) for e in tuned]
    assert [(entry.plan, entry.origin, entry.microseconds) for entry in rebuilt] == wanted
