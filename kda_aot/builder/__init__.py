"""Tuning, building, checking and shipping bundles."""
