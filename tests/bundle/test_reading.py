from pathlib import Path

import pytest

from kda_aot.bundle.documents import DocumentError, Limits, parse_yaml
from kda_aot.bundle.elf import elf_faults
from kda_aot.bundle.entries import staleness
from kda_aot.bundle.index import BundleError
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import read_record_file
from kda_aot.catalog.folders import data_folder
from kda_aot.catalog.plans import plan_kernels
from kda_aot.catalog.targets import KNOWN_TARGETS, TARGETS

from .support import DECODE, RememberingCompiler, build, defaults, edit_text

DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a: 1\nb: 2\na: 3", "line 3 repeats the key 'a'"),
        ("a: [1", "line 1"),
        ("a:\n\tb: 1", "line 2 has a tab"),
        ("a:\u00a01\nb: 2", "line 1 has a no-break space"),
        ("a: !!python/name:len", "could not determine a constructor"),
        ("a: &a [*a]", "names nothing that ends before it"),
        ("[" * 100 + "]" * 100, "nests deeper"),
        (DOUBLING, "expands to more"),
        ("#" * 5001, "larger than the limit"),
    ],
    ids=["repeated", "unclosed", "tab", "no-break", "python", "recursive", "deep", "doubling", "large"],
)
def test_yaml_is_only_bounded_data(text, reason):
    with pytest.raises(DocumentError, match=rf"some\.yaml.*{reason}"):
        parse_yaml(text.encode(), "some.yaml", Limits(5000, 10_000))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("file: recurrent", "file: ../recurrent", "not a plain name"),
        ("  heads: 4", "  heads: four", "bucket 1: heads must be of type int"),
        ("    threads:", "    lanes:", "threads must be of type int, but is missing"),
        ("origin: default", "origin: guessed", "origin must be one of"),
        ("target: sm80", "target: sm70", "sm70, which this release does not know"),
    ],
)
def test_a_bad_manifest_is_named(tmp_path, old, new, reason):
    folder = build(tmp_path, [DECODE]).folder
    edit_text(Path(folder, "manifest.yaml"), old, new)
    with pytest.raises(BundleError, match=rf"manifest\.yaml.*{reason}"):
        read_manifest(folder)


@pytest.mark.parametrize("target", [TARGETS["sm80"], TARGETS["gfx942"]], ids=lambda target: target.name)
def test_elf_checks_find_each_disagreement(target):
    ((spec, _),) = plan_kernels(DECODE.variant, defaults(DECODE, target)[0], target)
    ((_, binary),), types = RememberingCompiler().compile([spec]), [kind for _, kind in spec.parameters]
    assert elf_faults(binary, target, types) == []
    for arguments, reason in [
        ((binary, TARGETS["sm90"], types), f"architecture is {target.name}, not sm90"),
        ((binary._replace(symbol="other"), target, types), "symbol is recurrent"),
        ((binary._replace(threads=1024), target, types), "block size"),
        ((binary, target, types[1:]), f"takes {len(types) + 2} parameters"),
        ((binary, target, ["i32", *types[1:]]), "other offsets or sizes"),
        ((binary._replace(code=binary.code[:2000]), target, types), "damaged"),
        ((binary._replace(code=b""), target, types), "not a 64-bit"),
    ]:
        (fault,) = elf_faults(*arguments)
        assert reason in fault


@pytest.mark.gpu  # only a machine with a GPU can mend a failure
def test_every_committed_record_is_current():
    paths = list(Path(data_folder("tune_configs"), "records").glob("*/*.yaml"))
    assert paths
    for path in paths:
        target = KNOWN_TARGETS[path.parent.name]
        assert {staleness(entry, target) for entry in read_record_file(str(path), target)} == {None}, path


def test_every_committed_record_is_where_it_will_be_found():
    paths = Path(data_folder("tune_configs"), "records").glob("*/*.yaml")
    entries = {path: read_record_file(str(path), KNOWN_TARGETS[path.parent.name]) for path in paths}
    assert all(path.name.endswith(f".{e.bucket.variant.op}.yaml") for path, found in entries.items() for e in found)
