"""Inputs that reach every GPU algorithm, and comparisons that one good head cannot carry."""

from kda_aot import Batch, prefill

from ..support.delta import BF16, FP32, PREFILL_TOLERANCE, STORE_TOLERANCE, assert_near, expected, make_layer, starts_of

CHUNKED, OUT, STATE = PREFILL_TOLERANCE[BF16], STORE_TOLERANCE[BF16], STORE_TOLERANCE[FP32]


def layer(tokens, heads=1, **options):
    return make_layer(tokens, heads, keys=128, **options)


def assert_heads_near(out, state, wanted, tolerances=(CHUNKED, CHUNKED)):
    """out: [tokens, heads, V]. state: [sequences, heads, V, K]. `wanted` is the reference's pair."""
    for actual, right, tolerance in zip((out, state), wanted, tolerances, strict=True):
        for head in range(right.shape[1]):
            assert_near(actual[:, head], right[:, head], tolerance)


def check_prefill(inputs, rule, lengths, state, tolerance=CHUNKED):
    wanted = expected(inputs, rule, lengths, state)
    out = prefill(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)))
    assert_heads_near(out, state, wanted, (tolerance, tolerance))
