"""Numbers that the host shares with the kernels that split a sequence."""

HEAD_SIZE = 128
TILE_TOKENS = 64  # a segment is a whole number of these
RECORD_WORDS = 12  # of int32, in each row of a table of runs or splits
COUNT_WORDS, NO_DECAY_WORDS = 32, 32 * HEAD_SIZE  # the header's two parts
SUMMARY_WORDS = HEAD_SIZE * HEAD_SIZE + HEAD_SIZE  # of fp32, for each head: a state, then a scale for each row
MOST_SHARES, RUNS_IN_A_SHARE = 256, 32
