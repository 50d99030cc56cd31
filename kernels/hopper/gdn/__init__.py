"""The Hopper pipeline for a gate per head: Gated DeltaNet."""
