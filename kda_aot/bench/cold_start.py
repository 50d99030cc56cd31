"""From `import kda_aot` to the end of a first prefill and decode, in a process that cannot import Triton."""

import os
import subprocess
import sys
from collections.abc import Iterator

from .results import OURS, Result

# Torch and its CUDA context are up before the clock starts, as they are in a server.
_PROGRAM = """
import sys, time, torch
sys.modules["triton"] = None
q, k, v, g = torch.randn(4, 2048, 12, 128, device="cuda", dtype=torch.bfloat16)
beta, state, a_log = g[..., 0].clone(), torch.zeros(1, 12, 128, 128, device="cuda"), torch.zeros(12, device="cuda")
torch.cuda.synchronize()
started = time.perf_counter()
import kda_aot
rule = kda_aot.Rule(gate="bounded", A_log=a_log, lower_bound=-5.0, beta="sigmoid", normalize_qk=True)
kda_aot.prefill(q, k, v, g, beta, state, rule=rule)
kda_aot.decode(q[:1], k[:1], v[:1], g[:1], beta[:1], state, rule=rule)
torch.cuda.synchronize()
print((time.perf_counter() - started) * 1e6)
"""


def cold_start() -> Iterator[Result]:
    environment = os.environ | {"KDA_AOT_FALLBACK": "error", "PYTHONPATH": os.pathsep.join(sys.path)}
    finished = subprocess.run([sys.executable, "-c", _PROGRAM], env=environment, capture_output=True, text=True)
    if finished.returncode:
        reason = finished.stderr.strip().rpartition("\n")[2] or f"exit status {finished.returncode}"
        raise RuntimeError(f"the cold start failed: {reason}")
    yield Result("Cold start", "import, first prefill, first decode", microseconds={OURS: float(finished.stdout)})
