"""Presets and configs, the buckets that a model needs, and loading them at start-up."""
