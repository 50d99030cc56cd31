import pytest
import torch

from kda_aot import gated_rms_norm, l2norm, reference

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, padded_rows

pytestmark = pytest.mark.usefixtures("backend")
OUT = STORE_TOLERANCE[BF16]


@pytest.mark.parametrize("shape", [(1,), (19, 128), (2, 3, 5, 60), (2, 2, 1, 2, 3, 8), (2, 4100)], ids=str)
def test_l2norm_shapes(shape):
    x = padded_rows(torch.randn(shape).to(BF16), 8)
    assert_near(l2norm(x, eps=0.1), reference.l2norm(x, 0.1), OUT)


@pytest.mark.parametrize(("dtype", "out_dtype"), [(BF16, FP32), (FP16, FP16), (FP32, BF16)], ids=str)
def test_l2norm_dtypes_and_a_zero_row(dtype, out_dtype):
    x = torch.randn(3, 64).to(dtype)
    x[1] = 0
    assert_near(l2norm(x, out=torch.empty_like(x, dtype=out_dtype)), reference.l2norm(x), STORE_TOLERANCE[out_dtype])


@pytest.mark.parametrize("activation", ["sigmoid", "silu"])
@pytest.mark.parametrize("gap", [8, 5], ids=["aligned", "unaligned"])
def test_gated_norm_in_place_with_a_strided_gate(activation, gap):
    x, gate = torch.randn(7, 3, 128).to(BF16), padded_rows(torch.randn(7, 3, 128).to(BF16), gap)
    weight, bias = torch.randn(128).to(BF16), torch.randn(128)
    wanted = reference.gated_rms_norm(x, gate, weight, bias, activation)
    assert gated_rms_norm(x, gate, weight, bias, activation=activation, out=x) is x
    assert_near(x, wanted, OUT)


def test_strided_rows_give_the_bits_of_dense_ones():
    x, gate = torch.randn(2, 2, 3, 4, 64).to(BF16)
    assert torch.equal(gated_rms_norm(x, gate.transpose(0, 2).contiguous().transpose(0, 2)), gated_rms_norm(x, gate))


def test_residual_is_added_first_and_kept():
    x, gate, residual = torch.randn(5, 96).to(BF16), torch.randn(5, 96), torch.randn(5, 96)
    total = x + residual
    out = gated_rms_norm(x, gate, residual=residual, residual_out=residual)
    assert_near(out, reference.gated_rms_norm(total, gate), OUT)
    assert torch.equal(residual, total)
