"""What a call allocates follows the sizes of its tensors, and not the values in them."""

import pytest
import torch

from kda_aot import chunk_indices

from .test_delta_rule import Results


@pytest.mark.parametrize("end", [2**22, 2**63 - 1])
def test_chunk_indices_lists_only_the_rows_that_are_asked_for(end):
    sizes = []
    with Results(lambda op, args, result: sizes.append(result.numel())):
        table = chunk_indices(torch.tensor([0, 5, end]), 4, 3)
    assert table.tolist() == [[0, 0], [0, 1], [1, 0]]
    assert max(sizes) == table.numel()
