"""What only the CPU back end can get wrong: its groups, its windows, and fp32 accuracy throughout."""

import random

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from kda_aot import Batch, Checkpoints, decode, prefill
from kda_aot.cpu import prefill as cpu_prefill
from kda_aot.cpu import sequences as cpu_sequences
from kda_aot.reference import recurrence

from ..support.delta import FP32, assert_near, expected, make_layer, make_states, starts_of

TOLERANCE = 1e-5
both_layers = pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
both_ops = pytest.mark.parametrize("op", [prefill, decode])


class Results(TorchDispatchMode):
    """Calls `look` with each op that is no view, its arguments and its result."""

    def __init__(self, look):
        super().__init__()
        self._look = look

    @classmethod
    def _should_skip_dynamo(cls):
        """Skipping it means importing it, and Triton with it, after which this process could not interpret."""
        return False

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        result = op(*args, **kwargs or {})
        if isinstance(result, torch.Tensor) and not op.is_view:
            self._look(op, args, result)
        return result


def check(inputs, rule, lengths, op=prefill, tolerance=TOLERANCE, **options):
    state = make_states(len(lengths), inputs)
    out, final = expected(inputs, rule, lengths, state)
    assert_near(op(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)), **options), out, tolerance)
    assert_near(state, final, tolerance)


@both_layers
@pytest.mark.parametrize("seed", range(6))
def test_random_batches_across_small_groups_and_windows(seed, per_head, monkeypatch):
    draw = random.Random(seed)
    monkeypatch.setattr(cpu_sequences, "_GROUP_ELEMENTS", draw.choice([1, 1 << 13, 1 << 20]))
    monkeypatch.setattr(cpu_prefill, "_WINDOW_ELEMENTS", draw.choice([1, 1 << 13, 1 << 20]))
    lengths = [draw.choice([0, 1, 2, 31, 32, 33, 64, draw.randrange(200)]) for _ in range(7)]
    offsets = [draw.randint(0, length) for length in lengths]
    inputs, rule = make_layer(sum(lengths), 4, 16, 24, key_heads=2, gate="softplus", per_head=per_head, dtype=FP32)
    saved = make_states(7, inputs)
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor(offsets), at_start=True)
    prefill(*inputs, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)), checkpoints=checkpoints)
    for state, start, offset in zip(saved, starts_of(lengths).tolist(), offsets, strict=False):
        assert_near(state, recurrence(*inputs.between(start, start + offset), None, rule)[1], TOLERANCE)
    check(inputs, rule, lengths)
    check(inputs, rule, lengths, decode)


@both_layers
@pytest.mark.parametrize("strong", [-5.0, -20.0, -1000.0, -torch.inf])
def test_strong_gates_neither_overflow_nor_swallow_weak_ones(strong, per_head):
    inputs, rule = make_layer(64, gate="log", per_head=per_head, dtype=FP32)
    inputs.g[:] = -1e-3
    inputs.g[:48, ..., ::2] = strong
    check(inputs._replace(v=inputs.v * 3e4), rule, [64])


def test_mild_and_steep_chunks_side_by_side_keep_their_own_bits():
    inputs, rule = make_layer(96, heads=3, gate="log", dtype=FP32)
    inputs.g[:, 1, ::2] = -2.7  # just inside the range of a quotient
    mild = prefill(*inputs, rule=rule)
    inputs.g[40:56, 2, ::2] = -30
    check(inputs, rule, [96])
    mixed = prefill(*inputs, rule=rule)
    assert torch.equal(mixed[:, :2], mild[:, :2]) and torch.equal(mixed[:32], mild[:32])


@both_layers
@pytest.mark.parametrize("beta", [0.9997, 1.9])
def test_one_key_repeated(beta, per_head):
    inputs, rule = make_layer(1024, heads=1, gate="log", per_head=per_head, dtype=FP32)
    inputs.k[:], inputs.g[:], inputs.beta[:] = inputs.k[0].clone(), 0.0, beta
    check(inputs, rule, [1024], tolerance=1e-4)


@both_layers
def test_a_state_that_is_never_written_keeps_decaying(per_head):
    inputs, rule = make_layer(64, gate="log", per_head=per_head, dtype=FP32)
    inputs.g[:], inputs.beta[:] = -1.0, 0.0
    check(inputs, rule, [64])


@both_layers
@pytest.mark.parametrize("gate", [-1.5, -3.0, -90.0])
def test_no_denormal_enters_a_matrix_product(gate, per_head):
    inputs, rule = make_layer(128, gate="log", per_head=per_head)
    denormals = []

    def look(op, args, result):
        if "bmm" in str(op):
            denormals.extend(int(((x != 0) & (x.abs() < torch.finfo(FP32).tiny)).sum()) for x in args)

    with Results(look):
        prefill(*inputs._replace(g=torch.full_like(inputs.g, gate)), rule=rule)
    assert denormals and not any(denormals)


@both_layers
def test_temporaries_do_not_grow_with_the_tokens(per_head):
    def largest(tokens):
        inputs, rule = make_layer(tokens, heads=4, keys=64, per_head=per_head)
        out, sizes = torch.empty_like(inputs.v), []
        with Results(lambda op, args, result: sizes.append(0 if op._schema.is_mutable else result.numel())):
            prefill(*inputs, rule=rule, out=out)
        return max(sizes)

    assert largest(16384) == largest(4096)  # the smaller fills one window


@both_ops
def test_4096_short_sequences_run_together(op):
    inputs, rule = make_layer((4096, 3), heads=1, keys=16, dtype=FP32)
    state, ops = make_states(4096, inputs), []
    wanted, final = recurrence(*inputs, state, rule)
    with Results(lambda op, args, result: ops.append(op)):
        out = op(
            *inputs.map(lambda x: x.flatten(0, 1)), state, rule=rule, batch=Batch(cu_seqlens=starts_of([3] * 4096))
        )
    assert_near(out, wanted.flatten(0, 1), TOLERANCE)
    assert_near(state, final, TOLERANCE)
    assert len(ops) < 4096


@both_layers
def test_a_run_resumed_from_a_checkpoint_has_the_bits_of_the_cold_one(per_head):
    inputs, rule = make_layer(130, per_head=per_head)
    saved = make_states(1, inputs)
    cold = prefill(*inputs, rule=rule, checkpoints=Checkpoints(states=saved, offsets=torch.tensor([48])))
    assert torch.equal(prefill(*inputs.between(48, 130), saved, rule=rule), cold[48:])


@both_ops
def test_nan_stays_in_its_own_sequence(op):
    inputs, rule = make_layer(12, dtype=FP32)
    for x in inputs:
        x[5:] = torch.nan
    out = op(*inputs, None, rule=rule, batch=Batch(cu_seqlens=starts_of([5, 7])))
    assert_near(out[:5], expected(inputs, rule, [5])[0], TOLERANCE)


@both_ops
def test_a_padded_row_of_a_batch_gives_zeros(op):
    inputs, rule = make_layer((2, 3), dtype=FP32)
    pool, final = make_states(1, inputs), make_states(2, inputs)
    out = op(*inputs, pool, rule=rule, batch=Batch(slots=torch.tensor([-1, 0])), final_state=final)
    assert not out[0].any() and not final[0].any()
    assert_near(final[1], recurrence(*inputs.map(lambda x: x[1]), pool[0], rule)[1], TOLERANCE)


@both_ops
def test_autocast_and_torch_defaults_change_nothing(op):
    inputs, rule = make_layer((2, 40), dtype=FP32)
    wanted = op(*inputs, None, rule=rule)
    torch.set_default_dtype(torch.float64)
    try:
        with torch.autocast("cpu"), torch.device("meta"):
            out = op(*inputs, None, rule=rule)
    finally:
        torch.set_default_dtype(FP32)
    assert torch.equal(out, wanted)


@both_ops
def test_inputs_are_only_read(op):
    inputs, rule = make_layer((1, 32), heads=1, dtype=FP32)
    tensors = *inputs, rule.A_log, rule.dt_bias
    before = [x.clone() for x in tensors]
    op(*inputs, None, rule=rule)
    assert all(map(torch.equal, tensors, before))
