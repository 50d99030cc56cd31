import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest


@pytest.mark.skipif(not all(map(find_spec, ("transformers", "fla"))), reason="needs transformers and fla-core")
def test_transformers_and_fla():
    command = [sys.executable, "-m", "pytest", "-q", "-rs", "-m", "not gpu", "tests/plugins/hosts"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0 and "skipped" not in run.stdout.splitlines()[-1], run.stdout + run.stderr
