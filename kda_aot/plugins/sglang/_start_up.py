"""SGLang's settings that we follow, and its choices of back end."""

import os
import sys
from typing import Any

from ...switches import parse_switch


def is_batch_invariant() -> bool:
    """`--enable-deterministic-inference` sets the variable for child processes, and the mode in each model runner."""
    mode = getattr(sys.modules.get("sglang.srt.batch_invariant_ops"), "is_batch_invariant_mode_enabled", None)
    return bool(parse_switch(os.environ.get("SGLANG_ENABLE_DETERMINISTIC_INFERENCE", "")) or (mode and mode()))


def no_default_backend(*args: Any, **kwargs: Any) -> None:
    """It keeps the Triton back end, which is hooked. A back end that the user names wins over a default."""
