"""Each function that an engine's plugin replaces, timed beside ours."""
