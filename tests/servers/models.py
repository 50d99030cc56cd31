"""Eight-layer models with the real ones' linear-attention shapes. A probe gives them random weights."""

import json
from pathlib import Path
from typing import NamedTuple

VOCABULARY = 4096
CROWD = 128  # requests at once, with replay
_LAYERS = range(1, 9)
_FULL = [layer for layer in _LAYERS if layer % 4 == 0]
_BASE = dict(
    vocab_size=VOCABULARY, hidden_size=2048, intermediate_size=4096, num_hidden_layers=len(_LAYERS), dtype="bfloat16",
    max_position_embeddings=32768, pad_token_id=0, bos_token_id=1, eos_token_id=2, tie_word_embeddings=False,
    num_attention_heads=16,
)  # fmt: skip
_QWEN = dict(
    _BASE, layer_types=["full_attention" if layer in _FULL else "linear_attention" for layer in _LAYERS],
    num_key_value_heads=2, head_dim=256, linear_num_key_heads=16, linear_num_value_heads=32, linear_key_head_dim=128,
    linear_value_head_dim=128, linear_conv_kernel_dim=4,
)  # fmt: skip
_QWEN3_5 = dict(
    _QWEN, architectures=["Qwen3_5ForCausalLM"], model_type="qwen3_5_text", mamba_ssm_dtype="float32",
    mtp_num_hidden_layers=1,
)  # fmt: skip
# Every expert is chosen, so that rounding cannot change the routing.
_QWEN3_NEXT = dict(
    _QWEN, architectures=["Qwen3NextForCausalLM"], model_type="qwen3_next", num_experts=4, num_experts_per_tok=4,
    moe_intermediate_size=512, shared_expert_intermediate_size=512,
)  # fmt: skip
# No sparse attention and no hyper-connections, whose kernels other compilers make.
_GLM = dict(
    _BASE, architectures=["Glm5NextForCausalLM"], model_type="glm5_next_text", num_key_value_heads=16, mhc=False,
    layer_types=["linear_attention"] * len(_LAYERS), mlp_layer_types=["dense"] * len(_LAYERS), linear_num_heads=16,
    linear_head_dim=128, linear_conv_kernel_dim=4, mla_use_nope=True,
)  # fmt: skip
_BF16_STATE = dict(mamba_ssm_dtype="bfloat16")
_K3_GATE = dict(use_full_rank_gate=True, gate_lower_bound=-5.0)


def _kimi(heads: int, **gate) -> dict:
    layers = dict(kda_layers=[layer for layer in _LAYERS if layer not in _FULL], full_attn_layers=_FULL)
    return dict(
        _BASE, architectures=["KimiLinearForCausalLM"], model_type="kimi_linear", kv_lora_rank=512,
        qk_nope_head_dim=128, qk_rope_head_dim=64, v_head_dim=128, mla_use_nope=True,
        linear_attn_config=dict(layers, num_heads=heads, head_dim=128, short_conv_kernel_size=4, **gate),
    )  # fmt: skip


class Model(NamedTuple):
    name: str
    title: str
    config: dict
    cache_mib: int = 1280  # for about 60 sequences, and little enough that all the servers fit in 80 GB
    gdn: bool = False
    drafts: int = 0  # of n-gram speculation
    compiled: bool = False  # by torch.compile, whose own work no capture holds
    bf16_state: bool = False  # it drifts over a long decode, whoever's the kernels
    replay: bool = False  # with `--use-replayssm`
    drift: bool = False  # only that is measured

    @property
    def sides(self) -> tuple[str, ...]:
        """Its servers. `reference` is stock with an fp32 state, and `stochastic` is ours with a rounding seed."""
        return ("stock", "reference", "ours", "stochastic") if self.drift else ("stock", "ours")

    def write(self, folder: Path) -> None:
        words = {"type": "WordLevel", "vocab": {f"t{n}": n for n in range(VOCABULARY)}, "unk_token": "t0"}
        tokenizer = {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "Whitespace"}, "model": words}
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "config.json").write_text(json.dumps(self.config))
        (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
        (folder / "tokenizer_config.json").write_text('{"tokenizer_class": "PreTrainedTokenizerFast"}')


# The slowest to start come first.
MODELS = {
    model.name: model
    for model in (
        Model("qwen3-next", "Qwen3-Next", _QWEN3_NEXT, 768, gdn=True, compiled=True, bf16_state=True),
        Model("qwen3.5", "Qwen3.5", _QWEN3_5, gdn=True),
        Model("kimi-linear", "Kimi-Linear", _kimi(32)),
        Model("kimi-k3", "Kimi K3, 96 heads", _kimi(96, **_K3_GATE), 3200),
        Model("glm", "GLM", _GLM, 1024),
        Model("kimi-k3-ngram", "Kimi K3, 12 heads, n-gram", _kimi(12, **_K3_GATE), 1536, drafts=3),
        # A request takes four blocks of the cache, of 4.5 MiB for Qwen and 1.7 MiB for Kimi. There is room for 7.
        Model("qwen3.5-replay", "Qwen3.5, ReplaySSM", _QWEN3_5, 4096, gdn=True, replay=True),
        Model("kimi-k3-replay", "Kimi K3, 12 heads, RecoverSSM", _kimi(12, **_K3_GATE), 2048, drafts=3, replay=True),
        Model("qwen3.5-drift", "Qwen3.5, bf16 state", _QWEN3_5 | _BF16_STATE, gdn=True, bf16_state=True, drift=True),
    )
}
