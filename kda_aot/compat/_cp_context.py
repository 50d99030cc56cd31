"""FLA's `cp_context`, read as this rank's parts of a packed batch."""

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor

from ..dispatch.batch import count_sequences as count_table
from ..dispatch.operand import Operand
from ..dispatch.ranks import GroupRanks, Ranks
from ..dispatch.tensors import require_tensor
from ..ops._parts import Inputs, Part, check_inputs, prefill_parts
from ..options import Rule
from ..refusals import RefusedOption, RefusedType, RefusedValue, validating
from ._arguments import count_sequences, expect
from ._chunked import prefill_from


@torch.no_grad()
def prefill_in_context(inputs: Inputs, rule: Rule, context: Any) -> Tensor:
    """Every refusal comes before the exchange, so a plugin can still give the call back."""
    if not hasattr(context, "group") or not hasattr(context, "cu_seqlens"):
        raise RefusedType(f"cp_context must come from FLA's build_cp_context, not be a {type(context).__name__}")
    expect(context.cu_seqlens is not None, "cp_context needs cu_seqlens")
    q, k, v, g, beta = inputs
    if context.group is None:  # FLA's way to turn it off
        return prefill_from(q, k, v, g, beta, None, False, rule, context.cu_seqlens)[0]
    ranks = GroupRanks(context.group, "cp_context.group")
    count_sequences(q, context.cu_seqlens)
    parts = _parts(context, _bounds(context, q), ranks)
    check_inputs(inputs, rule)
    return prefill_parts(inputs, rule, parts, ranks)[0]


@validating()
def _bounds(context: Any, q: Tensor) -> list[int]:
    """Of this rank's sequences, from the copy on the host."""
    table, copy = context.cu_seqlens, getattr(context, "cu_seqlens_cpu", None)
    sequences = count_table(Operand.of("cp_context.cu_seqlens", table))
    if table.device != q.device:
        raise ValueError(f"cp_context.cu_seqlens is on {table.device}, but q is on {q.device}")
    copy = table if copy is None else require_tensor("cp_context.cu_seqlens_cpu", copy)
    if not copy.is_cpu:
        raise RefusedOption("kda-aot does not implement cp_context without cu_seqlens_cpu on the host")
    if count_table(Operand.of("cp_context.cu_seqlens_cpu", copy)) != sequences:
        raise ValueError(f"cp_context.cu_seqlens_cpu has {len(copy)} entries, but its cu_seqlens has {len(table)}")
    bounds, tokens = copy.tolist(), q.shape[1]
    if not sequences or (bounds[0], bounds[-1]) != (0, tokens) or any(end < start for start, end in pairwise(bounds)):
        raise ValueError(f"cp_context.cu_seqlens must rise from 0 to this rank's {tokens} tokens, not be {bounds}")
    return bounds


def _parts(context: Any, bounds: list[int], ranks: Ranks) -> list[Part]:
    layout, sequences = getattr(context, "layout", "contiguous"), len(bounds) - 1
    # `order` has, for each stretch of the whole batch in turn, its place among the gathered summaries.
    if layout == "contiguous":
        order, edges = list(range(ranks.size)), [0, sequences]
        suffix, earlier, ends_here = "", [context.pre_num_ranks], [context.is_last_rank]
    elif layout == "zigzag":  # the ranks' front parts, then their back parts from the last rank to the first
        order = [*range(0, 2 * ranks.size, 2), *range(2 * ranks.size - 1, 0, -2)]
        edges = [0, _count("front_num_seqs", context.front_num_seqs, range(1, sequences)), sequences]
        suffix, earlier, ends_here = "_by_part", context.pre_num_ranks_by_part, context.is_last_by_part
    else:
        raise RefusedOption(f"kda-aot does not implement cp_context with layout={layout!r}")

    parts = []
    for n, (first, last) in enumerate(pairwise(edges)):
        place = order.index(ranks.rank * len(earlier) + n)
        sources = order[place - _count(f"pre_num_ranks{suffix}", earlier[n], range(place + 1)) : place]
        parts.append(Part(bounds[first : last + 1], sources, not ends_here[n], context.cu_seqlens[first : last + 1]))
    return parts


def _count(name: str, value: object, allowed: range) -> int:
    if not isinstance(value, int) or value not in allowed:
        raise RefusedValue(f"cp_context.{name} must be from {allowed.start} to {allowed.stop - 1} here, not {value!r}")
    return value
