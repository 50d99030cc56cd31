"""A child that is forked while another thread is inside the loader."""

import pytest

from tests.bundle.support import DECODE, build, output_of, start_python
from tests.support.warm import run_python

# A thread stops at the first audit event that matches, and goes on once the fork has begun or is over.
SCRIPT = """
import os, signal, sys, threading, torch
from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import parse_variant
from tests.runtime.fake_driver import FakeDriver

library, variant, event, detail = sys.argv[1:]
launcher, bucket = FakeDriver(library).launcher(), Bucket(parse_variant(variant), 4, 4)
stopped, resume, parent = threading.Event(), threading.Event(), os.getpid()

def stop(name, arguments):
    if name == event and detail in str(arguments[0]) and not stopped.is_set():
        stopped.set()
        resume.wait()

def load():
    launcher.load(torch.device("cuda", 0), bucket, Workload(1, 1))
    os.write(1, b"parent " if os.getpid() == parent else b"child ")

sys.addaudithook(stop)
if event == "exec":  # a fork waits for an import
    os.register_at_fork(before=resume.set)
thread = threading.Thread(target=load)
thread.start()
stopped.wait()
if not (child := os.fork()):
    signal.alarm(120)
    load()
    os._exit(0)
resume.set()
thread.join()
os.waitpid(child, 0)
"""
MOMENTS = {
    "reading an index": (True, "open", "index.json"),
    "loading a binary": (True, "open", ".cubin"),
    "importing the miss handler": (False, "exec", "runtime/miss.py"),
    "importing the fallback": (False, "exec", "runtime/fallback.py"),
    "compiling": (False, "subprocess.Popen", ""),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_both_processes_get_their_kernel(driver, tmp_path, moment):
    is_built, event, detail = MOMENTS[moment]
    if is_built:
        build(tmp_path / "cache", [DECODE])
    finished = run_python(SCRIPT, driver.path, DECODE.variant, event, detail, timeout=300)
    assert sorted(finished.stdout.split()) == ["child", "parent"], finished.stderr


def test_new_modules_stay_idle_until_a_fork_that_waited_for_them_is_over():
    """The first handler to be registered runs last before the fork."""
    script = """
import os, threading, time
went_on = threading.Event()
os.register_at_fork(before=lambda: print("early" if went_on.wait(0.5) else "idle", flush=True))
from kda_aot.runtime.forks import between_forks
importing, forking = threading.Event(), threading.Event()
os.register_at_fork(before=forking.set)

def miss():
    with between_forks():
        importing.set()
        forking.wait()
        time.sleep(0.5)
    went_on.set()

threading.Thread(target=miss).start()
importing.wait()
if not os.fork():
    os._exit(0)
print(went_on.wait(60))
"""
    assert output_of(start_python(script)).split() == ["idle", "True"]
