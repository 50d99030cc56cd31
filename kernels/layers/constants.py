"""Numbers that the host shares with the layer kernels."""

GATE_FORMS = {"log": 0, "softplus": 1, "bounded": 2}  # the values of the gate kernel's `form`
