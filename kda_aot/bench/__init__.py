"""Workloads, timers and peers."""
