import pytest
import torch

from kda_aot import Rule, activate_beta, activate_gate, chunk_cumsum, chunk_indices, reference

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, make_layer, padded_rows, starts_of

pytestmark = pytest.mark.usefixtures("backend")
EXACT = STORE_TOLERANCE[FP32]


@pytest.mark.parametrize("gate", ["log", "softplus", "bounded"])
@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_gates(gate, per_head):
    inputs, rule = make_layer((2, 19), heads=3, keys=96, gate=gate, per_head=per_head)
    g = inputs.g[..., None] if per_head else inputs.g
    out = activate_gate(g, rule)
    assert out.dtype == FP32
    assert_near(out, reference.log_decay(g, rule), EXACT)


@pytest.mark.parametrize("tokens", [25, 75], ids=["three tiles", "the most"])
def test_programs_that_take_several_tiles(monkeypatch, tokens):
    monkeypatch.setattr("kda_aot.catalog.gate._ENOUGH_PROGRAMS", 2)
    inputs, rule = make_layer(tokens, heads=1, keys=48)
    assert_near(activate_gate(inputs.g, rule), reference.log_decay(inputs.g, rule), EXACT)


@pytest.mark.parametrize("dtype", [FP32, BF16], ids=str)
@pytest.mark.parametrize("keys", [64, 136])
def test_rows_with_gaps_and_partly_filled_tiles(keys, dtype):
    inputs, rule = make_layer(37, heads=3, keys=keys)
    g, out = padded_rows(inputs.g, 8), torch.full((38, 3, keys + 8), 7.0, dtype=dtype)
    activate_gate(g, rule, out=out[:37, :, :keys])
    assert_near(out[:37, :, :keys], reference.log_decay(g, rule), STORE_TOLERANCE[dtype])
    assert (out[37] == 7).all() and (out[..., keys:] == 7).all()


@pytest.mark.parametrize("lead", [(), (2, 1, 3)], ids=str)
@pytest.mark.parametrize("dtype", [BF16, FP16], ids=str)
def test_leading_axes_and_output_dtypes(lead, dtype):
    inputs, rule = make_layer(lead, keys=20, dtype=FP32)
    out = activate_gate(inputs.g, rule, out=torch.empty_like(inputs.g, dtype=dtype))
    assert_near(out, reference.log_decay(inputs.g, rule), STORE_TOLERANCE[dtype])


def test_softplus_keeps_both_ends():
    g, rule = torch.tensor([[-18.0, 100.0, 0.5]]), Rule(gate="softplus", softplus_beta=2.0)
    torch.testing.assert_close(activate_gate(g, rule).double(), reference.log_decay(g, rule), rtol=1e-5, atol=0)


@pytest.mark.parametrize("shape", [(), (5,), (2, 3, 12), (2, 3, 4, 8)], ids=str)
def test_beta_with_any_strides(shape):
    beta = torch.randn(*shape[::-1], 2).to(BF16)[..., 1].permute(list(range(len(shape)))[::-1])
    assert_near(activate_beta(beta), beta.double().sigmoid(), EXACT)


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize(("chunk_size", "per_head"), [(2, False), (16, False), (64, True)])
def test_sums_restart_at_chunks_and_sequences(chunk_size, per_head, reverse):
    lengths = [chunk_size + 3, 0, chunk_size, 1]
    inputs, rule = make_layer(sum(lengths) + 2, per_head=per_head)
    inputs.g[-2:] = torch.nan
    decay = reference.log_decay(inputs.g[..., None] if per_head else inputs.g, rule).view(inputs.g.shape)
    wanted = torch.cat([reference.chunk_cumsum(part, chunk_size, reverse) for part in decay[:-2].split(lengths)])
    starts = starts_of(lengths, torch.int64)
    out = chunk_cumsum(inputs.g[None], chunk_size, rule=rule, cu_seqlens=starts, reverse=reverse, scale=1.5)[0]
    assert_near(out[:-2], 1.5 * wanted, EXACT)
    assert not out[-2:].any()


def test_sums_of_a_strided_batch_in_place():
    g = padded_rows(torch.randn(2, 3, 11, 5), 7).transpose(1, 2)
    wanted = torch.stack([reference.chunk_cumsum(sequence, 8) for sequence in g])
    assert_near(chunk_cumsum(g, 8, out=g), wanted, EXACT)


@pytest.mark.parametrize("dtype", [torch.int32, torch.int64], ids=str)
def test_chunk_indices_skip_empty_sequences(dtype):
    table = chunk_indices(starts_of([64, 0, 128, 1], dtype).repeat_interleave(2)[::2], 64, 6)
    assert table.dtype == dtype
    assert table.tolist() == [[0, 0], [2, 0], [2, 1], [3, 0], [0, 2**20], [0, 2**20]]


@pytest.mark.parametrize("spare_rows", [-5, 0, 40])
def test_chunk_indices_of_many_sequences(spare_rows):
    lengths = torch.randint(0, 40, (300,)).tolist()
    used = reference.chunk_indices(lengths, 16)
    wanted = (used + [[0, 2**20]] * 40)[: len(used) + spare_rows]
    assert chunk_indices(starts_of(lengths), 16, len(wanted)).tolist() == wanted


def test_chunk_indices_of_no_sequences():
    assert chunk_indices(starts_of([]), 64, 1).tolist() == [[0, 2**20]]
