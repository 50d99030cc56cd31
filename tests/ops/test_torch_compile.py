"""`torch.compile(fullgraph=True)` gives the results and the side effects of the eager calls."""

import pytest
import torch

import kda_aot
from kda_aot import Batch, Checkpoints, Cursor, Ring, Rule

from ..support.delta import make_layer, make_states, starts_of
from ..support.warm import printed_by

HEADS, SIZE = 2, 128


def layer(x, g, beta, a_log, weight, pool, conv_pool, drafts, saved, starts, slots, scale):
    rule = Rule(gate="bounded", A_log=a_log, lower_bound=-5.0, beta="sigmoid", normalize_qk=True, scale=scale)
    prompts, steps = Batch(cu_seqlens=starts, slots=slots), Batch(slots=slots)
    mixed = kda_aot.causal_conv(x, weight, None, conv_pool, batch=prompts, silu=True, out=torch.empty_like(x))
    q, k, v = mixed.unflatten(1, (3, HEADS, SIZE)).unbind(1)
    checkpoints = Checkpoints(states=saved, offsets=slots * 0 + 16)
    out = kda_aot.prefill(q, k, v, g, beta, pool, rule=rule, batch=prompts, checkpoints=checkpoints)
    after_prefill = kda_aot.gather_states(pool, slots)
    token = kda_aot.causal_conv_update(x[:2], weight, None, conv_pool, batch=steps, silu=True)
    packed = kda_aot.decode_packed(token, g[:2], beta[:2], pool, rule=rule, batch=steps)
    fused = kda_aot.decode_fused(x[2:4], g[2:4], beta[2:4], pool, conv_pool, weight, rule=rule, batch=steps)
    verified = kda_aot.verify(q[:2], k[:2], v[:2], g[:2], beta[:2], pool, drafts, rule=rule, batch=steps)
    decoded = kda_aot.decode(q[:2], k[:2], v[:2], g[:2], beta[:2], pool, rule=rule, batch=steps)
    ring = Ring(**{name: pool.new_zeros(4, HEADS, 4, SIZE) for name in ("updates", "keys", "gates")})
    on_ring = q[:2], k[:2], v[:2], g[:2], beta[:2], pool, ring
    verified += kda_aot.verify_ring(*on_ring, rule=rule, batch=steps)
    decoded += kda_aot.decode_ring(*on_ring, cursor=Cursor(count=slots * 0 + 1), rule=rule, batch=steps)
    kda_aot.commit_ring(pool, ring, cursor=Cursor(count=slots * 0 + 2), batch=steps)
    gates = kda_aot.chunk_cumsum(kda_aot.activate_gate(g, rule)[None], 16)
    return kda_aot.gated_rms_norm(out, kda_aot.l2norm(v)), after_prefill, packed, fused, verified, decoded, gates


def arguments(tokens):
    inputs, rule = make_layer(tokens, HEADS, SIZE)
    x, weight = torch.cat([part.flatten(1) for part in inputs[:3]], 1), torch.randn(3 * HEADS * SIZE, 4)
    pools = make_states(4, inputs), torch.randn(4, 3 * HEADS * SIZE, 3).bfloat16()
    kept = make_states(2, inputs), make_states(2, inputs)
    return (
        x,
        inputs.g,
        inputs.beta,
        rule.A_log,
        weight,
        *pools,
        *kept,
        starts_of([20, tokens - 20]),
        torch.tensor([3, 1]),
    )


@pytest.mark.parametrize(
    ("device", "compiler"), [("cpu", "aot_eager"), pytest.param("cuda", "inductor", marks=pytest.mark.gpu)]
)
def test_a_compiled_layer_equals_the_eager_one(device, compiler):
    run_apart(f"compare({device!r}, {compiler!r})")


def test_only_what_a_call_writes_is_declared_written():
    run_apart("compare_broadcast_inputs()")


def run_apart(call):
    """Tracing imports Triton for compiling, after which a process cannot interpret kernels."""
    printed_by(f"from {__name__} import *; {call}")


def compare(device, compiler):
    compiled = torch.compile(layer, fullgraph=True, backend=compiler)
    for tokens, scale in [(40, 0.1), (53, 0.2)]:  # the second makes lengths and scale symbolic
        eager_arguments = [tensor.to(device) for tensor in arguments(tokens)]
        compiled_arguments = [tensor.clone() for tensor in eager_arguments]
        wanted, results = layer(*eager_arguments, scale), compiled(*compiled_arguments, scale)
        for actual, expected in zip((*results, *compiled_arguments), (*wanted, *eager_arguments), strict=True):
            assert torch.equal(actual, expected)


def drafting(q, k, v, g, beta, x, weight, prefix, tree, pool, drafts, final, conv_pool, windows, parents, links):
    """`prefix` and `tree` are only read. `pool` is written by `commit`, and `parents` from `links`."""
    inputs = q, k, v, g, beta
    return (
        kda_aot.prefill(*inputs, prefix, final_state=final),
        kda_aot.decode(*inputs, prefix, final_state=final),
        kda_aot.gather_states(prefix, tree[0]),
        kda_aot.verify(*inputs, prefix, drafts, parents=tree),
        kda_aot.causal_conv_update(x, weight, None, conv_pool, windows=windows, parents=tree),
        kda_aot.causal_conv_update(x, weight, None, conv_pool, windows=windows, parents=parents, links=links),
        kda_aot.verify(*inputs, pool, drafts, parents=parents, commit=True),
    )


def compare_broadcast_inputs():
    inputs, _ = make_layer((2, 3), heads=1, keys=16, gate="log")
    prefix, tree = make_states(1, inputs).expand(2, -1, -1, -1), torch.tensor([0, 0, 1]).expand(2, -1)
    read = *inputs, torch.randn(2, 3, 8), torch.randn(8, 4), prefix, tree
    links = torch.tensor([[1, -1, -1]] * 2), torch.tensor([[-1, 2, -1]] * 2)
    states = make_states(2, inputs), torch.zeros(2, 3, 1, 16, 16), make_states(2, inputs)
    eager = *states, torch.randn(2, 8, 3), torch.zeros(2, 3, 8, 3), torch.full((2, 3), -1)
    traced = [tensor.clone() for tensor in eager]
    wanted = drafting(*read, *eager, links)
    results = torch.compile(drafting, fullgraph=True, backend="aot_eager")(*read, *traced, links)
    for actual, expected in zip((*results, *traced), (*wanted, *eager), strict=True):
        assert torch.equal(actual, expected)


def test_eager_calls_load_neither_the_tracer_nor_triton():
    program = """
import sys, torch, kda_aot
x = torch.randn(3, 1, 16)
for _ in range(3):
    kda_aot.prefill(x, x.clone(), x.clone(), -x.abs(), x[..., 0])
print([name for name in ("torch._dynamo", "triton", "kda_aot.dispatch.traced") if name in sys.modules])
"""
    assert printed_by(program) == "[]\n"
