"""Prefill for sm90: one fused, warp-specialised Gluon kernel."""
