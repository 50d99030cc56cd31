"""Batch-invariant mode: one plan for every workload, so that a sequence's bits do not depend on its batch mates."""

from ..catalog.entries import Bucket, Op, Workload
from ..switches import read_switch

VARIABLE = "KDA_AOT_BATCH_INVARIANT"


def batch_invariant() -> bool:
    return read_switch(VARIABLE, "0 or 1")


def workload_to_plan_for(op: Op, bucket: Bucket, actual: Workload) -> Workload:
    """In this mode the op's last but one bin, which is a busy server's usual load, stands for every call."""
    return op.bins(bucket)[-2:][0] if batch_invariant() else actual
