"""vLLM's own layers, built and run on CPU tensors with the plugin on. The tests write the scheduler's metadata."""

import logging
import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import torch
from vllm import config as configs
from vllm import distributed
from vllm.forward_context import override_forward_context
from vllm.model_executor.layers.mamba.checkpoint import MambaPrefillCheckpointMetadata
from vllm.platforms import current_platform
from vllm.v1.attention.backends.gdn_attn import GDNAttentionMetadata, GDNFlashInferCheckpointPlan
from vllm.v1.worker import workspace

from kda_aot import Batch, prefill, prefill_workspace_bytes
from kda_aot.compat.vllm_states import scatter_states
from kda_aot.plugins import _policy
from kda_aot.plugins.vllm import _gdn
from kda_aot.plugins.vllm._scratch import SCRATCH
from kda_aot.plugins.vllm._table import ENGINE, GLM, K3, KIMI_LINEAR, LING, QWEN
from kda_aot.refusals import refuse

from ..plugins.calls import ints
from ..plugins.support import counting
from .story import DECODE_SPANS, DRAFT, DRAFT_SPANS, HEADS, PROMPT_SPANS, PROMPTS, SIZE, Story, served_by_us

PREFIX, MOST_TOKENS, MOST_SEQUENCES = "model.layers.0.attention", 512, 4
SLOTS, CHECKPOINT_SLOT = ints([1, 4]), 9
UNHOOKED = {"store_cache_checkpoints_kernel"}
CLASSES = {
    K3: "KimiK3DeltaAttention",
    GLM: "Glm5NextLinearAttention",
    KIMI_LINEAR: "KimiGatedDeltaNetAttention",
    LING: "BailingMoeV3KimiDeltaAttention",
    QWEN: "QwenGatedDeltaNetAttention",
}
LAYERS = {
    "k3-flashkda": (K3, "flashkda"),
    "k3-triton": (K3, "triton"),
    "glm-flashkda": (GLM, "flashkda"),
    "glm-triton": (GLM, "triton"),
    "kimi_linear": (KIMI_LINEAR, "triton"),
    "ling": (LING, "triton"),
    "qwen-flashinfer": (QWEN, "flashinfer"),
    "qwen-triton": (QWEN, "triton"),
}


def make_vllm_config(sequences=MOST_SEQUENCES):
    vllm_config = configs.VllmConfig(
        device_config=configs.DeviceConfig("cpu"), compilation_config=configs.CompilationConfig(custom_ops=["all"])
    )
    vllm_config.scheduler_config.max_num_batched_tokens = MOST_TOKENS
    vllm_config.scheduler_config.max_num_seqs = sequences
    vllm_config.cache_config.enable_prefix_caching = True
    vllm_config.cache_config.mamba_block_size = 256
    return vllm_config


@pytest.fixture(scope="module", autouse=True)
def _one_rank(tmp_path_factory):
    if distributed.model_parallel_is_initialized():  # by another module that imports this
        return
    with configs.set_current_vllm_config(make_vllm_config()):
        distributed.init_distributed_environment(1, 0, f"file://{tmp_path_factory.mktemp('rank')}/store", 0, "gloo")
        distributed.initialize_model_parallel(backend="gloo")


def choose_as_on_a_gpu(monkeypatch, module, backend):
    for name, choice in {
        "resolve_kda_prefill_backend": backend,
        "_resolve_kda_prefill_backend": backend,
        "_resolve_gdn_prefill_backend": ("auto", backend),
        "resolve_kda_decode_backend": "native" if backend == "flashkda" else "triton",
        "get_mamba_prefill_checkpoint_alignment": 64,
    }.items():
        monkeypatch.setattr(module, name, lambda *_, choice=choice: choice, raising=False)
    scatter = Mock(side_effect=scatter_states)  # vLLM's own refuses CPU tensors, and has methods for its warm-up
    monkeypatch.setattr(module, "scatter_states", scatter, raising=False)
    monkeypatch.setattr(module, "get_mamba_prefill_checkpoint_grid", lambda _: 256, raising=False)
    monkeypatch.setattr(module, "_cast_sigmoid", lambda x: x.float().sigmoid(), raising=False)
    monkeypatch.setattr(current_platform, "current_device", lambda: "cpu", raising=False)
    monkeypatch.setattr(current_platform, "is_cuda_alike", lambda: True)
    # FlashKDA's library needs a driver to load. A layer asks it only for a size.
    monkeypatch.setitem(sys.modules, "vllm._flashkda_C", SimpleNamespace())
    monkeypatch.setattr(torch.ops._flashkda_C, "get_workspace_size", lambda *_: 256, raising=False)
    monkeypatch.setattr(torch.accelerator, "empty_cache", lambda: None)


class Served:
    """A layer with a story's weights, and a cache."""

    def __init__(self, module_name, backend, monkeypatch, sequences=MOST_SEQUENCES, configure=lambda _: None):
        self.name, self.backend, module = module_name, backend, import_module(module_name)
        bound = -5.0 if module_name in (K3, GLM, LING) else None
        self.story = story = Story(module_name == QWEN, bound)
        choose_as_on_a_gpu(monkeypatch, module, backend)
        workspace.init_workspace_manager(torch.device("cpu"))
        SCRATCH.__init__()
        config = SimpleNamespace(
            hidden_size=64, hidden_act="silu", rms_norm_eps=1e-5, linear_conv_kernel_dim=4, linear_head_dim=SIZE,
            linear_num_heads=HEADS, linear_lower_bound=bound, linear_num_key_heads=1, linear_num_value_heads=HEADS,
            linear_key_head_dim=SIZE, linear_value_head_dim=SIZE, head_dim=SIZE, num_attention_heads=HEADS,
            short_conv_kernel_size=4, no_kda_lora=True,
            linear_attn_config={
                "head_dim": SIZE, "num_heads": HEADS, "short_conv_kernel_size": 4, "gate_lower_bound": bound,
                "use_full_rank_gate": module_name == K3, "kda_layers": [1],
            },
        )  # fmt: skip
        self.vllm_config = vllm_config = make_vllm_config(sequences)
        vllm_config.model_config = SimpleNamespace(dtype=torch.bfloat16, hf_text_config=config, head_dtype=None)
        configure(vllm_config)
        arguments = vllm_config, PREFIX
        if module_name == LING:
            arguments = None, 0, PREFIX, vllm_config.model_config, vllm_config.cache_config
        with configs.set_current_vllm_config(vllm_config):
            self.layer = layer = getattr(module, CLASSES[module_name])(config, *arguments)
        convs = [layer.q_conv1d, layer.k_conv1d, layer.v_conv1d] if module_name == LING else [layer.conv1d]
        weights = [(conv.weight, part) for conv, part in zip(convs, story.weight.chunk(len(convs)), strict=True)]
        weights += [(layer.A_log, story.rule.A_log), (layer.dt_bias, story.rule.dt_bias)]
        if getattr(layer, "decode_conv1d_weight", None) is not None:
            weights.append((layer.decode_conv1d_weight, story.weight.view(3, -1, 4).mT))
            layer.decode_norm_weight.fill_(1)
        for parameter, value in weights:
            parameter.data.copy_(value.reshape(parameter.shape))
        if module_name != QWEN:
            layer.o_norm.weight.data.fill_(1)
        self.windows = torch.randn(10, 2 + DRAFT, story.channels).bfloat16()
        self.states = torch.randn(10, HEADS, SIZE, SIZE)
        layer.kv_cache = self.windows, self.states

    def forward(self, spans, metadata):
        qkv, g, beta, output_gate = self.story.inputs(spans)
        out = torch.zeros(1, len(qkv), HEADS, SIZE, dtype=torch.bfloat16)
        with override_forward_context(SimpleNamespace(attn_metadata=metadata and {PREFIX: metadata})):
            if self.name == QWEN:
                self.layer._forward_core(qkv, beta, g, out[0])
            elif self.name == LING:
                layer = self.layer
                g = import_module(LING).fused_kda_gate(
                    g.flatten(1), layer.A_log, SIZE, g_bias=layer.dt_bias, lower_bound=layer.lower_bound
                )
                layer._forward(*qkv.chunk(3, 1), g[None], beta.float().sigmoid()[None], out)
            else:
                self.layer._forward(qkv, g1=g[None], g2=output_gate, beta=beta[None], core_attn_out=out)
        return out

    def step(self, spans, kind, **fields):
        tokens = sum(end - start for start, end in spans)
        counts = {f"num_{each}{unit}": 0 for each in ("prefill", "decode", "spec_decode") for unit in ("s", "_tokens")}
        counts |= {f"num_{kind}s": len(spans), f"num_{kind}_tokens": tokens, "num_actual_tokens": tokens}
        make = import_module(K3).KimiK3KDAMetadata if self.name == K3 else GDNAttentionMetadata
        out = self.forward(spans, make(**counts | fields))
        self.story.assert_output(out, spans, normed=self.name in (K3, KIMI_LINEAR))

    def prefill(self, spans, offsets=None, decodes=0, **fields):
        """The first `decodes` requests have one token."""
        lengths, resume = [end - start for start, end in spans], torch.tensor([start > 0 for start, _ in spans])
        starts = ints([0, lengths[0], sum(lengths)])
        if offsets:
            slots = ints([CHECKPOINT_SLOT if offset else 0 for offset in offsets])
            fields["checkpoint"] = MambaPrefillCheckpointMetadata(ints(offsets), slots)
        if offsets and self.backend == "flashinfer":
            fields["flashinfer_checkpoint_plan"] = GDNFlashInferCheckpointPlan(64, 1, starts, ints([0, 0]), None)
        self.step(
            spans, "prefill", non_spec_query_start_loc=starts, non_spec_state_indices_tensor=SLOTS,
            has_initial_state=resume, prefill_query_start_loc=starts[decodes:] - decodes,
            prefill_state_indices=SLOTS[decodes:], prefill_has_initial_state=resume[decodes:], num_decodes=decodes,
            num_decode_tokens=decodes, num_prefills=2 - decodes, num_prefill_tokens=sum(lengths) - decodes, **fields,
        )  # fmt: skip

    def assert_slot(self, slot, request, tokens):
        self.story.assert_states(self.states[slot], self.windows[slot, :3].t(), request, tokens)


@pytest.fixture(params=LAYERS)
def served(request, monkeypatch):
    served = Served(*LAYERS[request.param], monkeypatch)
    served.forward(PROMPT_SPANS, None)  # the profiling run
    manager = workspace.current_workspace_manager()
    manager.lock()
    assert manager._current_workspaces[0].numel() >= prefill_workspace_bytes(MOST_TOKENS, HEADS, MOST_SEQUENCES)
    return served


def test_prefill_checkpoint_decode_and_drafts(served, triton_launches):
    offset = 48 if served.backend == "flashkda" else 64
    with served_by_us(triton_launches, UNHOOKED):
        served.prefill(PROMPT_SPANS, [offset, 0])
        served.assert_slot(CHECKPOINT_SLOT, 0, offset)
        served.assert_slot(4, 1, PROMPTS[1])
        served.step(
            DECODE_SPANS, "decode", non_spec_query_start_loc=ints([0, 1, 2]), non_spec_state_indices_tensor=SLOTS
        )
        served.assert_slot(1, 0, PROMPTS[0] + 1)
        served.step(
            DRAFT_SPANS, "spec_decode", spec_query_start_loc=ints([0, DRAFT, 2 * DRAFT]),
            spec_state_indices_tensor=ints([[1, 2, 3], [4, 5, 6]]), num_accepted_tokens=ints([1, 1]),
            spec_sequence_masks=torch.tensor([True, True]), spec_token_indx=ints(range(2 * DRAFT)),
            non_spec_token_indx=ints([]),
        )  # fmt: skip
        served.story.assert_states(served.states[5], None, 1, PROMPTS[1] + 3)


def test_a_decode_beside_the_rest_of_a_prompt(served, triton_launches):
    with served_by_us(triton_launches, UNHOOKED):
        served.prefill([PROMPT_SPANS[0], (0, 10)])
        served.prefill([DECODE_SPANS[0], (10, PROMPTS[1])], [0, 64], decodes=1)
        served.assert_slot(1, 0, PROMPTS[0] + 1)
        served.assert_slot(4, 1, PROMPTS[1])
        served.assert_slot(CHECKPOINT_SLOT, 1, 74)


def test_qwens_warm_ups_are_skipped():
    module = import_module("vllm.model_executor.warmup.qwen_triton_warmup")
    warm_ups = {name for name in vars(module) if name.startswith("_warm_")}
    left = {name for name in warm_ups if not hasattr(getattr(module, name), "__wrapped__")}
    # The first runs only on ROCm.
    assert left == {"_warm_fused_gdn_decode_post_conv_mtp_kernel", "_warm_state_gather_scatter_kernels"}


def test_qwen_reserves_no_state_for_each_sequence(monkeypatch):
    Served(QWEN, "flashinfer", monkeypatch, sequences=1024).forward(PROMPT_SPANS, None)
    reserved = workspace.current_workspace_manager()._current_workspaces[0].numel()
    assert reserved - prefill_workspace_bytes(MOST_TOKENS, HEADS, 1024) in range(4096)


def test_flashinfer_is_given_the_decay_itself_when_our_prefill_refuses(monkeypatch):
    served, seen, module = Served(QWEN, "flashinfer", monkeypatch), [], import_module(QWEN)

    def flashinfer(q, k, v, g, beta, initial_state, cu_seqlens, output, **_):
        seen.append(g)
        batch = Batch(cu_seqlens=cu_seqlens)
        return prefill(q, k, v, g.log(), beta, initial_state, batch=batch, out=output[None]), initial_state

    monkeypatch.setattr(_gdn, "prefill", lambda *_, **__: refuse(anything=True))
    monkeypatch.setattr(module, "fi_chunk_gated_delta_rule", flashinfer)
    with counting() as calls, torch.no_grad():
        served.prefill(PROMPT_SPANS)
    assert calls.declined == len(seen) == 1


def test_other_layers_keep_vllms_functions():
    for name in ("mamba_mixer2", "short_conv"):
        module = import_module(f"vllm.model_executor.layers.mamba.{name}")
        for function in (module.MambaPrefillCheckpointExporter.export, module.causal_conv1d_fn):
            assert function.__globals__["__name__"].startswith("vllm.")


def test_a_saved_start_up_plan_holds_only_for_the_same_hooks(monkeypatch):
    vllm_config = Served(QWEN, "flashinfer", monkeypatch).vllm_config
    plans = import_module("vllm.v1.worker.startup_plan")
    monkeypatch.setattr(plans, "hash_config", lambda _: "")
    queries = (f"get_device_{query}" for query in ("name", "capability", "total_memory"))
    monkeypatch.setattr(plans, "current_platform", SimpleNamespace(**dict.fromkeys(queries, lambda: 1)))
    fingerprints = [plans.compute_plan_fingerprint(vllm_config, 0, 1) for _ in range(2)]
    fingerprints.append(plans.compute_plan_fingerprint.__wrapped__(vllm_config, 0, 1))
    for hook, gate in ENGINE.gates.items():
        monkeypatch.setattr(gate, "is_open", not hook.native)
    fingerprints.append(plans.compute_plan_fingerprint(vllm_config, 0, 1))
    assert fingerprints[0] == fingerprints[1] and len(set(fingerprints)) == 3


def test_our_variables_reach_rays_actors():
    for_engines = import_module("vllm.v1.engine.utils").get_env_vars_to_copy()
    for_workers = import_module("vllm.v1.executor.ray_env_utils").get_driver_env_vars(set())
    assert {"KDA_AOT_PLUGIN", "KDA_AOT_PLUGIN_OPS"} <= for_engines & for_workers.keys()


def test_our_messages_reach_vllms_handler(monkeypatch):
    import_module("vllm.logger").configure_logging_from_args(SimpleNamespace())
    records = []
    monkeypatch.setattr(logging.getLogger("vllm").handlers[0], "emit", records.append)
    logging.getLogger("kda_aot").warning("compiling now")
    assert [record.getMessage() for record in records] == ["compiling now"]


@pytest.mark.parametrize("name", ["k3-flashkda", "glm-triton", "kimi_linear", "qwen-flashinfer"])
def test_on_an_unsupported_gpu_a_layer_is_built_as_without_us(name, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PLUGIN", "1")
    monkeypatch.setattr(_policy, "current_gpu", lambda: _policy.Gpu("Tesla T4", "sm75"))
    monkeypatch.setattr(ENGINE, "_built", set())
    for gate in ENGINE.gates.values():
        monkeypatch.setattr(gate, "is_open", True)  # to be restored
    Served(*LAYERS[name], monkeypatch)
    assert ENGINE.serving() == [] and SCRATCH.get() is None
