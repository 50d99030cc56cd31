"""SGLang's own back ends, run on CPU tensors with the plugin on. The tests write their pools and metadata."""

from importlib import import_module
from types import SimpleNamespace

import pytest
import torch
from sglang.kernels.ops.mamba import mamba_state_scatter_triton as scatter
from sglang.srt.layers.attention.linear.utils import LinearAttnKernelBackend
from sglang.srt.layers.attention.mamba.mamba2_metadata import ForwardMetadata
from sglang.srt.mem_cache.memory_pool import MambaPool
from sglang.srt.model_executor.forward_batch_info import ForwardMode

from kda_aot.plugins.sglang._table import GDN, KDA

from ..plugins.calls import ints
from .story import DECODE_SPANS, DRAFT, DRAFT_SPANS, HEADS, PROMPT_SPANS, PROMPTS, SIZE, Story, served_by_us

LAYERS = {"kimi_linear": (KDA, None), "glm": (KDA, -5.0), "k3-fused": (KDA, -5.0), "qwen": (GDN, None)}
SLOTS = ints([0, 4])


class Served:
    def __init__(self, name, monkeypatch):
        (module_name, bound), self.is_kda = LAYERS[name], LAYERS[name][0] == KDA
        self.story = story = Story(not self.is_kda, bound)
        module, kind = import_module(module_name), "KDA" if self.is_kda else "GDN"
        window = (3, story.channels) if self.is_kda else (story.channels, 3)
        self.pools = SimpleNamespace(
            conv=[torch.randn(1, 10, *window).bfloat16()], temporal=torch.zeros(1, 10, HEADS, SIZE, SIZE),
            intermediate_ssm=torch.randn(1, 3, DRAFT, HEADS, SIZE, SIZE),
            intermediate_conv_window=[torch.randn(1, 3, DRAFT, *window).bfloat16()],
        )  # fmt: skip
        cache = MambaPool.SpeculativeState(
            **{key: [pool[0][0]] if isinstance(pool, list) else pool[0] for key, pool in vars(self.pools).items()},
            **dict.fromkeys(f"replayssm_{part}" for part in ("d", "k", "g", "rawv", "rawk", "beta")),
        )
        # Its constructor needs a loaded model.
        self.backend = object.__new__(getattr(module, f"{kind}AttnBackend"))
        vars(self.backend).update(
            kernel_dispatcher=getattr(module, f"{kind}KernelDispatcher")(*[LinearAttnKernelBackend.TRITON] * 3),
            req_to_token_pool=SimpleNamespace(
                mamba2_layer_cache=lambda _: cache, mamba_pool=SimpleNamespace(mamba_cache=self.pools),
                mamba_map={0: 0}, size=2,
            ),
            verify_intermediate_state_indices=ints([0, 1, 2]), enable_unified_memory=False, accept_lens_pool=None,
            mis_metadata=None, _fused_chain_verify_fn=None, _fused_override_notice=None,
            _use_strided_target_verify_qkv=False,
        )  # fmt: skip
        keys = story.key_heads
        self.layer = SimpleNamespace(
            layer_id=0, conv_weights=story.weight, bias=None, activation="silu", A_log=story.rule.A_log,
            dt_bias=story.rule.dt_bias.flatten(), lower_bound=bound, q_dim=keys * SIZE, k_dim=keys * SIZE,
            v_dim=HEADS * SIZE, num_q_heads=keys, num_k_heads=keys, num_v_heads=HEADS,
            head_q_dim=SIZE, head_k_dim=SIZE, head_v_dim=SIZE,
        )  # fmt: skip
        if name == "k3-fused":
            monkeypatch.setattr(module.kda_fused_decode, "_SUPPORTED_HEADS", (HEADS,))
            taps = story.weight.t().chunk(3, 1)
            self.layer._k3_fused_decode_args = *taps, None, story.rule.A_log, torch.ones(SIZE), 1e-5
            self.layer._k3_onorm_gate = story.inputs(DECODE_SPANS)[3].flatten(1)

    def step(self, spans, mode, batch, **metadata):
        lengths = [end - start for start, end in spans]
        self.backend.forward_metadata = ForwardMetadata(
            query_start_loc=ints([0, lengths[0], sum(lengths)]), mamba_cache_indices=SLOTS, **metadata
        )
        batch = SimpleNamespace(
            forward_mode=mode, batch_size=2, extend_seq_lens_cpu=lengths, req_pool_indices=ints([0, 1]), **batch
        )
        qkv, g, beta, _ = self.story.inputs(spans)
        if self.is_kda:
            g, beta = g.flatten(1) if mode.is_decode() else g[None], beta[None]
        forward = self.backend.forward_decode if mode.is_decode() else self.backend.forward_extend
        out = forward(self.layer, batch, qkv, g, beta)
        self.story.assert_output(out, spans, normed=vars(self.layer).pop("_k3_onorm_consumed", False))

    def assert_slot(self, slot, request, tokens):
        window = self.pools.conv[0][0, slot]
        self.story.assert_states(self.pools.temporal[0, slot], window.t() if self.is_kda else window, request, tokens)


@pytest.mark.parametrize("name", LAYERS)
def test_prefill_tracking_decode_and_drafts_launch_no_triton_kernel(name, monkeypatch, triton_launches):
    served, none = Served(name, monkeypatch), torch.tensor([], dtype=torch.long)
    with served_by_us(triton_launches, set()):
        served.step(
            PROMPT_SPANS, ForwardMode.EXTEND, {"extend_prefix_lens": ints([0, 0])}, has_mamba_track_mask=True,
            track_conv_indices=torch.tensor([[61, 62, 63]]), conv_states_mask_indices=torch.tensor([9]),
            track_ssm_h_src=torch.tensor([1]), track_ssm_h_dst=torch.tensor([9]), track_chunk_idx=ints([1, -1]),
            track_ssm_h_batch_src=torch.tensor([0]), track_ssm_final_src=none, track_ssm_final_dst=none,
        )  # fmt: skip
        served.assert_slot(9, 0, 64)
        served.assert_slot(4, 1, PROMPTS[1])
        tracking = {"mamba_track_mask": torch.tensor([False, True])}
        served.step(DECODE_SPANS, ForwardMode.DECODE, tracking, mamba_track_indices=torch.tensor([7, 8]))
        served.assert_slot(8, 1, PROMPTS[1] + 1)
        drafts = {"spec_info": SimpleNamespace(draft_token_num=DRAFT, ragged_verify_layout=None)}
        served.step(DRAFT_SPANS, ForwardMode.TARGET_VERIFY, drafts)
        scatter.scatter_mamba_states_after_mtp_verify(served.pools, SLOTS, ints([1, 0]), ints([7, 8]), ints([0, -1]))
        served.assert_slot(0, 0, PROMPTS[0] + 3)
        served.assert_slot(7, 0, PROMPTS[0] + 2)
        served.assert_slot(4, 1, PROMPTS[1] + 2)
