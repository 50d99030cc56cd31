"""Chunked prefill."""

from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH, split_batch
from ..dispatch.checkpoints import split_checkpoints
from ..dispatch.jobs.prefill import PREFILL
from ..dispatch.rule import DEFAULT_RULE, split_rule
from ..dispatch.tensors import dense_like
from ..options import Batch, Checkpoints, Rule


def prefill(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor | None = None,
    *,
    rule: Rule = DEFAULT_RULE,
    batch: Batch = DEFAULT_BATCH,
    final_state: Tensor | None = None,
    checkpoints: Checkpoints | None = None,
    history: Tensor | None = None,
    out: Tensor | None = None,
    workspace: Tensor | None = None,
    chunk_size: int | None = None,
) -> Tensor:
    """Run the delta rule over whole prompts, on tensor cores, and return the output.

    The leading axes `...` are [batch, tokens], or [tokens]: one sequence, or those of `batch.cu_seqlens`.
    Tensors may have any strides, and are bf16, fp16 or fp32. With fp16 inputs the state is multiplied in fp16, so its
    entries must stay within ±65504.

    Args:
        q, k: [..., key heads, K].
        v: [..., value heads, V]. Value head j reads key head j // (value heads / key heads).
        g: [..., value heads, K] for KDA, or [..., value heads] for Gated DeltaNet.
        beta: [..., value heads].
        state: [slots, value heads, V, K], updated in place unless `final_state` is given. None starts from zero.
            Pass a pool stored as [K, V] as `pool.transpose(-1, -2)`.
        final_state: [sequences, value heads, V, K]. Receives the final states, and leaves `state` unchanged.
        history: [rows, value heads, V, K] in q's dtype. Receives the state that enters each run of 64 tokens,
            sequence after sequence.
        out: Receives the output, shaped like v, in any float dtype. It may be v itself.
        workspace: Contiguous scratch memory. By default it comes from torch's allocator.
        chunk_size: 16, 32 or 64, to override the tuned one.
    """
    if out is None:
        out = dense_like("v", v)
    (rule_tensors, rule_settings), (batch_tensors, batch_settings) = split_rule(rule), split_batch(batch)
    cut_tensors, cut_settings = split_checkpoints(checkpoints)
    PREFILL.run(
        (q, k, v, g, beta, state, final_state, history, out, workspace, *cut_tensors, *rule_tensors, *batch_tensors),
        (chunk_size, *cut_settings, *rule_settings, *batch_settings),
    )
    return out
