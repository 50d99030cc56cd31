"""Batch-invariant mode: a sequence's bits depend neither on its batch mates nor on cuts at multiples of 64."""

import pytest
import torch

from kda_aot import Batch, Checkpoints, decode, prefill
from kda_aot.dispatch.invariance import VARIABLE
from kda_aot.runtime.launcher import prepared_calls

from ..support.delta import make_states, starts_of
from .checks import layer


@pytest.fixture(autouse=True)
def _invariant(monkeypatch):
    monkeypatch.setenv(VARIABLE, "1")
    prepared_calls.clear()
    yield
    prepared_calls.clear()


def check_alone_and_among(op, lengths, n, heads):
    (inputs, rule), starts = layer(sum(lengths), heads), starts_of(lengths)
    states, (start, end) = make_states(len(lengths), inputs), starts[n : n + 2].tolist()
    state, alone = states[n : n + 1].clone(), Batch(cu_seqlens=starts_of([end - start]))
    out = op(*inputs.between(start, end), state, rule=rule, batch=alone)
    assert torch.equal(op(*inputs, states, rule=rule, batch=Batch(cu_seqlens=starts))[start:end], out)
    assert torch.equal(states[n], state[0])


def check_whole_and_cut(tokens, cut, heads):
    inputs, rule = layer(tokens, heads)
    whole = make_states(1, inputs)
    state = whole.clone()
    pieces = [prefill(*inputs.between(*span), state, rule=rule) for span in ((0, cut), (cut, tokens))]
    assert torch.equal(torch.cat(pieces), prefill(*inputs, whole, rule=rule))
    assert torch.equal(state, whole)


def test_a_prompt_alone_and_among_62(prefill_backend):
    mates = [n % 3 for n in range(6 if prefill_backend == "interpreter" else 62)]
    check_alone_and_among(prefill, [*mates[:5], 200, *mates[5:]], 5, heads=1)


def test_a_token_alone_and_among_62(backend):
    check_alone_and_among(decode, [1] * (7 if backend == "interpreter" else 63), 5, heads=1)


@pytest.mark.usefixtures("prefill_backend")
def test_a_prompt_whole_and_cut_at_128():
    check_whole_and_cut(200, 128, heads=1)


@pytest.mark.usefixtures("prefill_backend")
def test_a_run_resumed_from_a_checkpoint_equals_the_cold_one():
    inputs, rule = layer(130)
    cold, resumed = torch.zeros(2, 1, 1, 128, 128)
    out = prefill(*inputs, cold, rule=rule, checkpoints=Checkpoints(states=resumed, offsets=torch.tensor([128])))
    assert not torch.equal(resumed, resumed.bfloat16().float())
    assert torch.equal(prefill(*inputs.between(128, 130), resumed, rule=rule), out[128:])
    assert torch.equal(resumed, cold)


@pytest.mark.gpu
def test_long_prompts_on_the_plans_that_a_server_gets():
    """Few heads and many tokens are what would otherwise be split along the sequence, or take another plan."""
    with torch.device("cuda"):
        check_alone_and_among(prefill, [*[37] * 30, 4096, *[100] * 32], 30, heads=4)
        check_whole_and_cut(4096, 1088, heads=4)
        check_alone_and_among(decode, [1] * 256, 100, heads=12)
