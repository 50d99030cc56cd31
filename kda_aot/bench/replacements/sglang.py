"""The calls that SGLang's back ends make."""

from functools import partial

import torch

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
    gdn_ring,
    gdn_ring_decode,
    kda_norm,
    one_prompt,
    prompt_conv,
    qkv,
    random,
    slots,
    states,
)

_LAYERS = 3  # a commit covers all of a model's at once
_JET_UPDATE = ":fused_recurrent_gated_delta_rule_update"


def _kda_conv(tokens: int) -> Arguments:
    return prompt_conv(KDA_CHANNELS, tokens) | {"seq_lens_cpu": [tokens]}


def _gdn_conv(tokens: int) -> Arguments:
    pool = random(2, GDN_CHANNELS, TAPS - 1)
    return prompt_conv(GDN_CHANNELS, tokens) | {"conv_states": pool, "seq_lens_cpu": [tokens]}


def _gdn_conv_step(tokens: int) -> Arguments:
    return conv_step(tokens) | {"conv_state": random(tokens + 1, KDA_CHANNELS, TAPS - 1)}


def _conv_drafts(tokens: int) -> Arguments:
    rows = drafts_in(tokens)
    return conv_step(rows) | {
        "x": random(rows, DRAFT, KDA_CHANNELS).mT, "intermediate_state_indices": count(rows),
        "intermediate_conv_window": random(rows, DRAFT, TAPS - 1, KDA_CHANNELS).mT,
    }  # fmt: skip


def _gdn_norm(tokens: int) -> Arguments:
    x, z = random(2, tokens * GDN_HEADS, SIZE)
    return {"x": x, "weight": random(SIZE), "bias": None, "z": z, "is_rms_norm": True}


def _accepted(rows: int) -> Arguments:
    return {"dst_indices_raw": count(rows), "step_indices_raw": count(rows) % DRAFT}


def _commit_states(tokens: int) -> Arguments:
    rows = drafts_in(tokens)
    source = states(_LAYERS * rows * DRAFT, 4).unflatten(0, (_LAYERS, rows, DRAFT))
    return _accepted(rows) | {"dst": source[:, :, 0].clone(), "src": source}


def _kda_decode(tokens: int) -> Arguments:
    return gate_parameters() | {
        "mixed_qkv": random(tokens, KDA_CHANNELS), "a": random(tokens, KDA_HEADS * SIZE), "scale": SIZE**-0.5,
        "b": random(tokens, KDA_HEADS), "initial_state": states(tokens + 1), "out": random(tokens, 1, KDA_HEADS, SIZE),
        "ssm_state_indices": slots(tokens), "use_qk_l2norm_in_kernel": True,
    }  # fmt: skip


def _fused_decode(tokens: int) -> Arguments:
    width = KDA_HEADS * SIZE
    return gate_parameters() | {f"w_{part}_t": 0.3 * torch.randn(TAPS, width) for part in "qkv"} | {
        "mixed_qkv": random(tokens, KDA_CHANNELS), "a": random(tokens, width), "b": random(tokens, KDA_HEADS),
        "conv_states": conv_pool(tokens, KDA_CHANNELS).mT, "conv_bias": torch.zeros(KDA_CHANNELS),
        "onorm_g": random(tokens, width), "onorm_weight": torch.randn(SIZE), "ssm_states": states(tokens + 1),
        "cache_indices": slots(tokens), "scale": SIZE**-0.5, "onorm_eps": 1e-5, "lower_bound": -5.0,
    }  # fmt: skip


def _drafts(tokens: int) -> Arguments:
    rows, tokens = drafts_in(tokens), drafts_in(tokens) * DRAFT
    return qkv(tokens) | gate_parameters() | {
        "a": random(tokens, KDA_HEADS * SIZE), "b": random(tokens, KDA_HEADS), "softplus_beta": 1.0,
        "softplus_threshold": 20.0, "initial_state_source": states(rows), "initial_state_indices": count(rows),
        "use_qk_l2norm_in_kernel": True, "cu_seqlens": count(0, tokens + 1, DRAFT), "is_kda": True, "lower_bound": -5.0,
        "disable_state_update": True, "intermediate_states_buffer": states(tokens).unflatten(0, (rows, DRAFT)),
        "intermediate_state_indices": count(rows), "cache_steps": DRAFT,
    }  # fmt: skip


def _token_log(*lead: int) -> list[torch.Tensor]:
    """v, k, g and beta."""
    shape = *lead, KDA_HEADS, 2 * DRAFT
    return [*random(2, *shape, SIZE), -torch.rand(*shape, SIZE), torch.rand(shape)]


def _logged_drafts(tokens: int) -> Arguments:
    names = (f"replayssm_{part}" for part in ("rawv", "rawk", "g", "beta"))
    log = dict(zip(names, _token_log(drafts_in(tokens)), strict=True))
    return _drafts(tokens) | log | {"cache_ring": True, "intermediate_states_buffer": None}


def _rerun(tokens: int) -> Arguments:
    rows, names = drafts_in(tokens), (f"{part}_cache" for part in ("rawv", "rawk", "gk", "beta"))
    return dict(zip(names, _token_log(_LAYERS, rows), strict=True)) | {
        "checkpoint_state": states(_LAYERS * rows).unflatten(0, (_LAYERS, rows)), "ssm_state_indices": count(rows),
        "accept_lens": count(rows) % DRAFT + 1, "max_cache_len": 2 * DRAFT, "num_k_heads": KDA_HEADS,
        "null_block_id": -1,
    }  # fmt: skip


def _circular_drafts(tokens: int) -> Arguments:
    rows, tokens = drafts_in(tokens), drafts_in(tokens) * DRAFT
    inputs = {name: x[0] for name, x in qkv(tokens, GDN_HEADS, GDN_KEY_HEADS).items()}
    return inputs | gate_parameters(GDN_HEADS, 1) | gdn_ring(rows, torch.bfloat16) | {
        "a": random(tokens, GDN_HEADS), "b": random(tokens, GDN_HEADS), "checkpoint_state": states(rows, GDN_HEADS),
        "rawv_cache": None, "rawk_cache": None, "beta_cache": None, "out": random(tokens, GDN_HEADS, SIZE),
        "query_start_loc": count(0, tokens + 1, DRAFT), "ssm_state_indices": count(rows), "replay_indices": count(rows),
        "write_pos": (count(rows) + 4) % (RING - 2 * DRAFT + 1), "cache_base": count(rows) % RING,
        "is_flush": torch.zeros(rows, dtype=torch.int8), "max_cache_len": RING, "max_spec_len": DRAFT,
        "null_block_id": -1, "launch_mode": "verify",
    }  # fmt: skip


def _circular_commit(tokens: int) -> Arguments:
    """Every request folds half a lap."""
    rows = drafts_in(tokens)
    layers = gdn_ring(_LAYERS * rows, torch.bfloat16) | {"checkpoint_state": states(_LAYERS * rows, GDN_HEADS)}
    return {name: x.unflatten(0, (_LAYERS, rows)) for name, x in layers.items()} | {
        "d_residual_cache": None, "k_residual_cache": None, "state_batch_indices": count(rows),
        "replay_indices": count(rows), "write_pos": torch.full((rows,), RING // 2, dtype=torch.int32),
        "cache_base": count(rows) % RING, "is_flush": torch.ones(rows, dtype=torch.int8),
        "accept_lens": count(rows) % DRAFT + 1,
    }  # fmt: skip


def _jet_update(is_prompt: bool, tokens: int) -> Arguments:
    """One function serves both."""
    rows = 1 if is_prompt else tokens
    return gdn_prompt(tokens) | {
        "initial_state_source": states(rows + 1, GDN_HEADS), "initial_state_indices": slots(rows),
        "cu_seqlens": one_prompt(tokens) if is_prompt else count(tokens + 1), "use_qk_l2norm_in_kernel": True,
    }  # fmt: skip


def _prompt(tokens: int, heads: int, kernel: str) -> Arguments:
    """The kernel's class keeps nothing that a prefill reads."""
    pool = {"ssm_states": states(2, heads), "cache_indices": slots(1)}
    return pool | {"self": type(kernel, (), {})(), "query_start_loc": one_prompt(tokens)}


def _kda_prefill(tokens: int) -> Arguments:
    gates = {"g": random(1, tokens, KDA_HEADS, SIZE), "beta": torch.rand(1, tokens, KDA_HEADS), "lower_bound": -5.0}
    return qkv(tokens) | gates | gate_parameters() | _prompt(tokens, KDA_HEADS, "TritonKDAKernel")


REPLACEMENTS = (
    Replacement("KDA convolution", "causal_conv1d_triton:causal_conv1d_fn", _kda_conv, ("x", "x")),
    Replacement("GDN convolution", ".causal_conv1d:causal_conv1d_fn", _gdn_conv, ("x", "x")),
    Replacement("KDA convolution step", ":causal_conv1d_update", conv_step),
    Replacement("GDN convolution step", ":causal_conv1d_update", _gdn_conv_step),
    Replacement("Convolution of drafts", ":causal_conv1d_update", _conv_drafts),
    Replacement("KDA norm", ":rms_norm_gated", partial(kda_norm, KDA_HEADS), ("x", "x", "g")),
    Replacement("GDN norm", ":layernorm_fn", _gdn_norm, ("x", "x", "z")),
    Replacement("State commit", ":fused_mamba_state_scatter_with_mask", _commit_states),
    Replacement("KDA decode", ":fused_recurrent_kda_packed_decode", _kda_decode),
    Replacement("KDA fused decode", ":kda_fused_decode", _fused_decode),
    Replacement("GDN decode", ":fused_recurrent_gated_delta_rule_packed_decode", gdn_decode, most_tokens=2048),
    Replacement("Drafts", ":fused_sigmoid_gating_delta_rule_update", _drafts),
    Replacement("ReplaySSM decode", "_replayssm_decode", partial(gdn_ring_decode, torch.float32), most_tokens=2048),
    Replacement("ReplaySSM's KDA drafts", ":fused_sigmoid_gating_delta_rule_update", _logged_drafts),
    Replacement("ReplaySSM's KDA commit", ":commit_kda_replayssm_spec_all_layers", _rerun),
    Replacement("ReplaySSM's GDN drafts", ":gdn_replayssm_spec_decode", _circular_drafts),
    Replacement(
        "ReplaySSM's GDN commit", ":commit_gdn_replayssm_circular", _circular_commit, restored=("write_pos", "is_flush")
    ),
    Replacement("Jet-Nemotron decode", _JET_UPDATE, partial(_jet_update, False), most_tokens=2048),
    Replacement("Jet-Nemotron prefill", _JET_UPDATE, partial(_jet_update, True)),
    Replacement("KDA prefill", ":TritonKDAKernel.extend", _kda_prefill, compiles_slowly=True),
    Replacement(
        "GDN prefill",
        ":TritonGDNKernel.extend",
        lambda tokens: gdn_prompt(tokens) | _prompt(tokens, GDN_HEADS, "TritonGDNKernel"),
        compiles_slowly=True,
    ),
)
