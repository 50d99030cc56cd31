import pytest

from kda_aot.bench.replacements.calls import SIZE
from kda_aot.bench.replacements.suite import ENGINES, hooks_for
from tests.builder.test_families import jet
from tests.plugins.support import covered_by

# Methods that need a whole layer. The prefill suites time their kernels.
LAYER_METHODS = {"Glm5NextLinearAttention._flashkda_prefill", "QwenGatedDeltaNetAttention._forward_flashinfer_prefill"}


@pytest.mark.parametrize("engine", ENGINES)
def test_every_replacement_is_timed_with_a_call_that_the_presets_serve(engine):
    hooks, listed = ENGINES[engine]
    timed = {hook.target for replacement in listed for hook in hooks_for(engine, replacement)}
    assert {hook.path for hook in hooks if hook.op and not hook.around and hook.target not in timed} <= LAYER_METHODS
    with covered_by("kimi-k3", "kimi-linear", "qwen3.5", "ling-3", jet(size=SIZE, expansion=1)):
        for replacement in listed:
            hooks_for(engine, replacement)[0].ours(**replacement.make(1))
