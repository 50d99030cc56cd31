import pytest
import torch

from kda_aot import gated_rms_norm, l2norm, reference
from kda_aot.ops.norm import gated_rms_norm_fp8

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


@pytest.mark.parametrize("gate_dtype", [BF16, FP32], ids=["usual", "mixed"])
def test_fp8_output_is_the_rounded_result_over_its_scale(gate_dtype):
    x, gate = torch.randn(19, 3, 64).bfloat16(), torch.randn(19, 6, 64).to(gate_dtype)[:, ::2]
    # From far below the least subnormal to far above the limit.
    weight, scale = torch.logspace(-5, 3, 64), torch.tensor([0.37])
    x[0, 0, 0] = torch.nan
    out = torch.zeros(19, 4, 64).to(torch.float8_e4m3fn)
    gated_rms_norm_fp8(x, gate, weight, scale, out[:, :3], activation="silu", eps=1e-6)
    plain = gated_rms_norm(x, gate, weight, activation="silu", eps=1e-6)
    wanted = (plain.float() * scale.reciprocal()).clamp(-448, 448).to(out.dtype)
    torch.testing.assert_close(out[:, :3].float(), wanted.float(), rtol=0, atol=0, equal_nan=True)
    assert not out[:, 3].float().any() and len(wanted[1:].float().unique()) > 200


@pytest.mark.parametrize("shape", [(2, 40), (40, 2), (3, 5, 20), (3, 20, 5), (1, 1)], ids=str)
def test_rows_with_gaps_along_every_axis(shape):
    x, gate = (torch.randn(*(2 * size + 1 for size in shape), 32).bfloat16() for _ in range(2))
    x, gate = (rows[tuple(slice(size) for size in shape)] for rows in (x, gate))
    assert_near(gated_rms_norm(x, gate), reference.gated_rms_norm(x, gate), OUT)
