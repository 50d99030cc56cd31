"""The forms of `recurrent_kda` that only read the pool from which they start."""

from dataclasses import replace

import torch
from torch import Tensor

from ...dispatch.ring import LogForm
from ...ops.copy_rows import copy_rows
from ...ops.decode import verify
from ...ops.prefill import prefill
from ...ops.replay import verify_logging
from ...options import Batch, Checkpoints, Rule
from ...refusals import RefusedValue, refuse
from ...ring_options import Ring
from .._arguments import count_sequences, first_rows, state_shape
from .checks import Inputs, require_floats, require_indices, require_room

_RAW_RECORDS = LogForm(raw_keys=True, raw_gates=True)


def verify_frozen(
    inputs: Inputs,
    pool: Tensor,
    corrections: Tensor | None,
    keys_and_gates: Tensor | None,
    drafts: int | None,
    rule: Rule,
    batch: Batch,
    out: Tensor | None,
) -> Tensor:
    """Writes no state. The caches have a row for each slot, and take each token's update, and its k and g as given."""
    q, _, v = inputs[:3]
    rows = state_shape("initial_state_source or initial_state", pool)[0]
    used = count_sequences(q, batch.cu_seqlens) if batch.slots is None else rows
    if corrections is None and keys_and_gates is None:
        return verify(*inputs, first_rows(pool, used), None, rule=rule, batch=batch, out=out)
    if corrections is None or keys_and_gates is None:
        raise RefusedValue("correction_cache and kg_cache go together, but one of them is None")
    (_, length, key_heads, keys), (heads, values) = q.shape, v.shape[2:]
    refuse(**{"kg_cache with grouped value heads": key_heads != heads})
    room = require_floats("correction_cache", corrections, q, rows, heads, None, values).shape[2]
    require_floats("kg_cache", keys_and_gates, q, rows, heads, room, 2 * keys)
    require_room("correction_cache", corrections, length if batch.cu_seqlens is None else 1 + (drafts or 0))
    raw_keys, raw_gates = first_rows(keys_and_gates, used).chunk(2, 3)
    ring = Ring(updates=first_rows(corrections, used), keys=raw_keys, gates=raw_gates)
    return verify_logging(*inputs, first_rows(pool, used), ring, _RAW_RECORDS, rule=rule, batch=batch, out=out)


def advance_between_pools(
    inputs: Inputs,
    source: Tensor,
    read: Tensor | None,
    sink: Tensor | None,
    rule: Rule,
    batch: Batch,
    out: Tensor,
    is_prefill: bool,
    checkpoints: Checkpoints | None,
) -> None:
    """Sequence n starts from `source[read[n]]`, and its state after token t goes to `sink[batch.slots[n, t]]`.

    A prefill has one slot for each sequence, which takes its last state.
    """
    q, _, v = inputs[:3]
    sequences, geometry = count_sequences(q, batch.cu_seqlens), (*v.shape[2:], q.shape[3])
    sink = require_floats("initial_state", sink, q, sequences if batch.slots is None else None, *geometry)
    source = require_floats("initial_state_source", source, q, None, *geometry)
    read = require_indices("initial_state_indices", first_rows(read, sequences), q, sequences)
    written = torch.arange(sequences, device=q.device) if batch.slots is None else batch.slots
    written = require_indices("ssm_state_indices", written[:, None] if written.ndim == 1 else written, q, None, None)
    steps = written.shape[1]
    states, read = sink.new_empty((sequences, steps, *geometry)), read.where(written[:, 0] >= 0, -1)
    batch = replace(batch, slots=read, accepted=None)
    if is_prefill:
        prefill(*inputs, source, rule=rule, batch=batch, final_state=states[:, 0], checkpoints=checkpoints, out=out)
    else:
        verify(*inputs, source, states, rule=rule, batch=batch, out=out)
    lengths = q.shape[1] if batch.cu_seqlens is None else batch.cu_seqlens.diff()[:, None]
    computed = (torch.arange(steps, device=q.device) < lengths) & ((read >= 0) & (read < len(source)))[:, None]
    copy_rows(states.flatten(0, 1), sink, written.flatten(), flags=computed.flatten())
