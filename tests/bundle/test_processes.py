"""Builds in real processes: killed, short of space, and side by side."""

from kda_aot.builder.verify import verify_bundle

from .support import DECODE, RARE_DECODE, build, output_of, start_python
from .test_writing import served

# The kernels are compiled once, and each build is then a fork.
PRELUDE = """
import itertools, os, resource, shutil, signal, sys
from tests.bundle.support import DECODE, RARE_DECODE, build
root = sys.argv[1]
build(root + "/warm-up", [RARE_DECODE])

def start_build(out, buckets, before=lambda: None):
    if child := os.fork():
        return child
    before()
    try:
        build(out, buckets)
    except OSError as error:
        print(error, flush=True)
    os._exit(0)

def kill_at(step):
    steps = itertools.count()
    def hook(event, arguments):
        changes = event == "os.rename" or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if changes and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.addaudithook(hook)

def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
"""


def test_a_build_killed_before_any_of_its_writes_loses_nothing_nor_does_a_full_disk_next(tmp_path):
    script = """
for step in itertools.count():
    out = shutil.copytree(root + "/old", f"{root}/killed-{step}")
    if os.waitpid(start_build(out, [RARE_DECODE], lambda: kill_at(step)), 0)[1] == 0:
        break
    out = shutil.copytree(out, f"{root}/full-{step}")
    os.waitpid(start_build(out, [RARE_DECODE._replace(heads=8)], fill_the_disk), 0)
"""
    build(tmp_path / "old", [DECODE])
    errors = output_of(start_python(PRELUDE + script, tmp_path)).splitlines()
    assert len(errors) >= 6 and all(f"File too large: '{tmp_path}/full-" in error for error in errors)
    for out in (*tmp_path.glob("killed-*"), *tmp_path.glob("full-*")):
        assert DECODE in served(out / "sm80") and verify_bundle(str(out / "sm80"), None).faults == []
        build(out, [RARE_DECODE])
        assert served(out / "sm80") == {DECODE, RARE_DECODE}


def test_builds_in_several_processes_all_land_in_one_folder(tmp_path):
    script = """
for child in [start_build(root, [RARE_DECODE._replace(heads=4 * n)]) for n in range(1, 9)]:
    assert os.waitpid(child, 0)[1] == 0
"""
    assert output_of(start_python(PRELUDE + script, tmp_path)) == ""
    assert served(tmp_path / "sm80") == {RARE_DECODE._replace(heads=4 * n) for n in range(1, 9)}
    assert verify_bundle(str(tmp_path / "sm80"), None).faults == []
