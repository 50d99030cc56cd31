"""Hopper's kernels for the ring. They suit any head size, so the interpreter runs them on small ones."""

import pytest
import torch

from kda_aot.catalog.registry import algorithms_of
from kda_aot.runtime.launcher import using

from ..support.delta import BF16, FP16, FP32
from ..support.interpreter import InterpreterLauncher
from . import test_op_probes, test_ring, test_ring_rounding, test_ring_tables
from .test_ring import GDN, KDA

TILES = {"STRIP": 16, "STAGES": 1, "FOLD_STAGES": 1, "PREFETCH": 0}


class StreamedInterpreter(InterpreterLauncher):
    def choose_plan(self, bucket, workload):
        op, values = bucket.variant.op, bucket.variant.get("v")
        if (algorithm := algorithms_of(op).get(f"{op}_streamed")) is None:
            return super().choose_plan(bucket, workload)
        own = {"TOKENS": 4} if op == "ring_verify" else {}
        return algorithm.plan(TILES | own | {"BLOCK_V": 32 if values > 16 else 16})


@pytest.fixture
def interpreted():
    with using(launcher := StreamedInterpreter()), torch.device("cpu"):
        yield launcher
    assert any(name.endswith("_streamed") for name in launcher.launched)


def test_decode(interpreted):
    test_ring.run_decode(GDN, 3, FP16, steps=5)


def test_drafts(interpreted):
    test_ring.run_drafts(KDA, "deferred", FP32, steps=3)


@pytest.mark.parametrize("model", [KDA, GDN | {"heads": 1}])
def test_more_records_than_one_block_holds(interpreted, model):
    test_ring.test_more_records_than_one_block_holds("interpreter", model)


def test_erasing_gates_and_nans(interpreted):
    test_ring.test_a_gate_that_erases_a_channel_does_not_swallow_later_ones("interpreter")
    test_ring.test_a_nan_in_a_draft_reaches_no_earlier_token("interpreter")


@pytest.mark.parametrize("text", test_op_probes.RING_STEPS)
def test_probe(interpreted, text):
    test_op_probes.test_probe("interpreter", text)


@pytest.mark.parametrize("call", [test_ring_tables.decode_ring, test_ring_tables.verify_ring])
def test_wild_tables(interpreted, call):
    test_ring_tables.assert_back_ends_agree(interpreted, call, seeds=4)


@pytest.mark.parametrize(("op", "dtype"), [("decode", FP16), ("verify", BF16)], ids=str)
def test_stochastic_rounding(interpreted, op, dtype):
    test_ring_rounding.test_a_flush_rounds_as_decode_does("interpreter", op, dtype)
