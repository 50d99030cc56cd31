"""Serves a preset's layer against the reference. As a program, it does so on the GPU, where Triton is out of reach."""

import sys

import torch

from kda_aot import stats
from kda_aot.models.config import read_preset
from kda_aot.reference import relative_error

from .engines import serve


def against_the_reference(name, call, wanted, tolerances):
    references, results = wanted(), call()
    for number, (result, right, tolerance) in enumerate(zip(results, references, tolerances, strict=True)):
        assert result.shape == right.shape, f"{name}, result {number}: {result.shape} is not {right.shape}"
        error = relative_error(result, right)
        assert error <= tolerance, f"{name}, result {number}: relative error {error:.3g} is above {tolerance}"
    return results


if __name__ == "__main__":
    sys.modules["triton"] = None
    torch.manual_seed(0)
    with torch.device("cuda"):
        serve(read_preset(sys.argv[1]).models[0], int(sys.argv[2]), against_the_reference)
    assert stats().calls and not stats().misses, stats()
