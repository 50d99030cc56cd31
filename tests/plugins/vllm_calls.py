"""The calls that vLLM's layers make."""

from types import SimpleNamespace

import torch
import torch.nn.functional as F

from kda_aot.bench.replay_calls import recover_context
from kda_aot.compat.vllm_states import scatter_states, store_cache_checkpoints

from .calls import PROMPTS, SIZE, call, dialect_call, gate_parameters, ints, ring, states
from .support import import_or_skip


def _prefill(make, **heads):
    return make.qkv(130, **heads) | {
        "initial_state": states(2), "output_final_state": True, "cu_seqlens": ints(PROMPTS),
        "checkpoint_state": states(2), "checkpoint_offsets": ints([64, 0]),
    }  # fmt: skip


def _drafts(make, **heads):
    return make.qkv(6, **heads) | {
        "initial_state": states(), "cu_seqlens": ints([0, 3, 6]), "ssm_state_indices": ints([[1, 2, 3], [6, 5, 4]]),
        "num_accepted_tokens": ints([2, 3]),
    }  # fmt: skip


@call("vllm", "chunk_kda_with_fused_gate", "initial_state checkpoint_state", within="kimi")
def kimi_chunk(make):
    gates = {"raw_g": make(1, 130, 2, SIZE), "raw_beta": make(1, 130, 2), **gate_parameters(bias="g_bias")}
    return _prefill(make) | gates | {"use_qk_l2norm_in_kernel": True}


@call("vllm", "chunk_kda_with_fused_gate", "initial_state checkpoint_state", within="glm")
def glm_chunk(make):
    gates = {"raw_g": make(1, 130, 2, SIZE), "beta": torch.rand(1, 130, 2), **gate_parameters(bias="g_bias")}
    return _prefill(make) | gates | {"use_qk_l2norm_in_kernel": True, "safe_gate": True}


def _activated(tokens):
    return {"g": -0.1 * torch.rand(1, tokens, 2, SIZE), "beta": torch.rand(1, tokens, 2)}


@call("vllm", "chunk_kda", "initial_state checkpoint_state")
def ling_chunk(make):
    return _prefill(make) | _activated(130) | {"use_qk_l2norm_in_kernel": True, "safe_gate": True, "lower_bound": -5.0}


@call("vllm", "fused_recurrent_kda", within="flash_linear_attention")
def ling_decode(make):
    return make.qkv(3) | _activated(3) | {
        "initial_state": states(), "cu_seqlens": ints([0, 1, 2, 3]), "ssm_state_indices": ints([5, 1, 2]),
        "safe_gate": True, "lower_bound": -5.0,
    }  # fmt: skip


@call("vllm", "fused_recurrent_kda_fwd")
def ling_drafts(make):
    return _drafts(make) | _activated(6) | {"scale": SIZE**-0.5, "use_qk_l2norm_in_kernel": True}


@call("vllm", "fused_kda_gate")
def ling_gate(make):
    A, g_bias = gate_parameters().values()
    return {"g": make(5, 2 * SIZE), "A": A.view(1, 1, 2, 1), "head_k_dim": SIZE, "g_bias": g_bias, "lower_bound": -5.0}


@call("vllm", "chunk_gated_delta_rule", "initial_state checkpoint_state")
def qwen_chunk(make):
    arguments = _prefill(make, key_heads=1) | {"g": -0.1 * torch.rand(1, 130, 2), "beta": torch.rand(1, 130, 2)}
    return arguments | {name: F.normalize(arguments[name], dim=-1) for name in "qk"}


def _flashkda(q, k, v, g, beta, A_log, dt_bias, lower_bound, out, workspace, **tensors):
    import_or_skip("vllm._flashkda_C")
    kernels = torch.ops._flashkda_C
    workspace = workspace.new_empty(kernels.get_workspace_size(130, 2, 2))
    kernels.fwd(q, k, v, g, beta, SIZE**-0.5, out, workspace, A_log, dt_bias.view(-1, SIZE), lower_bound, **tensors)
    return out, tensors["final_state"]


@call("vllm", "_flashkda_prefill", "initial_state checkpoint_state", theirs=_flashkda)
def flashkda_prefill(make):
    return make.qkv(130) | gate_parameters() | {
        "g": make(1, 130, 2, SIZE), "beta": make(1, 130, 2), "lower_bound": -5.0, "initial_state": states(2),
        "cu_seqlens": ints(PROMPTS), "out": make(1, 130, 2, SIZE), "final_state": states(2),
        "workspace": torch.empty(2**26, dtype=torch.uint8), "checkpoint_state": states(2),
        "checkpoint_offsets": ints([48, 0]),
    }  # fmt: skip


@call("vllm", "fused_recurrent_kda", within="kimi")
def kimi_drafts(make):
    gates = {"raw_g": make(1, 6, 2, SIZE), "raw_beta": make(1, 6, 2), "lower_bound": -5.0}
    return _drafts(make) | gates | gate_parameters()


@call("vllm", "fused_recurrent_kda", within="glm")
def glm_drafts(make):
    a_log, g_bias = gate_parameters().values()
    gates = {"g": make(1, 6, 2, SIZE), "beta": make(1, 6, 2), "a_log": a_log, "g_bias": g_bias}
    return _drafts(make) | gates | {"sigmoid_beta": True, "compute_gate": True}


@call("vllm", "fused_sigmoid_gating_delta_rule_update")
def qwen_drafts(make):
    gates = {"a": make(6, 2), "b": make(6, 2), **gate_parameters(channels=1)}
    return _drafts(make, key_heads=1) | gates | {"use_qk_l2norm_in_kernel": True, "beta_scale": 2.0}


@call("vllm", "fused_recurrent_kda_packed_decode")
def kimi_decode(make):
    return gate_parameters() | {
        "mixed_qkv": make(3, 6 * SIZE), "raw_g": make(1, 3, 2, SIZE), "raw_beta": make(1, 3, 2), "lower_bound": None,
        "initial_state": states(), "state_indices": ints([5, 0, 2]),
    }  # fmt: skip


@call("vllm", "fused_recurrent_gated_delta_rule_packed_decode")
def qwen_decode(make):
    return gate_parameters(channels=1) | {
        "mixed_qkv": make(3, 4 * SIZE), "a": make(3, 2), "b": make(3, 2), "scale": SIZE**-0.5,
        "initial_state": states(), "out": make(3, 1, 2, SIZE), "ssm_state_indices": ints([5, 0, 2]),
        "use_qk_l2norm_in_kernel": True,
    }  # fmt: skip


@call("vllm", "fused_recurrent_gated_delta_rule_replayssm", "d_cache k_cache g_cache")
def qwen_ring_decode(make):
    cursor = {"write_pos": ints([9, 0, 4]), "is_flush": ints([0, 0, 1]).to(torch.int8)}
    return qwen_decode(make) | ring(torch.float32 if make.dtype == torch.float32 else torch.float16) | cursor


def _recover_context(layers):
    return recover_context([states() for _ in range(layers)], *gate_parameters().values(), rows=3, drafts=3)


@call("vllm", "kda_recoverssm_verify", "records.correction records.key_gate")
def recover_drafts(make):
    context = _recover_context(1)
    key_gate = context.kg_caches[0].to(make.dtype)
    return make.qkv(6) | gate_parameters() | {
        "raw_g": make(1, 6, 2, SIZE), "raw_beta": make(1, 6, 2), "lower_bound": -5.0, "checkpoint_state": states(),
        "records": SimpleNamespace(correction=context.correction_caches[0], key_gate=key_gate),
        "query_start_loc": ints([0, 3, 4, 6]), "state_indices": ints([5, 0, 2]), "spec_query_len": 3,
    }  # fmt: skip


@call("vllm", "KDARecoverSSMCommitContext.commit", "self.checkpoints self.conv_states")
def recover_commit(make):
    return {
        "self": _recover_context(2), "num_accepted_tokens": ints([1, 3, 2, 3]), "state_indices": ints([5, 0, 2]),
        "query_start_loc": ints([0, 3, 4, 6]), "request_indices": ints([3, 0, 1]), "mamba_block_size": 8,
        "block_table": ints([[0, 0], [7, 2], [0, 0], [5, 6]]), "num_computed_tokens": ints([0, 9, 0, 6]),
    }  # fmt: skip


@call("vllm", "fused_kda_decode", "conv_state state")
def fused_decode(make):
    return gate_parameters(12) | {
        "x": make(2, 36 * SIZE), "weight": 0.5 * torch.randn(3, 4, 12 * SIZE), "bias": None,
        "conv_state": make.conv_pool(36 * SIZE), "raw_g": make(1, 2, 12, SIZE), "raw_beta": make(1, 2, 12),
        "state_indices": ints([5, 2]), "state": states(heads=12), "lower_bound": -5.0,
        "output_gate": make(2, 12, SIZE), "norm_weight": torch.randn(SIZE),
    }  # fmt: skip


def _prompt_conv(make):
    return {
        "weight": torch.randn(3 * SIZE, 4), "bias": None, "conv_states": make.conv_pool(3 * SIZE),
        "query_start_loc": ints([0, 20, 22]), "cache_indices": ints([5, 2]),
        "has_initial_state": torch.tensor([False, True]),
    }  # fmt: skip


@call("vllm", "causal_conv1d_fn", "conv_states")
def conv(make):
    return _prompt_conv(make) | {"x": make(22, 3 * SIZE).t()}


@call("vllm", "causal_conv1d_update", "conv_state x")
def conv_drafts(make):
    return {
        "x": make(6, SIZE), "conv_state": make.conv_pool(SIZE, 5), "weight": torch.randn(SIZE, 4), "activation": "silu",
        "conv_state_indices": ints([5, 2]), "num_accepted_tokens": ints([2, 3]), "query_start_loc": ints([0, 3, 6]),
        "max_query_len": 3,
    }  # fmt: skip


@call("vllm", "fused_post_conv_prep")
def post_conv(make):
    return gate_parameters(channels=1) | {
        "conv_output": make(20, 4 * SIZE), "a": make(20, 2), "b": make(20, 2), "num_k_heads": 1, "head_k_dim": SIZE,
        "head_v_dim": SIZE, "output_g_exp": True,
    }  # fmt: skip


@call("vllm", "rms_norm_gated")
def kda_norm(make):
    return {
        "x": make(1, 5, 2, SIZE),
        "g": make(5, 2, SIZE),
        "weight": make(SIZE),
        "bias": None,
        "activation": "sigmoid",
    }


@call("vllm", "layer_norm_fwd", "out")
def qwen_norm(make):
    return {
        "x": make(5, 2 * SIZE), "weight": make(SIZE).expand(2, SIZE), "bias": None, "eps": 1e-6, "z": make(5, 2 * SIZE),
        "out": make(5, 2 * SIZE), "group_size": SIZE, "is_rms_norm": True, "activation": "silu",
    }  # fmt: skip


@call("vllm", "fused_gdn_gated_rms_norm", "out")
def qwen_fused_norm(make):
    x = make(5, 2 * SIZE)
    return {
        "x": x, "z": make(5, 6 * SIZE)[:, 4 * SIZE :], "weight": make(SIZE), "out": x, "eps": 1e-6, "num_v_heads": 2,
        "head_v_dim": SIZE, "norm_before_gate": True, "activation": "silu",
    }  # fmt: skip


@call("vllm", "fused_gdn_gated_rms_norm", "out")
def qwen_fp8_norm(make):
    out = torch.empty(5, 2 * SIZE, dtype=torch.float8_e4m3fn)
    return qwen_fused_norm(make) | {"out": out, "scale": torch.tensor([0.01])}


@call("vllm", "gather_initial_states")
def gather(make):
    return {"state": states(), "indices": ints([5, 0, 2]), "has_initial_state": torch.tensor([True, True, False])}


@dialect_call(
    "vllm.model_executor.layers.mamba.ops.scatter_states:scatter_states", scatter_states, "copy_rows", "state"
)
def scatter(make):
    return {"state": states().to(make.dtype), "src": states(3), "indices": ints([5, 0, 2])}


def _export(self, checkpoint, **tensors):
    store_cache_checkpoints(
        checkpoint.checkpoint_offsets, checkpoint.state_indices, state_len=self.state_len, **tensors
    )


@dialect_call(
    "vllm.model_executor.layers.mamba.checkpoint:MambaPrefillCheckpointExporter.export", _export, "copy_rows",
    "conv_state recurrent_state",
)  # fmt: skip
def export(make):
    checkpoint = SimpleNamespace(
        checkpoint_offsets=ints([16, 0, 2, 16]), state_indices=ints([5, 1, 2, 0]), offsets=None
    )
    return {
        "self": SimpleNamespace(state_len=3), "checkpoint": checkpoint, "raw_qkv": make(80, SIZE),
        "conv_state": make.conv_pool(SIZE, 5), "cu_seqlens": ints([0, 20, 40, 60, 80]),
        "recurrent_checkpoint": states(4, 1), "recurrent_state": states(heads=1), "recurrent_rows": ints([3, 2, 1, 0]),
    }  # fmt: skip
