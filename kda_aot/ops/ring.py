"""Decode and verification that log each token in a ring, and write the state only now and then."""

from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH, split_batch
from ..dispatch.jobs.ring_step import DECODE_RING
from ..dispatch.ring import DEFAULT_CURSOR, NATIVE_FORM, split_ring
from ..dispatch.rounding import advance_seed
from ..dispatch.rule import DEFAULT_RULE, split_rule
from ..dispatch.tensors import dense_like
from ..options import Batch, Rule
from ..ring_options import Cursor, Ring
from .replay import commit_log, verify_logging


def decode_ring(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor,
    ring: Ring,
    *,
    cursor: Cursor,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    out: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> Tensor:
    """`decode` one token for each sequence, from its slot and its pending records, and return the output.

    The token is logged after those records, so the sequence's next count is one more. But where `cursor.flush` is set,
    or the token would fill the ring, the slot receives the whole state with the token in it, and the next count is 0.
    `rounding_seed` is as in `decode`, here and in the ring's other ops.
    """
    if out is None:
        out = dense_like("v", v)
    ring_tensors, ring_settings = split_ring(ring, cursor, NATIVE_FORM)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    DECODE_RING.run(
        (q, k, v, g, beta, state, out, *ring_tensors, *rule_tensors, *batch_tensors, rounding_seed),
        (False, *ring_settings, *rule_settings, *batch_settings),
    )
    advance_seed(rounding_seed)
    return out


def verify_ring(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor,
    ring: Ring,
    *,
    cursor: Cursor = DEFAULT_CURSOR,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    out: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> Tensor:
    """Decode draft tokens from each sequence's slot and its pending records, log them, and return the output.

    They are logged after those records, as far as the ring has room. To accept some, add their number to the count.
    Where `cursor.flush` is set, the slot also receives the records that were pending, so the start moves past them.
    """
    return verify_logging(
        q,
        k,
        v,
        g,
        beta,
        state,
        ring,
        NATIVE_FORM,
        cursor=cursor,
        rule=rule,
        batch=batch,
        out=out,
        rounding_seed=rounding_seed,
    )


def commit_ring(
    state: Tensor,
    ring: Ring,
    *,
    cursor: Cursor,
    batch: Batch = DEFAULT_BATCH,
    targets: Tensor | None = None,
    rounding_seed: Tensor | None = None,
) -> None:
    """Write each sequence's pending records to its slot. With `cursor.flush`, only where that is set.

    Args:
        state: [slots, value heads, V, K]. For all layers in one launch, it and the ring have a leading axis of layers.
        batch: Only its `slots` and `pad_slot` matter.
        targets: int32 or int64 [sequences]: slots that receive the states instead, as for a checkpoint. Where one is
            padding, nothing is written.
    """
    (_, slots, _, _), (pad_slot, _) = split_batch(batch)
    commit_log(
        state,
        ring,
        NATIVE_FORM,
        cursor=cursor,
        slots=slots,
        pad_slot=pad_slot,
        targets=targets,
        rounding_seed=rounding_seed,
    )
