"""One decode step of one sequence on the CPU: transformers' own function, and the same through the plugin."""

import time
from collections.abc import Callable
from functools import partial

import torch

from ..plugins import transformers as plugin
from ..reference import recurrence, relative_error
from .cpu import RULE, Row, interleaved_milliseconds, make_inputs, transformers_model
from .results import OURS

HEAD_COUNTS = 4, 16, 32, 64
_FUNCTIONS = {
    "gdn": ("qwen3_next", "torch_recurrent_gated_delta_rule"),
    "kda": ("kimi_linear", "recurrent_kimi_delta_attention"),
}


def compare_decode_on_cpu(
    heads: int, head_size: int = 128, repeats: int = 501, clock: Callable[[], float] = time.perf_counter
) -> list[Row]:
    """Median times, with bf16 inputs and the fp32 [K, V] state that a layer's cache holds. It turns the plugin off."""
    rows = []
    for layer, (model, name) in _FUNCTIONS.items():
        module = transformers_model(model)
        plugin.enable()
        ours = getattr(module, name)
        plugin.disable()
        contestants = {OURS: ours, "transformers": getattr(module, name)}
        inputs = make_inputs(1, heads, head_size, per_head=layer == "gdn")
        state = torch.randn(1, heads, head_size, head_size, device="cpu")
        options = {"initial_state": state, "output_final_state": True, "use_qk_l2norm_in_kernel": True}
        calls = [partial(function, *(x[None] for x in inputs), **options) for function in contestants.values()]
        wanted, _ = recurrence(*inputs, state[0].mT, RULE)
        with torch.no_grad():
            errors = [relative_error(call()[0][0], wanted) for call in calls]
            times = interleaved_milliseconds(calls, repeats, clock)
        rows += [
            Row(layer, 1, heads, torch.get_num_threads(), contestant, taken, taken / times[0], error)
            for contestant, taken, error in zip(contestants, times, errors, strict=True)
        ]
    return rows
