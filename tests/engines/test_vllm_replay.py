"""vLLM's own layers with `--use-replayssm`, on the interleaved pages that its cache gives them."""

from importlib import import_module
from math import prod
from types import SimpleNamespace

import pytest
import torch

from kda_aot.plugins.vllm._table import K3, QWEN

from ..plugins.calls import ints
from ..plugins.support import counting, covered_by
from .story import DRAFT, PROMPT_SPANS, PROMPTS, Story, served_by_us
from .test_vllm_layers import SLOTS, UNHOOKED, Served, _one_rank  # noqa: F401

RING_LENGTH = 3
each_state = pytest.mark.parametrize("state_dtype", ["float32", "bfloat16"])


@pytest.fixture(params=["cpu", "variants"])
def mode(request, monkeypatch):
    """Either the results are checked, or that the calls pass a GPU's checks and are in the presets."""
    if request.param == "cpu":
        yield
        return
    for check in ("assert_output", "assert_states"):
        monkeypatch.setattr(Story, check, lambda *_, **__: None)
    with covered_by("qwen3.5", "kimi-k3") as recorder:
        yield
    ring = [variant for variant in recorder.variants if variant.startswith("ring_")]
    assert ring and all("layout=vk" in variant for variant in ring)


def paged(layer):
    size = sum(prod(x) * y.itemsize for x, y in zip(layer.get_state_shape(), layer.get_state_dtype(), strict=True))
    layer.bind_kv_cache(torch.full((10, 1, 1, -(-size // 2048) * 2048), -1, dtype=torch.int8))  # NaN in any dtype
    return layer.kv_cache[:2]


def replaying(module, backend, monkeypatch, state_dtype, drafts=0):
    def configure(config):
        cache = config.cache_config
        cache.use_replayssm, cache.use_kda_recoverssm = True, bool(drafts)
        cache.replayssm_buffer_len, cache.mamba_ssm_cache_dtype = RING_LENGTH, state_dtype
        config.speculative_config = SimpleNamespace(num_speculative_tokens=drafts) if drafts else None

    served = Served(module, backend, monkeypatch, configure=configure)
    served.windows, served.states = paged(served.layer)
    served.forward(PROMPT_SPANS, None)  # the profiling run
    return served


@each_state
@pytest.mark.parametrize("backend", ["flashinfer", "triton"])
def test_qwen_decodes_through_a_flush(mode, backend, state_dtype, monkeypatch, triton_launches):
    served = replaying(QWEN, backend, monkeypatch, state_dtype)
    served.layer._replayssm_ring_start = torch.ones(10, dtype=torch.int32)  # as earlier requests left it
    cursor = {"write_pos_d": ints([0, 0]), "is_flush_d": torch.zeros(2, dtype=torch.int8)}
    with served_by_us(triton_launches, UNHOOKED | {"_plan_replayssm_decode_kernel"}):
        served.prefill(PROMPT_SPANS)
        for step in range(RING_LENGTH + 1):
            served.step(
                [(length + step, length + step + 1) for length in PROMPTS], "decode",
                non_spec_query_start_loc=ints([0, 1, 2]), non_spec_state_indices_tensor=SLOTS, **cursor,
            )  # fmt: skip
    served.story.assert_states(served.states[4], None, 1, PROMPTS[1] + RING_LENGTH)


def test_qwen_decodes_beside_a_prompt(mode, monkeypatch, triton_launches):
    served = replaying(QWEN, "flashinfer", monkeypatch, "float32")
    served.layer._replayssm_ring_start = torch.zeros(10, dtype=torch.int32)
    cursor = {"write_pos_d": ints([0, 0]), "is_flush_d": torch.zeros(2, dtype=torch.int8)}
    with served_by_us(triton_launches, UNHOOKED | {"_plan_replayssm_decode_kernel"}):
        served.prefill([PROMPT_SPANS[0], (0, 10)])
        for step, prompt in enumerate([(10, 50), (50, PROMPTS[1])]):
            served.prefill([(PROMPTS[0] + step, PROMPTS[0] + step + 1), prompt], decodes=1, **cursor)
    served.assert_slot(4, 1, PROMPTS[1])


@each_state
def test_kimi_verifies_and_commits_across_a_block(mode, state_dtype, monkeypatch, triton_launches):
    served = replaying(K3, "flashkda", monkeypatch, state_dtype, drafts=DRAFT - 1)
    recover = import_module("vllm.models.kimi_k3.nvidia.ops.recoverssm")
    context = recover.KDARecoverSSMCommitContext.create([served.layer], spec_query_len=DRAFT, max_num_reqs=4)
    starts, slots = ints([0, DRAFT, 2 * DRAFT]), SLOTS[:, None]
    with served_by_us(triton_launches, UNHOOKED):
        served.prefill(PROMPT_SPANS)
        served.step(
            [(length, length + DRAFT) for length in PROMPTS], "spec_decode", spec_query_start_loc=starts,
            spec_state_indices_tensor=slots, num_accepted_tokens=ints([1, 1]),
            spec_sequence_masks=torch.tensor([True, True]), spec_token_indx=ints(range(2 * DRAFT)),
            non_spec_token_indx=ints([]),
        )  # fmt: skip
        with counting("vllm.models.kimi_k3.nvidia.ops.recoverssm") as commits:
            context.commit(
                ints([3, 2]), slots[:, 0], starts, request_indices=None, block_table=ints([[1, 7], [4, 0]]),
                num_computed_tokens=ints(PROMPTS), mamba_block_size=PROMPTS[0] + 1,
            )  # fmt: skip
    assert commits.served == 1
    served.assert_slot(1, 0, PROMPTS[0] + 1)
    served.assert_slot(7, 0, PROMPTS[0] + 3)
    served.assert_slot(4, 1, PROMPTS[1] + 2)
