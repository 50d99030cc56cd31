"""Prefill for sm90: one fused, warp-specialised Gluon kernel, and the plain ones that divide its work."""
