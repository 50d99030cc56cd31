"""Offsets past 2^31 elements."""

import pytest
import torch

from kda_aot import Batch, activate_beta, causal_conv, causal_conv_update, gather_states, l2norm, reference

from ..support.delta import BF16, STORE_TOLERANCE, assert_near


def far_apart(x):
    """The same values, with the last entry of the first axis out of 32-bit reach."""
    stride = 2**31 // (len(x) - 1) + 64
    storage = x.new_empty(stride * (len(x) - 1) + x[0].numel())
    return storage.as_strided(x.shape, (stride, *x[0].stride())).copy_(x)


@pytest.mark.gpu
@pytest.mark.parametrize("op", [causal_conv, causal_conv_update])
def test_conv(op):
    x, state = (far_apart(torch.randn(2, *shape, device="cuda", dtype=BF16)) for shape in ((5, 64), (64, 3)))
    weight, batch = torch.randn(64, 4, device="cuda"), Batch(slots=torch.arange(2, device="cuda"))
    wanted, kept = reference.causal_conv(x, weight, None, state, silu=False)
    assert_near(op(x, weight, None, state, batch=batch), wanted, STORE_TOLERANCE[BF16])
    assert torch.equal(state.double(), kept)


@pytest.mark.gpu
def test_gather_norm_and_gate():
    x = far_apart(torch.randn(257, 2, 64, device="cuda", dtype=BF16))
    assert torch.equal(gather_states(x, torch.tensor([256, 0], device="cuda")), x[[256, 0]])
    assert_near(l2norm(x), reference.l2norm(x), STORE_TOLERANCE[BF16])
    assert_near(activate_beta(x), x.double().sigmoid(), 1e-5)


def test_a_sequence_that_spans_over_32_bits_takes_the_general_kernel(interpreted, tmp_path):
    tokens, stride = 130, 2**24 - 64
    sparse = torch.from_file(str(tmp_path / "x"), shared=True, size=tokens * stride, dtype=torch.bfloat16)
    x, weight = sparse.as_strided((1, tokens, 8), (0, stride, 1)).normal_(), torch.randn(8, 4)
    dense, far = (causal_conv_update(rows, weight, None, x.new_zeros(1, 3, 8).mT) for rows in (x.contiguous(), x))
    assert torch.equal(dense, far) and interpreted.launched == ["conv_step", "conv_update"]
