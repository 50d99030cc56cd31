import pytest
import torch

from kda_aot import gather_states, reference

from ..support.delta import padded_rows

pytestmark = pytest.mark.usefixtures("backend")
SLOTS, RESUME = [2, 0, -1, 4, 1, 2], [True, True, True, True, False, True]
LAYOUTS = {
    "dense": lambda x: x,
    "paged": lambda x: padded_rows(x, 12),
    "misaligned": lambda x: padded_rows(x, 5, offset=1),
    "transposed": lambda x: x.mT,
    "reversed": lambda x: x.permute(0, 3, 2, 1),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("index_dtype", [torch.int32, torch.int64], ids=str)
def test_unflagged_and_padded_rows_are_zero(layout, index_dtype):
    state = LAYOUTS[layout](torch.randn(4, 3, 8, 20))
    state[1] = torch.nan
    slots = torch.tensor(SLOTS, dtype=index_dtype).repeat_interleave(2)[::2]
    assert torch.equal(gather_states(state, slots, torch.tensor(RESUME)), reference.gather_states(state, SLOTS, RESUME))


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.int8, torch.float64, torch.bool], ids=str)
@pytest.mark.parametrize("width", [1, 4112])
def test_any_dtype_into_a_strided_output(dtype, width):
    state = torch.randint(0, 100, (3, width)).to(dtype)
    guarded = torch.ones(2, width + 16, dtype=dtype)
    gather_states(state, torch.tensor([2, 0]), out=guarded[:, :width])
    assert torch.equal(guarded[:, :width], state[[2, 0]]) and (guarded[:, width:] == 1).all()
