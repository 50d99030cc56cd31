"""The calls that vLLM's layers make."""

from functools import partial
from types import SimpleNamespace

import torch

from ..replay_calls import recover_context
from .calls import (
    DRAFT,
    GDN_CHANNELS,
    GDN_HEADS,
    GDN_KEY_HEADS,
    KDA_CHANNELS,
    KDA_HEADS,
    RING,
    SIZE,
    TAPS,
    Arguments,
    Replacement,
    conv_pool,
    conv_step,
    count,
    drafts_in,
    gate_parameters,
    gdn_decode,
    gdn_prompt,
    gdn_ring_decode,
    kda_norm,
    one_prompt,
    prompt_conv,
    qkv,
    random,
    slots,
    states,
)

_CONV_BLOCK = 8


def _conv(channels: int, tokens: int) -> Arguments:
    """With the table of blocks that vLLM's scheduler makes once for all layers."""
    blocks = count(-(-tokens // _CONV_BLOCK))
    owners = torch.zeros_like(blocks)
    table = {"tot": len(blocks), "mlist": owners, "mlist_len": len(blocks), "offsetlist": blocks}
    on_device = {"batch_ptr": owners, "token_chunk_offset_ptr": blocks}
    metadata = SimpleNamespace(nums_dict={_CONV_BLOCK: table | on_device}, **on_device)
    return prompt_conv(channels, tokens) | {"metadata": metadata}


def _conv_drafts(tokens: int) -> Arguments:
    rows = drafts_in(tokens)
    return conv_step(rows * DRAFT) | {
        "conv_state": conv_pool(rows, KDA_CHANNELS, TAPS - 2 + DRAFT), "conv_state_indices": slots(rows),
        "num_accepted_tokens": count(rows) % DRAFT + 1, "query_start_loc": count(0, rows * DRAFT + 1, DRAFT),
        "max_query_len": DRAFT,
    }  # fmt: skip


def _post_conv(tokens: int) -> Arguments:
    b, a = random(tokens, 2, GDN_HEADS).unbind(1)
    sizes = {"num_k_heads": GDN_KEY_HEADS, "head_k_dim": SIZE, "head_v_dim": SIZE}
    return gate_parameters(GDN_HEADS, 1) | sizes | {"conv_output": random(tokens, GDN_CHANNELS), "a": a, "b": b}


def _qwen_norm(tokens: int) -> Arguments:
    x, z = random(2, tokens * GDN_HEADS, SIZE)
    return {"x": x, "weight": random(SIZE), "bias": None, "eps": 1e-6, "z": z, "is_rms_norm": True}


def _qwen35_norm(quantises: bool, tokens: int) -> Arguments:
    width = GDN_HEADS * SIZE
    return {
        "x": random(tokens, width), "z": random(tokens, GDN_CHANNELS + width)[:, -width:], "weight": random(SIZE),
        "out": torch.empty(tokens, width, dtype=torch.float8_e4m3fn if quantises else torch.bfloat16), "eps": 1e-6,
        "num_v_heads": GDN_HEADS, "head_v_dim": SIZE, "norm_before_gate": True, "activation": "silu",
        "scale": torch.ones(1) if quantises else None,
    }  # fmt: skip


def _gather(tokens: int) -> Arguments:
    return {"state": states(tokens + 1), "indices": slots(tokens), "has_initial_state": slots(tokens) > 0}


def _raw_gates(tokens: int, g: str = "raw_g", beta: str = "raw_beta") -> Arguments:
    return {g: random(1, tokens, KDA_HEADS, SIZE), beta: random(1, tokens, KDA_HEADS), "lower_bound": -5.0}


def _kimi_decode(tokens: int) -> Arguments:
    pool = {"initial_state": states(tokens + 1), "state_indices": slots(tokens)}
    return gate_parameters() | _raw_gates(tokens) | pool | {"mixed_qkv": random(tokens, KDA_CHANNELS)}


def _fused_decode(tokens: int) -> Arguments:
    return gate_parameters() | _raw_gates(tokens) | {
        "x": random(tokens, KDA_CHANNELS), "weight": 0.3 * torch.randn(3, TAPS, KDA_HEADS * SIZE), "bias": None,
        "conv_state": conv_pool(tokens, KDA_CHANNELS), "state_indices": slots(tokens), "state": states(tokens + 1),
        "output_gate": random(tokens, KDA_HEADS, SIZE), "norm_weight": torch.randn(SIZE),
    }  # fmt: skip


def _drafts(tokens: int, heads: int = KDA_HEADS, key_heads: int = KDA_HEADS) -> Arguments:
    rows = drafts_in(tokens)
    return qkv(rows * DRAFT, heads, key_heads) | {
        "initial_state": states(rows * DRAFT + 1, heads), "cu_seqlens": count(0, rows * DRAFT + 1, DRAFT),
        "ssm_state_indices": slots(rows * DRAFT).view(rows, DRAFT), "num_accepted_tokens": count(rows) % DRAFT + 1,
    }  # fmt: skip


def _kimi_drafts(tokens: int) -> Arguments:
    return _drafts(tokens) | _raw_gates(drafts_in(tokens) * DRAFT) | gate_parameters()


def _glm_decode(tokens: int) -> Arguments:
    a_log, g_bias = gate_parameters().values()
    return qkv(tokens) | _raw_gates(tokens, "g", "beta") | {
        "initial_state": states(tokens + 1), "cu_seqlens": count(tokens + 1), "ssm_state_indices": slots(tokens),
        "a_log": a_log, "g_bias": g_bias, "sigmoid_beta": True, "compute_gate": True,
    }  # fmt: skip


def _activated_gates(tokens: int) -> Arguments:
    g, beta = -0.1 * torch.rand(1, tokens, KDA_HEADS, SIZE), torch.rand(1, tokens, KDA_HEADS)
    return {"g": g, "beta": beta, "use_qk_l2norm_in_kernel": True}


def _ling_gate(tokens: int) -> Arguments:
    A, g_bias = gate_parameters().values()
    return {"g": random(tokens, KDA_HEADS * SIZE), "A": A, "head_k_dim": SIZE, "g_bias": g_bias, "lower_bound": -5.0}


def _ling_decode(tokens: int) -> Arguments:
    pool = {"initial_state": states(tokens + 1), "ssm_state_indices": slots(tokens)}
    return qkv(tokens) | _activated_gates(tokens) | pool | {"cu_seqlens": count(tokens + 1)}


def _ling_drafts(tokens: int) -> Arguments:
    return _drafts(tokens) | _activated_gates(drafts_in(tokens) * DRAFT) | {"scale": SIZE**-0.5}


def _qwen_drafts(tokens: int) -> Arguments:
    a, b = random(2, drafts_in(tokens) * DRAFT, GDN_HEADS)
    gates = gate_parameters(GDN_HEADS, 1) | {"a": a, "b": b, "use_qk_l2norm_in_kernel": True}
    return _drafts(tokens, GDN_HEADS, GDN_KEY_HEADS) | gates


def _replayssm(tokens: int) -> Arguments:
    arguments = gdn_ring_decode(torch.float16, tokens)
    return arguments | {"is_flush": (arguments["write_pos"] == RING - 1).to(torch.int8)}


def _recover_commit(tokens: int, layers: int = 3) -> Arguments:
    rows = drafts_in(tokens)
    pools, (A_log, dt_bias) = [states(rows + 1) for _ in range(layers)], gate_parameters().values()
    return {
        "self": recover_context(pools, A_log, dt_bias, rows, DRAFT),
        "num_accepted_tokens": count(rows) % DRAFT + 1, "state_indices": slots(rows),
        "query_start_loc": count(0, rows * DRAFT + 1, DRAFT),
    }  # fmt: skip


def _recover_verify(tokens: int) -> Arguments:
    context, _, state_indices, starts = _recover_commit(tokens, layers=1).values()
    records = SimpleNamespace(correction=context.correction_caches[0], key_gate=context.kg_caches[0])
    return qkv(len(state_indices) * DRAFT) | _raw_gates(len(state_indices) * DRAFT) | gate_parameters() | {
        "checkpoint_state": context.checkpoints[0], "records": records, "query_start_loc": starts,
        "state_indices": state_indices, "spec_query_len": DRAFT,
    }  # fmt: skip


def _prompt(tokens: int, heads: int = KDA_HEADS) -> Arguments:
    return {"initial_state": states(1, heads), "output_final_state": True, "cu_seqlens": one_prompt(tokens)}


def _kimi_prefill(tokens: int) -> Arguments:
    gates = _raw_gates(tokens) | gate_parameters(bias="g_bias")
    return qkv(tokens) | _prompt(tokens) | gates | {"use_qk_l2norm_in_kernel": True}


def _glm_prefill(tokens: int) -> Arguments:
    arguments = _kimi_prefill(tokens)
    return {"beta": arguments.pop("raw_beta").float().sigmoid(), "safe_gate": True} | arguments


def _ling_prefill(tokens: int) -> Arguments:
    return qkv(tokens) | _prompt(tokens) | _activated_gates(tokens)


def _flashkda_prefill(tokens: int) -> Arguments:
    return qkv(tokens) | _raw_gates(tokens, "g", "beta") | gate_parameters() | {
        "initial_state": states(1), "cu_seqlens": one_prompt(tokens), "out": random(1, tokens, KDA_HEADS, SIZE),
        "final_state": states(1), "workspace": torch.empty(1 << 28, dtype=torch.uint8),
    }  # fmt: skip


REPLACEMENTS = (
    Replacement("Convolution, H=12", ":causal_conv1d_fn", partial(_conv, KDA_CHANNELS), ("x", "x")),
    Replacement("Convolution, H=96", ":causal_conv1d_fn", partial(_conv, 8 * KDA_CHANNELS), ("x", "x")),
    Replacement("Convolution step", ":causal_conv1d_update", conv_step),
    Replacement("Convolution of drafts", ":causal_conv1d_update", _conv_drafts),
    Replacement("Qwen's step after the convolution", ":fused_post_conv_prep", _post_conv, ("conv_output",) * 2),
    Replacement("KDA norm, H=12", ":rms_norm_gated", partial(kda_norm, KDA_HEADS), ("x", "x", "g")),
    Replacement("KDA norm, H=96", ":rms_norm_gated", partial(kda_norm, 8 * KDA_HEADS), ("x", "x", "g")),
    Replacement("Qwen3-Next's norm", ":layer_norm_fwd", _qwen_norm, ("x", "x", "z")),
    Replacement("Qwen3.5's norm", ":fused_gdn_gated_rms_norm", partial(_qwen35_norm, False), ("x", "z", "out")),
    Replacement("Qwen3.5's norm to fp8", ":fused_gdn_gated_rms_norm", partial(_qwen35_norm, True), ("x", "z", "out")),
    Replacement("State gather", ":gather_initial_states", _gather),
    Replacement("Kimi decode", ":fused_recurrent_kda_packed_decode", _kimi_decode, most_tokens=2048),
    Replacement("Kimi fused decode", ":fused_kda_decode", _fused_decode),
    Replacement("Kimi drafts", ".fused_recurrent:fused_recurrent_kda", _kimi_drafts),
    Replacement("GLM decode", ".kernels:fused_recurrent_kda", _glm_decode),
    Replacement("Ling's gate", ":fused_kda_gate", _ling_gate, ("g",) * 3),  # the result is fp32
    Replacement("Ling decode", ".kda:fused_recurrent_kda", _ling_decode, most_tokens=2048),
    Replacement("Ling drafts", ":fused_recurrent_kda_fwd", _ling_drafts),
    Replacement("Qwen decode", ":fused_recurrent_gated_delta_rule_packed_decode", gdn_decode),
    Replacement("Qwen drafts", ":fused_sigmoid_gating_delta_rule_update", _qwen_drafts),
    Replacement("Qwen's ReplaySSM", ":fused_recurrent_gated_delta_rule_replayssm", _replayssm, most_tokens=2048),
    Replacement("RecoverSSM's drafts", ":kda_recoverssm_verify", _recover_verify),
    Replacement("RecoverSSM's commit", "CommitContext.commit", _recover_commit),
    Replacement("FlashKDA prefill", ".kda:_flashkda_prefill", _flashkda_prefill),
    Replacement("Kimi's Triton prefill", ".chunk:chunk_kda_with_fused_gate", _kimi_prefill, compiles_slowly=True),
    Replacement("GLM's Triton prefill", ".kernels:chunk_kda_with_fused_gate", _glm_prefill, compiles_slowly=True),
    Replacement("Ling's Triton prefill", ":chunk_kda", _ling_prefill, compiles_slowly=True),
    Replacement(
        "Qwen's Triton prefill",
        ":chunk_gated_delta_rule",
        lambda tokens: gdn_prompt(tokens) | _prompt(tokens, GDN_HEADS),
        compiles_slowly=True,
    ),
)
