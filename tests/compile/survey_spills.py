"""The spill limit for every default plan of every preset. It is too slow for `make test`: run `make test-spills`."""

from contextlib import closing

import pytest

from kda_aot.catalog.targets import TARGETS
from kda_aot.models.config import preset_names, read_preset, requested_buckets
from tests.compile.spills import default_spills
from tests.support.reuse import ReusingPool


@pytest.mark.parametrize("name", TARGETS)
def test_every_default_of_the_presets(tmp_path, name):
    buckets = requested_buckets(list(map(read_preset, preset_names())))
    with closing(ReusingPool()) as pool:
        assert default_spills(buckets, TARGETS[name], pool, tmp_path) == []
