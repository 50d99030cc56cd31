"""Dividing a long sequence into segments that run side by side, and joining their results."""
