"""The windows and trees of `causal_conv_update`."""

import pytest
import torch

from kda_aot import Batch, causal_conv_update, reference
from kda_aot.checks.cases.conv_update import links_of

from ..support.delta import assert_near, starts_of
from .test_conv import CHANNELS, OUT, make_conv

on_each_backend = pytest.mark.usefixtures("backend")
TREES = [[0, 0, 0, 1, 2, 2, 5], [0, 0, 1, 0, 3, 1, 0]]


@on_each_backend
@pytest.mark.parametrize(("width", "linked"), [(2, torch.int32), (4, torch.int64), (4, None)], ids=str)
def test_trees_in_place(width, linked):
    x, weight, bias, state = make_conv(2, 7, slots=2, width=width, channels=136)
    wanted = [reference.tree_conv(x[n], weight, bias, state[n], TREES[n], silu=True) for n in range(2)]
    last_inputs, windows = x[:, 1 - width :].mT.clone(), x.new_zeros(2, 7, 136, width - 1)
    links, parents = None, torch.tensor(TREES)
    if linked:
        links = torch.tensor([links_of(tree) for tree in TREES], dtype=linked).unbind(1)
        parents = torch.full((2, 7), -1, dtype=linked)
    causal_conv_update(x, weight, bias, state, silu=True, windows=windows, parents=parents, links=links, out=x)
    for n, (out, kept) in enumerate(wanted):
        assert_near(x[n], out, OUT)
        assert torch.equal(windows[n].double(), kept)
    assert parents.tolist() == TREES and torch.equal(state, last_inputs)


@on_each_backend
def test_the_windows_of_a_chain_may_slide_over_one_row():
    x, weight, bias, state = make_conv(2, 5, slots=2)
    columns, wanted = x.new_zeros(2, CHANNELS, 7), torch.cat([state[..., 1:], x.mT], -1)
    plain = causal_conv_update(x, weight, bias, state.clone())
    assert torch.equal(causal_conv_update(x, weight, bias, state, windows=columns.unfold(2, 3, 1).movedim(2, 1)), plain)
    assert torch.equal(columns, wanted)


@on_each_backend
def test_bad_parents_rows_and_lengths_fall_back_to_a_chain_and_write_nothing_astray():
    x, weight, bias, state = make_conv(12, slots=3)
    guarded, plain_state = x.new_zeros(4, 4, CHANNELS, 3), state.clone()
    batch = Batch(cu_seqlens=starts_of([5, 3, 3]), slots=torch.tensor([0, 1, -1]))
    _, kept = reference.tree_conv(x[:3], weight, bias, state[0], [0, 0, 1], silu=False)
    drafts = {"rows": torch.tensor([1, 2, 0]), "parents": torch.tensor([[5, -3, 2], [0, 0, 0], [0, 0, 0]])}
    out = causal_conv_update(x, weight, bias, state, batch=batch, windows=guarded[1:3], **drafts)
    assert torch.equal(out, causal_conv_update(x, weight, bias, plain_state, batch=batch))
    assert torch.equal(guarded[2, :3].double(), kept) and torch.equal(state, plain_state)
    guarded[2, :3] = 0
    assert not guarded.any()


def test_refusals():
    x, weight, bias, state = make_conv(2, 3, slots=2)
    before, windows, table = state.clone(), x.new_zeros(2, 3, CHANNELS, 3), torch.zeros(2, 3, dtype=torch.int32)
    sliding = x.new_zeros(2, CHANNELS, 5).unfold(2, 3, 1).movedim(2, 1)
    for message, options in {
        "need windows": {"parents": table},
        "windows must be bf16": {"windows": windows.float()},
        "windows must have shape": {"windows": windows[..., :2]},
        "windows has 2 steps": {"windows": windows[:, :2]},
        "parents has 2 steps": {"windows": windows, "parents": table[:, :2]},
        "windows is written to": {"windows": sliding, "parents": table},
        "parents must be a tensor": {"windows": windows, "links": (table, table)},
        "links must be a tuple": {"windows": windows, "links": table},
        "rows must have shape": {"windows": windows, "rows": table},
    }.items():
        with pytest.raises((TypeError, ValueError), match=message):
            causal_conv_update(x, weight, bias, state, **options)
    long, parents = x.new_zeros(2, 129, CHANNELS), table.new_zeros(2, 129)
    with pytest.raises(ValueError, match="limit of 128"):
        causal_conv_update(long, weight, bias, state, windows=x.new_zeros(2, 129, CHANNELS, 3), parents=parents)
    assert torch.equal(state, before)
