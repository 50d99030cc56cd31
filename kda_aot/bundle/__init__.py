"""Bundles and tuning records on disk."""
