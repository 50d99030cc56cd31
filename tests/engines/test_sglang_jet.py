"""The forward pass of SGLang's Jet-Nemotron layer on CPU tensors, without its projections and convolution."""

from types import SimpleNamespace
from unittest.mock import Mock

import torch
import torch.nn.functional as F
from sglang.srt.models import jet_nemotron

from kda_aot import Rule, reference

from ..plugins.calls import ints
from ..support.delta import assert_near
from .story import DECODE_SPANS, HEADS, PROMPT_SPANS, PROMPTS, TOLERANCE, served_by_us

K, V, SLOTS = 96, 192, [3, 0]
WIDTHS = [HEADS * size for size in (K, K, V, 1, 1, V)]


def test_prompts_and_then_a_decode(monkeypatch, triton_launches):
    torch.manual_seed(0)
    layer = SimpleNamespace(
        layer_id=0, num_heads=HEADS, head_k_dim=K, head_v_dim=V, total_k_dim=HEADS * K, total_v_dim=HEADS * V,
        A_log=0.2 * torch.randn(HEADS), dt_bias=torch.full([HEADS], -3.0), qkvabz_proj=lambda x: (x, None),
        dynamic_conv1d=lambda v, conv_state, **_: (v, conv_state), o_norm=lambda o, z: o, o_proj=lambda o: (o, None),
    )  # fmt: skip
    cache = SimpleNamespace(conv=[torch.zeros(4, HEADS * V, 3)], temporal=torch.zeros(4, HEADS, V, K))
    backend = Mock(
        spec=jet_nemotron.MambaAttnBackendBase, state_layer_cache=lambda _: cache,
        req_to_token_pool=SimpleNamespace(mamba2_layer_cache=lambda _: cache),
    )  # fmt: skip
    hybrid = Mock(spec=jet_nemotron.HybridLinearAttnBackend, linear_attn_backend=backend)
    monkeypatch.setattr(jet_nemotron, "get_attn_backend", lambda: hybrid)
    requests = [torch.randn(length + 1, sum(WIDTHS)).bfloat16() for length in PROMPTS]
    rule = Rule(gate="softplus", A_log=layer.A_log, dt_bias=layer.dt_bias, beta="sigmoid", normalize_qk=True)

    for spans in (PROMPT_SPANS, DECODE_SPANS):
        parts = [request[start:end] for request, (start, end) in zip(requests, spans, strict=True)]
        lengths = list(map(len, parts))
        backend.forward_metadata = SimpleNamespace(
            mamba_cache_indices=ints(SLOTS), query_start_loc=ints([0, lengths[0], sum(lengths)])
        )
        with served_by_us(triton_launches, set()):
            batch = SimpleNamespace(extend_seq_lens=ints(lengths))
            outs = jet_nemotron.JetBlock.forward(layer, None, torch.cat(parts), batch).split(lengths)
        for request, (start, end), out, slot in zip(requests, spans, outs, SLOTS, strict=True):
            q, k, v, g, beta, _ = request[:end].split(WIDTHS, 1)
            q, k, v = (x.unflatten(1, (HEADS, -1)) for x in (F.silu(q), F.silu(k), v))
            wanted, state = reference.recurrence(q, k, v, g, beta, None, rule)
            assert_near(out, wanted[start:].flatten(1), TOLERANCE)
            assert_near(cache.temporal[slot], state, TOLERANCE)
