"""Replay as several engines spell it: a ring decode from packed rows, and a log of raw tokens that a commit reruns."""

from torch import Tensor

from ..dispatch.ring import LogForm
from ..dispatch.tensors import require_tensor
from ..ops.replay import commit_log, decode_ring_packed
from ..options import Rule
from ..refusals import RefusedOption, RefusedValue
from ..ring_options import Cursor, Ring
from ._arguments import first_rows
from ._packed import one_slot_each

VERIFY_LOG = "replayssm_rawv", "replayssm_rawk", "replayssm_g", "replayssm_beta"  # in SGLang and FlashInfer alike


def decode_rows_on_ring(
    out: Tensor, qkv: Tensor, a: Tensor, b: Tensor, pool: Tensor, ring: Ring, slots: Tensor, write_pos: Tensor,
    flush: Tensor | None, rule: Rule, *, pad_slot: int, fills: bool,
) -> tuple[Tensor, Tensor]:  # fmt: skip
    """`out` is [batch, 1, value heads, V]. Returns it and the pool."""
    if require_tensor("out", out).ndim != 4 or out.shape[1] != 1:
        raise RefusedValue(f"out must have shape [batch, 1, value heads, V], not {list(out.shape)}")
    batch, rows = one_slot_each("ssm_state_indices", slots, pad_slot), slots.numel()
    cursor = Cursor(count=first_rows(require_tensor("write_pos", write_pos), rows), flush=first_rows(flush, rows))
    decode_ring_packed(qkv, a, b, pool, ring, out.squeeze(1), cursor=cursor, rule=rule, batch=batch, fills=fills)
    return out, pool


def token_log(
    names: tuple[str, str, str, str], v: Tensor | None, k: Tensor | None, g: Tensor | None, beta: Tensor | None
) -> tuple[Ring, LogForm]:
    """v and k as they came, with the activated gate and beta. `names` are the caller's for these four."""
    ring = Ring(
        updates=require_tensor(names[0], v), keys=require_tensor(names[1], k), gates=require_tensor(names[2], g)
    )
    return ring, LogForm(betas=require_tensor(names[3], beta), raw_keys=True)


def pad_slot_of(null_block_id: int) -> int:
    """The engines skip every slot up to this one."""
    if null_block_id not in (-1, 0):
        raise RefusedOption(f"kda-aot does not implement a null_block_id of {null_block_id}, but only -1 and 0")
    return null_block_id


def rerun_tokens(
    pools: Tensor, log: tuple[Ring, LogForm], slots: Tensor, counts: Tensor, tracking: tuple[Tensor | None, ...],
    normalize: bool, null_block_id: int, paths: Tensor | None = None, rows: Tensor | None = None,
) -> None:  # fmt: skip
    """Commit a `token_log`. `tracking` is the slots and steps of checkpoints, which count only if both are given."""
    sequences = slots.numel()
    commit_log(
        pools, *log, cursor=Cursor(count=first_rows(counts, sequences), rows=first_rows(rows, sequences)), slots=slots,
        pad_slot=pad_slot_of(null_block_id), rule=Rule(normalize_qk=bool(normalize)), paths=paths,
        checkpoints=tuple(first_rows(table, sequences) for table in tracking),
    )  # fmt: skip
