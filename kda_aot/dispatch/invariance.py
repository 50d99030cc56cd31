"""Batch-invariant mode: one plan for every workload, so that a sequence's bits do not depend on its batch mates."""

import os

from ..catalog.entries import Bucket, Op, Workload

VARIABLE = "KDA_AOT_BATCH_INVARIANT"


def batch_invariant() -> bool:
    value = os.environ.get(VARIABLE, "").strip().lower()
    if value not in ("", "0", "false", "1", "true"):
        raise ValueError(f"{VARIABLE} must be 0 or 1, not {os.environ[VARIABLE]!r}")
    return value in ("1", "true")


def workload_to_plan_for(op: Op, bucket: Bucket, actual: Workload) -> Workload:
    """In this mode the op's last but one bin, which is a busy server's usual load, stands for every call."""
    return op.bins(bucket)[-2:][0] if batch_invariant() else actual
