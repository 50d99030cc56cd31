"""Token-by-token decode."""
