"""The checks of `commit_windows`."""

from typing import Any

from ...catalog.entries import Workload
from ...catalog.window_commit import OP, Blocks, Requests
from ..call import Call, Job, View
from ..declaration import WRITTEN, reading, written_pool
from ..dispatcher import Dispatcher
from ..operand import INDEX_DTYPES, Operand
from ..structures import as_conv_state, as_table

_TABLES = "state_indices", "query_start_loc", "num_accepted_tokens"
_OPTIONAL_TABLES = "request_indices", "block_table", "num_computed_tokens"


def _indices(table: Operand, *shape: int | None, meaning: str) -> Operand:
    return table.require_dtype(INDEX_DTYPES).require_shape(*shape, meaning=meaning)


def _check(call: Call) -> Job:
    conv, drafts = call.required("conv_state").require_dtype(), call.integer("spec_query_len", least=1)
    if conv.require_shape(None, None, None, meaning="[slots, channels, columns]").require_near(2).shape[2] < drafts:
        raise ValueError(f"conv_state has {conv.shape[2]} columns, too few for drafts of {drafts} tokens")
    (slots, starts, accepted), (numbers, table, computed) = (
        map(call.required, _TABLES),
        map(call.optional, _OPTIONAL_TABLES),
    )
    sequences = _indices(slots, None, meaning="[sequences]").shape[0]
    _indices(starts, sequences + 1, meaning="[sequences + 1]")
    if numbers is not None:
        _indices(numbers, sequences, meaning="[sequences]")
    requests, width, size = _indices(accepted, None, meaning="[requests]").shape[0], 1, 1
    if len({table is None, computed is None, call.settings["mamba_block_size"] is None}) > 1:
        raise ValueError("block_table, num_computed_tokens and mamba_block_size go together")
    if table is not None and computed is not None:
        rows, width = _indices(table, None, None, meaning="[requests, blocks]").shape
        if not width:
            raise ValueError("block_table has no columns; it needs one for each block of a request")
        requests = min(requests, rows, _indices(computed, None, meaning="[requests]").shape[0])
        size = call.integer("mamba_block_size", least=drafts)
    plan, addresses = call.required("plan"), call.optional("addresses")
    assert plan.dtype == "int32" and plan.is_contiguous and plan.shape == (4, sequences)

    def arguments() -> dict[str, Any]:
        return {
            "conv": as_conv_state(conv),
            "addresses": as_table(addresses and addresses.require_dtype(["int64"])),
            "slots": as_table(slots),
            "starts": as_table(starts),
            "requests": Requests(as_table(numbers), as_table(accepted), as_table(computed), requests),
            "blocks": Blocks(as_table(table), width, size),
            "plan": plan.address,
            "sequences": sequences,
            "channels": conv.shape[1],
            "drafts": drafts,
            "layers": 1 if addresses is None else addresses.elements,
        }

    def on_cpu(view: View) -> None:
        from ...cpu.window_commit import commit_windows

        assert addresses is None, "only kernels follow addresses"
        tables = map(view, (conv, plan, slots, starts, accepted, numbers, table, computed))
        commit_windows(*tables, requests=requests, block_size=size, drafts=drafts)

    return Job(OP, {}, 1, 1, Workload(sequences, sequences), arguments, on_cpu)


WINDOW_COMMIT = Dispatcher(
    _check,
    {"conv_state": written_pool("state_indices"), "plan": WRITTEN} | reading("addresses", *_TABLES, *_OPTIONAL_TABLES),
    ("spec_query_len", "mamba_block_size"),
)
