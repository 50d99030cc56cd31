"""Each replacement against the engine's own function. Only the engines' kernel modules need to be importable."""

import pytest
import torch

from .. import sglang_calls, vllm_calls  # noqa: F401
from ..calls import CALLS, assert_same_as_the_engine
from ..support import import_or_skip


@pytest.mark.gpu
@pytest.mark.parametrize("name", CALLS)
def test_the_same_result_and_states(name, monkeypatch):
    if name == "vllm.qwen_decode":
        # It names the device, which a cut-down vLLM's platform may not accept.
        platform = import_or_skip("vllm.platforms").current_platform
        for query in ("is_device_capability", "is_device_capability_family"):
            ask = getattr(platform, query)
            monkeypatch.setattr(platform, query, lambda sm, device_id=0, ask=ask: ask(sm))
    assert_same_as_the_engine(name, "cuda", torch.bfloat16, 1.5e-2)
