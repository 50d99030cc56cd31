"""Addressing and maths that several kernels share."""
