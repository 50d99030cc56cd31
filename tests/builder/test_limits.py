"""Past each stated limit, the refusal takes under 2 s."""

import time

import pytest

from kda_aot.builder.coverage import MAX_LOG_BYTES, coverage_of_misses
from kda_aot.bundle.documents import GENERATED_LIMITS
from kda_aot.bundle.index import MAX_BYTES, BundleError, read_index
from kda_aot.bundle.manifest import read_manifest
from kda_aot.models.config import LIMITS, MAX_BUCKETS, preset_names, read_config, read_preset, requested_buckets
from kda_aot.models.sections import ConfigError
from tests.bundle.test_reading import DOUBLING


def config(path):
    return requested_buckets([read_config(path.read_bytes(), str(path))])


def many_models():
    return "models:\n" + "".join(f"- {{heads: {n}, gate: log}}\n" for n in range(1, 4000))


READERS = {
    "config.yaml": config,
    "manifest.yaml": lambda path: read_manifest(str(path.parent)),
    "index.json": lambda path: read_index(str(path.parent), "sm80"),
    "misses": lambda path: coverage_of_misses(str(path)),
}
CASES = {
    "config size": ("config.yaml", lambda: "#" * (LIMITS.size + 1)),
    "config nesting": ("config.yaml", lambda: "{a: " * 500),
    "config aliases": ("config.yaml", lambda: DOUBLING),
    "config values": ("config.yaml", lambda: "[" + "[[]]," * (LIMITS.values * 2 // 3) + "]"),
    "config buckets": ("config.yaml", many_models),
    "manifest size": ("manifest.yaml", lambda: "#" * (MAX_BYTES + 1)),
    "manifest nesting": ("manifest.yaml", lambda: "[" * 500),
    "manifest aliases": ("manifest.yaml", lambda: DOUBLING),
    "manifest values": ("manifest.yaml", lambda: "- 1\n" * (GENERATED_LIMITS.values + 1)),
    "index size": ("index.json", lambda: " " * (MAX_BYTES + 1)),
    "log size": ("misses", lambda: "\n" * (MAX_LOG_BYTES + 1)),
    "log buckets": ("misses", lambda: "".join(f'{{"heads": {n}}}\n' for n in range(MAX_BUCKETS + 1))),
}


@pytest.mark.parametrize("case", CASES)
def test_refusal(tmp_path, case):
    name, text = CASES[case]
    (tmp_path / name).write_text(text())
    started = time.process_time()
    with pytest.raises((ConfigError, BundleError), match=rf"{name}.* the limit of \d+"):
        READERS[name](tmp_path / name)
    assert time.process_time() - started < 2
    (tmp_path / name).unlink()


def test_every_preset_together_is_far_below_the_bucket_limit():
    assert 10 * len(requested_buckets(list(map(read_preset, preset_names())))) < MAX_BUCKETS
