"""An sm90 GPU that stands in for an older one. The driver is the fake, and the compiles are real."""

import json
import shutil
from functools import partial
from types import SimpleNamespace

import pytest
import torch
from kda_aot.cli import build as build_command

from kda_aot.bench import suites
from kda_aot.bench.results import OURS, Result
from kda_aot.builder import diagnosis
from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.elf import read_kernel
from kda_aot.bundle.index import BundleError
from kda_aot.bundle.manifest import read_manifest
from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import candidate_plans, default_plans, parse_variant
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import RETARGETED, TARGETS, RetargetError
from kda_aot.models.config import read_preset, requested_buckets
from kda_aot.plugins._policy import current_gpu
from kda_aot.runtime import fallback
from kda_aot.runtime.drivers import opening
from kda_aot.runtime.loader import BundleLauncher
from kda_aot.runtime.miss import MissingKernelError
from tests.builder.fake_measurer import FakeMeasurer
from tests.bundle.support import RememberingCompiler, bins, build, output_of, start_python
from tests.cli.test_commands import run
from tests.support.pinned import is_offered

GPU, ONE, TARGET = torch.device("cuda", 0), Workload(1, 1), RETARGETED["sm80"]
GATHER = Bucket(parse_variant("gather aligned=1"), 1, 1)  # quick to compile
CONFIG = f"variants: [{{variant: {GATHER.variant}, heads: 1}}]"
open_anew = opening.open_device.__wrapped__


@pytest.fixture(autouse=True)
def _hopper(driver, monkeypatch):
    def properties(index):
        return SimpleNamespace(name="Test GPU", major=driver["capability"] // 10, minor=driver["capability"] % 10)

    driver["capability"], driver["shared_limit"] = 90, TARGETS["sm90"].shared_bytes
    monkeypatch.setenv("KDA_AOT_RETARGET", "sm80")
    monkeypatch.setattr(opening, "_bind", driver.cuda)
    monkeypatch.setattr(diagnosis, "open_device", open_anew)
    answers = {"is_available": lambda: True, "device_count": lambda: 1, "current_device": lambda: 0}
    for name, answer in (answers | {"get_device_properties": properties}).items():
        monkeypatch.setattr(torch.cuda, name, answer)
    for module in (fallback, build_command):
        monkeypatch.setattr(module, "CompilePool", lambda jobs: RememberingCompiler())


def load():
    return BundleLauncher(open_anew).load(GPU, GATHER, ONE)


@pytest.mark.parametrize("name", RETARGETED)
def test_the_gpu_takes_the_targets_name_and_shared_memory(monkeypatch, name):
    monkeypatch.setenv("KDA_AOT_RETARGET", name.upper())
    device = open_anew(0)
    assert (device.architecture, device.shared_bytes) == (f"{name}-on-sm90", TARGETS[name].shared_bytes)
    assert current_gpu() == diagnosis.visible_gpus()[0] == ("Test GPU", device.architecture)


@pytest.mark.parametrize("name", RETARGETED)
def test_its_plans_and_kernels_are_the_real_targets(name):
    def kernels(bucket, target):
        loads = bins(bucket)
        plans = [default_plans(bucket, load, target) + candidate_plans(bucket, load, target) for load in loads]
        return plans, [spec._replace(target=None) for spec in plan_specs(bucket.variant, plans[0][0], target)]

    for bucket in requested_buckets([read_preset("kimi-k3"), read_preset("qwen3-next")], [1]):
        assert kernels(bucket, RETARGETED[name]) == kernels(bucket, TARGETS[name])


def test_the_ptx_is_the_real_targets_and_only_the_machine_code_differs():
    script = """
import sys
sys.modules["torch"] = None
from kda_aot.bundle.elf import read_kernel
from kda_aot.catalog import entries, registry, specs, targets
from kda_aot.compiler.toolchain import compile_with_triton
bucket = entries.Bucket(registry.parse_variant("chunk_indices"), 1, 1)
texts = set()
for target in (targets.RETARGETED["sm89"], targets.TARGETS["sm89"]):
    plan = registry.default_plans(bucket, entries.Workload(1, 1), target)[0]
    compiled = compile_with_triton(*specs.plan_specs(bucket.variant, plan, target))
    texts.add(compiled.asm["ptx"])
    print(read_kernel(compiled.kernel).architecture)
print(len(texts), ".target sm_89" in texts.pop())
"""
    assert output_of(start_python(script)).split() == ["sm90", "sm89", "1", "True"]


def test_a_miss_is_compiled_launched_and_logged_under_its_own_name(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("KDA_AOT_MISS_LOG", str(tmp_path / "misses"))
    (function,) = load().functions
    function.bind([0] * (len(function.spec.parameters) + 1))(1, ())
    assert (driver["launches"], driver.last.dependent) == (1, 0)
    (binary,) = (tmp_path / "cache").rglob("*.cubin")
    assert (binary.parent.name, read_kernel(binary.read_bytes()).architecture) == (TARGET.name, "sm90")
    assert verify_bundle(str(binary.parent), None).faults == diagnosis.diagnose()["problems"] == []
    monkeypatch.delenv("KDA_AOT_RETARGET")
    run("build", "--from-misses", tmp_path / "misses", "--out", tmp_path / "out")
    assert (tmp_path / "out" / TARGET.name / binary.name).exists()
    assert run("prune", "--all").exit_code == 0 and not binary.exists()


@pytest.mark.parametrize("capability", [80, 90])
def test_no_real_gpu_loads_its_binaries_even_from_a_renamed_folder(driver, tmp_path, monkeypatch, capability):
    build(tmp_path / "cache", [GATHER], TARGET)
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    monkeypatch.delenv("KDA_AOT_RETARGET")
    driver["capability"] = capability
    with pytest.raises(MissingKernelError, match=f"is for sm80-on-sm90, not sm{capability}"):
        load()
    shutil.copytree(tmp_path / "cache" / TARGET.name, tmp_path / "cache" / f"sm{capability}")
    with pytest.raises(MissingKernelError, match=f"index.json is for sm80-on-sm90, not sm{capability}"):
        load()
    assert driver["loads"] == 0


def test_it_loads_no_real_targets_binaries(tmp_path, monkeypatch):
    build(tmp_path / "cache", [GATHER])
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    with pytest.raises(MissingKernelError, match="is for sm80, not sm80-on-sm90"):
        load()


def test_its_records_serve_only_its_own_builds(tmp_path, monkeypatch):
    def origins(architecture, *options):
        out = tmp_path / "carried"
        run("build", "-", "--records", tmp_path / "merged", "--out", out, *options, config=CONFIG)
        return {entry.origin for entry in read_manifest(str(out / architecture)).entries}

    with monkeypatch.context() as patch:
        patch.setattr(build_command, "open_measurer", partial(FakeMeasurer, architecture=TARGET.name))
        said = run("build", "-", "--records", tmp_path / "records", config=CONFIG).output
    assert f"{TARGET.name}: 1 binaries" in said and "tuned 1" in said
    run("merge", tmp_path / "records", "--out", tmp_path / "merged")
    (path,) = (tmp_path / "merged").glob("*/*.yaml")
    assert f"target: {TARGET.name}\ngpu: Test GPU\n" in path.read_text()
    assert (origins(TARGET.name), origins("sm80", "--arch", "sm80")) == ({"measured"}, {"default"})
    shutil.copytree(path.parent, tmp_path / "merged" / "sm80")
    with pytest.raises(BundleError, match="is for sm80-on-sm90, not sm80"):
        build(tmp_path / "real", [GATHER], records=tmp_path / "merged")


@pytest.mark.parametrize("switch", ["sm80", ""])
def test_a_benchmark_says_what_it_measured(tmp_path, monkeypatch, switch):
    monkeypatch.setenv("KDA_AOT_RETARGET", switch)
    monkeypatch.setattr(suites, "run_suite", lambda name, *options: [Result(name, "row", microseconds={OURS: 1.0})])
    printed = run("bench", "--suite", "gdn", "--out", tmp_path).stdout
    saved = json.loads((tmp_path / "bench.json").read_text())
    assert (saved["gpu"], saved["architecture"]) == ("Test GPU", TARGET.name if switch else "sm90")
    for text in (printed, (tmp_path / "bench.md").read_text(), saved.get("note", "")):
        assert ("no measurement of an sm80 GPU" in text) == bool(switch)


@pytest.mark.parametrize(
    ("switch", "capability", "reason"),
    [("sm80", 80, "needs an sm90 GPU, but this one is sm80"), ("sm120", 90, "must be one of sm80, sm86, sm89")],
)
def test_a_switch_that_cannot_be_obeyed_is_an_error(driver, tmp_path, monkeypatch, switch, capability, reason):
    monkeypatch.setenv("KDA_AOT_RETARGET", switch)
    driver["capability"] = capability
    with pytest.raises(RetargetError, match=reason):
        load()
    for result in (run("doctor"), run("bench", "--out", tmp_path / "out")):
        assert result.exit_code == 1 and reason in result.output
    assert not (tmp_path / "out").exists()


def test_only_hoppers_own_algorithms_are_skipped():
    assert is_offered("prefill", "portable", TARGET) and is_offered("recurrent", "recurrent", TARGET)
    for op, algorithm in ("prefill", "hopper"), ("prefill", "hopper_gdn"), ("recurrent", "staged_recurrent"):
        assert is_offered(op, algorithm, TARGETS["sm90"]) and not is_offered(op, algorithm, TARGET)
