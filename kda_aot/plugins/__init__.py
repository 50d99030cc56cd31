"""Hooks that route vLLM, SGLang, FLA and transformers to our ops, with no edit to any of them."""

from ._counts import Counts, counts

__all__ = ["Counts", "counts"]
