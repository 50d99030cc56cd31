"""The plan that gives a short prompt's convolution to decode's kernel, against the CPU back end."""

import pytest
import torch

from kda_aot import Batch, causal_conv
from kda_aot.catalog.conv_short import ALGORITHM
from kda_aot.catalog.entries import Workload
from kda_aot.runtime.launcher import using

from ..support.delta import BF16, FP32, STORE_TOLERANCE, assert_near, starts_of
from ..support.interpreter import TARGET, InterpreterLauncher
from ..support.pinned import PinnedLauncher

ONE_TOKEN = Workload(1, 1)


class Interpreted(InterpreterLauncher):
    def choose_plan(self, bucket, workload):
        return ALGORITHM.candidates(bucket, ONE_TOKEN, TARGET)[0]


class OnGpu(PinnedLauncher):
    def load(self, device, bucket, workload):
        return super().load(device, bucket, ONE_TOKEN)


@pytest.mark.parametrize("where", ["interpreter", pytest.param("gpu", marks=pytest.mark.gpu)])
@pytest.mark.parametrize(("state_dtype", "kernel"), [(BF16, "conv_step"), (FP32, "conv")])
def test_padding_fresh_sequences_and_spare_columns(request, where, state_dtype, kernel):
    x, weight = torch.randn(12, 136, dtype=BF16), torch.randn(136, 4)
    pool = torch.randn(6, 5, 136).to(state_dtype)
    tables = starts_of([1, 0, 2, 6, 1, 0]), torch.tensor([4, 0, -1, 2, 1, 5]), torch.tensor([1, 0, 1, 1, 0, 1]).bool()

    def run(device):
        starts, slots, resume = (table.to(device) for table in tables)
        state, batch = pool.to(device, copy=True).mT, Batch(cu_seqlens=starts, slots=slots, resume=resume)
        return causal_conv(x.to(device), weight.to(device), None, state, batch=batch, silu=True).cpu(), state.cpu()

    wanted, wanted_state = run("cpu")
    on_gpu = where == "gpu"
    launcher = OnGpu(ALGORITHM.name, request.config.cache.mkdir("binaries"), "conv") if on_gpu else Interpreted()
    with using(launcher):
        out, state = run("cuda" if on_gpu else "cpu")
    assert on_gpu or launcher.launched == [kernel]
    assert_near(out, wanted, STORE_TOLERANCE[BF16])
    assert torch.equal(state, wanted_state)
