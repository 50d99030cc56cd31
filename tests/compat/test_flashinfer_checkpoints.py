import pytest
import torch

from ..support.delta import BF16, FP32, assert_near
from .layer import CHUNKED, Layer, assert_results, indices
from .test_flashinfer_gdn import prompts
from .test_flashinfer_kda import changed, recurrent

on_each_backend = pytest.mark.usefixtures("backend")


def every(period, states, starts, rows=None):
    return {
        "checkpoint_every_n_tokens": period, "state_checkpoints": states, "checkpoint_cu_starts": indices(starts),
        "checkpoint_state_indices": rows and indices(rows),
    }  # fmt: skip


def assert_states(found, layer, wanted):
    """`wanted` has the first token, the last and the initial state of each."""
    for state, (start, end, initial) in zip(found, wanted, strict=True):
        assert_near(state, layer.state_after(start, end, initial), CHUNKED[1])


def test_gdn_keeps_the_state_after_each_period():
    layer, prefill = prompts([128, 63, 70])
    kept, zero = layer.states(4), torch.zeros_like(layer.states()[0])
    before = kept.clone()
    assert_near(prefill(**every(64, kept, [0, 2, 2, 3]))[None], layer.expected()[0], CHUNKED[0])
    assert_states(kept[:3], layer, [(0, 64, zero), (0, 128, zero), (191, 255, zero)])
    assert changed(kept, before) == [0, 1, 2]


def test_gdn_pages_count_from_the_start_of_the_request(backend, request):
    """The first request fills the page that it starts from. The second is new, and the third at a page's end."""
    layer, prefill = prompts([70, 64, 2])
    pool = layer.states(7)
    before, starts = pool.clone(), pool[[4, 0, 6]]
    starts[1] = 0
    out, _ = prefill(
        initial_state=pool, output_final_state=True, output_state=pool, state_indices=indices([4, -1, 6]),
        output_state_indices=indices([1, -1, 3]), prefix_lens=torch.tensor([125, 0, 64]),
        **every(64, pool, [0, 3, 4], [4, -1, 1, 2, 3]),
    )  # fmt: skip
    wanted_out, wanted = layer.expected(starts)
    assert_results((out[None], pool[[1, 2, 3]]), (wanted_out, wanted), CHUNKED)
    assert_states(pool[[4]], layer, [(0, 3, starts[0])])
    assert changed(pool, before) == [1, 2, 3, 4]
    if backend == "interpreter":  # which runs blocks in turn, and so could not show a race for that page
        assert "gather" in request.getfixturevalue("interpreted").launched


@on_each_backend
def test_kda_keeps_the_state_that_enters_each_period():
    layer = Layer([33, 0, 32])
    pool = layer.states()
    before = pool.clone()
    out, nothing, kept = recurrent(layer)(initial_state=pool, **every(32, None, [0, 2, 2, 3]))
    assert_results((out, pool), layer.expected(before), CHUNKED)
    assert nothing is None and kept.dtype == FP32 and len(kept) == 3 and torch.equal(kept[[0, 2]], before[[0, 2]])
    assert_states(kept[[1]], layer, [(0, 32, before[0])])


@pytest.mark.parametrize("sourced", [False, True])
def test_kda_with_rows_keeps_the_state_after_each_period(sourced):
    layer = Layer([64, 64])
    pool, rows = layer.states(6), indices([1, 0])
    before = pool.clone()
    source = {"initial_state_source": before.clone(), "initial_state_indices": rows} if sourced else {}
    _, same, kept = recurrent(layer, 2)(
        initial_state=pool, ssm_state_indices=rows, output_final_state=True, **source,
        **every(32, pool, [0, 2, 4], [5, -1, 2, 3]),
    )  # fmt: skip
    assert same is pool and kept is pool and changed(pool, before) == [0, 1, 2, 3, 5]
    assert_states(pool[[5, 2, 3]], layer, [(0, 32, before[1]), (64, 96, before[0]), (64, 128, before[0])])


@pytest.mark.parametrize("dtype", [BF16, FP32])
def test_kda_from_no_state_takes_the_dtype_of_its_checkpoints(dtype):
    layer = Layer([1, 1])
    kept = layer.states().to(dtype)
    out, final, same = recurrent(layer)(output_final_state=True, **every(32, kept, [0, 1, 2]))
    assert_results((out, final), layer.expected(), CHUNKED)
    assert same is kept and not kept.any() and final.dtype == dtype


@pytest.mark.parametrize("family", ["gdn", "kda"])
def test_bad_checkpoints_write_nothing(family):
    layer, gdn = prompts([64])
    call, out = (
        (gdn, torch.ones_like(layer.v[0])) if family == "gdn" else (recurrent(Layer([64])), torch.ones_like(layer.v))
    )
    pool, row = layer.states(), indices([0])
    before, good = pool.clone(), every(64, pool, [0, 1])
    either = [
        (ValueError, "multiple of the chunk size", {"checkpoint_every_n_tokens": 100}),
        (ValueError, "non-negative", {"checkpoint_every_n_tokens": -64}),
        (ValueError, "state_checkpoints must be None", {"checkpoint_every_n_tokens": 0}),
        (ValueError, "checkpoint_cu_starts", {"checkpoint_cu_starts": None}),
        (ValueError, "checkpoint_cu_starts must have 2 elements", {"checkpoint_cu_starts": row}),
        (ValueError, "checkpoint_cu_starts must have 1 or 2 elements", every(64, pool, [0, 1, 1], [0])),
        (ValueError, "state_checkpoints must have dtype", {"state_checkpoints": pool.int()}),
        (ValueError, "state_checkpoints must have shape", {"state_checkpoints": pool.mT}),
        (ValueError, "checkpoint_state_indices must be int32", {"checkpoint_state_indices": row.float()}),
    ]
    own = {
        "gdn": [
            (ValueError, "must both be provided", {"state_checkpoints": None}),
            (ValueError, "prefix_lens must be 1D of 1", {"prefix_lens": indices([0, 0])}),
            (
                ValueError,
                "prefix_lens must be None",
                dict.fromkeys(good) | {"checkpoint_every_n_tokens": 0, "prefix_lens": row},
            ),
            (NotImplementedError, "fp8 state_checkpoints", {"state_checkpoints": pool.to(torch.float8_e5m2)}),
        ],
        "kda": [
            (NotImplementedError, "only multiples of 32", {"checkpoint_every_n_tokens": 48}),
            (ValueError, "requires state_checkpoints", every(64, None, [0, 1], [0])),
            (ValueError, "must end with the number", every(64, None, [0, -1])),
            (ValueError, "is for a prefill", {"disable_state_update": True}),
            (ValueError, "is for a prefill", {"num_spec_tokens": 63}),
        ],
    }
    for error, message, options in either + own[family]:
        with pytest.raises(error, match=message):
            call(output=out, **good | options)
        assert (out == 1).all() and torch.equal(pool, before)
