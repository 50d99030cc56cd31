"""An output may be an input exactly. Any other overlap is refused, before anything is written."""

import math
import random
from functools import partial
from itertools import product

import pytest
import torch

import kda_aot
from kda_aot import Batch, Checkpoints, decode, decode_packed, prefill
from kda_aot.dispatch.footprints import share_memory
from kda_aot.dispatch.operand import Operand

from ..support.delta import BF16, make_layer, make_states

TOKENS, HEADS, SIZE = 3, 2, 128
CHANNELS = 3 * HEADS * SIZE


def randn(*shape, dtype=BF16):
    return torch.randn(shape).to(dtype)


def rows(*lead):
    return randn(*lead, TOKENS, HEADS, SIZE)


def states(count):
    return torch.randn(count, HEADS, SIZE, SIZE)


def delta_rule(op, sequences, **others):
    inputs, rule = make_layer(TOKENS, HEADS, SIZE)
    return partial(op, rule=rule), inputs._asdict() | {"state": states(sequences), "out": rows()} | others


def packed(op, **others):
    call, given = delta_rule(op, TOKENS, **others)
    return call, given | {"qkv": torch.cat([given.pop(name).flatten(1) for name in "qkv"], 1)}


def conv(op, sequences):
    x, out = randn(2, TOKENS, SIZE)
    return op, {"x": x, "weight": randn(SIZE, 4), "bias": randn(SIZE), "state": randn(sequences, SIZE, 3), "out": out}


def fused():
    conv_state, weight = randn(TOKENS, CHANNELS, 3), randn(CHANNELS, 4)
    return packed(kda_aot.decode_fused, conv_state=conv_state, conv_weight=weight, output_gate=rows())


def named(*names):
    return {name: rows() for name in names}


CALLS = {
    "prefill": lambda: delta_rule(prefill, 1),
    "prefill, final state": lambda: delta_rule(prefill, 1, final_state=states(1)),
    "decode": lambda: delta_rule(decode, TOKENS),
    "decode, final state": lambda: delta_rule(decode, TOKENS, final_state=states(TOKENS)),
    "verify": lambda: delta_rule(kda_aot.verify, TOKENS, draft_states=states(TOKENS)),
    "packed": lambda: packed(decode_packed),
    "fused": fused,
    "conv": lambda: conv(kda_aot.causal_conv, 1),
    "conv update": lambda: conv(kda_aot.causal_conv_update, TOKENS),
    "gate": lambda: (partial(kda_aot.activate_gate, rule=kda_aot.Rule(gate="softplus")), named("g", "out")),
    "beta": lambda: (kda_aot.activate_beta, named("beta", "out")),
    "sum": lambda: (partial(kda_aot.chunk_cumsum, chunk_size=2), {"g": rows(1), "out": rows(1)}),
    "l2norm": lambda: (kda_aot.l2norm, named("x", "out")),
    "norm": lambda: (kda_aot.gated_rms_norm, named("x", "gate", "residual", "residual_out", "out")),
    "gather": lambda: (partial(kda_aot.gather_states, slots=torch.arange(TOKENS)), named("state", "out")),
}
OUTPUTS = "out", "final_state", "draft_states", "residual_out"


def in_one_buffer(first, second, distance):
    """Copies of both, the second starting so many bytes after the first."""
    buffer = torch.zeros(first.nbytes + second.nbytes + distance, dtype=torch.uint8)
    views = [buffer[at : at + x.nbytes].view(x.dtype).view(x.shape) for x, at in ((first, 0), (second, distance))]
    views[1].copy_(second)
    return views[0].copy_(first), views[1]


@pytest.mark.parametrize("name", CALLS)
def test_an_output_that_starts_inside_another_tensor_is_refused(backend, name):
    call, given = CALLS[name]()
    call(**given)  # so that a prepared call is there to let the others through
    for output, other in product(OUTPUTS, given):
        if output in given and output != other:
            for distance in (4, given[other].nbytes - 4):
                pair = in_one_buffer(given[other], given[output], distance)
                moved = given | dict(zip((other, output), pair, strict=True))
                before = [x.view(torch.uint8).clone() for x in moved.values()]
                with pytest.raises(ValueError, match=f"{output} overlaps {other} |{other} overlaps {output} "):
                    call(**moved)
                assert all(map(torch.equal, (x.view(torch.uint8) for x in moved.values()), before))


@pytest.mark.parametrize(
    ("name", "output", "other", "copies"),
    [
        *((op, "out", other, other != "v") for op in ("prefill", "decode", "verify") for other in "qvg"),
        ("prefill, final state", "final_state", "state", False),
        ("decode, final state", "final_state", "state", False),
        ("verify", "draft_states", "state", True),
        ("fused", "out", "output_gate", True),
        ("conv update", "out", "x", False),
        ("gate", "out", "g", False),
        ("beta", "out", "beta", False),
        ("sum", "out", "g", False),
        ("l2norm", "out", "x", False),
        ("norm", "out", "x", False),
        ("norm", "out", "gate", True),
        ("norm", "residual_out", "residual", False),
        ("norm", "residual_out", "x", True),
    ],
)
@pytest.mark.parametrize("same_object", [True, False])
def test_an_output_may_be_an_input_exactly(backend, monkeypatch, name, output, other, copies, same_object):
    call, given = CALLS[name]()
    apart, clone, cloned = {key: tensor.clone() for key, tensor in given.items()}, torch.Tensor.clone, []
    call(**apart)
    given[output] = given[other] if same_object else given[other][:]
    monkeypatch.setattr(torch.Tensor, "clone", lambda x, **options: cloned.append(x) or clone(x, **options))
    call(**given)
    assert any(x is given[other] for x in cloned) == copies
    assert all(torch.equal(given[key], apart[key]) for key in given if key != other)


@pytest.mark.parametrize("name", ["decode", "prefill", "packed", "fused"])
def test_an_output_may_replace_the_values_of_packed_rows(backend, name):
    call, given = CALLS[name]()
    qkv = given["qkv"] if "qkv" in given else torch.cat([given[part].flatten(1) for part in "qkv"], 1)
    parts = dict(zip("qkv", qkv.view(TOKENS, 3, HEADS, SIZE).unbind(1), strict=True))
    wanted = call(**{key: tensor.clone() for key, tensor in given.items()})
    assert torch.equal(call(**given | ({} if "qkv" in given else parts) | {"out": parts["v"]}), wanted)


def test_a_final_state_may_be_the_state_that_slots_reorder(backend):
    call, given = CALLS["decode, final state"]()
    batch = Batch(slots=torch.tensor([2, 0, 1]))
    call(**given, batch=batch)
    call(**given | {"final_state": given["state"]}, batch=batch)
    assert torch.equal(given["state"], given["final_state"])


def test_other_rows_of_a_pool_may_receive_states(backend):
    inputs, rule = make_layer(TOKENS, HEADS, SIZE)
    pool, batch = make_states(3, inputs), Batch(slots=torch.tensor([0]))
    wanted = pool.clone()
    for into, rest in ((wanted.clone(), wanted), (pool, pool)):
        cut = Checkpoints(states=rest[2:], offsets=torch.tensor([1]))
        prefill(*inputs, into, rule=rule, batch=batch, final_state=rest[1:2], checkpoints=cut)
    assert torch.equal(pool, wanted)


def test_a_call_that_has_passed_is_checked_again_at_a_greater_length(backend):
    buffer = randn(7, SIZE)
    for tokens in (2, 3):
        kda_aot.l2norm(buffer[:tokens], out=buffer[3 : 3 + tokens])
    with pytest.raises(ValueError, match="out overlaps x"):
        kda_aot.l2norm(buffer[:4], out=buffer[3:7])


def test_the_workspace_must_be_apart(interpreted):
    call, given = CALLS["prefill"]()
    workspace = torch.zeros(kda_aot.prefill_workspace_bytes(TOKENS, HEADS), dtype=torch.uint8)
    call(**given, workspace=workspace)
    with pytest.raises(ValueError, match="workspace overlaps v"):
        call(**given | {"v": workspace.view(BF16)[: given["v"].numel()].view_as(given["v"])}, workspace=workspace)


def test_sharing_is_judged_byte_for_byte():
    draw, verdicts = random.Random(0), []

    def operand():
        item, shape = draw.choice((1, 2, 4)), [draw.randint(1, 4) for _ in range(draw.randint(0, 3))]
        strides = [draw.choice((0, 1, 2, 3, 8, 12, 16, 31)) for _ in shape]
        return Operand("x", tuple(shape), tuple(strides), "", item, item * draw.randint(0, 24))

    def bytes_of(x):
        cells = (sum(map(math.prod, zip(at, x.strides, strict=True))) for at in product(*map(range, x.shape)))
        return {x.address + cell * x.item_bytes + byte for cell in cells for byte in range(x.item_bytes)}

    for a, b in ((operand(), operand()) for _ in range(5000)):
        verdicts.append(share_memory(a, b))
        assert verdicts[-1] == bool(bytes_of(a) & bytes_of(b)), (a, b)
    assert 500 < sum(verdicts) < 4500
