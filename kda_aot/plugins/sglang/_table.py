"""Every hook into SGLang. A function for which we would need more launches than SGLang does is not hooked."""

from collections.abc import Iterator
from typing import Any

from ...compat import sglang as dialect
from .._engine import Engine
from .._hooks import Function, Group, Hook, Layer, Table, group, without_warm_up
from . import _jet, _prefill, _start_up
from ._prefill import CHUNK_TABLES, TRACKING

_LINEAR = "sglang.srt.layers.attention.linear"
KDA, GDN, KDA_GRAPH = f"{_LINEAR}.kda_backend", f"{_LINEAR}.gdn_backend", f"{_LINEAR}.kda_prefill_graph"
JET = "sglang.srt.models.jet_nemotron"
_ATTENTION, _MAMBA = "sglang.kernels.ops.attention", "sglang.kernels.ops.mamba"
_CONV = f"{_MAMBA}.causal_conv1d_triton"
_GDN_EXTEND = f"{_LINEAR}.kernels.gdn_triton:TritonGDNKernel.extend"


def _replay_groups(
    name: str, target: str, ours: Function, op: str, slower: bool = False, **options: Any
) -> Iterator[Group]:
    """The logs are SGLang's own, so each of these works beside SGLang's other replay kernels."""
    target = target if ":" in target else f"{target}:{ours.__name__}"
    for package in ("linear", "fla"):  # before 0.5.23, the latter
        yield group(name, Hook(f"{_ATTENTION}.{package}.{target}", ours, op, **options), slower=slower)


def _move_cursors(commit: Function, *, checkpoint_state: Any, **others: Any) -> None:
    """Given no layers, SGLang's commit launches only the kernel for the cursors. That one's signature varies."""
    commit(checkpoint_state=checkpoint_state[:0], **others)


def _ring_decode(place: str) -> Iterator[Group]:
    ours, at = dialect.fused_recurrent_linear_replayssm_decode, (f"{_LINEAR}.kernels.{place}",)
    return _replay_groups("ReplaySSM decode", "fused_recurrent_linear_replayssm", ours, "ring_decode", at=at)


def _common_groups(module: str) -> tuple[Group, ...]:
    update = dialect.fused_sigmoid_gating_delta_rule_update
    return (
        *(
            group(
                "drafts",
                Hook(
                    f"{_ATTENTION}.{package}.fused_sigmoid_gating_recurrent:{update.__name__}", update, "recurrent",
                    optional=("match_cutedsl_decode", "ring_indices"),
                ),
            )
            for package in ("linear", "fla")  # before 0.5.23, the latter
        ),
        group(
            "convolution step",
            Hook(f"{_CONV}:causal_conv1d_update", dialect.causal_conv1d_update, "conv_update", at=(module,)),
            slower=True,
        ),
        group(
            "state commit",
            Hook(
                f"{_MAMBA}.mamba_state_scatter_triton:fused_mamba_state_scatter_with_mask",
                dialect.fused_mamba_state_scatter_with_mask, "copy_rows", shared=True, optional=("src_indices_raw",),
            ),
        ),
    )  # fmt: skip


_KDA_GROUPS = (
    group(
        "prefill",
        Hook(
            f"{_LINEAR}.kernels.kda_triton:TritonKDAKernel.extend", _prefill.kda_extend, "prefill",
            optional=TRACKING + CHUNK_TABLES,
        ),
    ),
    # From a batch of 8, SGLang's is a CUDA kernel.
    group(
        "decode",
        Hook(
            f"{_ATTENTION}.fla.fused_recurrent:fused_recurrent_kda_packed_decode",
            dialect.fused_recurrent_kda_packed_decode, "recurrent", native=True,
        ),
    ),
    group(
        "fused decode",
        Hook(f"{_ATTENTION}.kda_fused_decode:kda_fused_decode", dialect.kda_fused_decode, "fused_decode", native=True),
    ),
    group(
        "convolution",
        Hook(f"{_CONV}:causal_conv1d_fn", dialect.causal_conv1d_fn, "conv", at=(KDA,), also_at=(KDA_GRAPH,)),
    ),
    group(
        "norm",
        Hook(f"{_ATTENTION}.fla.fused_norm_gate:rms_norm_gated", dialect.rms_norm_gated_in_place, "norm", shared=True),
        slower=True,
    ),
    *_common_groups(KDA),
    *_ring_decode("kda_triton"),
    *_replay_groups(
        "ReplaySSM commit", "kda_replayssm_spec_decode", dialect.commit_kda_replayssm_spec_all_layers, "ring_commit",
        optional=("ring_indices",),
    ),
    without_warm_up("prefill", f"{_ATTENTION}.fla.kda:precompile_k3_recompute_w_u_kernel", "prefill"),
)  # fmt: skip

_GDN_NORM = group(
    "norm", Hook(f"{_ATTENTION}.fla.layernorm_gated:layernorm_fn", dialect.layernorm_fn, "norm", shared=True)
)

_GDN_GROUPS = (
    group(
        "prefill",
        Hook(_GDN_EXTEND, _prefill.gdn_extend, "prefill", optional=TRACKING + CHUNK_TABLES),
        Hook(f"{GDN}:use_track_state_snapshot", _prefill.always_snapshot, "prefill", around=True),
    ),
    group(
        "prefill",
        Hook(
            _GDN_EXTEND, _prefill.gdn_extend_before_snapshots, "prefill", fallback=_prefill.their_gdn_extend,
            reads=(f"{GDN}:supports_track_state_snapshot",), declares=("supports_track_state_snapshot",),
        ),
    ),
    *(
        group(
            "FlashInfer prefill", Hook(target, _start_up.no_default_backend, "prefill", native=True, around=True),
            needs="prefill",
        )
        for target in (f"{_LINEAR}.selection:_gdn_prefill_default", f"{GDN}:flashinfer_gdn_prefill_default")
    ),
    group(
        "decode",
        Hook(
            f"{_ATTENTION}.fla.fused_recurrent:fused_recurrent_gated_delta_rule_packed_decode",
            dialect.fused_recurrent_gated_delta_rule_packed_decode, "recurrent",
        ),
    ),
    group(
        "convolution",
        Hook(
            "sglang.srt.layers.attention.mamba.causal_conv1d:causal_conv1d_fn", _prefill.gdn_causal_conv1d_fn, "conv",
            at=(GDN,), also_at=(f"{GDN}:causal_conv1d_fn_triton",), optional=("seq_lens_cpu", "block_table"),
        ),
    ),
    _GDN_NORM,
    *_common_groups(GDN),
    *_ring_decode("gdn_triton"),
    *_ring_decode("gdn_triton:fused_recurrent_gdn_replayssm_decode"),  # its name there before 1.0
    *_replay_groups(
        "ReplaySSM drafts", "gdn_replayssm_spec_decode", dialect.gdn_replayssm_spec_decode, "ring_verify", slower=True
    ),
    *_replay_groups(
        "ReplaySSM commit", "gdn_replayssm_spec_decode:commit_gdn_replayssm_circular", dialect.fold_circular_log,
        "ring_commit", slower=True, finish=_move_cursors,
    ),
)  # fmt: skip

_JET_GROUPS = (
    group(
        "prefill and decode",
        Hook(
            f"{_ATTENTION}.fla.fused_recurrent:fused_recurrent_gated_delta_rule_update",
            _jet.fused_recurrent_gated_delta_rule_update, "recurrent", at=(JET,),
        ),
    ),
    _GDN_NORM,
)  # fmt: skip

TABLE = Table(
    "sglang",
    releases=("0.5.23", "1.0.1"),
    layers=(
        Layer("KDA", f"{KDA}:KDAAttnBackend.__init__", _KDA_GROUPS),
        Layer("Gated DeltaNet", f"{GDN}:GDNAttnBackend.__init__", _GDN_GROUPS),
        Layer("Jet-Nemotron", f"{JET}:JetBlock.__init__", _JET_GROUPS),
    ),
)
HOOKS = TABLE.hooks()
ENGINE = Engine(TABLE, _start_up.is_batch_invariant)
