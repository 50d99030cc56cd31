"""Two requests through one layer, a prompt and then a few tokens, with what the reference makes of them."""

from contextlib import contextmanager

import torch

from kda_aot import Rule, reference

from ..plugins.support import counting
from ..support.delta import assert_near

SIZE, HEADS, PROMPTS, DRAFT = 128, 2, (100, 90), 3
TOLERANCE = 2e-2


class Story:
    def __init__(self, per_head, lower_bound):
        self.key_heads = 1 if per_head else HEADS
        self.channels = (2 * self.key_heads + HEADS) * SIZE
        gate = (HEADS,) if per_head else (HEADS, SIZE)
        self.weight = (0.5 * torch.randn(self.channels, 4)).bfloat16().float()
        self.rule = Rule(
            gate="softplus" if lower_bound is None else "bounded", lower_bound=lower_bound, beta="sigmoid",
            A_log=0.2 * torch.randn(HEADS), dt_bias=(0.1 * torch.randn(gate) - 5).bfloat16().float(), normalize_qk=True,
        )  # fmt: skip
        shapes = (self.channels,), gate, (HEADS,), (HEADS, SIZE)
        # For each request: qkv, g, beta and the output gate.
        self._inputs = [[torch.randn(length + 1 + DRAFT, *shape).bfloat16() for shape in shapes] for length in PROMPTS]

    def inputs(self, spans):
        """Packed, for one (start, end) of each request."""
        parts = [[x[start:end] for x in request] for request, (start, end) in zip(self._inputs, spans, strict=True)]
        return [torch.cat(column) for column in zip(*parts, strict=True)]

    def after(self, request, tokens):
        """The outputs so far, the recurrent state and the convolution's, [channels, 3]."""
        qkv, g, beta, _ = (x[:tokens] for x in self._inputs[request])
        mixed, window = reference.causal_conv(qkv, self.weight, None, None, True)
        q, k, v = mixed.unflatten(1, (-1, SIZE)).split([self.key_heads, self.key_heads, HEADS], 1)
        return *reference.recurrence(q, k, v, g, beta, None, self.rule), window

    def assert_output(self, out, spans, normed=False):
        wanted = torch.cat([self.after(n, end)[0][start:] for n, (start, end) in enumerate(spans)])
        if normed:
            wanted = wanted * (wanted.square().mean(-1, keepdim=True) + 1e-5).rsqrt() * self.inputs(spans)[3].sigmoid()
        assert_near(out.reshape(wanted.shape), wanted, TOLERANCE)

    def assert_states(self, state, window, request, tokens):
        _, wanted_state, wanted_window = self.after(request, tokens)
        assert_near(state, wanted_state, TOLERANCE)
        assert window is None or torch.equal(window.double(), wanted_window.double())


PROMPT_SPANS = [(0, length) for length in PROMPTS]
DECODE_SPANS = [(length, length + 1) for length in PROMPTS]
DRAFT_SPANS = [(length + 1, length + 1 + DRAFT) for length in PROMPTS]


@contextmanager
def served_by_us(triton_launches, theirs):
    """`theirs` are the engine's kernels that are not hooked."""
    with counting() as calls, torch.no_grad():
        yield
    assert calls.served and (calls.declined, calls.native) == (0, 0), calls
    assert set(triton_launches) <= theirs, triton_launches
