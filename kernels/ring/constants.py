"""Numbers that the host shares with the ring's kernels."""

# The gate that a commit applies to logged gates, which is a run-time argument.
GATE_CODES = {"log": 0, "softplus": 1, "bounded": 2}
