"""One rank's layer of a preset, laid out as the engines lay it out, and what the reference makes of each stage."""

from itertools import accumulate, pairwise

import torch

from kda_aot import Rule, reference
from kda_aot.catalog.delta_rule import PER_HEAD
from kda_aot.checks.case import TORCH_DTYPES

from ..support.delta import FP32, Inputs, expected

SLOTS, DRAFT = 7, 3
_LOW_RANK = 128  # columns between q|k|v and beta in a KDA projection


class Layer:
    def __init__(self, model, tp, state_dtype, spare_columns=0, fill=torch.randn):
        """`fill` makes the large tensors. A page holds a slot's conv state and then its recurrent state."""
        self.model, self.fill, self.is_gdn = model, fill, model.decay == PER_HEAD
        self.dtype, self.state_dtype = TORCH_DTYPES[model.dtype], TORCH_DTYPES[state_dtype]
        self.heads, self.key_heads, self.history = model.heads // tp, model.key_heads // tp, model.conv_width - 1
        self.head_shape = self.heads, model.value_size, model.key_size
        self.widths = [self.key_heads * model.key_size] * 2 + [self.heads * model.value_size]
        self.channels = sum(self.widths)

        weight_dtype = self.dtype if self.is_gdn else FP32
        self.weight = (0.5 * torch.randn(self.channels, model.conv_width)).to(weight_dtype)
        self.norm_weight = torch.randn(model.value_size).to(self.dtype)
        self.A_log = 0.5 * torch.randn(self.heads)
        self.dt_bias = (torch.randn(self.heads * (1 if self.is_gdn else model.key_size)) - 2).to(weight_dtype)
        self.bound = -5.0 if model.gate == "bounded" else None
        self.rule = Rule(
            gate=model.gate, A_log=self.A_log, dt_bias=self.dt_bias, lower_bound=self.bound, beta="sigmoid",
            normalize_qk=True,
        )  # fmt: skip

        conv_bytes = (self.history + spare_columns) * self.channels * self.dtype.itemsize
        state_bytes = self.heads * model.value_size * model.key_size * self.state_dtype.itemsize
        pages = torch.empty(SLOTS, conv_bytes + state_bytes + 512, dtype=torch.uint8)
        self.conv_state = pages[:, :conv_bytes].view(self.dtype).unflatten(1, (-1, self.channels)).mT
        self.state = pages[:, conv_bytes:-512].view(self.state_dtype).unflatten(1, self.head_shape)
        if fill is not torch.empty:
            for pool in (self.conv_state, self.state):
                pool.copy_(fill(pool.shape))

    def project(self, tokens):
        """q|k|v, the raw gate, raw beta and the output gate, as slices of the projections' rows."""
        heads, values, keys = self.head_shape
        if self.is_gdn:
            qkv, z = self._row(tokens, self.channels, heads * values)
            beta, g = self._row(tokens, heads, heads)
        else:
            qkv, _, beta = self._row(tokens, self.channels, _LOW_RANK, heads)
            g, z = self._row(tokens, heads * keys)[0].view(tokens, heads, keys), self._row(tokens, heads * values)[0]
        return qkv, g, beta, z.unflatten(1, (heads, values))

    def _row(self, tokens, *widths):
        return self.fill(tokens, sum(widths), dtype=self.dtype).split(widths, 1)

    def split(self, mixed, g, beta):
        q, k, v = mixed.split(self.widths, 1)
        q, k = (x.unflatten(1, (self.key_heads, -1)) for x in (q, k))
        return Inputs(q, k, v.unflatten(1, (self.heads, -1)), g, beta)

    def convolved(self, qkv, lengths, slots, resume=None):
        results = [
            reference.causal_conv(qkv[start:end], self.weight, None, history, silu=True)[0]
            for (start, end), history in zip(_spans(lengths), self._starts(self.conv_state, slots, resume), strict=True)
        ]
        return torch.cat(results)

    def advanced(self, inputs, lengths, slots, resume=None):
        """The output and the final states."""
        return expected(inputs, self.rule, lengths, self._starts(self.state, slots, resume))

    def drafted(self, inputs, slots, parents, stored=None):
        """The output and the state after each token. `stored` is the dtype that a state passes through on its way."""
        outputs, states = [], []
        for n, slot in enumerate(slots):
            for t, parent in enumerate(parents):
                before = states[n * DRAFT + parent].to(stored or torch.float64) if t else self.state[slot]
                token = inputs.between(n * DRAFT + t, n * DRAFT + t + 1)
                out, after = reference.recurrence(*token, before, self.rule)
                outputs.append(out)
                states.append(after)
        return torch.cat(outputs), torch.stack(states)

    def normed(self, out, z):
        return reference.gated_rms_norm(out, z, self.norm_weight, activation=self.model.norm_activation)

    def _starts(self, pool, slots, resume):
        pool = pool[..., : self.history] if pool is self.conv_state else pool
        return reference.gather_states(pool, slots, resume or [True] * len(slots))


def _spans(lengths):
    return pairwise([0, *accumulate(lengths)])
