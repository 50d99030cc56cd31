"""Numbers that the host shares with every kernel. Like each `constants` module, it imports nothing."""

# The `kind` of a tensor whose dtype is a run-time argument; 0 means that it is absent.
KINDS = {"bf16": 1, "fp16": 2, "fp32": 3}
