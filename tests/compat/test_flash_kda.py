import pytest
import torch

from kda_aot.compat import flash_kda

from ..support.delta import assert_near
from .layer import CHUNKED, HEADS, Layer, assert_results, indices

on_each_backend = pytest.mark.usefixtures("backend")


@on_each_backend
@pytest.mark.parametrize("wants_final", [False, True])
def test_standalone(wants_final):
    layer = Layer([20, 3])
    state, final, out = layer.states(), layer.states() if wants_final else None, torch.empty_like(layer.v)
    before, (wanted, wanted_final) = state.clone(), layer.expected(state, scale=0.3)
    result = flash_kda.fwd(
        *layer.qkv, layer.raw_g, layer.raw_beta, 0.3, out, layer.A_log, layer.rule.dt_bias, layer.bound, state, final,
        layer.cu_seqlens.long(),
    )  # fmt: skip
    assert result is None and torch.equal(state, before)
    assert_near(out, wanted, CHUNKED[0])
    if wants_final:
        assert_near(final, wanted_final, CHUNKED[1])


@on_each_backend
def test_workspace_and_checkpoints_at_multiples_of_16():
    layer = Layer([20, 16, 10])
    final, saved, out = layer.states(), torch.full_like(layer.states(), 7.0), torch.empty_like(layer.v)
    workspace = torch.empty(flash_kda.get_workspace_size(46, HEADS, 3), dtype=torch.uint8)
    flash_kda.fwd_with_workspace(
        *layer.qkv, layer.raw_g, layer.raw_beta, 0.3, out, workspace, layer.A_log, layer.rule.dt_bias, layer.bound,
        layer.cu_seqlens, None, final, saved, indices([16, 16, 8]),
    )  # fmt: skip
    assert_results((out, final), layer.expected(scale=0.3), CHUNKED)
    assert_near(saved[0], layer.state_after(0, 16, None), CHUNKED[1])
    assert (saved[1:] == 7).all()


def test_the_workspace_never_shrinks_as_a_call_grows():
    sizes = [flash_kda.get_workspace_size(*counts) for counts in [(1, 1), (63, 1), (64, 1), (64, 12), (64, 12, 64)]]
    assert sizes == sorted(sizes) and sizes[0] < sizes[-1]


def test_a_bound_is_required():
    layer = Layer([2])
    with pytest.raises(ValueError, match="lower_bound"):
        flash_kda.fwd(*layer.qkv, layer.raw_g, layer.raw_beta, 0.3, layer.v, layer.A_log, layer.dt_bias, None)
