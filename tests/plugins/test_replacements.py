"""Every replacement has a sample call, which the presets cover, and takes no needless launch or memory."""

from types import SimpleNamespace

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from kda_aot import stats
from kda_aot.plugins.sglang._prefill import their_gdn_extend
from kda_aot.plugins.vllm import _gdn, _scratch
from kda_aot.plugins.vllm._scratch import SCRATCH
from kda_aot.refusals import Refusal
from kda_aot.runtime.launcher import using

from ..builder.test_families import jet
from . import sglang_calls, vllm_calls  # noqa: F401
from .calls import CALLS, HOOKS, SIZE, Maker, ints, make_arguments, states
from .support import Recorder, covered_by

# These two take a whole layer; tests/engines runs them inside the real ones.
METHODS = {
    "Glm5NextLinearAttention._flashkda_prefill",
    "QwenGatedDeltaNetAttention._forward_flashinfer_prefill",
}
USUAL = "kimi-k3", "kimi-linear", "qwen3-next"
MODELS = {"vllm.ling": ["ling-3"], "sglang.jet": [jet(size=SIZE, expansion=1)]}


def test_every_replacement_has_a_call():
    called = {case.hook.path for case in CALLS.values()}
    serving = [hook for hooks in HOOKS.values() for hook in hooks if not hook.around]
    assert {hook.path for hook in serving if hook.path not in called} == METHODS


@pytest.mark.parametrize("name", CALLS)
def test_the_presets_cover_it(name):
    case = CALLS[name]
    with covered_by(*MODELS.get(name.partition("_")[0], USUAL)) as recorder:
        case.hook.ours(**make_arguments(case, "cpu", torch.bfloat16))
    op = {"sglang.jet_prompts": "prefill", "sglang.logged_drafts": "ring_verify"}.get(name, case.hook.op)
    assert op in {variant.split()[0] for variant in recorder.variants} or op is None


def test_jets_prompts_take_the_decode_op_in_batch_invariant_mode(monkeypatch):
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "1")
    case = CALLS["sglang.jet_prompts"]
    with covered_by(*MODELS["sglang.jet"]) as recorder:
        case.hook.ours(**make_arguments(case, "cpu", torch.bfloat16))
    assert [variant.split()[0] for variant in recorder.variants] == ["recurrent"]


@pytest.mark.parametrize("name", ["vllm.kimi_chunk", "vllm.glm_chunk", "vllm.ling_chunk", "vllm.qwen_chunk"])
def test_vllms_prefill_uses_the_reserved_scratch(name, monkeypatch):
    monkeypatch.setattr(SCRATCH, "get", lambda checkpoints: torch.empty(16, dtype=torch.uint8))
    case = CALLS[name]
    with (
        covered_by(*USUAL, "ling-3"),
        pytest.raises(ValueError, match="workspace holds 16 bytes"),
    ):
        case.hook.ours(**make_arguments(case, "cpu", torch.bfloat16))


@pytest.mark.parametrize(
    ("tracking", "are_read"),
    [
        ({}, False),
        ({"track_state": None, "track_chunk_idx": None, "track_ssm_h_src": ints([])}, False),
        ({"track_state": None, "track_chunk_idx": None, "track_ssm_h_src": ints([1])}, True),
    ],
    ids=["snapshot", "final states only", "no snapshot"],
)
def test_sglangs_prefill_keeps_intermediate_states_only_if_they_are_read(tracking, are_read):
    case = CALLS["sglang.kda_chunk"]
    arguments = make_arguments(case, "cpu", torch.bfloat16) | tracking
    out, history = case.hook.ours(**arguments, return_intermediate_states=True)
    assert out.shape == arguments["v"].shape
    assert history.shape[:2] == (1, 3) if are_read else history is None


class TorchKernels(TorchDispatchMode):
    """Notes each of torch's operators that would launch a kernel."""

    def __init__(self):
        super().__init__()
        self.names = []

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        if not operator.is_view and "empty" not in operator.name():
            self.names.append(operator.name())
        return operator(*args, **kwargs or {})


@pytest.mark.parametrize("name", [name for name, case in CALLS.items() if case.is_hooked])
def test_a_replacement_is_one_op_and_no_kernel_of_torchs(name):
    arguments = make_arguments(CALLS[name], "cpu", torch.bfloat16)
    with using(Recorder()), TorchKernels() as kernels:
        if name == "vllm.recover_commit":  # its first call also checks the context; it takes two ops, and vLLM three
            CALLS[name].hook.ours(**arguments)
        before = stats().calls
        CALLS[name].hook.ours(**arguments)
        assert (stats().calls - before, kernels.names) == (1 + (name == "vllm.recover_commit"), [])


@pytest.mark.parametrize("name", ["sglang.split", "sglang.split_projections", "sglang.projections_and_conv"])
def test_sglangs_splits_return_dense_copies(name):
    arguments = make_arguments(CALLS[name], "cpu", torch.bfloat16)
    inputs = {value.untyped_storage().data_ptr() for value in arguments.values() if isinstance(value, torch.Tensor)}
    for part in CALLS[name].hook.ours(**arguments):
        assert part.is_contiguous() and part.untyped_storage().data_ptr() not in inputs


def test_scratch_is_never_laid_over_checkpoints(monkeypatch):
    memory, scratch = torch.empty(4096, dtype=torch.uint8), _scratch.SharedScratch()
    monkeypatch.setattr(_scratch, "take", lambda specs: [memory[: specs[0][0][0]]])
    scratch.reserve(1024, ((100,), torch.float32))
    assert scratch.get(memory[:400]).data_ptr() == memory[512:].data_ptr() and len(scratch.get(torch.empty(8))) == 1024
    assert scratch.get(memory[:513]) is None


def test_a_subclass_of_sglangs_gdn_kernel_keeps_its_intermediate_states():
    case = CALLS["sglang.gdn_chunk"]
    arguments = make_arguments(case, "cpu", torch.bfloat16)
    with pytest.raises(Refusal, match="OtherKernel"):
        case.hook.ours(**arguments | {"self": type("OtherKernel", (type(arguments["self"]),), {})()})


def test_tracked_states_are_filled_when_sglang_runs_its_own_gdn_prefill():
    history, tracked = torch.randn(1, 5, 2), torch.zeros(2, 2)
    tables = {"query_start_loc": torch.tensor([0, 65, 200]), "track_chunk_idx": torch.tensor([1, 2])}
    their_gdn_extend(lambda **_: (None, None, history), track_state=tracked, **tables)
    assert torch.equal(tracked, history[0, [1, 4]])


def test_flashinfers_prefill_takes_the_decay_itself_in_other_releases():
    inputs, g, pool = Maker(torch.float32).qkv(8), -torch.rand(1, 8, 2), states()
    g[0, 3] = -200.0  # whose exponential underflows
    step = SimpleNamespace(
        prefill_query_start_loc=ints([0, 8]), prefill_state_indices=ints([2]),
        prefill_has_initial_state=torch.tensor([True]), flashinfer_checkpoint_plan=None,
    )  # fmt: skip
    inputs |= {name: torch.nn.functional.normalize(inputs[name], dim=-1) for name in "qk"}
    inputs |= {"beta": torch.rand(1, 8, 2), "attn_metadata": step, "ssm_state": pool}
    inputs |= dict.fromkeys(("conv_state", "conv_input", "output"))
    wanted = _gdn.flashinfer_prefill(None, g=g, **inputs)
    torch.testing.assert_close(_gdn.flashinfer_prefill_from_decay(None, g=g.exp(), **inputs), wanted)


def test_layers_that_lie_half_a_vector_apart_go_back():
    case = CALLS["vllm.recover_commit"]
    arguments = make_arguments(case, "cpu", torch.bfloat16)
    first, second = arguments["self"].checkpoints
    arguments["self"].checkpoints = first, torch.zeros(second.numel() + 4)[4:].view_as(second)
    with pytest.raises(Refusal, match="checkpoints must have one shape, dtype, alignment"):
        case.hook.ours(**arguments)


@pytest.mark.parametrize(
    ("name", "argument", "spoil"),
    [
        ("sglang.logged_drafts", "replayssm_rawk", lambda x: None),
        ("sglang.rerun_drafts", "gk_cache", lambda x: None),
        ("sglang.rerun_drafts", "ssm_state_indices", lambda x: None),
        ("sglang.fused_decode", "w_k_t", lambda x: None),
        ("sglang.fused_decode", "w_v_t", lambda x: x[None]),
        ("vllm.qwen_norm", "x", lambda x: x[None]),
    ],
)
def test_a_bad_tensor_is_refused_under_the_engines_name_for_it(name, argument, spoil):
    arguments = make_arguments(CALLS[name], "cpu", torch.bfloat16)
    with pytest.raises(Refusal, match=rf"\b{argument}\b"):
        CALLS[name].hook.ours(**arguments | {argument: spoil(arguments[argument])})
