"""Numbers that the host shares with the Hopper kernel."""

CHUNK_TOKENS = 32
