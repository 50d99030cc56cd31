import pytest
import torch

from kda_aot.catalog import copy_rows as op
from kda_aot.ops.copy_rows import copy_rows

from ..support.delta import padded_rows

LAYOUTS = {
    "dense": lambda x: x,
    "paged": lambda x: padded_rows(x, 16),
    "misaligned": lambda x: padded_rows(x, 5, offset=1),
    "transposed": lambda x: x.mT.contiguous().mT,
}
DTYPES = [(torch.float32, torch.bfloat16), (torch.bfloat16, torch.float16), (torch.float16, torch.float32)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("source_dtype", "sink_dtype"), DTYPES, ids=str)
def test_only_flagged_rows_in_range_are_copied(backend, layout, source_dtype, sink_dtype):
    source, sink = torch.randn(6, 8, 20).to(source_dtype), LAYOUTS[layout](torch.randn(5, 8, 20).to(sink_dtype))
    wanted = sink.clone()
    wanted[4], wanted[1] = source[0], source[5]
    flags = torch.tensor([True, True, True, False, True, True, True])
    copy_rows(source, sink, torch.tensor([4, -1, 5, 2, 0, 1, 3]), flags=flags, pad_row=0)
    assert torch.equal(sink, wanted)


def test_steps_of_every_layer_with_several_blocks_to_a_program(backend, monkeypatch):
    monkeypatch.setattr(op, "_PROGRAMS", 1)
    source, sink = torch.randn(2, 3, 2, 2601), torch.randn(2, 5, 2601)
    wanted = sink.clone()
    wanted[:, 3], wanted[:, 0] = source[:, 2, 1], source[:, 0, 0]
    targets, origins, steps = torch.tensor([[3, 2, 1], [1, 1, -1], [2, 1, 2], [4, -1, 0], [0, 0, 0]]).int().unbind(1)
    copy_rows(source, sink, targets, source_rows=origins, steps=steps, layered=True)
    assert torch.equal(sink, wanted)


def test_overlapping_windows_as_the_source(backend):
    tokens, sink = torch.randn(9, 16), torch.zeros(3, 3, 16).mT
    copy_rows(tokens.unfold(0, 3, 1), sink, torch.tensor([2, 1]), source_rows=torch.tensor([4, 7]))
    assert torch.equal(sink[2], tokens[4:7].t()) and not sink[:2].any()


def test_within_one_pool(backend):
    pool = torch.randn(4, 16)
    wanted = pool[[0, 0, 2, 2]]
    copy_rows(pool, pool, torch.tensor([1, 3]), source_rows=torch.tensor([0, 2]))
    assert torch.equal(pool, wanted)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"source": torch.ones(2, 9)}, "source must have shape"),
        ({"sink": torch.ones(3)}, "sink must have shape"),
        ({"sink": torch.ones(3, 8).int()}, "sink must be"),
        ({"sink": torch.ones(1, 8).expand(3, 8)}, "sink is written to"),
        ({"flags": torch.ones(2).int()}, "flags must be bool"),
        ({"source_rows": torch.tensor([0])}, "source_rows must have shape"),
        ({"steps": torch.tensor([0, 0])}, "source must have shape"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        copy_rows(**{"source": torch.ones(2, 8), "sink": torch.ones(3, 8), "sink_rows": torch.tensor([0, 1])} | change)
