"""Under torch's grad and tracing modes, a call works or has changed nothing."""

from functools import partial
from itertools import count

import pytest
import torch
from torch.autograd import forward_ad
from torch.fx.experimental.proxy_tensor import make_fx

from kda_aot import Batch, causal_conv, decode, decode_fused, prefill, verify

from .test_delta_rule import Results

TOKENS = [(2, 3, 1, 16)] * 4 + [(2, 3, 1)]
STATE = (2, 1, 16, 16)
fused = partial(decode_fused, batch=Batch(slots=torch.tensor([1, 0])))
# The shapes of each call's tensors, the last two of which are written.
CALLS = {
    "prefill": (lambda *x: prefill(*x[:-1], out=x[-1]), [*TOKENS, STATE, TOKENS[2]]),
    "decode": (lambda *x: decode(*x[:-1], out=x[-1]), [*TOKENS, STATE, TOKENS[2]]),
    "verify": (lambda *x: verify(*x, commit=True), [*TOKENS, STATE, (2, 3, 1, 16, 16)]),
    "conv": (lambda x, w, s, o: causal_conv(x, w, state=s, out=o), [(2, 3, 16), (16, 4), (2, 16, 3), (2, 3, 16)]),
    "fused": (lambda w, *x: fused(*x, w), [(48, 4), (2, 48), (2, 1, 16), (2, 1), STATE, (2, 48, 3)]),
}
every_op = pytest.mark.parametrize("name", CALLS)


def make_call(name):
    """With its tensors, and copies of them."""
    call, shapes = CALLS[name]
    tensors = [-0.1 * torch.rand(shape) for shape in shapes]
    return call, tensors, [x.clone() for x in tensors]


@every_op
@pytest.mark.parametrize("place", [-2, -1])
def test_a_tensor_from_inference_mode_is_written_outside_it(name, place):
    call, tensors, wanted = make_call(name)
    with torch.inference_mode():
        tensors[place] = tensors[place].clone()
    assert torch.equal(call(*tensors), call(*wanted))
    assert all(map(torch.equal, tensors, wanted))


@every_op
def test_jit_trace_is_refused_before_any_write(name):
    call, tensors, before = make_call(name)
    with pytest.raises(RuntimeError, match=r"torch\.jit\.trace cannot"), pytest.warns(Warning):
        torch.jit.trace(call, tuple(tensors))
    assert all(map(torch.equal, tensors, before))


def trace(call, tensors):
    make_fx(lambda *x: call(*x))(*tensors)


def map_all_but_the_state(call, tensors):
    *inputs, state, last = tensors
    torch.vmap(lambda last, *inputs: call(*inputs, state, last))(*(x[None] for x in (last, *inputs)))


@pytest.mark.parametrize(("name", "run"), [("fused", trace), ("fused", map_all_but_the_state)])
def test_a_transform_that_rejects_a_late_step_changes_nothing(name, run):
    call, tensors, before = make_call(name)
    with pytest.raises(RuntimeError):
        run(call, tensors)
    assert all(map(torch.equal, tensors, before))


def test_forward_gradients_that_are_rejected_change_nothing():
    _, (q, k, v, g, beta, state, _), _ = make_call("prefill")
    history = torch.zeros(STATE)
    with forward_ad.dual_level(), pytest.raises(NotImplementedError, match="forward AD"):
        prefill(q, k, forward_ad.make_dual(v, v.clone()), g, beta, state, history=history)
    assert not history.any()


@every_op
def test_a_dispatch_mode_that_rejects_the_last_step_changes_nothing(name):
    call, tensors, before = make_call(name)
    steps = []
    scratch = make_call(name)[1]
    with Results(lambda op, args, result: steps.append(op)):
        call(*scratch)
    left = count(len(steps) - 1, -1)
    with Results(lambda op, args, result: 1 / next(left)), pytest.raises(ZeroDivisionError):
        call(*tensors)
    assert all(map(torch.equal, tensors, before))
