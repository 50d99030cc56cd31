"""Chunked prefill."""
