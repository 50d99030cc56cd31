import gc
import os
from pathlib import Path

import torch

import kda_aot
from kda_aot.runtime.launcher import using
from tests.bundle.support import PREFILL, build


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def test_a_hundred_thousand_lengths_leave_nothing_behind(driver, tmp_path):
    build(tmp_path / "cache", [PREFILL])
    (rows, outputs), state = torch.empty(2, 100_010, 4, 32, dtype=torch.bfloat16), torch.empty(1, 4, 32, 32)
    workspace = torch.empty(kda_aot.prefill_workspace_bytes(len(rows), 4, head_size=32), dtype=torch.uint8)

    def prefill(lengths):
        for tokens in lengths:
            x = rows[:tokens]
            kda_aot.prefill(x, x, x, x, x[..., 0], state, out=outputs[:tokens], workspace=workspace)
        return resident_bytes(), len(gc.get_objects()), kda_aot.stats().hits

    with using(driver.launcher()):
        before, after = prefill([2, 3]), prefill(range(4, 100_004))
    memory, objects, lookups = (b - a for a, b in zip(before, after, strict=True))
    assert driver["launches"] == 2 * 100_002
    assert memory < 5e6 and objects < 2000 and lookups == 0
