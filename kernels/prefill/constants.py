"""Numbers that the host shares with the portable prefill."""

HISTORY_PERIOD = 64  # tokens between two states of the history
