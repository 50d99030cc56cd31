"""The ring's ops on the engines' own forms of log. The dialects use them, and they are not public."""

from torch import Tensor

from ..dispatch.batch import split_batch
from ..dispatch.jobs.ring_commit import COMMIT_RING
from ..dispatch.jobs.ring_step import DECODE_RING_PACKED, VERIFY_RING
from ..dispatch.jobs.window_commit import WINDOW_COMMIT
from ..dispatch.ring import DEFAULT_CURSOR, NATIVE_FORM, LogForm, split_ring
from ..dispatch.rounding import advance_seed
from ..dispatch.rule import DEFAULT_RULE, split_rule
from ..dispatch.tensors import dense_like
from ..options import Batch, Rule
from ..ring_options import Cursor, Ring
from ..runtime import launcher

_Tables = tuple[Tensor | None, ...]


def decode_ring_packed(
    qkv: Tensor, g: Tensor, beta: Tensor, state: Tensor, ring: Ring, out: Tensor,
    *, cursor: Cursor, rule: Rule, batch: Batch, fills: bool,
) -> None:  # fmt: skip
    """`decode_ring` from rows of q|k|v. With `fills`, a token that fills the ring is no reason to flush."""
    ring_tensors, ring_settings = split_ring(ring, cursor, NATIVE_FORM)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    DECODE_RING_PACKED.run(
        (qkv, g, beta, state, out, *ring_tensors, *rule_tensors, *batch_tensors, None),
        (fills, *ring_settings, *rule_settings, *batch_settings),
    )


def verify_logging(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, state: Tensor, ring: Ring, form: LogForm,
    *, cursor: Cursor = DEFAULT_CURSOR, rule: Rule, batch: Batch, parents: Tensor | None = None,
    out: Tensor | None = None, rounding_seed: Tensor | None = None,
) -> Tensor:  # fmt: skip
    """`verify_ring`. In a tree, token t goes on from `parents[n, t]`, or from t - 1 if that is no earlier token."""
    if out is None:
        out = dense_like("v", v)
    ring_tensors, ring_settings = split_ring(ring, cursor, form)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    VERIFY_RING.run(
        (q, k, v, g, beta, state, out, *ring_tensors, *rule_tensors, *batch_tensors, parents, rounding_seed),
        (*ring_settings, *rule_settings, *batch_settings),
    )
    advance_seed(rounding_seed)
    return out


def commit_log(
    state: Tensor, ring: Ring, form: LogForm,
    *, cursor: Cursor, slots: Tensor | None, pad_slot: int, rule: Rule = DEFAULT_RULE, targets: Tensor | None = None,
    checkpoints: _Tables = (None, None), accepted: Tensor | None = None, paths: Tensor | None = None,
    addresses: _Tables = (None, None, None, None), rounding_seed: Tensor | None = None,
) -> None:  # fmt: skip
    """`commit_ring`.

    Args:
        rule: Normalises raw keys and activates raw gates. Its parameters list the heads of one layer after another.
        checkpoints: Slots and steps, each [sequences]. The state after that pending record, from 0, goes to that slot.
        accepted: [sequences]. With it, a step counts through only so many of the newest records.
        paths: [sequences, L], for a tree: the positions of the pending records.
        addresses: int64 [layers] for the state, updates, keys and gates, where layers are separate tensors of one
            layout. The tensors given are then the first layer's. Only kernels follow them, and they are trusted.
    """
    (ring_tensors, ring_settings), (rule_tensors, rule_settings) = split_ring(ring, cursor, form), split_rule(rule)
    COMMIT_RING.run(
        (state, *ring_tensors, slots, accepted, targets, *checkpoints, paths, *addresses, *rule_tensors, rounding_seed),
        (pad_slot, *ring_settings, *rule_settings),
    )
    advance_seed(rounding_seed)


def commit_windows(
    conv_state: Tensor, plan: Tensor, accepted: Tensor, slots: Tensor, starts: Tensor, drafts: int,
    *, requests: Tensor | None = None, block_table: Tensor | None = None, computed: Tensor | None = None,
    block_size: int | None = None, addresses: Tensor | None = None,
) -> None:  # fmt: skip
    """Roll convolution states of [slots, channels, history + drafts - 1] to the accepted tokens, as RecoverSSM does.

    `plan`, a contiguous int32 [4, sequences], receives what `commit_log` takes as count, targets and checkpoints.
    Slot 0 is padding. `addresses` is as for `commit_log`.
    """
    WINDOW_COMMIT.run(
        (conv_state, plan, addresses, slots, starts, accepted, requests, block_table, computed), (drafts, block_size)
    )


def follows_addresses(tensor: Tensor) -> bool:
    """Whether kernels serve this tensor's device. The CPU back end takes separate layers one at a time."""
    return not tensor.is_cpu or launcher.current().takes_cpu_tensors
