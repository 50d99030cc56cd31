"""The frozen samples. Their kernels go stale as the source moves on, but the files must always open."""

from pathlib import Path

from kda_aot.builder.config import read_config
from kda_aot.builder.coverage import coverage_of_bundle, coverage_of_misses
from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.index import read_index
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import read_record_file

from .support import DECODE, SM80

SAMPLES = Path(__file__).with_name("format_1")
BUNDLE = str(SAMPLES / "bundle" / "sm80")
VARIANT = "recurrent k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk state=fp32 sink=fp32 store=final"


def test_the_manifest_and_the_index():
    manifest, index = read_manifest(BUNDLE), read_index(BUNDLE, "sm80")
    assert [(str(entry.bucket.variant), entry.origin) for entry in manifest.entries] == [
        (VARIANT, origin) for origin in ("measured", "nearest", "nearest", "nearest")
    ]
    (variant,), (listing,) = index.variants(), manifest.binaries.values()
    assert [row[:3] for row in index.rows(variant)] == [entry[:3] for entry in manifest.entries]
    assert index.read(index.stored(listing.source_hash)).symbol == "recurrent"
    assert [fault for fault in verify_bundle(BUNDLE, None).faults if "stale" not in fault] == []


def test_the_record():
    (entry,) = read_record_file(str(SAMPLES / "records" / "sm80" / "sample-gpu.recurrent.yaml"), SM80)
    assert (str(entry.bucket.variant), entry.workload, entry.gpu) == (VARIANT, (1, 1), "Sample GPU")
    assert (entry.microseconds, entry.plan.configs["recurrent"]["BLOCK_V"]) == (1.5, 32)


def test_the_config():
    config = read_config((SAMPLES / "config.yaml").read_bytes(), "config.yaml")
    (model,), (bucket,) = config.models, config.variants
    assert (model.heads, model.key_heads, model.key_size, model.value_size, model.tp) == (32, 16, 64, 96, (2, 4))
    assert (model.gate, model.decay, model.dtype, model.state_dtypes) == (
        "bounded",
        "per_head",
        "fp16",
        ("fp32", "bf16"),
    )
    assert (bucket[1:], config.architectures) == ((8, 4, 64), ("sm90", "gfx942"))


def test_their_coverage_can_be_built_again():
    for coverage in (coverage_of_bundle(BUNDLE), coverage_of_misses(str(SAMPLES / "misses.jsonl"))):
        assert DECODE in coverage.buckets["sm80"] and coverage.left_out == []
