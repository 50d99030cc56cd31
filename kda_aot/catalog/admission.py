"""When a kernel lets the next one start, as a choice for the tuner."""

from collections.abc import Sequence

from ..kernels.common.constants import ADMIT_AT_END, ADMIT_WITH_INPUTS
from .entries import Config
from .targets import Target


def admitting_later(configs: Sequence[Config], target: Target) -> list[Config]:
    """The same configs with each of the later times, where there is dependent launch."""
    later = (ADMIT_WITH_INPUTS, ADMIT_AT_END) if target.dependent_launch else ()
    return [{**config, "DEPENDENT_LAUNCH": when} for when in later for config in configs]
