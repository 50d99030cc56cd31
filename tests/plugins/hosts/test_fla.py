"""Through the real fla-core."""

import inspect

import pytest
import torch
import torch.distributed as dist

import kda_aot
from kda_aot.compat import fla as dialect
from kda_aot.plugins import fla as plugin
from kda_aot.reference import relative_error

from ...support.ranks import fla_context
from ..support import counting, covered_by, import_or_skip

pytestmark = pytest.mark.filterwarnings("ignore:Triton is not supported")
FUNCTIONS = {"chunk_kda": "kda", "fused_recurrent_kda": "kda", "chunk_gated_delta_rule": "gated_delta_rule"}


@pytest.fixture(params=FUNCTIONS)
def function(request):
    found = getattr(import_or_skip(f"fla.ops.{FUNCTIONS[request.param]}"), request.param)
    plugin.enable()
    return found


def make_arguments(function, device="cpu"):
    """As transformers calls it: an activated fp32 gate, and a [K, V] state."""
    shape = 2, 4 if "recurrent" in function.__name__ else 100, 2, 128
    with torch.device(device):
        return {
            **{name: torch.randn(shape).bfloat16() for name in "qkv"},
            "g": -0.2 * torch.rand(shape if "kda" in function.__name__ else shape[:3]),
            "beta": torch.rand(shape[:3]).bfloat16(),
            "initial_state": torch.randn(2, 2, 128, 128),
            "output_final_state": True,
            "use_qk_l2norm_in_kernel": True,
        }


def test_an_inference_call_reaches_us(function):
    arguments = make_arguments(function)
    with counting("fla") as calls:
        result = function(**arguments)
    assert (calls.served, calls.declined) == (1, 0)
    assert all(map(torch.equal, result, getattr(dialect, function.__name__)(**arguments)))


def test_the_presets_cover_it(function):
    with covered_by("kimi-linear", "qwen3-next") as recorder:
        function(**make_arguments(function))
    assert len(recorder.variants) == 1


def test_gradients_are_declined(function):
    arguments, name = make_arguments(function), function.__name__
    registries = import_or_skip("fla.backends")
    dispatched = name + "_fwd" * ("recurrent" in name)
    default = inspect.unwrap(getattr(inspect.getmodule(inspect.unwrap(function)), dispatched))
    registry = registries._function_registries.get(default)
    backend = (registry or registries._operation_registries[FUNCTIONS[name]])._backends["kda_aot"]
    arguments["v"].requires_grad_()
    assert backend.verify(dispatched, **arguments) == (False, "kda-aot does not implement gradients")
    with torch.no_grad():
        assert backend.verify(dispatched, **arguments) == (True, None)


@pytest.mark.parametrize("function", ["chunk_kda"], indirect=True)
def test_a_call_that_we_cannot_serve_goes_back_to_fla(function):
    with counting("fla") as calls, pytest.raises(ValueError, match="flatten variable-length"):
        function(**make_arguments(function), cu_seqlens=torch.tensor([0, 100]))
    assert (calls.served, calls.declined) == (0, 1)


def test_gated_delta_nets_intermediate_states_are_refused_not_ignored():
    with pytest.raises(NotImplementedError, match="return_intermediate_states"):
        dialect.chunk_gated_delta_rule(
            **make_arguments(dialect.chunk_gated_delta_rule), return_intermediate_states=True
        )


@pytest.mark.parametrize("layout", ["contiguous", "zigzag"])
@pytest.mark.parametrize("lengths", [[64], [3, 50, 0, 2, 9], [16, 16, 32], [5, 1, 13, 14, 2, 4, 25]], ids=str)
@pytest.mark.parametrize("size", [2, 4])
def test_the_contexts_that_our_ranks_are_tested_with_are_flas(lengths, layout, size):
    build, starts = import_or_skip("fla.ops.cp.context").get_cp_cu_seqlens, torch.tensor([0, *lengths]).cumsum(0)
    for rank in range(size):
        theirs = build(starts, world_size=size, rank=rank, layout=layout)
        for name, ours in vars(fla_context(lengths, rank, size, layout)[0]).items():
            found = getattr(theirs, name)
            assert torch.equal(ours, found) if torch.is_tensor(ours) else ours == found, name


@pytest.mark.parametrize("function", ["chunk_kda", "chunk_gated_delta_rule"], indirect=True)
def test_a_call_with_flas_context_reaches_us(function, tmp_path, monkeypatch):
    """In zigzag, even a lone rank hands a state from one of its parts to the other."""
    arguments = {name: x[:1] for name, x in make_arguments(function).items() if name in ("q", "k", "v", "g", "beta")}
    arguments["use_qk_l2norm_in_kernel"], starts = True, torch.tensor([0, 45, 100])
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    dist.init_process_group("gloo", f"file://{tmp_path}/store", world_size=1, rank=0)
    try:
        context = import_or_skip("fla.ops.cp").build_cp_context(starts, dist.group.WORLD, layout="zigzag")
        with counting("fla") as calls:
            out, _ = function(**arguments, cp_context=context)
    finally:
        dist.destroy_process_group()
    assert (calls.served, calls.declined) == (1, 0)
    assert relative_error(out, function(**arguments, cu_seqlens=starts)[0]) < 1e-3


@pytest.mark.gpu
def test_we_match_flas_own_kernels(function, monkeypatch):
    arguments, before = make_arguments(function, "cuda"), kda_aot.stats().calls
    ours = function(**arguments)
    assert kda_aot.stats().calls == before + 1
    monkeypatch.setenv("FLA_KDA_AOT", "0")
    theirs = function(**arguments)
    assert kda_aot.stats().calls == before + 1
    errors = [relative_error(*pair) for pair in zip(ours, theirs, strict=True)]
    assert max(errors) < 1e-2, errors
