"""Numbers that the host shares with the low-latency prefill."""

CHUNK_TOKENS = 32
HEAD_SIZE = 128
ROWS_PER_WARP = 16  # of the state, as wgmma divides an accumulator
# The bf16 factors of one token and head, which `scratch` lays out.
FACTORS_PER_HEAD_GATE = HEAD_SIZE + 2 * CHUNK_TOKENS
FACTORS_PER_CHANNEL_GATE = FACTORS_PER_HEAD_GATE + 2 * HEAD_SIZE
