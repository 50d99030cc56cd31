"""Numbers that the host shares with the kernels that split a sequence."""

HEAD_SIZE = 128
TILE_TOKENS = 64  # a segment is a whole number of these
RECORD_WORDS = 8  # of int32, in each row of a table of runs or splits
BOARD_WORDS = RECORD_WORDS + HEAD_SIZE  # its counts, then a row of gates
