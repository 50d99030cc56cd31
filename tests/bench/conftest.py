import sys
from types import SimpleNamespace

import pytest
import torch

from kda_aot.bench import accuracy, decode_suites, peers, prefill_suites, prompts, steps
from kda_aot.compat import fla, flash_kda, vllm_kimi, vllm_qwen
from kda_aot.compat.flashinfer import gdn_decode, gdn_prefill, kda, kda_packed
from kda_aot.compat.sglang import fused as sglang_fused
from kda_aot.compat.sglang import gdn as sglang_gdn
from kda_aot.compat.sglang import recurrent as sglang_recurrent


def narrowed(layer):
    return layer._replace(heads=2, key_heads=2 if layer.key_heads == layer.heads else 1)


@pytest.fixture
def tiny(monkeypatch):
    """Every row keeps its name and its code, and takes two small heads and a few tokens."""

    def make_prompts(layer, lengths, device):
        return prompts.make_prompts(narrowed(layer), [min(length, 3) for length in lengths[:2]], device)

    def make_step(layer, sequences, *rest):
        return steps.make_step(narrowed(layer), min(sequences, 2), *rest)

    monkeypatch.setattr(prefill_suites, "make_prompts", make_prompts)
    monkeypatch.setattr(accuracy, "make_prompts", make_prompts)
    monkeypatch.setattr(decode_suites, "make_step", make_step)
    monkeypatch.setattr(decode_suites, "copies_needed", lambda traffic: 1)


def cudnn_kda(q, k, v, g, beta, *, a_log, dt_bias, gate_lower_bound, **options):
    assert g.dtype == beta.dtype == torch.float32
    gate = {"A_log": a_log, "dt_bias": dt_bias.flatten(), "lower_bound": gate_lower_bound, "use_gate_in_kernel": True}
    return fla.chunk_kda(*(x[None] for x in (q, k, v, g, beta)), state_v_first=True, **gate, **options)[0]


def cudnn_gdn(q, k, v, g, beta, **options):
    assert q.shape == k.shape == v.shape
    return fla.chunk_gated_delta_rule(*(x[None] for x in (q, k, v, g, beta)), state_v_first=True, **options)[0]


@pytest.fixture
def stand_ins(monkeypatch):
    """Our dialects take the peers' own arguments, so on the CPU they show whether each peer is called rightly."""
    modules = {
        "vllm._flashkda_C": flash_kda,
        "vllm._custom_ops": vllm_kimi,
        peers.VLLM_KDA: vllm_kimi,
        peers.VLLM_POST_CONV: vllm_qwen,
        f"{peers.VLLM_GDN}.fused_recurrent": vllm_qwen,
        f"{peers.VLLM_GDN}.fused_sigmoid_gating": vllm_qwen,
        peers.SGLANG_UPDATE: sglang_recurrent,
        "sglang.kernels.ops.attention.fla.fused_recurrent": SimpleNamespace(
            fused_recurrent_kda_packed_decode=sglang_recurrent.fused_recurrent_kda_packed_decode,
            fused_recurrent_gated_delta_rule_packed_decode=sglang_gdn.fused_recurrent_gated_delta_rule_packed_decode,
        ),
        peers.SGLANG_FUSED: sglang_fused,
        "fla.ops.kda": fla,
        "fla.ops.gated_delta_rule": fla,
        "flash_qla": fla,
        "flashinfer.gdn_prefill": gdn_prefill,
        "flashinfer.gdn_decode": gdn_decode,
        "flashinfer.kda_decode": SimpleNamespace(
            recurrent_kda=kda.recurrent_kda, fused_kda_decode=kda_packed.fused_kda_decode
        ),
        "cudnn.linear_attention.ops": SimpleNamespace(kimi_delta_attention=cudnn_kda, gated_delta_net=cudnn_gdn),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    flashkda = SimpleNamespace(fwd=flash_kda.fwd_with_workspace, get_workspace_size=flash_kda.get_workspace_size)
    monkeypatch.setattr(torch.ops, "_flashkda_C", flashkda, raising=False)
    peers._imports.cache_clear()
    yield
    peers._imports.cache_clear()
