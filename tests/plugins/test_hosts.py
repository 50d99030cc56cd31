from importlib.util import find_spec

import pytest

from ..support.warm import run_python


@pytest.mark.skipif(not all(map(find_spec, ("transformers", "fla"))), reason="needs transformers and fla-core")
def test_transformers_and_fla():
    run = run_python("import pytest; exit(pytest.main())", "-q", "-rs", "-m", "not gpu", "tests/plugins/hosts")
    assert run.returncode == 0 and "skipped" not in run.stdout.splitlines()[-1], run.stdout + run.stderr
