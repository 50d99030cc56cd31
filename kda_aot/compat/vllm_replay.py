"""vLLM's ReplaySSM for Qwen and RecoverSSM for Kimi. States are [V, K], and slot 0 is padding."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..catalog.layers import VECTOR
from ..dispatch.ring import LogForm
from ..dispatch.tensors import require_tensor
from ..ops.replay import commit_log, commit_windows, follows_addresses, verify_logging
from ..options import Batch, Rule
from ..refusals import RefusedValue
from ..ring_options import Cursor, Ring
from ._arguments import NULL_BLOCK, first_rows, make_rule
from ._replay import decode_rows_on_ring

__all__ = ["fused_recurrent_gated_delta_rule_replayssm", "kda_recoverssm_commit", "kda_recoverssm_verify"]

_RECOVER = LogForm(raw_keys=True, raw_gates=True, by_position=True)


def fused_recurrent_gated_delta_rule_replayssm(
    mixed_qkv: Tensor,
    a: Tensor,
    b: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    scale: float,
    initial_state: Tensor,
    d_cache: Tensor,
    k_cache: Tensor,
    g_cache: Tensor,
    out: Tensor,
    ssm_state_indices: Tensor,
    write_pos: Tensor,
    is_flush: Tensor,
    use_qk_l2norm_in_kernel: bool = False,
    block_v: int | None = None,
    num_warps: int | None = None,
    num_stages: int | None = None,
    nk: int | None = None,
) -> tuple[Tensor, Tensor]:
    """One token for each row of [batch, q|k|v], on rings that start at 0. The last four only tune vLLM's kernel."""
    rule = make_rule(A_log, dt_bias, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale)
    return decode_rows_on_ring(
        out, mixed_qkv, a, b, initial_state, Ring(updates=d_cache, keys=k_cache, gates=g_cache), ssm_state_indices,
        write_pos, is_flush, rule, pad_slot=NULL_BLOCK, fills=True,
    )  # fmt: skip


def _records(correction: Tensor, key_gate: Tensor) -> Ring:
    if require_tensor("records.key_gate", key_gate).ndim != 4 or key_gate.shape[3] % 2:
        raise RefusedValue(f"records.key_gate must have shape [sequences, heads, Q, 2 * K], not {list(key_gate.shape)}")
    keys, gates = key_gate.chunk(2, 3)
    return Ring(updates=correction, keys=keys, gates=gates)


def _rule(A_log: Tensor, dt_bias: Tensor, lower_bound: float | None) -> Rule:
    return make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True)


def kda_recoverssm_verify(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    raw_g: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    lower_bound: float | None,
    checkpoint_state: Tensor,
    records: Any,
    query_start_loc: Tensor,
    state_indices: Tensor,
    spec_query_len: int,
    out: Tensor | None = None,
) -> Tensor:
    """Decode drafts from a pool that is only read. Sequence n logs in row n of `records.correction` and `.key_gate`."""
    return verify_logging(
        q, k, v, raw_g, raw_beta, checkpoint_state, _records(records.correction, records.key_gate), _RECOVER,
        rule=_rule(A_log, dt_bias, lower_bound), out=out,
        batch=Batch(cu_seqlens=query_start_loc, slots=state_indices, pad_slot=NULL_BLOCK),
    )  # fmt: skip


class _Layers(NamedTuple):
    """Those that one call of each op commits: the first one's tensors, and where the others are."""

    conv_state: Tensor
    state: Tensor
    ring: Ring
    rule: Rule
    conv_addresses: Tensor | None = None
    addresses: tuple[Tensor | None, ...] = (None, None, None, None)

    def commit_states(self, slots: Tensor, plan: Tensor) -> None:
        counts, targets, *checkpoints = plan.unbind()
        commit_log(
            self.state, self.ring, _RECOVER, cursor=Cursor(count=counts), slots=slots, pad_slot=NULL_BLOCK,
            rule=self.rule, targets=targets, checkpoints=tuple(checkpoints), addresses=self.addresses,
        )  # fmt: skip


def _require_alike(name: str, layers: Sequence[Tensor]) -> None:
    """The commit takes the distance between two layers for a whole number of vectors."""
    if len({(x.shape, x.stride(), x.dtype, x.device, x.data_ptr() % (VECTOR * x.itemsize)) for x in layers}) != 1:
        raise RefusedValue(f"the layers' {name} must have one shape, dtype, alignment and set of strides")


def _read_context(context: Any) -> list[_Layers]:
    names = "conv_states", "checkpoints", "correction_caches", "kg_caches"
    for name in names:
        _require_alike(name, getattr(context, name))
    tensors = zip(*(getattr(context, name) for name in names), context.A_log, context.dt_bias, strict=True)
    layers = [
        _Layers(conv, state, _records(correction, key_gate), _rule(A_log, dt_bias, context.lower_bound))
        for conv, state, correction, key_gate, A_log, dt_bias in tensors
    ]
    if follows_addresses(layers[0].state):
        rule = _rule(context.A_log.flatten(), context.dt_bias.flatten(), context.lower_bound)
        records = context.correction_cache_base_addrs, context.kg_cache_base_addrs, context.kg_cache_base_addrs
        addresses = context.state_base_addrs, *records
        layers = [layers[0]._replace(rule=rule, conv_addresses=context.conv_state_base_addrs, addresses=addresses)]
    # A commit of no sequences runs the second op's checks, before the first has written anything.
    nothing = layers[0].state.new_empty(5, 0, dtype=torch.int32)
    layers[0].commit_states(nothing[0], nothing[1:])
    return layers


def kda_recoverssm_commit(
    self: Any,
    num_accepted_tokens: Tensor,
    state_indices: Tensor,
    query_start_loc: Tensor,
    request_indices: Tensor | None = None,
    block_table: Tensor | None = None,
    num_computed_tokens: Tensor | None = None,
    mamba_block_size: int | None = None,
) -> None:
    """`KDARecoverSSMCommitContext.commit`: the accepted tokens go into every layer's two states, in two launches."""
    if (layers := getattr(self, "_kda_aot_layers", None)) is None:
        layers = self._kda_aot_layers = _read_context(self)
    sequences, rows = require_tensor("state_indices", state_indices).numel(), layers[0].ring.updates.shape[0]
    if sequences > rows:
        raise RefusedValue(f"state_indices has {sequences} sequences, but the records have only {rows} rows")
    plan = state_indices.new_empty((4, sequences), dtype=torch.int32)
    for some in layers:
        commit_windows(
            some.conv_state, plan, num_accepted_tokens, state_indices, query_start_loc, self.spec_query_len,
            requests=first_rows(request_indices, sequences), block_table=block_table, computed=num_computed_tokens,
            block_size=mamba_block_size, addresses=some.conv_addresses,
        )  # fmt: skip
        some.commit_states(state_indices, plan)
