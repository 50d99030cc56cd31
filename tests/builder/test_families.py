"""Each family's config gives its layer, nothing is assumed in silence, and docs/models.md says what the table does."""

from pathlib import Path

import pytest

from kda_aot.models.config import preset_names, read_preset, requested_buckets
from kda_aot.models.families import FAMILIES
from kda_aot.models.hf_config import decode_hf_config
from kda_aot.models.sections import ConfigError
from tests.plugins.support import import_or_skip

from .test_hf_config import GLM, K3, KIMI, QWEN, model_of

LING = {
    "model_type": "bailing_hybrid", "num_attention_heads": 32, "head_dim": 128, "short_conv_kernel_size": 4,
    "kda_safe_gate": True, "kda_lower_bound": -5.0, "no_kda_lora": True,
}  # fmt: skip
ALICE = QWEN | {"model_type": "alice_ai", "linear_num_key_heads": 32, "kda_allow_negative_eigenvalues": False}
SOLAR = {
    "model_type": "solar_open2", "kda_allow_neg_eigval": True, "use_gqa_gate": True,
    "linear_attn_config": {"num_heads": 64, "head_dim": 128, "short_conv_kernel_size": 4},
}  # fmt: skip
OLMO = QWEN | {
    "model_type": "olmo_hybrid", "linear_num_value_heads": 30, "linear_num_key_heads": 30, "linear_key_head_dim": 96,
    "linear_value_head_dim": 192, "linear_allow_neg_eigval": True,
}  # fmt: skip
FLA = {"model_type": "gated_deltanet", "num_heads": 3, "head_dim": 256, "expand_v": 2, "conv_size": 3, "use_gate": True}
FLA_KDA = FLA | {"model_type": "kda", "head_dim": 60, "expand_v": 1.5}
PAGE = (Path(__file__).parents[2] / "docs" / "models.md").read_text()


def jet(heads=10, size=64, expansion=2.0):
    block = {"num_heads": heads, "head_dim": size, "expand_v": expansion, "conv_size": 4}
    return {"model_type": "jet_nemotron", "head_dim": 32, "efficient_attention_config": {"jet": block}}


def layer_of(document):
    model = model_of(document)
    sizes = f"{model.heads}/{model.key_heads} {model.key_size}x{model.value_size}"
    return f"{model.decay} {model.gate} {sizes} {model.conv_width} {model.norm_activation}"


def doubts_of(document):
    return decode_hf_config(document, "config.json").doubts


@pytest.mark.parametrize(
    ("document", "layer"),
    [
        (LING, "per_channel bounded 32/32 128x128 4 sigmoid"),
        ({"model_type": "bailing_moe_v3_vl", "text_config": LING | {"model_type": None}},
         "per_channel bounded 32/32 128x128 4 sigmoid"),
        (LING | {"head_dim": 64, "linear_head_dim": 128}, "per_channel bounded 32/32 128x128 4 sigmoid"),
        (LING | {"kda_safe_gate": False}, "per_channel softplus 32/32 128x128 4 sigmoid"),
        (LING | {"kda_lower_bound": None}, "per_channel softplus 32/32 128x128 4 sigmoid"),
        (ALICE, "per_channel softplus 32/32 128x128 4 sigmoid"),
        (ALICE | {"model_type": "qwen3_next", "architectures": ["AliceAIForCausalLM"]},
         "per_channel softplus 32/32 128x128 4 sigmoid"),
        (SOLAR, "per_channel softplus 64/64 128x128 4 sigmoid"),
        (OLMO, "per_head softplus 30/30 96x192 4 silu"),
        (QWEN | {"model_type": "qwen4_exp_text", "output_gate_type": "sigmoid"},
         "per_head softplus 32/16 128x128 4 sigmoid"),
        (QWEN | {"model_type": "gigachat3_5", "linear_sigmoid_gate_scale": 2, "layernorm_gating_weight": 2},
         "per_head softplus 32/16 128x128 4 sigmoid"),
        (jet(), "per_head softplus 10/10 64x128 4 silu"),
        ({"model_type": "jet_vlm", "text_config": jet()}, "per_head softplus 10/10 64x128 4 silu"),
        (FLA, "per_head softplus 3/3 256x512 3 silu"),
        (FLA | {"num_v_heads": 6, "output_gate_activation": "sigmoid"}, "per_head softplus 6/3 256x512 3 sigmoid"),
        (FLA_KDA | {"lower_bound": None, "safe_gate": False}, "per_channel softplus 3/3 60x90 3 sigmoid"),
        (FLA_KDA | {"lower_bound": -3}, "per_channel bounded 3/3 60x90 3 sigmoid"),
        (K3 | {"mla_use_output_gate": True, "activation_situ_beta": 4}, "per_channel bounded 96/96 128x128 4 sigmoid"),
    ],
)  # fmt: skip
def test_a_known_family_gives_its_layer_with_no_doubt(document, layer):
    assert (layer_of(document), doubts_of(document)) == (layer, ())


@pytest.mark.parametrize(
    ("preset", "document"), [("ling-3", LING), ("alice-ai", ALICE), ("solar-open2", SOLAR), ("olmo-hybrid", OLMO)]
)
def test_a_family_builds_what_its_preset_does(preset, document):
    found = requested_buckets([decode_hf_config(document, "config.json")], [2], ["fp32", "bf16"])
    assert found == requested_buckets([read_preset(preset)], [2])


@pytest.mark.parametrize(
    "family", [family for family in FAMILIES if "transformers" in family.hosts], ids=lambda f: f[0]
)
def test_transformers_own_config_gives_the_sizes_that_its_layer_has(family):
    transformers = import_or_skip("transformers")
    kinds = [kind for kind in family.model_types if kind in transformers.CONFIG_MAPPING]
    if not kinds:
        pytest.skip(f"transformers {transformers.__version__} lacks {family.name}")
    for kind in kinds:
        config = transformers.AutoConfig.for_model(kind)
        text, model = config.get_text_config(), model_of(config.to_dict())
        if family.decay == "per_channel":
            sizes = text.linear_num_heads, text.linear_head_dim
        else:
            sizes = text.linear_num_value_heads, text.linear_value_head_dim
        assert (model.name, model.heads, model.value_size, doubts_of(config.to_dict())) == (family.name, *sizes, ())


@pytest.mark.parametrize(
    ("document", "like", "said"),
    [
        (QWEN | {"model_type": "novel"}, QWEN, "(model_type novel) is of no family that kda-aot knows"),
        (QWEN | {"model_type": None}, QWEN, "read as Qwen3-Next's"),
        (K3 | {"model_type": "novel"}, K3, "read as Kimi-Linear's"),
        (GLM | {"model_type": "glm6"}, GLM, "read as GLM-5.3's"),
        (KIMI | {"kda_lower_bound": -5}, KIMI, "config.json: kda_lower_bound may be about the gate"),
        (QWEN | {"linear_attention_decay": "vector"}, QWEN, "linear_attention_decay may be about the gate"),
        ({"text_config": QWEN | {"gate_lower_bound": -5}}, QWEN, "text_config: gate_lower_bound may be"),
        (KIMI | {"linear_attn_config": KIMI["linear_attn_config"] | {"safe_gate": True}}, KIMI,
         "linear_attn_config: safe_gate may be"),
        (LING | {"kda_safe_gate": None}, LING, "kda_safe_gate is missing. The gate is taken to be bounded"),
        ({key: LING[key] for key in LING if key != "kda_lower_bound"}, LING, "kda_lower_bound is missing"),
        (QWEN | {"output_gate_type": "gelu"}, QWEN, "output_gate_type: 'gelu' is none of sigmoid, silu"),
    ],
)  # fmt: skip
def test_what_is_assumed_or_ignored_is_said(document, like, said):
    (doubt,) = doubts_of(document)
    assert said in doubt and layer_of(document) == layer_of(like)


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (LING | {"short_conv_kernel_size": None}, "and so is short_conv_kernel_size; this may be Ling 2.5"),
        (LING | {"kda_lower_bound": 5}, "kda_lower_bound: 5 is not a number below 0"),
        (LING | {"kda_safe_gate": "maybe"}, "kda_safe_gate: 'maybe' is none of"),
        (jet(size=256, expansion=3), "jet: expand_v: 3 makes value heads of size 768"),
        (jet(expansion=0.001), "jet: expand_v: 0.001 makes"),
        ({"model_type": "jet_nemotron"}, "efficient_attention_config: jet: num_heads is missing"),
        (FLA | {"num_v_heads": 4}, "num_heads: 3 does not divide the 4 heads"),
        (FLA | {"model_type": "gated_deltaproduct"}, "its family is unknown"),
    ],
)
def test_a_config_that_gives_no_layer_is_refused(document, reason):
    with pytest.raises(ConfigError, match=reason):
        model_of(document)


def table_under(heading):
    lines = PAGE.partition(f"\n## {heading}\n")[2].partition("\n#")[0].splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines if line.startswith("|")][2:]


def quoted(names, between=", "):
    return between.join(f"`{name}`" for name in names if name)


def test_the_manual_lists_the_families():
    assert table_under("Families") == [
        [
            family.name, quoted(family.model_types + family.classes),
            "KDA" if family.decay == "per_channel" else "Gated DeltaNet", family.keys.name,
            ", ".join(family.hosts) or "none", quoted([family.preset]),
        ]
        for family in FAMILIES
    ]  # fmt: skip
    assert {family.preset for family in FAMILIES} - {None} == set(preset_names())


def test_the_manual_lists_the_keys():
    rows = table_under("Keys")
    assert [row[0] for row in rows] == list(dict.fromkeys(family.keys.name for family in FAMILIES))
    for keys, row in zip(dict.fromkeys(family.keys for family in FAMILIES), rows, strict=True):
        columns = (
            keys.heads, keys.key_heads, keys.key_size, keys.value_size + keys.expansion, keys.conv_width,
            keys.bound + keys.bound_switch, keys.norm_activation,
        )  # fmt: skip
        for paths, cell in zip(columns, row[1:], strict=True):
            short = [f".{path.rpartition('.')[2]}" if "." in path else path for path in paths]
            assert cell.split("`")[1::2] == short, keys.name


def test_the_manual_lists_the_presets():
    def row(name):
        models = read_preset(name).models
        first = models[0]
        return [
            f"`{name}`", ", ".join(f"{model.heads}/{model.key_heads}" for model in models),
            f"{first.key_size}, {first.value_size}", first.gate, ", ".join(map(str, first.tp)),
        ]  # fmt: skip

    assert sorted(cells[:5] for cells in table_under("Presets")) == sorted(map(row, preset_names()))
