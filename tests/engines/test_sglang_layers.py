"""SGLang's own back ends, run on CPU tensors with the plugin on. The tests write their pools and metadata."""

from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace

import pytest
import torch
import torch.nn.functional as F
from sglang.kernels.ops.mamba import mamba_state_scatter_triton as scatter
from sglang.srt.layers.attention.linear.utils import LinearAttnKernelBackend
from sglang.srt.layers.attention.mamba.mamba2_metadata import ForwardMetadata
from sglang.srt.mem_cache.memory_pool import MambaPool
from sglang.srt.model_executor.forward_batch_info import ForwardMode

from kda_aot.dispatch import invariance
from kda_aot.plugins.sglang._table import ENGINE, GDN, KDA

from ..plugins.calls import ints
from ..plugins.support import counting
from .story import DECODE_SPANS, DRAFT, DRAFT_SPANS, HEADS, PROMPT_SPANS, PROMPTS, SIZE, Story, served_by_us

LAYERS = {"kimi_linear": (KDA, None), "glm": (KDA, -5.0), "k3-fused": (KDA, -5.0), "qwen": (GDN, None)}
SLOTS = ints([0, 4])
UNHOOKED = {
    "fused_gdn_gating_kernel",
    "track_mamba_state_if_needed_kernel",
    "_fused_conv_window_scatter_multi_kernel",
    "_fused_conv_window_scatter_with_mask_kernel",
}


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
        # Its constructor needs a loaded model, but gets far enough to tell the plugin which layer this is.
        self.backend = object.__new__(getattr(module, f"{kind}AttnBackend"))
        with suppress(Exception):
            self.backend.__init__(None)
        pool = SimpleNamespace(
            mamba_cache=self.pools, mamba2_layer_cache=lambda _: cache, verify_scratch_by_request_unit=False,
            replayssm_request_ring=False,
        )  # fmt: skip
        vars(self.backend).update(
            kernel_dispatcher=getattr(module, f"{kind}KernelDispatcher")(*[LinearAttnKernelBackend.TRITON] * 3),
            req_to_token_pool=SimpleNamespace(
                mamba2_layer_cache=lambda _: cache, mamba_pool=pool,
                mamba_map={0: 0}, size=2,
            ),
            verify_intermediate_state_indices=ints([0, 1, 2]), enable_unified_memory=False, accept_lens_pool=None,
            mis_metadata=None, _fused_chain_verify_fn=None, _fused_override_notice=None,
            _use_strided_target_verify_qkv=False, state_pool=pool, state_layer_indices={0: 0}, accept_count=None,
            state_layer=lambda _: SimpleNamespace(view=pool, view_layer_id=0),
        )  # fmt: skip
        keys = story.key_heads
        self.layer = SimpleNamespace(
            layer_id=0, conv_weights=story.weight, bias=None, activation="silu", A_log=story.rule.A_log,
            dt_bias=story.rule.dt_bias.flatten(), lower_bound=bound, q_dim=keys * SIZE, k_dim=keys * SIZE,
            v_dim=HEADS * SIZE, num_q_heads=keys, num_k_heads=keys, num_v_heads=HEADS,
            head_q_dim=SIZE, head_k_dim=SIZE, head_v_dim=SIZE,
        )  # fmt: skip
        if name == "k3-fused":
            monkeypatch.setattr(module.kda_fused_decode, "covered", lambda *_: True)
            taps = story.weight.t().chunk(3, 1)
            self.layer._k3_fused_decode_args = *taps, None, story.rule.A_log, torch.ones(SIZE), 1e-5
            self.layer._k3_onorm_gate = story.inputs(DECODE_SPANS)[3].flatten(1)

    def step(self, spans, mode, batch, **metadata):
        lengths = [end - start for start, end in spans]
        self.backend.forward_metadata = ForwardMetadata(
            query_start_loc=ints([0, lengths[0], sum(lengths)]), mamba_cache_indices=SLOTS, **metadata
        )
        batch = SimpleNamespace(
            forward_mode=mode, batch_size=2, extend_seq_lens_cpu=lengths, req_pool_indices=ints([0, 1]),
            ragged_verify_layout=None, **batch,
        )  # fmt: skip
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
def test_prefill_tracking_decode_and_drafts(name, monkeypatch, triton_launches):
    served, none = Served(name, monkeypatch), torch.tensor([], dtype=torch.long)
    monkeypatch.setattr(torch.Tensor, "is_cuda", True)  # which SGLang's copies assert
    with served_by_us(triton_launches, UNHOOKED):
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


def test_gdn_prefill_on_a_graphs_padded_tables(monkeypatch, triton_launches):
    graphs = pytest.importorskip("sglang.srt.layers.attention.linear.gdn_prefill_graph", reason="new in SGLang 1.0")
    served, tokens = Served("qwen", monkeypatch), 256
    monkeypatch.setattr(torch.Tensor, "pin_memory", lambda self: self)
    # SGLang imports it only where there is a GPU.
    split = import_module("sglang.kernels.ops.attention.triton_gdn_fused_proj").fused_qkv_split_gdn_prefill
    monkeypatch.setattr(import_module(GDN), "fused_qkv_split_gdn_prefill", split, raising=False)
    tables = graphs.GDNPrefillGraphMetadata.allocate(
        num_tokens=tokens, max_seqs_cap=4, track=True, cache_index_dtype=torch.int32, device="cpu"
    )
    tracked = graphs.KDAPrefillTrackRows([(0, 1)], [], [(0, 64)], 3, torch.tensor([9, 8]))
    tables.fill(extend_seq_lens=PROMPTS, cache_indices=SLOTS, extend_prefix_lens=ints([0, 0]), track_rows=tracked)
    served.backend.prefill_graph_metadata = tables
    qkv, g, beta, _ = (F.pad(x.flatten(1), (0, 0, 0, tokens - len(x))) for x in served.story.inputs(PROMPT_SPANS))
    with counting() as calls, torch.no_grad():
        out = served.backend.forward_extend(
            served.layer, SimpleNamespace(forward_mode=ForwardMode.EXTEND), qkv, g, beta
        )
    assert (calls.served, calls.declined) == (2, 0) and not out[:, sum(PROMPTS) :].any()
    served.story.assert_output(out[:, : sum(PROMPTS)], PROMPT_SPANS)
    served.assert_slot(9, 0, 64)
    served.assert_slot(4, 1, PROMPTS[1])


def test_deterministic_inference_turns_on_batch_invariance_without_the_variable(monkeypatch):
    monkeypatch.setenv(invariance.VARIABLE, "0")
    monkeypatch.setattr(ENGINE, "_built", set())
    mode = import_module("sglang.srt.batch_invariant_ops.batch_invariant_ops")
    monkeypatch.setattr(mode, "_batch_invariant_MODE", True)
    Served("glm", monkeypatch)
    assert invariance.batch_invariant()


def test_flashinfer_is_no_longer_the_default_prefill():
    (hook,) = (hook for hook in ENGINE.gates if hook.path.endswith("gdn_prefill_default"))
    assert getattr(import_module(hook.module), hook.path)() is None
