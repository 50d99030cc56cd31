"""FLA's KDA and Gated DeltaNet, for inference. Nothing is mutated, and states are [K, V] unless `state_v_first`.

Every option is a named parameter, since transformers drops the keywords that a signature lacks.
"""

from typing import Any

import torch
from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH
from ..ops.decode import decode, verify
from ..options import Batch, Rule
from ..refusals import RefusedOption, RefusedValue, refuse
from ._arguments import (
    PEER_CHUNK,
    by_batch,
    count_history_rows,
    count_sequences,
    cut_A_log,
    expect,
    make_rule,
    new_states,
    token_shape,
    transposed,
)
from ._chunked import prefill_from
from ._cp_context import prefill_in_context

__all__ = ["chunk_gated_delta_rule", "chunk_kda", "fused_recurrent_gated_delta_rule", "fused_recurrent_kda"]

Result = tuple[Tensor, Tensor | None]
_Inputs = tuple[Tensor, Tensor, Tensor, Tensor, Tensor]
_INPUT_NAMES = ("q", "k", "v", "g", "beta", "initial_state", "A_log", "dt_bias")


def chunk_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_gate_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    safe_gate: bool = False,
    lower_bound: float | None = None,
    disable_recompute: bool = False,
    return_intermediate_states: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    cp_context: object = None,
    use_graph: bool = False,
    max_num_seqs: int | None = None,
    *,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    chunk_size: int = PEER_CHUNK,
    transpose_state_layout: bool | None = None,
    **kwargs: Any,
) -> Result | tuple[Tensor, Tensor | None, Tensor]:
    """Prefill with a gate per key channel. A call on one rank can be captured, and the chunk size is the tuned one."""
    refuse(head_first=kwargs.get("head_first"))
    _check_chunk_size(chunk_size, (32, 64))
    if safe_gate and use_gate_in_kernel and lower_bound is None:
        raise RefusedValue("safe_gate with use_gate_in_kernel needs a lower_bound")
    rule = _rule(
        A_log, dt_bias, lower_bound, use_gate_in_kernel, use_beta_sigmoid_in_kernel, allow_neg_eigval,
        use_qk_l2norm_in_kernel, scale,
    )  # fmt: skip
    keys_first, inputs = _keys_first(state_v_first, transpose_state_layout), (q, k, v, g, beta)
    if cp_context is not None:
        unserved = {"use_graph": use_graph, "return_intermediate_states": return_intermediate_states}
        return _run_divided(inputs, initial_state, output_final_state, rule, cp_context, unserved)
    if not return_intermediate_states:
        return _run(inputs, initial_state, output_final_state, rule, cu_seqlens, keys_first, chunked=True)
    if chunk_size != PEER_CHUNK:
        raise RefusedOption(f"kda-aot does not implement return_intermediate_states with chunk_size={chunk_size}")
    count_sequences(q, cu_seqlens)
    rows = count_history_rows(q, cu_seqlens if cu_seqlens is None or cu_seqlens_cpu is None else cu_seqlens_cpu)
    history = new_states(rows, k, v, q.dtype, keys_first)
    out, final = _run(inputs, initial_state, output_final_state, rule, cu_seqlens, keys_first, True, history)
    return out, final, by_batch(history.mT if keys_first else history, len(q))


def fused_recurrent_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_gate_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    lower_bound: float | None = None,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    *,
    transpose_state_layout: bool | None = None,
    **kwargs: Any,
) -> Result:
    """`chunk_kda`, token by token."""
    refuse(head_first=kwargs.get("head_first"))
    rule = _rule(
        A_log, dt_bias, lower_bound, use_gate_in_kernel, use_beta_sigmoid_in_kernel, allow_neg_eigval,
        use_qk_l2norm_in_kernel, scale,
    )  # fmt: skip
    keys_first = _keys_first(state_v_first, transpose_state_layout)
    return _run((q, k, v, g, beta), initial_state, output_final_state, rule, cu_seqlens, keys_first, chunked=False)


def chunk_gated_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    chunk_indices: Tensor | None = None,
    cp_context: object = None,
    *,
    use_gate_in_kernel: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    chunk_size: int = PEER_CHUNK,
    transpose_state_layout: bool | None = None,
    **kwargs: Any,
) -> Result:
    """Prefill with a gate per head. Chunks are found on the device, and their size is the tuned one."""
    refuse(**{name: kwargs.get(name) for name in ("head_first", "return_intermediate_states")})
    _check_chunk_size(chunk_size, (16, 32, 64))
    expect(A_log is not None or not use_gate_in_kernel, "use_gate_in_kernel needs A_log")
    rule = _rule(
        A_log, dt_bias, None, use_gate_in_kernel, use_beta_sigmoid_in_kernel, allow_neg_eigval,
        use_qk_l2norm_in_kernel, scale,
    )  # fmt: skip
    keys_first = _keys_first(state_v_first, transpose_state_layout)
    if cp_context is not None:
        unserved = {"use_graph": kwargs.get("use_graph")}
        return _run_divided((q, k, v, g, beta), initial_state, output_final_state, rule, cp_context, unserved)
    return _run((q, k, v, g, beta), initial_state, output_final_state, rule, cu_seqlens, keys_first, chunked=True)


def fused_recurrent_gated_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    gk: Tensor | None = None,
    gv: Tensor | None = None,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_gate_in_kernel: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    *,
    transpose_state_layout: bool | None = None,
    **kwargs: Any,
) -> Result:
    """Token by token, with a decay per head (g), per key channel (gk), or none. Beta is 1 if absent."""
    refuse(gv=gv, head_first=kwargs.get("head_first"))
    if g is not None and gk is not None:
        raise RefusedOption("kda-aot does not implement gk together with g; pass their sum as gk")
    if use_gate_in_kernel and g is None:
        raise RefusedValue("use_gate_in_kernel activates g, which is None")
    rule = _rule(
        A_log, dt_bias, None, use_gate_in_kernel, use_beta_sigmoid_in_kernel, allow_neg_eigval,
        use_qk_l2norm_in_kernel, scale,
    )  # fmt: skip
    gate = g if g is not None else gk if gk is not None else _for_every_head(v, 0.0)
    inputs = q, k, v, gate, _for_every_head(v, 1.0) if beta is None else beta
    keys_first = _keys_first(state_v_first, transpose_state_layout)
    return _run(inputs, initial_state, output_final_state, rule, cu_seqlens, keys_first, chunked=False)


def _rule(
    A_log: Tensor | None,
    dt_bias: Tensor | None,
    lower_bound: float | None,
    raw_gate: bool,
    raw_beta: bool,
    double_beta: bool,
    normalize: bool,
    scale: float | None,
) -> Rule:
    if raw_gate and A_log is None and lower_bound is None:
        raise RefusedValue("use_gate_in_kernel needs A_log, unless the gate is bounded")
    if double_beta and not raw_beta:
        raise RefusedValue("allow_neg_eigval needs use_beta_sigmoid_in_kernel")
    return make_rule(
        A_log, dt_bias, lower_bound,
        raw_gate=raw_gate, raw_beta=raw_beta, double_beta=double_beta, normalize=normalize, scale=scale,
    )  # fmt: skip


def _keys_first(state_v_first: bool, transpose_state_layout: bool | None) -> bool:
    if state_v_first and transpose_state_layout is not None:
        raise RefusedValue("transpose_state_layout is the old name of state_v_first; pass only one of them")
    return not (state_v_first or transpose_state_layout)


def _check_chunk_size(chunk_size: int, allowed: tuple[int, ...]) -> None:
    if chunk_size not in allowed:
        raise RefusedValue(f"chunk_size must be one of {', '.join(map(str, allowed))}, not {chunk_size!r}")


def _for_every_head(v: Tensor, value: float) -> Tensor:
    shape = token_shape("v", v)[:3]
    return v.new_full((), value).expand(shape)


def _refuse_gradients(inputs: _Inputs, initial: Tensor | None, rule: Rule) -> None:
    if torch.is_grad_enabled():
        for name, tensor in zip(_INPUT_NAMES, (*inputs, initial, rule.A_log, rule.dt_bias), strict=True):
            if isinstance(tensor, Tensor) and tensor.requires_grad:
                raise RefusedOption(
                    f"kda-aot does not implement gradients, but {name} requires one; call it under torch.no_grad()"
                )


def _run_divided(
    inputs: _Inputs, initial: Tensor | None, wants_final: bool, rule: Rule, context: object, unserved: dict[str, Any]
) -> Result:
    """With `use_graph`, FLA's replays follow counts of ranks that are on the device. Ours are on the host."""
    refuse(**{f"{name} with cp_context": value for name, value in unserved.items()})
    _refuse_gradients(inputs, None, rule)
    native = "kda_aot.context_parallel_prefill has it"
    expect(initial is None, f"FLA takes no initial_state with cp_context; {native}")
    expect(not wants_final, f"FLA takes no output_final_state with cp_context; {native}")
    return prefill_in_context(inputs, cut_A_log(rule, inputs[2]), context), None


def _run(
    inputs: _Inputs,
    initial: Tensor | None,
    wants_final: bool,
    rule: Rule,
    cu_seqlens: Tensor | None,
    keys_first: bool,
    chunked: bool,
    history: Tensor | None = None,
) -> Result:
    _refuse_gradients(inputs, initial, rule)
    state = transposed("initial_state", initial) if keys_first else initial
    if chunked:
        out, final = prefill_from(*inputs, state, wants_final, rule, cu_seqlens, keys_first=keys_first, history=history)
    else:
        out, final = _decode_from(inputs, state, wants_final, rule, cu_seqlens, keys_first)
    return out, final.mT if keys_first and final is not None else final


def _decode_from(
    inputs: _Inputs, state: Tensor | None, wants_final: bool, rule: Rule, cu_seqlens: Tensor | None, keys_first: bool
) -> Result:
    batch = DEFAULT_BATCH if cu_seqlens is None else Batch(cu_seqlens=cu_seqlens)
    sequences, rule = count_sequences(inputs[0], cu_seqlens), cut_A_log(rule, inputs[2])
    if not wants_final:
        return verify(*inputs, state, None, rule=rule, batch=batch), None
    final = new_states(sequences, *inputs[1:3], keys_first=keys_first)
    return decode(*inputs, state, rule=rule, batch=batch, final_state=final), final
