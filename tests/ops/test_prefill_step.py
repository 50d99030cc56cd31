"""The portable scan's step has a form that only sm90 and tensor memory take, and the interpreter's target does not."""

import torch

from kda_aot import prefill
from kda_aot.runtime.launcher import using

from ..support.delta import make_layer, make_states
from ..support.interpreter import InterpreterLauncher


class FromSharedMemory(InterpreterLauncher):
    def load(self, *call):
        loaded = super().load(*call)
        scan = loaded.functions[-1]
        assert scan.spec.constants["IN_REGISTERS"]
        scan.spec = scan.spec._replace(constants={**scan.spec.constants, "IN_REGISTERS": False})
        return loaded


def test_both_forms_give_the_same_bits_in_the_interpreter():
    (inputs, rule), results = make_layer(70, heads=1), []
    for launcher in (InterpreterLauncher(), FromSharedMemory()):
        with using(launcher):
            results.append((prefill(*inputs, rule=rule, final_state=(final := make_states(1, inputs))), final))
    assert all(map(torch.equal, *results))
