"""Finds binaries and launches them through the GPU driver."""
