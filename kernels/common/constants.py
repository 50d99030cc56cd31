"""Numbers that the host shares with every kernel. Like each `constants` module, it imports nothing."""

# The `kind` of a tensor whose dtype is a run-time argument; 0 means that it is absent.
KINDS = {"bf16": 1, "fp16": 2, "fp32": 3}
# The values of an argument that chooses the gate at run time.
GATE_FORMS = {"log": 0, "softplus": 1, "bounded": 2}
# The values of DEPENDENT_LAUNCH, other than 0: when the next kernel may start. The sooner, the better its start is
# hidden. But its blocks then crowd onto the multiprocessors that have room, and a call of one wave ends later.
ADMIT_FIRST, ADMIT_WITH_INPUTS, ADMIT_AT_END = 1, 2, 3
