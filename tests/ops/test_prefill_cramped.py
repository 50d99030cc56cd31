"""The forms that the portable prefill takes on AMD's GPUs with 32-lane waves, run by the interpreter."""

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.catalog.targets import TARGETS
from kda_aot.reference import recurrence
from kda_aot.runtime.launcher import using

from ..pitfalls.test_conditioning import with_repeats
from ..support.delta import BF16, PREFILL_TOLERANCE, assert_near, expected, make_layer, make_states, starts_of
from ..support.interpreter import InterpreterLauncher

TOLERANCE = PREFILL_TOLERANCE[BF16]


@pytest.mark.parametrize("layout", ["vk", "kv", "any"])
def test_history_checkpoints_and_a_stepwise_chunk_in_the_interpreter(monkeypatch, layout):
    monkeypatch.setattr("tests.support.interpreter.TARGET", TARGETS["gfx1100"])
    lengths, size = [200, 0, 30], 32
    inputs, rule = with_repeats(*make_layer(sum(lengths), heads=1, keys=size), (64, 96))

    def pool(tensor):
        if layout == "any":
            return tensor.new_empty(*tensor.shape, 2)[..., 0].copy_(tensor)
        return tensor.mT.contiguous().mT if layout == "kv" else tensor

    state, saved = pool(make_states(3, inputs)), pool(torch.zeros(3, 1, size, size))
    history = pool(torch.full((6, 1, size, size), 7.0, dtype=BF16))
    entering = [recurrence(*inputs.between(0, end), state[0], rule)[1] for end in (0, 64, 128, 192)]
    entering.append(state[2].double())
    outputs, final = expected(inputs, rule, lengths, state)
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor([2, -1, -1]), unit=64)
    with using(launcher := InterpreterLauncher()):
        batch = Batch(cu_seqlens=starts_of(lengths))
        out = prefill(*inputs, state, rule=rule, batch=batch, history=history, checkpoints=checkpoints)
    assert "prefill_scan" in launcher.launched
    assert_near(out, outputs, TOLERANCE)
    assert_near(state, final, TOLERANCE)
    assert_near(history[:5], torch.stack(entering), TOLERANCE)
    assert_near(saved[0], entering[2], TOLERANCE)
    assert (history[5] == 7).all()
