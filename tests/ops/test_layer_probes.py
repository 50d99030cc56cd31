"""The probe that the builder checks each binary with agrees with the reference."""

import pytest
import torch

from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import parse_variant
from kda_aot.checks.case import check_accuracy, make_case

VARIANTS = [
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
    "gather aligned=1",
    "gather aligned=0",
    "chunk_indices",
]


@pytest.mark.parametrize("text", VARIANTS)
def test_probe(backend, text):
    case = make_case(Bucket(parse_variant(text), 2, 1), None, torch.get_default_device())
    check_accuracy(case)


@pytest.mark.parametrize("text", VARIANTS)
def test_a_timed_case_asks_for_its_own_bucket(interpreted, monkeypatch, text):
    bucket, asked, load = Bucket(parse_variant(text), 1, 1), [], interpreted.load
    monkeypatch.setattr(interpreted, "load", lambda *arguments: asked.append(arguments[1]) or load(*arguments))
    make_case(bucket, Workload(1, 1), torch.device("cpu")).call()
    assert asked == [bucket]
