"""The probe that the builder checks each binary with agrees with the reference."""

import pytest
import torch

from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import OP_NAMES, parse_variant
from kda_aot.checks.case import check_accuracy, make_case

RING_STEPS = [
    "ring_decode k=64 v=24 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16",
    "ring_decode k=20 v=12 dtype=fp32 gate=softplus g=per_head layout=any state=bf16 log=fp32",
    "ring_verify k=64 v=24 dtype=fp32 gate=log g=fp32 layout=vk state=fp32 log=fp32",
    "ring_verify k=20 v=12 dtype=fp16 gate=softplus g=per_head layout=any state=fp16 log=bf16",
]
VARIANTS = [
    *RING_STEPS,
    "ring_commit k=32 v=24 layout=vk state=fp32",
    "ring_commit k=20 v=12 layout=any state=bf16",
    "window_commit",
    "conv width=4 dtype=bf16 aligned=1",
    "conv width=3 dtype=fp32 aligned=0",
    "conv_update width=4 dtype=bf16 windows=0",
    "conv_update width=4 dtype=bf16 windows=1",
    "fused_decode k=32 v=64 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4",
    "fused_decode k=32 v=32 dtype=fp16 gate=softplus g=per_head layout=any state=bf16 width=2",
    "gate dtype=bf16 aligned=1",
    "gate dtype=fp32 aligned=0",
    "norm size=128 dtype=bf16 aligned=1",
    "norm size=32 dtype=fp16 aligned=0",
    "post_conv size=32 dtype=bf16 aligned=1",
    "post_conv size=32 dtype=fp32 aligned=0",
    "gather aligned=1",
    "gather aligned=0",
    "copy_rows aligned=1",
    "copy_rows aligned=0",
    "chunk_indices",
]


def test_no_op_is_left_out():
    tested_with_the_builder = {"prefill", "recurrent"}
    assert {parse_variant(text).op for text in VARIANTS} == OP_NAMES - tested_with_the_builder


@pytest.mark.parametrize("text", VARIANTS)
def test_probe(backend, text):
    case = make_case(Bucket(parse_variant(text), 2, 1), None, torch.get_default_device())
    check_accuracy(case)


@pytest.mark.parametrize("text", VARIANTS)
def test_a_timed_case_asks_for_its_own_bucket(interpreted, monkeypatch, text):
    bucket, asked, load = Bucket(parse_variant(text), 1, 1), [], interpreted.load
    monkeypatch.setattr(interpreted, "load", lambda *arguments: asked.append(arguments[1]) or load(*arguments))
    check_accuracy(make_case(bucket, Workload(1, 1), torch.device("cpu")))
    assert asked == [bucket]
