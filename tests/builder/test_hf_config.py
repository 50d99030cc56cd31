import json

import pytest

from kda_aot.models.config import read_config, read_preset, requested_buckets
from kda_aot.models.hf_config import MAX_BYTES, decode_hf_config, read_hf_config
from kda_aot.models.sections import ConfigError

NESTED = {"head_dim": 128, "short_conv_kernel_size": 4, "kda_layers": [1, 2, 3]}
FLAT = {"linear_head_dim": 128, "linear_conv_kernel_dim": 4}
QWEN = {
    "model_type": "qwen3_next",
    "head_dim": 256,
    "linear_num_value_heads": 32,
    "linear_num_key_heads": 16,
    "linear_key_head_dim": 128,
    "linear_value_head_dim": 128,
    "linear_conv_kernel_dim": 4,
    "rms_norm_eps": 1e-5,
    "torch_dtype": "bfloat16",
}
KIMI = {"model_type": "kimi_linear", "dtype": "bfloat16", "linear_attn_config": NESTED | {"num_heads": 32}}
K3 = KIMI | {"linear_attn_config": NESTED | {"num_heads": 96, "gate_lower_bound": -5.0}}
GLM = {"model_type": "glm5_next_text", "linear_num_heads": 64} | FLAT


def model_of(document):
    return decode_hf_config(document, "config.json").models[0]


@pytest.mark.parametrize(
    ("preset", "document"),
    [
        ("kimi-linear", KIMI),
        ("kimi-linear", {"model_type": "kimi_linear", "linear_num_heads": 32} | FLAT),
        ("kimi-k3", {"model_type": "kimi_k3", "text_config": K3, "vision_config": {"head_dim": 72}}),
        ("glm-5.3-flash", {"model_type": "glm5_next", "text_config": GLM}),
        ("glm-5.3-flash", GLM | {"linear_num_heads": 8, "linear_attn_config": {"num_heads": 64}}),
        ("qwen3-next", QWEN),
        ("qwen3-next", {"model_type": "qwen3_5_moe", "text_config": QWEN | {"model_type": "qwen3_5_moe_text"}}),
    ],
)
def test_each_family_builds_what_its_preset_does(preset, document):
    found = requested_buckets([decode_hf_config(document, "config.json")], [4], ["fp32", "bf16"])
    assert found == requested_buckets([read_preset(preset)], [4])


@pytest.mark.parametrize(
    ("keys", "gate"),
    [
        ({"linear_lower_bound": None}, "softplus"),
        ({"linear_attn_config": {"gate_lower_bound": None}}, "bounded"),
        ({"linear_attn_config": {"gate_lower_bound": None, "safe_gate": False}}, "softplus"),
        ({"linear_attn_config": {"safe_gate": False}}, "bounded"),
    ],
)
def test_glm_bounds_its_gate_as_transformers_does(keys, gate):
    assert model_of(GLM | keys).gate == gate


def test_dtypes_follow_the_config_and_the_engines():
    assert [model_of(document).state_dtypes for document in (KIMI, QWEN)] == [("fp32",), ("fp32", "bf16")]
    assert model_of({"text_config": QWEN | {"mamba_ssm_dtype": "float32"}}).state_dtypes == ("fp32",)
    assert model_of({"dtype": "float16", "text_config": GLM}).dtype == "fp16"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_editors_save_it_or_its_folder(tmp_path, encoding):
    text = json.dumps(QWEN | {"linear_num_key_heads": "16", "limit": float("inf")}, indent="\t")
    (tmp_path / "config.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_hf_config(str(tmp_path)).models == [model_of(QWEN)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (json.dumps({"model_type": "llama", "head_dim": 128}), r"model_type llama\) has no linear-attention layer"),
        (json.dumps(QWEN | {"linear_num_key_heads": None}), "linear_num_key_heads is missing"),
        (json.dumps(QWEN | {"linear_num_key_heads": 15}), "linear_num_key_heads: 15 does not divide.* 16"),
        (json.dumps({"text_config": QWEN | {"linear_key_head_dim": 512}}), "text_config: linear_key_head_dim.* 256"),
        (json.dumps(KIMI | {"linear_attn_config": NESTED}), "linear_attn_config: num_heads is missing"),
        (json.dumps(QWEN | {"torch_dtype": "float8"}), "torch_dtype: 'float8' is none of"),
        (json.dumps({"text_config": []}), "text_config must be a mapping"),
        ('{"dtype": "float16", "dtype": "bfloat16"}', "repeats the key 'dtype'"),
        ('{"dtype": ', "cannot be read as JSON.*line 1"),
        ("[" * 200_000, "cannot be read as JSON"),
        (" " * (MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, text, reason):
    (tmp_path / "config.json").write_text(text)
    with pytest.raises(ConfigError, match=rf"config\.json.*{reason}"):
        read_hf_config(str(tmp_path / "config.json"))


def test_one_given_as_a_build_config_is_recognised():
    with pytest.raises(ConfigError, match="pass it as --hf-config"):
        read_config(json.dumps(QWEN).encode(), "config.json")
