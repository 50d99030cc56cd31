"""The Hopper prefill for short prompts and few heads: all factors in parallel, and then a fast serial scan."""
