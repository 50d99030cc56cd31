"""Compiles one kernel spec to one binary, for any target, with no GPU."""
