"""The ops of a layer around the recurrence: convolution, gates, norms and copies."""
