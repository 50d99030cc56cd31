"""How long a segment of the portable prefill is, which follows from the size of its summary."""

from .arguments import ITEM_BYTES
from .counts import blocks_of
from .entries import Variant

MOST_KEYS = 128
# The summaries take this much for each token and head, which is what chunks of 32 take less than chunks of 64.
SUMMARY_BYTES = 128
LEAST_TOKENS, _TOKEN_UNIT = 512, 64  # of a segment


def state_words(variant: Variant) -> int:
    """Room for a [V, K] offset or a [K, K] matrix, in whole units of an aligned pool."""
    return blocks_of(max(variant.get("v"), variant.get("k")) * variant.get("k"), 8) * 8


def segment_tokens(variant: Variant) -> int:
    needed = blocks_of(2 * state_words(variant) * ITEM_BYTES["fp32"], SUMMARY_BYTES)
    return max(blocks_of(needed, _TOKEN_UNIT) * _TOKEN_UNIT, LEAST_TOKENS)
