"""Turns model configs into tuned bundles."""
