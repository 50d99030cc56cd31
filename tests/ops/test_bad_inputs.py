"""A bad argument to the delta rule's ops raises an error that names it, before anything is written."""

from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Checkpoints, decode, decode_packed, prefill, verify
from kda_aot.runtime.launcher import using

from ..support.delta import make_layer, make_states, starts_of
from ..support.interpreter import InterpreterLauncher

TOKENS = 4
ALL, UNPACKED = (prefill, decode, decode_packed, verify), (prefill, decode, verify)


def good_arguments(op):
    inputs, rule = make_layer(TOKENS, heads=4, key_heads=2, keys=32, values=16)
    arguments = inputs._asdict() | {"state": make_states(3, inputs), "out": torch.zeros_like(inputs.v), "rule": rule}
    arguments["batch"] = Batch(cu_seqlens=starts_of([2, 2]), slots=torch.tensor([2, 0]))
    if op is decode_packed:
        arguments["qkv"] = torch.cat([arguments.pop(name).flatten(1) for name in "qkv"], 1)
    if op is verify:
        arguments |= {"draft_states": torch.zeros(2, 2, 4, 16, 32), "commit": True}
    return arguments


def overlapping(x):
    return x[:1].expand_as(x)


def indices(*shape, dtype=torch.int32):
    return torch.zeros(shape, dtype=dtype)


def checkpoints(rows=2, **options):
    return Checkpoints(**{"states": torch.zeros(rows, 4, 16, 32), "offsets": indices(2)} | options)


# The ops; the argument; its bad value, or a function of its good one; and what the message must say.
FAULTS = [
    (UNPACKED, "q", lambda q: q[0], "q must have shape"),
    (UNPACKED, "q", lambda q: q.double(), "q must be .* not float64"),
    (UNPACKED, "q", None, "q must be a tensor"),
    (UNPACKED, "k", lambda k: k[..., :16], "k must have shape"),
    (UNPACKED, "k", lambda k: k.half(), "k must be bf16 like q"),
    (UNPACKED, "k", lambda k: k.to("meta"), "k is on meta"),
    (UNPACKED, "v", lambda v: v[1:], "v must have shape"),
    (UNPACKED, "v", lambda v: v[:, :3], "v has 3 heads"),
    (UNPACKED, "v", lambda v: v.tolist(), "v must be a tensor"),
    ([decode_packed], "qkv", lambda qkv: qkv[:, 1:], "qkv has rows of"),
    ([decode_packed], "qkv", lambda qkv: qkv[None], "qkv must have shape"),
    ([decode_packed], "qkv", lambda qkv: qkv.int(), "qkv must be .* not int32"),
    (ALL, "g", lambda g: g[:, :2], "g must have shape"),
    (ALL, "g", lambda g: g.long(), "g must be .* not int64"),
    (ALL, "g", lambda g: g.to_sparse(), "g must be a strided tensor"),
    (ALL, "beta", lambda beta: beta[:, :2], "beta must have shape"),
    (ALL, "beta", 0.5, "beta must be a tensor"),
    (UNPACKED, "state", lambda state: state.mT, "state must have shape"),
    (ALL, "state", lambda state: state[0], "state must have shape"),
    (ALL, "state", lambda state: state.double(), "state must be .* not float64"),
    (ALL, "state", lambda state: state.to("meta"), "state is on meta"),
    (ALL, "state", overlapping, "state is written to, but its elements overlap"),
    (UNPACKED, "state", None, "slots point into state, which is None"),
    (ALL, "out", lambda out: out[1:], "out must have shape"),
    (ALL, "out", lambda out: out.double(), "out must be .* not float64"),
    (ALL, "out", overlapping, "out is written to, but its elements overlap"),
    (ALL, "rule", {}, "rule must be a kda_aot.Rule"),
    (ALL, "rule.gate", "relu", "gate must be one of"),
    (ALL, "rule.gate", "log", "A_log and dt_bias activate a raw gate"),
    (ALL, "rule.lower_bound", None, "lower_bound goes with"),
    (ALL, "rule.beta", "tanh", "beta must be one of"),
    (ALL, "rule.scale", "1", "scale must be a number"),
    (ALL, "rule.scale", [1.0], "scale must be a number"),
    (ALL, "rule.norm_eps", -1.0, "norm_eps must not be negative"),
    (ALL, "rule.softplus_beta", 0.0, "softplus_beta must be positive"),
    (ALL, "rule.A_log", lambda a_log: a_log[:2], "A_log must hold one value for each of 4 heads"),
    (ALL, "rule.dt_bias", lambda bias: bias[:, :5], "dt_bias must have shape"),
    (ALL, "batch", None, "batch must be a kda_aot.Batch"),
    (ALL, "batch.cu_seqlens", lambda starts: starts.float(), "cu_seqlens must be int32 or int64"),
    (ALL, "batch.cu_seqlens", [0, 2, 4], "cu_seqlens must be a tensor"),
    (ALL, "batch.cu_seqlens", indices(0), "cu_seqlens is empty"),
    (ALL, "batch.slots", indices(3), "slots must have shape"),
    (ALL, "batch.slots", indices(2, dtype=torch.int16), "slots must be int32 or int64"),
    (ALL, "batch.slots", lambda slots: slots.to("meta"), "slots is on meta"),
    (ALL, "batch.slots", None, "state has 3 rows for 2 sequences"),
    (ALL, "batch.resume", indices(2), "resume must be bool"),
    (ALL, "batch.accepted", indices(2), "accepted"),
    (ALL, "batch.pad_slot", None, "pad_slot must be an integer"),
    ([prefill, decode], "final_state", torch.zeros(3, 4, 16, 32), "final_state must have shape"),
    ([prefill], "chunk_size", 48, "chunk_size must be one of"),
    ([prefill], "history", torch.zeros(2, 4, 16, 32), "history must be bf16 like q"),
    ([prefill], "checkpoints", checkpoints(rows=1), "checkpoints.states must have shape"),
    ([prefill], "checkpoints", checkpoints(offsets=indices(3)), "checkpoints.offsets must have shape"),
    ([prefill], "checkpoints", checkpoints(unit=0), "checkpoints.unit must be an integer"),
    ([verify], "draft_states", lambda states: states.mT, "draft_states must have shape"),
    ([verify], "draft_states", overlapping, "draft_states is written to"),
    ([verify], "rows", indices(3), "rows must have shape"),
    ([verify], "parents", indices(2), "parents must have shape"),
    ([verify], "parents", torch.zeros(2, 2), "parents must be int32 or int64"),
    ([verify], "commit", "yes", "commit must be one of"),
]


def spoiled(arguments, path, bad):
    name, _, field = path.partition(".")
    if callable(bad):
        bad = bad(getattr(arguments[name], field) if field else arguments[name])
    return arguments | {name: replace(arguments[name], **{field: bad}) if field else bad}


@pytest.mark.parametrize(
    ("op", "path", "bad", "message"),
    [
        pytest.param(op, path, bad, message, id=f"{op.__name__}-{path}-{message}")
        for ops, path, bad, message in FAULTS
        for op in ops
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(op, path, bad, message):
    """The good call comes first, so that its cached plan cannot let the bad one through."""
    arguments = good_arguments(op)
    for _ in range(2):
        op(**arguments)
    written = [arguments[name].normal_() for name in ("state", "out", "draft_states") if name in arguments]
    before = [tensor.clone() for tensor in written]
    with pytest.raises((TypeError, ValueError), match=message):
        op(**spoiled(arguments, path, bad))
    assert all(map(torch.equal, written, before))


@pytest.mark.parametrize("short", ["draft_states", "parents"])
def test_drafts_need_a_step_for_each_token(short):
    inputs, rule = make_layer((2, 3), heads=1, keys=16)
    drafts = {"draft_states": torch.zeros(2, 3, 1, 16, 16), "parents": indices(2, 3)}
    with pytest.raises(ValueError, match=f"{short} has 2 steps, too few for sequences of 3 tokens"):
        verify(*inputs, None, rule=rule, **drafts | {short: drafts[short][:, :2]})


@pytest.mark.parametrize("op", [prefill, decode])
def test_a_head_size_that_no_kernel_has_is_refused(op):
    inputs, rule = make_layer(1, keys=512)
    with using(launcher := InterpreterLauncher()), pytest.raises(ValueError, match="k=512; it supports 1 to 256"):
        op(*inputs, None, rule=rule)
    assert not launcher.launched


@pytest.mark.gpu
@pytest.mark.parametrize("op", ALL)
def test_a_table_left_on_the_host_is_refused(op):
    with torch.device("cuda"):
        arguments = good_arguments(op)
    with pytest.raises(ValueError, match="cu_seqlens is on cpu"):
        op(**spoiled(arguments, "batch.cu_seqlens", torch.Tensor.cpu))
