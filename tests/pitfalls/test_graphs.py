"""Graphs replayed after their lengths and slots were overwritten, and calls on two streams at once."""

import pytest
import torch

from kda_aot import Batch, decode, prefill
from kda_aot.catalog.registry import algorithms_of

from ..support.delta import expected, make_states, starts_of
from .checks import OUT, STATE, assert_heads_near, layer

pytestmark = pytest.mark.gpu
each_algorithm = pytest.mark.parametrize("algorithm", list(algorithms_of("prefill")))


def captured(call):
    """Capture fails if the call waits for the device or reads from it."""
    call()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        call()
    return graph.replay


@each_algorithm
def test_prefill_replays_with_new_lengths_and_slots(algorithm, pin_prefill):
    pin_prefill(algorithm)
    inputs, rule = layer(128, heads=2)
    pool, out = make_states(4, inputs), torch.empty_like(inputs.v)
    batch = Batch(cu_seqlens=starts_of([64, 64]), slots=torch.tensor([0, 1]))
    replay = captured(lambda: prefill(*inputs, pool, rule=rule, batch=batch, out=out))
    for lengths, slots, others in ([1, 127], [3, 0], [1, 2]), ([40, 0], [2, 1], [0, 1, 3]):
        batch.cu_seqlens.copy_(starts_of(lengths)), batch.slots.copy_(torch.tensor(slots)), out.fill_(torch.nan)
        before, wanted = pool.clone(), expected(inputs, rule, lengths, pool[slots])
        replay()
        assert_heads_near(out[: sum(lengths)], pool[slots], wanted)
        assert not out[sum(lengths) :].any() and torch.equal(pool[others], before[others])


@pytest.mark.parametrize("pad", [-1, 0])
def test_decode_replays_with_new_lengths_and_padded_slots(pad):
    with torch.device("cuda"):
        inputs, rule = layer(6, heads=2)
        pool, out, others = make_states(6, inputs), torch.empty_like(inputs.v), [0, 1, 2, 4]
        batch = Batch(cu_seqlens=starts_of([1] * 4), slots=torch.tensor([1, 2, 3, 4]), pad_slot=pad)
        replay = captured(lambda: decode(*inputs, pool, rule=rule, batch=batch, out=out))
        batch.cu_seqlens.copy_(starts_of([2, 1, 1, 1])), batch.slots.copy_(torch.tensor([3, 5, pad, pad]))
        before, wanted = pool.clone(), expected(inputs, rule, [2, 1], pool[[3, 5]])
        out.fill_(torch.nan)
        replay()
        assert_heads_near(out[:3], pool[[3, 5]], wanted, (OUT, STATE))
        assert not out[3:].any() and torch.equal(pool[others], before[others])


@each_algorithm
def test_two_streams_at_once_give_the_bits_of_one_after_the_other(algorithm, pin_prefill):
    pin_prefill(algorithm)
    requests = [layer(4097, heads=4) for _ in range(2)]

    def serve(inputs, rule):
        state = torch.zeros(1, 4, 128, 128)
        out = prefill(*inputs.between(0, -1), state, rule=rule)
        return out, decode(*inputs.between(-1, None), state, rule=rule), state

    wanted, streams = [serve(*request) for request in requests], [torch.cuda.Stream() for _ in requests]
    torch.cuda.synchronize()
    results = []
    for stream in streams:
        with torch.cuda.stream(stream):
            torch.cuda._sleep(50_000_000)  # so that both queues fill before either starts
    for n in [0, 1] * 8:
        with torch.cuda.stream(streams[n]):
            results.append((serve(*requests[n]), wanted[n]))
    torch.cuda.synchronize()
    assert all(all(map(torch.equal, *pair)) for pair in results)
