"""Whether a bundle serves the calls of a model."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..bundle.entries import Entry, staleness
from ..bundle.manifest import Manifest
from ..catalog.entries import Bucket, Variant


class ModelCoverage(NamedTuple):
    own: list[Bucket]  # have plans of their own
    borrowed: list[Bucket]  # the loader gives them the plans of another head count
    missing: list[Bucket]  # a call would be a miss


def model_coverage(manifest: Manifest | None, buckets: Sequence[Bucket]) -> ModelCoverage:
    """As the loader would decide, were the files sound. A stale plan serves nothing."""
    wanted = {bucket.variant for bucket in buckets}
    usable: dict[Variant, list[Entry]] = defaultdict(list)
    if manifest:
        for entry in manifest.entries:
            if entry.bucket.variant in wanted and not staleness(entry, manifest.target):
                usable[entry.bucket.variant].append(entry)
    coverage = ModelCoverage([], [], [])
    for bucket in buckets:
        serving = {entry.bucket for entry in usable[bucket.variant] if bucket.allows(entry.plan)}
        (coverage.own if bucket in serving else coverage.borrowed if serving else coverage.missing).append(bucket)
    return coverage
