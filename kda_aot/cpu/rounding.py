"""Stochastic rounding of states to 16 bits, with the noise that `kernels/decode/rounding.py` describes."""

import torch
from torch import Tensor

_WORD = 2**32 - 1
_DROPPED_BITS = {torch.bfloat16: 16, torch.float16: 13}
_LEAST_NORMAL_FP16 = 2.0**-14


def _mix(x: Tensor) -> Tensor:
    x = x & _WORD
    x = (x ^ x >> 16) * 0x85EBCA6B & _WORD
    x = (x ^ x >> 13) * 0xC2B2AE35 & _WORD
    return x ^ x >> 16


def _noise(seed: Tensor, step: int, shape: torch.Size, mask: int) -> Tensor:
    heads, values, keys = (torch.arange(size, device=seed.device) for size in shape)
    seed = seed.reshape(1)
    key = _mix(_mix(_mix(_mix(seed) + (seed >> 32)) + heads) + step)[:, None, None]
    return (_mix(key + 2 * values[:, None]) & mask).int() ^ (_mix(key + 2 * keys + 1) & mask).int()


def rounded(states: Tensor, dtype: torch.dtype, seed: Tensor | None, step: int = 0) -> Tensor:
    """fp32 [sequences, heads, V, K] in `dtype`. Without a seed it is rounded to nearest."""
    if seed is None or dtype not in _DROPPED_BITS:
        return states.to(dtype)
    mask, lift = 2 ** _DROPPED_BITS[dtype] - 1, states.new_zeros(())
    if dtype == torch.float16:  # subnormals are spaced like the least normal numbers, so they are rounded among those
        lift = (states.abs() < _LEAST_NORMAL_FP16) * torch.where(states < 0, -_LEAST_NORMAL_FP16, _LEAST_NORMAL_FP16)
    bits = (states + lift).view(torch.int32) + _noise(seed, step, states.shape[1:], mask)
    return states.where(states.isnan(), (bits & ~mask).view(torch.float32) - lift).to(dtype)
