"""Choosing plans and getting their binaries, for a build or for the JIT fallback."""
