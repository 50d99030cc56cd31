import pytest

from kda_aot.bundle.index import BundleError
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.registry import OP_NAMES, parse_variant
from kda_aot.models import spellings
from kda_aot.models.config import preset_names, read_config, read_preset, requested_buckets
from kda_aot.models.sections import ConfigError

PLAIN = "models:\n- {heads: 8, gate: softplus, dtype: bf16, state_dtypes: [fp32], tp: [2]}\narch: [sm90]\n"


def buckets_of(text, splits=()):
    return requested_buckets([read_config(text.encode(), "my.yaml")], splits)


def variants_of(preset, tp, op):
    buckets = requested_buckets([read_preset(preset)], [tp])
    return [dict(bucket.variant.features) for bucket in buckets if bucket.variant.op == op]


@pytest.mark.parametrize(
    ("preset", "heads"),
    [
        ("kimi-k3", {(n, n) for n in (96, 48, 24, 12, 6, 3)}),
        ("kimi-linear", {(n, n) for n in (32, 16, 8, 4)}),
        ("glm-5.3-flash", {(n, n) for n in (64, 32, 16, 8)}),
        ("qwen3-next", {(2 * n, n) for n in (16, 8, 4, 2)}),
        ("qwen3.5", {(group * n, n) for n in (16, 8, 4, 2) for group in (1, 2, 3, 4)}),
    ],
)
def test_presets_cover_each_split_and_every_op(preset, heads):
    assert preset in preset_names()
    buckets = requested_buckets([read_preset(preset)])
    assert {(bucket.heads, bucket.key_heads) for bucket in buckets if bucket.variant.op == "prefill"} == heads
    unused = {"window_commit"} if preset.startswith("qwen") else {"post_conv"}
    assert {bucket.variant.op for bucket in buckets} == set(OP_NAMES) - unused


def test_what_a_layer_calls():
    prefill, decode = (variants_of("kimi-k3", 8, op) for op in ("prefill", "recurrent"))
    assert {(v["gate"], v["layout"], v["history"]) for v in prefill} == {
        ("bounded", layout, history) for layout in ("vk", "any") for history in (0, 1)
    }
    assert len({(v["layout"], v["state"], v["store"]) for v in decode}) == 8
    qwen = variants_of("qwen3-next", 2, "prefill")
    assert {(v["gate"], v["g"]) for v in qwen} == {("softplus", "per_head"), ("log", "per_head")}
    transformers = [v for v in variants_of("kimi-linear", 1, "recurrent") if v["layout"] == "kv"]
    assert [(v["gate"], v["g"]) for v in transformers] == [("log", "fp32")]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        '{"format": 1, "models": [{"heads": 8, "gate": "softplus", "state_dtypes": ["fp32"], "tp": [2]}], "arch": 9.0}',
        "models: {heads: '8', gate: Softplus, dtype: torch.bfloat16, state_dtypes: FLOAT32, tp: 2}\narch: H100",
        PLAIN.replace("bf16", "BF16, norm_eps: 1e-5, lower_bound: '-5', conv_dtype: bfloat16, key_size: 1.28e2"),
        PLAIN.replace("sm90", "sm_90, 'NVIDIA H100'") + "format: '1'",
    ],
)
def test_spellings_give_the_same_config(text):
    assert read_config(text.encode(), "my.yaml") == read_config(PLAIN.encode(), "my.yaml")


@pytest.mark.parametrize(
    ("expected", "names"),
    [
        ("sm80", ["NVIDIA A100-SXM4-80GB", "nvidia-tesla-a100", "A30", (8, 0)]),
        ("sm86", ["NVIDIA A10G", "NVIDIA RTX A6000", "RTX A4000", "GeForce RTX 3090 Ti", "3080ti", "8.6+PTX"]),
        ("sm87", ["Jetson AGX Orin", "8.7"]),
        ("sm89", ["4090", 4090, "RTX4090D", "NVIDIA RTX 5000 Ada Generation", "NVIDIA L40S"]),
        ("sm90", ["sm_90a", "SM90", "compute_90", "NVIDIA H100 80GB HBM3", "H100NVL", "NVIDIA H20-3e", "GH200 480GB"]),
        ("sm100", [100, 10.0, "sm_100f", "NVIDIA GB200"]),
        ("sm103", ["NVIDIA B300 SXM6 AC"]),
        ("sm110", ["NVIDIA Thor", "sm_110a"]),
        ("sm120", ["RTX 5090", "NVIDIA RTX PRO 6000 Blackwell Server Edition", "RTX PRO 4000"]),
        ("sm121", ["12.1", "DGX Spark", "NVIDIA GB10"]),
        ("gfx90a", ["gfx90a", "gfx90a:xnack+", "AMD Instinct MI250X/MI250"]),
        ("gfx942", ["MI300X", "MI308X", "gfx942:sramecc+:xnack-", "AMD Instinct MI300X VF"]),
        ("gfx950", ["AMD Instinct MI355X", "amdgcn-amd-amdhsa--gfx950"]),
        ("gfx1100", ["AMD Radeon RX 7900 XTX", "Radeon PRO W7900"]),
        ("gfx1151", ["Strix Halo", "Radeon 8060S Graphics"]),
        ("gfx1201", ["gfx1201", "RX 9070XT", "AMD Radeon AI PRO R9700"]),
    ],
)
def test_architecture_spellings(expected, names):
    assert {name: spellings.architecture(name) for name in names} == dict.fromkeys(names, expected)


@pytest.mark.parametrize(
    "name",
    [
        *("sm75", "sm_88", "V100", "RTX 2080", "Quadro RTX 5000"),
        *("gfx940", "gfx1101", "MI100", "RX 7900M"),
        *("Blackwell", "a2-highgpu", "H1000", ""),
    ],
)
def test_an_unknown_gpu_is_refused_with_no_guess(name):
    with pytest.raises(ValueError, match=r"is none of .* one of them$"):
        spellings.architecture(name)


@pytest.mark.parametrize("name", ["A100 H100", "H100,V100", "sm80;H100"])
def test_several_gpus_in_one_name_are_refused(name):
    with pytest.raises(ValueError, match="must name one GPU"):
        spellings.architecture(name)


def test_explicit_variants_and_a_pinned_chunk_size():
    variant = "prefill k=64 v=96 dtype=fp16 gate=log g=fp32 layout=kv history=0"
    text = f"variants: [{{variant: {variant}, heads: 6, key_heads: 2, chunk_size: 64}}]"
    assert buckets_of(text) == [Bucket(parse_variant(variant), 6, 2, 64)]
    pinned = buckets_of(PLAIN.replace("tp:", "chunk_size: 16, tp:"))
    assert {(bucket.variant.op, bucket.chunk) for bucket in pinned if bucket.chunk} == {("prefill", 16)}


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("heads", "haeds", r"models\[0\]: unknown key 'haeds'; did you mean heads\?"),
        ("heads: 8,", "", "heads is missing"),
        ("heads: 8", "heads: 8, heads: 9", "repeats the key 'heads'"),
        ("heads: 8", "heads: true", "heads: True is not a whole number"),
        ("heads: 8", "heads: 8, key_heads: 3", "key_heads: 3 does not divide the 8 heads"),
        ("heads: 8", "heads: 8, key_size: 260", "key_size: 260 is not supported; the nearest .* 256"),
        ("softplus", "softpuls", r"gate: .* did you mean softplus\?"),
        ("bf16", "bf16, norm_eps: tiny", "norm_eps: 'tiny' is not a number above 0"),
        ("bf16", "[bf16]", "dtype: it must be one value"),
        ("[2]", "[5]", "tp: 5 does not divide the 8 heads; the nearest that does is 4"),
        ("[2]", "[]", "tp is empty"),
        ("sm90", "sm91", "arch: 'sm91' is none of"),
        ("arch", "format: 2\nother", "format 2.*upgrade"),
        (PLAIN, "", "must be a mapping"),
        (PLAIN, "arch: sm90", "lists no models and no variants"),
        (PLAIN, "variants: {variant: prefill k=64, heads: 1}", "variant: prefill has the features"),
        (PLAIN, "variants: {variant: chunk_indices, heads: 1, chunk_size: 16}", "chunk_size is for prefill"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(old, new, reason):
    with pytest.raises((ConfigError, BundleError), match=rf"my\.yaml.*{reason}"):
        buckets_of(PLAIN.replace(old, new))
