"""Other projects' kernels, and which of them take part. Each does only if it can be imported."""

from collections.abc import Collection, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from ..runtime.library import LOGGER

FLASHKDA, FLA, VLLM, VLLM_CUDA = "FlashKDA", "FLA", "vLLM Triton", "vLLM CUDA"
SGLANG, SGLANG_CUDA = "SGLang", "SGLang CUDA"  # its packed decode chooses between Triton and CUDA by itself
FLASHINFER, FLASHQLA, CUDNN = "FlashInfer", "FlashQLA", "cuDNN"
FLASHINFER_UNSPLIT = "FlashInfer unsplit"
# After vLLM's one kernel that splits the projection, normalises q and k, and activates the gates.
VLLM_FLASHINFER, VLLM_FLASHQLA = "vLLM + FlashInfer", "vLLM + FlashQLA"
REPLAYSSM, RECOVERSSM, SGLANG_REPLAY = "vLLM ReplaySSM", "vLLM RecoverSSM", "SGLang ReplaySSM"
SGLANG_DRAFTS = "SGLang fused"

VLLM_KDA = "vllm.models.kimi_k3.nvidia.ops.third_party.kda"
VLLM_GDN = "vllm.third_party.flash_linear_attention.ops"
VLLM_POST_CONV = f"{VLLM_GDN}.fused_gdn_prefill_post_conv"
VLLM_RING, VLLM_RECOVER = f"{VLLM_GDN}.fused_recurrent_replayssm", "vllm.models.kimi_k3.nvidia.ops.recoverssm"
SGLANG_RING = "sglang.kernels.ops.attention.linear.fused_recurrent_linear_replayssm"
SGLANG_UPDATE = "sglang.kernels.ops.attention.linear.fused_sigmoid_gating_recurrent"
SGLANG_FUSED = "sglang.kernels.ops.attention.kda_fused_decode"
SGLANG_FUSED_VERIFY = "sglang.kernels.ops.attention.linear.fused_kda_conv_recurrent_verify"
SGLANG_NORM = "sglang.kernels.ops.attention.fla.fused_norm_gate"


class _Peer(NamedTuple):
    project: str  # as `--peer` names it
    modules: Sequence[str]


_PEERS = {
    FLASHKDA: _Peer("flashkda", ["vllm._flashkda_C"]),
    FLA: _Peer("fla", ["fla.ops.kda"]),
    VLLM: _Peer("vllm", [VLLM_KDA]),
    VLLM_CUDA: _Peer("vllm", ["vllm._custom_ops"]),
    SGLANG: _Peer("sglang", [SGLANG_UPDATE]),
    SGLANG_CUDA: _Peer("sglang", [SGLANG_FUSED]),
    SGLANG_DRAFTS: _Peer("sglang", [SGLANG_FUSED_VERIFY, SGLANG_NORM]),
    REPLAYSSM: _Peer("vllm", [VLLM_RING]),
    RECOVERSSM: _Peer("vllm", [VLLM_RECOVER]),
    SGLANG_REPLAY: _Peer("sglang", [SGLANG_RING]),
    FLASHINFER: _Peer("flashinfer", ["flashinfer.gdn_prefill"]),
    FLASHINFER_UNSPLIT: _Peer("flashinfer", ["flashinfer.gdn_prefill"]),
    VLLM_FLASHINFER: _Peer("flashinfer", ["flashinfer.gdn_prefill", VLLM_POST_CONV]),
    FLASHQLA: _Peer("flashqla", ["flash_qla"]),
    VLLM_FLASHQLA: _Peer("flashqla", ["flash_qla", VLLM_POST_CONV]),
    CUDNN: _Peer("cudnn", ["cudnn.linear_attention.ops"]),
}


def choose(usual: Sequence[str], reserves: Sequence[str], projects: Collection[str], all_peers: bool) -> list[str]:
    """Reserves take part if they are asked for, or if no other peer is there. No `projects` means any."""

    def present(peers: Sequence[str]) -> list[str]:
        return [peer for peer in peers if (not projects or _PEERS[peer].project in projects) and is_available(peer)]

    chosen = present(usual)
    return chosen + present(reserves) if all_peers or not chosen else chosen


def is_available(peer: str) -> bool:
    return all(map(_imports, _PEERS[peer].modules))


@cache
def _imports(module: str) -> bool:
    try:
        import_module(module)
    except Exception as error:  # FlashQLA raises ValueError on a GPU that it does not serve
        if not (isinstance(error, ModuleNotFoundError) and error.name == module.partition(".")[0]):
            LOGGER.warning("not timing %s, which is installed but cannot be imported: %r", module, error)
        return False
    return True
