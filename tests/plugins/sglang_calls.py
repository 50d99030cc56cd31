"""The calls that SGLang's back ends make."""

import torch

from kda_aot.compat import sglang as dialect
from kda_aot.plugins.sglang._prefill import their_gdn_extend

from .calls import PROMPTS, SIZE, SLOTS, call, dialect_call, gate_parameters, ints, ring, states
from .support import import_or_skip

_FLA = "sglang.kernels.ops.attention.fla"
_SPLITS, _COPIES = "attention.triton_gdn_fused_proj", "mamba.mamba_state_scatter_triton"


class TritonGDNKernel:
    """Our `extend` asks only for the name of its class."""


def _dialect_call(module, name, op, written=""):
    return dialect_call(f"sglang.kernels.ops.{module}:{name}", getattr(dialect, name), op, written)


def _prefill(make, **heads):
    return make.qkv(130, **heads) | {
        "self": None, "ssm_states": states(), "cache_indices": ints([5, 0]), "query_start_loc": ints(PROMPTS),
        "track_state": states(2), "track_chunk_idx": ints([1, 0]),
    }  # fmt: skip


def _pooled(self, ssm_states, cache_indices, query_start_loc, **others):
    pool = {"initial_state": ssm_states, "initial_state_indices": cache_indices, "cu_seqlens": query_start_loc}
    return others | pool | {"use_qk_l2norm_in_kernel": True}


def _kda_extend(**arguments):
    return import_or_skip(f"{_FLA}.kda").chunk_kda(**_pooled(**arguments))


def _gdn_extend(**arguments):
    def extend(track_state, track_chunk_idx, **others):
        return import_or_skip(f"{_FLA}.chunk").chunk_gated_delta_rule(**_pooled(**others))

    return their_gdn_extend(extend, **arguments)[0]


@call("sglang", "TritonKDAKernel.extend", "ssm_states track_state", theirs=_kda_extend)
def kda_chunk(make):
    gates = {"g": make(1, 130, 2, SIZE), "beta": make(1, 130, 2), "lower_bound": -5.0, "beta_is_raw": True}
    return _prefill(make) | gates | gate_parameters()


@call("sglang", "TritonGDNKernel.extend", "ssm_states track_state", theirs=_gdn_extend)
def gdn_chunk(make):
    gates = {"g": -0.1 * torch.rand(1, 130, 2), "beta": torch.rand(1, 130, 2)}
    return _prefill(make, key_heads=1) | gates | {"self": TritonGDNKernel()}


def jet_update(make, starts):
    tokens = starts[-1]
    return make.qkv(tokens) | {
        "g": -0.1 * torch.rand(1, tokens, 2), "beta": make(1, tokens, 2).sigmoid(), "initial_state_source": states(),
        "initial_state_indices": ints([5, 0, -1]), "cu_seqlens": ints(starts), "use_qk_l2norm_in_kernel": True,
    }  # fmt: skip


@call("sglang", "fused_recurrent_gated_delta_rule_update", "initial_state_source")
def jet_decode(make):
    return jet_update(make, [0, 1, 2, 3])


@call("sglang", "fused_recurrent_gated_delta_rule_update", "initial_state_source")
def jet_prompts(make):
    return jet_update(make, [0, 20, 21, 24])


def _decode(make, key_heads, channels):
    return gate_parameters(channels=channels) | {
        "mixed_qkv": make(3, (2 * key_heads + 2) * SIZE), "a": make(3, 2 * channels), "b": make(3, 2),
        "scale": SIZE**-0.5, "initial_state": states(), "out": make(3, 1, 2, SIZE),
        "ssm_state_indices": ints([5, 0, -1]), "use_qk_l2norm_in_kernel": True,
    }  # fmt: skip


@call("sglang", "fused_recurrent_kda_packed_decode")
def kda_decode(make):
    return _decode(make, 2, SIZE)


@call("sglang", "fused_recurrent_gated_delta_rule_packed_decode")
def gdn_decode(make):
    return _decode(make, 1, 1)


@call("sglang", "fused_sigmoid_gating_delta_rule_update", "initial_state_source intermediate_states_buffer")
def tree_drafts(make):
    return make.qkv(6) | gate_parameters() | {
        "a": make(6, 2 * SIZE), "b": make(6, 2), "softplus_beta": 1.0, "softplus_threshold": 20.0,
        "initial_state_source": states(), "initial_state_indices": ints([5, 0]), "use_qk_l2norm_in_kernel": True,
        "cu_seqlens": ints([0, 3, 6]), "is_kda": True, "lower_bound": -5.0, "disable_state_update": True,
        "intermediate_states_buffer": states(6).unflatten(0, (2, 3)), "intermediate_state_indices": ints([1, 0]),
        "cache_steps": 3, "retrieve_parent_token": ints([[-1, 0, 0], [-1, 0, 1]]),
    }  # fmt: skip


_RING = "d_cache k_cache g_cache"


@call("sglang", "fused_recurrent_linear_replayssm_decode", _RING)
def gdn_ring_decode(make):
    return gdn_decode(make) | ring(torch.float32) | {"write_pos": ints([15, 6, 0])}


@call("sglang", "fused_recurrent_linear_replayssm_decode", _RING)
def kda_ring_decode(make):
    gates = {"a": make(3, 2, SIZE), "dt_bias": gate_parameters()["dt_bias"].view(2, SIZE), "is_kda": True}
    cursor = {"write_pos": ints([3, 9, 0]), "force_flush": ints([1, 0, 0])}
    return kda_decode(make) | ring(torch.float32, 2, SIZE) | gates | cursor


def _token_log(make, names, *layers):
    shape = *layers, SLOTS, 2, 8
    parts = make(*shape, SIZE), make(*shape, SIZE), -0.1 * torch.rand(*shape, SIZE), torch.rand(shape)
    return dict(zip(names.split(), parts, strict=True))


_LOG = "replayssm_rawv replayssm_rawk replayssm_g replayssm_beta"


@call("sglang", "fused_sigmoid_gating_delta_rule_update", f"initial_state_source {_LOG}")
def logged_drafts(make):
    unused = dict.fromkeys(("intermediate_states_buffer", "retrieve_parent_token"))
    return tree_drafts(make) | unused | _token_log(make, _LOG) | {"cache_ring": True}


def _tracked(layers):
    return {
        "checkpoint_state": states(layers * SLOTS).unflatten(0, (layers, SLOTS)), "accept_lens": ints([3, 2, 1]),
        "mamba_track_indices": ints([1, 3, 4]), "mamba_steps_to_track": ints([1, -1, 0]), "null_block_id": -1,
    }  # fmt: skip


@call("sglang", "commit_kda_replayssm_spec_all_layers", "checkpoint_state")
def rerun_drafts(make):
    log = _token_log(make, "rawv_cache rawk_cache gk_cache beta_cache", 2)
    return _tracked(2) | log | {"ssm_state_indices": ints([5, 0, -1]), "max_cache_len": 8, "num_k_heads": 2}


def _circular(make, flushes, *residuals):
    records = ring(make.dtype)
    # SGLang keeps residuals only beside 16-bit records.
    lost = (None if make.dtype == torch.float32 else records[name].flip(2) / 512 for name in ("d_cache", "k_cache"))
    return records | dict(zip(residuals, lost, strict=True)) | {
        "replay_indices": ints([2, 7, 3]), "write_pos": ints([0, 0, 7, 1, 0, 0, 0, 5]),
        "cache_base": ints([0, 0, 12, 0, 0, 0, 0, 3]), "is_flush": ints([0] * 7 + [flushes]).to(torch.int8),
    }  # fmt: skip


@call("sglang", "gdn_replayssm_spec_decode", f"checkpoint_state {_RING}")
def circular_drafts(make):
    inputs = {name: x[0] for name, x in make.qkv(8, key_heads=1).items()} | {"a": make(8, 2), "b": make(8, 2)}
    return inputs | gate_parameters(channels=1) | _circular(make, 0, "rawv_cache", "rawk_cache") | {
        "checkpoint_state": states(), "beta_cache": None, "out": make(8, 2, SIZE), "max_cache_len": 16,
        "query_start_loc": ints([0, 4, 7, 8]), "ssm_state_indices": ints([5, 0, -1]), "max_spec_len": 4,
        "null_block_id": -1, "launch_mode": "verify",
    }  # fmt: skip


@_dialect_call(
    "attention.linear.gdn_replayssm_spec_decode", "commit_gdn_replayssm_circular", "ring_commit",
    "checkpoint_state write_pos cache_base is_flush",
)  # fmt: skip
def circular_commit(make):
    records = _circular(make, 1, "d_residual_cache", "k_residual_cache")
    records |= {name: x[None] for name, x in records.items() if name.endswith("_cache") and x is not None}
    return _tracked(1) | records | {"state_batch_indices": ints([5, 0, -1])}


@call("sglang", "commit_gdn_replayssm_circular", "checkpoint_state")
def circular_fold(make):
    return circular_commit(make)


@call("sglang", "kda_fused_decode", "conv_states ssm_states")
def fused_decode(make):
    return gate_parameters(3) | {f"w_{part}_t": 0.5 * torch.randn(4, 3 * SIZE) for part in "qkv"} | {
        "mixed_qkv": make(2, 9 * SIZE), "a": make(2, 3 * SIZE), "b": make(2, 3),
        "conv_states": make(SLOTS, 3, 9 * SIZE), "conv_bias": torch.randn(9 * SIZE), "onorm_g": make(2, 3 * SIZE),
        "onorm_weight": torch.randn(SIZE), "ssm_states": states(heads=3), "cache_indices": ints([5, 0]),
        "scale": SIZE**-0.5, "onorm_eps": 1e-5, "lower_bound": -5.0,
    }  # fmt: skip


@call("sglang", "causal_conv1d_fn", "conv_states", within="triton")
def kda_conv(make):
    return {
        "x": make(22, SIZE).t(), "weight": torch.randn(SIZE, 4), "bias": None, "conv_states": make.conv_pool(SIZE),
        "query_start_loc": ints([0, 20, 22]), "seq_lens_cpu": [20, 2], "cache_indices": ints([5, 0]),
        "has_initial_state": torch.tensor([False, True]),
    }  # fmt: skip


@call("sglang", "causal_conv1d_fn", "conv_states", within="srt")
def gdn_conv(make):
    return kda_conv(make) | {"conv_states": make(SLOTS, SIZE, 3)}


@call("sglang", "causal_conv1d_update", "conv_state intermediate_conv_window")
def conv_drafts(make):
    return {
        "x": make(2, 3, SIZE).mT, "conv_state": make.conv_pool(SIZE), "weight": torch.randn(SIZE, 4),
        "activation": "silu", "conv_state_indices": ints([5, 0]), "intermediate_conv_window": make(2, 3, 3, SIZE).mT,
        "intermediate_state_indices": ints([1, 0]),
    }  # fmt: skip


@_dialect_call("attention.linear.fused_gdn_gating", "fused_gdn_gating", "gate")
def gdn_gates(make):
    return gate_parameters(channels=1) | {"a": make(5, 2), "b": make(5, 2)}


@_dialect_call(_SPLITS, "fused_qkv_split_gdn_prefill", None)
def split(make):
    heads = {"num_q_heads": 1, "num_k_heads": 1, "num_v_heads": 2}
    return heads | {"mixed_qkv": make(5, 4 * SIZE), "head_q": SIZE, "head_k": SIZE, "head_v": SIZE}


@_dialect_call(_SPLITS, "fused_qkvzba_split_reshape_cat_contiguous", None)
def split_projections(make):
    sizes = {"num_heads_qk": 1, "num_heads_v": 2, "head_qk": SIZE, "head_v": SIZE}
    return sizes | {"mixed_qkvz": make(3, 6 * SIZE), "mixed_ba": make(3, 4)}


@_dialect_call(_SPLITS, "fused_qkvzba_causal_conv1d_update_contiguous", "conv_update", "conv_state")
def projections_and_conv(make):
    return {
        "mixed_qkvz": make(2, 6 * SIZE), "mixed_ba": make(2, 4), "conv_state": make(SLOTS, 4 * SIZE, 3),
        "conv_weight": make(4 * SIZE, 4), "conv_bias": None, "conv_state_indices": ints([5, 0]), "qkv_dim": 4 * SIZE,
        "v_dim": 2 * SIZE, "num_v_heads": 2, "head_v_dim": SIZE, "activation": "silu",
    }  # fmt: skip


@call("sglang", "rms_norm_gated")
def kda_norm(make):
    return {
        "x": make(1, 5, 2, SIZE),
        "g": make(5, 2, SIZE),
        "weight": make(SIZE),
        "bias": None,
        "activation": "sigmoid",
    }


@call("sglang", "layernorm_fn")
def gdn_norm(make):
    return {"x": make(10, SIZE), "weight": make(SIZE), "bias": None, "z": make(5, 4, SIZE)[:, 2:], "is_rms_norm": True}


def _tracking():
    return {
        "cache_indices": ints([5, 0, 1, -1, 2]), "mamba_track_mask": torch.tensor([True, True, False, True, True]),
        "mamba_track_indices": torch.tensor([3, 4, 6, 7, 7]), "batch_size": 4, "check_freed_slots": True,
    }  # fmt: skip


@_dialect_call(_COPIES, "track_mamba_states_if_needed", "copy_rows", "conv_states ssm_states")
def track(make):
    return _tracking() | {"conv_states": make(SLOTS, 3, SIZE), "ssm_states": states(heads=1)}


@_dialect_call(_COPIES, "track_mamba_states_all_layers", "copy_rows", "conv_states_pool ssm_states_pool")
def track_layers(make):
    pool = states(2 * SLOTS, 1).unflatten(0, (2, SLOTS))
    return _tracking() | {"conv_states_pool": make(2, SLOTS, 3, SIZE), "ssm_states_pool": pool}


def _accepted():
    return {"dst_indices_raw": ints([5, 0, 1, -1]), "step_indices_raw": torch.tensor([2, 0, -1, 1])}


def _windows(make):
    """Neighbouring steps share columns."""
    return make(2, SLOTS, SIZE, 3), make(2, 4, SIZE, 5).unfold(3, 3, 1).transpose(2, 3)


@call("sglang", "fused_mamba_state_scatter_with_mask", "dst")
def commit_states(make):
    pools = {"dst": torch.randn(2, SLOTS, 1, 8, SIZE), "src": torch.randn(2, 4, 3, 1, 8, SIZE)}
    return _accepted() | pools | {"src_indices_raw": ints([3, 2, 1, 0])}


@_dialect_call(_COPIES, "fused_conv_window_scatter_with_mask", "copy_rows", "dst")
def commit_windows(make):
    return _accepted() | dict(zip(("dst", "src"), _windows(make), strict=True))


@_dialect_call(_COPIES, "fused_conv_window_scatter_multi", "copy_rows", "pairs")
def commit_and_track_windows(make):
    make.dtype = torch.bfloat16  # the only one that SGLang's takes
    tracked = {"dst_indices2_raw": ints([2, 3, 4, 6]), "step_indices2_raw": torch.tensor([-1, 0, 1, -1])}
    return _accepted() | tracked | {"pairs": [_windows(make), _windows(make)]}


@_dialect_call("mamba.kda_prefill_track", "kda_track_conv_window", "copy_rows", "conv_pool")
def track_window(make):
    return {
        "conv_pool": make(SLOTS, 3, SIZE), "x": make(20, SIZE), "track_mode": ints([1, 0, 2]),
        "track_conv_start": ints([2, 5, 15]), "track_dst": ints([5, 1, 0]), "num_tokens": ints([18]),
    }  # fmt: skip


@_dialect_call("mamba.kda_prefill_track", "kda_track_ssm_state", "copy_rows", "ssm_pool")
def track_prefill(make):
    return {
        "ssm_pool": states(heads=1).to(make.dtype), "h_track": states(3, 1), "track_mode": ints([1, 0, 2]),
        "track_dst": ints([5, 1, 0]), "cache_indices": ints([2, 3, 4]),
    }  # fmt: skip
