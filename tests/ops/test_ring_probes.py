"""The probes that the builder checks the ring's binaries with agree with the reference."""

import pytest
import torch

from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import parse_variant
from kda_aot.checks.case import check_accuracy, make_case

VARIANTS = [
    "ring_decode k=64 v=24 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16",
    "ring_decode k=20 v=12 dtype=fp32 gate=softplus g=per_head layout=any state=bf16 log=fp32",
    "ring_verify k=64 v=24 dtype=fp32 gate=log g=fp32 layout=vk state=fp32 log=fp32",
    "ring_verify k=20 v=12 dtype=fp16 gate=softplus g=per_head layout=any state=fp16 log=bf16",
    "ring_commit k=32 v=24 layout=vk state=fp32",
    "ring_commit k=20 v=12 layout=any state=bf16",
    "window_commit",
]


@pytest.mark.parametrize("text", VARIANTS)
def test_probe(backend, text):
    check_accuracy(make_case(Bucket(parse_variant(text), 2, 1), None, torch.get_default_device()))


@pytest.mark.parametrize("text", VARIANTS)
def test_a_timed_case_asks_for_its_own_bucket(interpreted, monkeypatch, text):
    bucket, asked, load = Bucket(parse_variant(text), 1, 1), [], interpreted.load
    monkeypatch.setattr(interpreted, "load", lambda *arguments: asked.append(arguments[1]) or load(*arguments))
    check_accuracy(make_case(bucket, Workload(1, 1), torch.device("cpu")))
    assert asked == [bucket]
