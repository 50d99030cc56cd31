import pytest
import torch

from kda_aot import Rule, reference
from kda_aot.compat.vllm_qwen import fused_post_conv_prep

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, padded_rows


@pytest.mark.parametrize(
    ("tokens", "key_heads", "keys", "heads", "values", "dtype", "gap"),
    [(19, 2, 128, 4, 128, BF16, 8), (1, 1, 24, 35, 16, FP16, 0), (70, 3, 20, 3, 50, FP32, 3)],
)
@pytest.mark.parametrize(("normalize", "as_decay", "beta_scale"), [(True, False, 1.0), (False, True, 2.0)])
def test_it_splits_and_activates(
    backend, tokens, key_heads, keys, heads, values, dtype, gap, normalize, as_decay, beta_scale
):
    q, k, v = (torch.randn(tokens, *shape).to(dtype) for shape in [(key_heads, keys)] * 2 + [(heads, values)])
    rows = padded_rows(torch.cat([x.flatten(1) for x in (q, k, v)], 1), gap)
    a, b = (8 * torch.randn(tokens, heads, 2)).to(dtype).unbind(2)
    rule = Rule(gate="softplus", A_log=torch.randn(heads), dt_bias=torch.randn(heads).to(dtype))
    parts = fused_post_conv_prep(
        rows, a, b, rule.A_log, rule.dt_bias, key_heads, keys, values, normalize, as_decay, beta_scale
    )
    g = reference.log_decay(a[..., None], rule)[..., 0]
    wanted = [*(reference.l2norm(x) if normalize else x for x in (q, k)), v, g.exp() if as_decay else g]
    wanted.append(beta_scale * b.double().sigmoid())
    assert [part.dtype for part in parts] == [dtype] * 3 + [FP32] * 2 and torch.equal(parts[2], v)
    for part, expected in zip(parts, wanted, strict=True):
        assert part.is_contiguous()
        assert_near(part, expected, STORE_TOLERANCE[part.dtype])


def test_it_is_one_launch_and_none_for_no_tokens(interpreted):
    for tokens in (5, 0):
        gates, rates = torch.randn(tokens, 2), torch.zeros(2)
        fused_post_conv_prep(torch.randn(tokens, 128).bfloat16(), gates, gates, rates, rates, 1, 32, 32)
    assert interpreted.launched == ["post_conv"]


@pytest.mark.parametrize(("width", "heads", "name"), [(120, 2, "conv_output"), (128, 3, "a")])
def test_a_wrong_shape_is_named(width, heads, name):
    rates = torch.zeros(2)
    with pytest.raises(ValueError, match=f"^{name} must have shape"):
        fused_post_conv_prep(torch.randn(5, width), torch.randn(5, heads), torch.randn(5, 2), rates, rates, 1, 32, 32)
