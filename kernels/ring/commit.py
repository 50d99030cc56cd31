"""Committing the pending records to the states of every layer, one record at a time, in fp32:

    S = S e^g;   S += u k^T

state: [layers, slots, heads, V, K]    u: [layers, rows, heads, length, V]    k, g: likewise, with K channels

A log with betas holds v in place of u, which is then beta (v - S k). `rule` normalises a raw k, and `gate` names the
form of a raw g. A program owns BLOCK_V rows of one state, and stores them in the sequence's target slot. On the way it
may store a checkpoint in another. With `seed`, 16-bit states are rounded stochastically, each layer with its own noise.
"""

import triton
import triton.language as tl

from ..common.activations import exp, gate_parameters, inverse_norm, log_decay_in_form
from ..common.memory import FP32, admit_next_kernel, await_inputs, decode_float, fetch_float, present, widen, within
from ..common.states import load_state, state_offset, store_state
from ..common.tables import entry, wide_entry
from ..decode.rounding import rounded
from .cursors import find_pending, position
from .records import cells, head_offset


@triton.jit
def _layer_offset(tensor, spacing, layer, MULTIPLE: tl.constexpr):
    """In elements. Layers that are separate tensors have a table of their addresses."""
    offset = layer.to(tl.int64) * spacing.stride
    if present(spacing.addresses.ptr):
        distance = wide_entry(spacing.addresses, layer, True) - wide_entry(spacing.addresses, 0, True)
        offset = (distance >> tl.where(tensor.kind == FP32, 2, 1)) // MULTIPLE * MULTIPLE
    return offset


@triton.jit
def _fetch(records, offset, place, channels, mask):
    return fetch_float(records, offset + cells(records, place, channels), mask)


@triton.jit
def _place(ring, pending, paths, n, number, end):
    """The position of a record. In a tree, `paths` lists those that were accepted."""
    if present(paths.ptr):
        number = tl.minimum(tl.maximum(entry(paths, n, number, number < end, 0), 0), ring.length - 1)
    return position(ring, pending, number)


@triton.jit
def _fetch_record(ring, betas, offsets, place, wanted, channels, masks):
    return (
        _fetch(ring.updates, offsets[0], place, channels[0], masks[0] & wanted),
        _fetch(ring.keys, offsets[1], place, channels[1], masks[1] & wanted),
        _fetch(ring.gates, offsets[2], place, channels[1], masks[1] & wanted),
        tl.load(betas.ptr + offsets[3] + place * betas.record, wanted & present(betas.ptr), 0.0),
    )


@triton.jit
def _residual(records, offset, place, channels, mask):
    bits = tl.load(records.ptr + offset + cells(records, place, channels), mask, 0)
    return widen(bits, records.kind)


@triton.jit
def _is_slot(slot, batch, pool):
    return (slot >= 0) & (slot < pool.slots) & (slot != batch.pad_slot)


@triton.jit
def _store(pool, base, slot, head, tile, state, is_cell, seed, layer, ROUNDS: tl.constexpr):
    if ROUNDS:
        state = rounded(state, pool, seed, head, layer, *tile)
    store_state(pool, base + state_offset(pool, slot, head), *tile, state, is_cell)


@triton.jit
def _commit(
    pool, batch, ring, cursor, heads, group, form, layers, rule, gate, targets, checkpoints, paths, seed,
    K: tl.constexpr, V: tl.constexpr, MULTIPLE: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr, ROUNDS: tl.constexpr,
):  # fmt: skip
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    head, slot_number = state_number % heads, state_number // heads
    n, layer = slot_number % batch.sequences, slot_number // batch.sequences
    key_head, keys, values = head // group, tl.arange(0, BLOCK_K), part * BLOCK_V + tl.arange(0, BLOCK_V)
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, BLOCK_V)
    tile, is_cell = (values[:, None], keys[None, :]), is_value[:, None] & is_key[None, :]
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    base = _layer_offset(pool, layers.state, layer, MULTIPLE)
    checkpoint, step = entry(checkpoints.slots, n, 0, True, -1), entry(checkpoints.steps, n, 0, True, -1)
    accepted, target = entry(batch.accepted, n, 0, True, 0), entry(targets, n, 0, True, 0)
    slot, live, _, pending, flush = find_pending(batch, cursor, ring, n, pool.slots)
    target = tl.where(present(targets.ptr), target, slot)
    live &= _is_slot(target, batch, pool) | ~present(targets.ptr)
    stores = live & (flush | ~present(cursor.flush.ptr)) & ((pending.count > 0) | (target != slot))
    # The checkpoint follows record number `kept`. With `accepted`, its step counts through so many of the newest.
    kept = step.to(tl.int64) + tl.where(present(batch.accepted.ptr), pending.count - accepted.to(tl.int64), 0)
    keeps = live & _is_slot(checkpoint, batch, pool) & (step >= 0) & (kept >= 0) & (kept < pending.count)
    kept = tl.where(keeps, kept, -1).to(tl.int32)
    if stores | keeps:
        state = load_state(pool, base + state_offset(pool, slot, head), *tile, is_cell)
        rate, bias = gate_parameters(rule, layer * heads + head, keys, is_key)
        offsets = (
            head_offset(ring.updates, pending, head) + _layer_offset(ring.updates, layers.updates, layer, MULTIPLE),
            head_offset(ring.keys, pending, key_head) + _layer_offset(ring.keys, layers.keys, layer, MULTIPLE),
            head_offset(ring.gates, pending, head) + _layer_offset(ring.gates, layers.gates, layer, 1),
            head_offset(form.betas, pending, head) + layer * layers.betas,
        )
        end, channels, masks = tl.where(stores, pending.count, kept + 1), (values, keys), (is_value, is_key)
        place = _place(ring, pending, paths, n, end * 0, end)
        ahead = _fetch_record(ring, form.betas, offsets, place, end > 0, channels, masks)
        for number in tl.range(end, num_stages=1, disable_licm=ROUNDS):
            u, k = decode_float(ring.updates, ahead[0]), decode_float(ring.keys, ahead[1])
            g, beta = decode_float(ring.gates, ahead[2]), ahead[3]
            if present(form.key_residuals.ptr):
                first = head_offset(form.update_residuals, pending, head) + layer * layers.update_residuals
                u += _residual(form.update_residuals, first, place, values, is_value)
                first = head_offset(form.key_residuals, pending, key_head) + layer * layers.key_residuals
                k += _residual(form.key_residuals, first, place, keys, is_key)
            place = _place(ring, pending, paths, n, number + 1, end)
            ahead = _fetch_record(ring, form.betas, offsets, place, number + 1 < end, channels, masks)

            g = log_decay_in_form(g, rate, bias, rule, gate)
            k *= inverse_norm(tl.sum(k * k), rule)
            state *= exp(g)[None, :]
            if present(form.betas.ptr):
                u = beta * (u - tl.sum(state * k[None, :], 1))
            state += u[:, None] * k[None, :]
            if number == kept:
                _store(pool, base, checkpoint, head, tile, state, is_cell, seed, layer, ROUNDS)
        if stores:
            _store(pool, base, target, head, tile, state, is_cell, seed, layer, ROUNDS)


@triton.jit
def ring_commit(
    pool, batch, ring, cursor, heads, group, form, layers, rule, gate, targets, checkpoints, paths, seed,
    K: tl.constexpr, V: tl.constexpr, MULTIPLE: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    """Its loop fills the registers, so a branch for rounding would spill. A 16-bit pool has two copies instead."""
    # Triton 3.6 forgets the constants in a nested structure, unless that is assigned.
    ring, form = ring, form
    if pool.ptr.dtype.element_ty == tl.float32 or ~present(seed):
        _commit(
            pool, batch, ring, cursor, heads, group, form, layers, rule, gate, targets, checkpoints, paths, seed,
            K, V, MULTIPLE, BLOCK_K, BLOCK_V, DEPENDENT_LAUNCH, False,
        )  # fmt: skip
    else:
        _commit(
            pool, batch, ring, cursor, heads, group, form, layers, rule, gate, targets, checkpoints, paths, seed,
            K, V, MULTIPLE, BLOCK_K, BLOCK_V, DEPENDENT_LAUNCH, True,
        )  # fmt: skip
