"""Capturing the Triton kernels of another program: running it, sending it traffic, and collecting what it used."""
