"""Checking, tuning and benchmarking one GPU, into a report that can be sent in."""
