"""The checks of `commit_ring`."""

from typing import Any

from ...catalog.ring_commit import OP, Layers, Spacing, Tracking
from ...kernels.common.constants import GATE_FORMS
from ..batch import CheckedBatch
from ..call import Call, Job, View
from ..declaration import READ, reading, written_pool
from ..operand import Operand
from ..ring import RING_SETTINGS, check_ring, ring_tensors
from ..rounding import ROUNDING_SEED, RoundingDispatcher, check_seed
from ..rule import RULE_SETTINGS, RULE_TENSORS, check_rule
from ..structures import as_pool, as_table, pool_layout

_TABLES = "targets", "checkpoint_slots", "checkpoint_steps", "paths"
_ADDRESSES = "state_addresses", "update_addresses", "key_addresses", "gate_addresses"


def _check_batch(call: Call, state: Operand) -> CheckedBatch:
    slots, accepted, count = call.optional("slots"), call.optional("accepted"), call.required("cursor.count")
    sequences = (slots or count).require_shape(None, meaning="[sequences]").shape[0]
    batch = CheckedBatch(sequences, 0, 0, slots=slots, accepted=accepted, pad_slot=call.integer("pad_slot"))
    batch.check_pool(_first_layer(state))
    for table in filter(None, (slots, accepted, *map(call.optional, _TABLES[:3]))):
        batch.per_sequence(table)
    return batch


def _first_layer(state: Operand) -> Operand:
    return state._replace(shape=state.shape[-4:], strides=state.strides[-4:])


def _check(call: Call) -> Job:
    given = call.required("state").require_dtype()
    if given.rank not in (4, 5) or 0 in given.shape[-3:]:
        raise ValueError(
            f"state must have shape [slots, value heads, V, K], or layers of that, not {list(given.shape)}"
        )
    batch = _check_batch(call, given)
    ring, state = check_ring(call, given, batch), given if given.rank == 5 else given.unsqueeze(0)
    parts, tables, addresses = ring.parts, list(map(call.optional, _TABLES)), list(map(call.optional, _ADDRESSES))
    targets, checkpoint_slots, checkpoint_steps, paths = tables
    if paths is not None:
        batch.per_step(paths).require_shape(None, ring.length, meaning="[sequences, L]")
    layers = state.shape[0] if addresses[0] is None else addresses[0].elements
    for table in filter(None, addresses):
        table.require_dtype(["int64"]).require_shape(layers, meaning="[layers]")
    (heads, values, keys), key_heads = map(int, state.shape[2:]), int(parts.keys.shape[2])
    rule, seed = check_rule(call, layers * heads, parts.gates.shape[4], keys), check_seed(call)
    aligned = ring.is_aligned(with_gates=False) and pool_layout(state) == "vk"
    features = {"k": keys, "v": values, "layout": "vk" if aligned else "any", "state": state.dtype}

    def arguments() -> dict[str, Any]:
        strides = [0 if part is None else part.strides[0] for part in (state, *parts)]
        spacings = map(Spacing, strides[:4], map(as_table, addresses))
        return {
            "pool": as_pool(_first_layer(state)),
            "batch": batch.for_kernel(),
            "ring": ring.log(),
            "cursor": ring.cursors(),
            "heads": heads,
            "group": heads // key_heads,
            "form": ring.form(),
            "layers": Layers._make((*spacings, *strides[4:])),
            "layer_count": layers,
            "rule": rule.for_kernel(),
            "gate": GATE_FORMS[rule.settings.gate],
            "targets": as_table(targets),
            "checkpoints": Tracking(as_table(checkpoint_slots), as_table(checkpoint_steps)),
            "paths": as_table(paths),
            "seed": seed.address if seed else 0,
        }

    def on_cpu(view: View) -> None:
        from ...cpu.ring_commit import Routes, commit

        assert addresses[0] is None, "only kernels follow addresses"
        routes = Routes._make(map(view, tables))
        commit(view(state), ring.for_cpu(view), routes, rule.for_cpu(view), batch.for_cpu(view), view(seed))

    return Job(OP, features, heads, key_heads, batch.workload._replace(tokens=batch.sequences), arguments, on_cpu)


# With tables of addresses, the tensors are the first of several layers, which all have their layout.
COMMIT_RING = RoundingDispatcher(
    _check,
    {"state": written_pool("slots")}
    | ring_tensors(READ)
    | reading("slots", "accepted", *_TABLES, *_ADDRESSES)
    | RULE_TENSORS
    | ROUNDING_SEED,
    ("pad_slot", *RING_SETTINGS, *RULE_SETTINGS),
)
