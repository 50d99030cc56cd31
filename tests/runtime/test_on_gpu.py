"""The faults that only a real driver can show."""

import gc
import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import torch

import kda_aot
from kda_aot.catalog.entries import Workload
from kda_aot.checks.case import check_accuracy, check_repeats, make_case
from kda_aot.models.config import read_preset, requested_buckets
from kda_aot.runtime.launcher import using
from kda_aot.runtime.loader import BundleLauncher
from tests.bundle.support import DECODE, PREFILL, bins, build, output_of, start_python
from tests.cli.test_commands import run
from tests.support.pinned import present_target

pytestmark = pytest.mark.gpu
GPU, VISIBLE_DEVICES = torch.device("cuda", 0), os.environ.get("CUDA_VISIBLE_DEVICES")


@pytest.fixture(autouse=True)
def _visible(isolated, monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES")
    if VISIBLE_DEVICES is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", VISIBLE_DEVICES)


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Call it to build these buckets, and to get a launcher that has loaded nothing and may not compile."""
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")

    def serving(*buckets):
        build(tmp_path / "cache", buckets, present_target())
        return using(BundleLauncher())

    return serving


def test_a_miss_advances_a_live_state_once_and_takes_no_memory():
    case = make_case(DECODE, None, GPU)
    expected = case.expected()
    torch.cuda.reset_peak_memory_stats()
    held = torch.cuda.memory_allocated()
    with using(BundleLauncher()):
        check_accuracy(case, expected)
    assert torch.cuda.max_memory_allocated() - held < 8 << 20


@pytest.mark.parametrize("bucket", [PREFILL, DECODE], ids=["prefill", "decode"])
def test_a_first_call_inside_a_capture_replays_after_its_launcher_is_gone(serve, bucket):
    case, graph = make_case(bucket, None, GPU), torch.cuda.CUDAGraph()
    with serve(bucket), torch.cuda.graph(graph):
        case.call()
    gc.collect()
    check_accuracy(case._replace(call=graph.replay))


def test_many_new_threads_make_their_first_call_on_their_own_streams_and_devices(serve):
    devices = [torch.device("cuda", number % torch.cuda.device_count()) for number in range(8)]
    cases = [make_case(DECODE, None, device) for device in devices]
    expected = [case.expected() for case in cases]
    for device in devices:
        torch.cuda.synchronize(device)

    def call(number):
        with torch.cuda.stream(torch.cuda.Stream(devices[number])), torch.cuda.device(0):
            return check_accuracy(cases[number], expected[number])

    with serve(DECODE), ThreadPoolExecutor(8) as threads:
        assert len(list(threads.map(call, range(8)))) == 8


@contextmanager
def made_current(green):
    green.set_context()
    try:
        yield
    finally:
        green.pop_context()


def on_its_stream(green):
    if not hasattr(green, "Stream"):
        pytest.skip("this torch has no streams of green contexts")
    return torch.cuda.stream(green.Stream())


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("inside", [made_current, on_its_stream])
@pytest.mark.parametrize("loaded_first", [False, True])
@pytest.mark.parametrize(("op", "tokens"), [("decode", 1), ("prefill", 2048)])
def test_a_launch_in_a_green_context_waits_for_torchs_work_and_torch_for_it(inside, loaded_first, op, tokens):
    x = torch.randn(tokens, 4, 128, dtype=torch.bfloat16, device=GPU)
    gate, beta, late = -x.abs(), x[..., 0].sigmoid(), x.clone()
    state = torch.zeros(1, 4, 128, 128, device=GPU)

    def run():
        late.zero_()
        torch.cuda.synchronize()
        torch.cuda._sleep(200_000_000)  # a launch on any other stream overtakes this, and reads zeros
        late.copy_(x)
        out = getattr(kda_aot, op)(x, x, late, gate, beta, state.zero_(), rule=kda_aot.Rule(normalize_qk=True))
        return out.cpu()

    wanted = run()
    assert wanted.any()
    with using(BundleLauncher()):
        if loaded_first:
            run()
        for _ in range(2):  # the second context may get the address of the first
            try:
                green = torch.cuda.green_contexts.GreenContext.create(num_sms=16, device_id=0)
            except RuntimeError as error:
                pytest.skip(f"there are no green contexts here: {error}")
            with inside(green):
                found = [run(), run()]  # a load may wait for the GPU, so only the second shows the order
            torch.cuda.set_stream(torch.cuda.default_stream())
            del green
            assert all(torch.equal(out, wanted) for out in (*found, run()))


@pytest.mark.parametrize("op", ["prefill", "recurrent"])
def test_thirty_runs_on_a_large_grid_agree_bit_for_bit(serve, op):
    bucket = next(found for found in requested_buckets([read_preset("kimi-k3")], [2]) if found.variant.op == op)
    with serve(bucket):
        for workload in (bins(bucket)[-1], *([Workload(1, 8192)] if op == "prefill" else [])):
            check_repeats(make_case(bucket, workload, GPU), runs=30)


def test_a_process_can_import_and_then_fork(serve):
    script = """
import os, torch
from kda_aot import *
if os.fork():
    assert os.wait()[1] == 0
else:
    print(preload().binaries, flush=True)
    os._exit(0)
"""
    serve(DECODE)
    assert int(output_of(start_python(script))) >= 1


def test_doctor_sees_the_gpu_and_its_bundle(serve):
    serve(DECODE)
    report = json.loads(run("doctor", "--json").stdout)
    assert (report["gpus"][0]["name"], report["problems"]) == (torch.cuda.get_device_name(0), [])
    assert [bundle["usable"] for bundle in report["bundles"]] == [True]
