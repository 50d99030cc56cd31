"""The Hopper pipeline for a gate per channel: Kimi Delta Attention."""
