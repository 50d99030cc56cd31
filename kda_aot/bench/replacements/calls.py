"""The calls that an engine's layers make, at any count of tokens: bf16, heads of 128, fp32 states."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor

SIZE, TAPS, DRAFT, RING = 128, 4, 4, 16
# One rank of Kimi K3 over 8 GPUs, and of Qwen3.5 over 2.
KDA_HEADS, GDN_HEADS, GDN_KEY_HEADS = 12, 16, 8
KDA_CHANNELS, GDN_CHANNELS = 3 * KDA_HEADS * SIZE, (2 * GDN_KEY_HEADS + GDN_HEADS) * SIZE

Arguments = dict[str, Any]


class Replacement(NamedTuple):
    label: str
    function: str  # the end of a hook's target
    make: Callable[[int], Arguments]  # from the count of tokens
    # For the memory floor: an argument for each tensor of its size that is read or written.
    streams: tuple[str, ...] = ()
    compiles_slowly: bool = False
    most_tokens: float = math.inf  # that the engine's grid holds
    # Arguments that a call uses up, after which it would have nothing to do. Their copy back is timed with it.
    restored: tuple[str, ...] = ()


def random(*shape: int) -> Tensor:
    return torch.randn(shape, dtype=torch.bfloat16)


def count(*bounds: int) -> Tensor:
    return torch.arange(*bounds, dtype=torch.int32)


def slots(rows: int) -> Tensor:
    """Slot 0 is vLLM's padding."""
    return count(1, rows + 1)


def one_prompt(tokens: int) -> Tensor:
    return count(0, tokens + 1, tokens)


def drafts_in(tokens: int) -> int:
    return max(tokens // DRAFT, 1)


def states(rows: int, heads: int = KDA_HEADS) -> Tensor:
    return torch.randn(1, heads, SIZE, SIZE).repeat(rows, 1, 1, 1)


def conv_pool(rows: int, channels: int, columns: int = TAPS - 1) -> Tensor:
    return random(rows + 1, columns, channels).mT


def qkv(tokens: int, heads: int = KDA_HEADS, key_heads: int = KDA_HEADS) -> Arguments:
    return {name: random(1, tokens, heads if name == "v" else key_heads, SIZE) for name in "qkv"}


def gate_parameters(heads: int = KDA_HEADS, channels: int = SIZE, bias: str = "dt_bias") -> Arguments:
    return {"A_log": 0.5 * torch.randn(heads), bias: 0.1 * torch.randn(heads * channels)}


def kda_norm(heads: int, tokens: int) -> Arguments:
    """The two engines spell it alike."""
    x, g = random(1, tokens, heads, SIZE), random(tokens, heads, SIZE)
    return {"x": x, "g": g, "weight": random(SIZE), "bias": None, "activation": "sigmoid"}


def prompt_conv(channels: int, tokens: int) -> Arguments:
    return {
        "x": random(tokens, channels).t(), "weight": random(channels, TAPS), "bias": None,
        "conv_states": conv_pool(1, channels), "query_start_loc": one_prompt(tokens), "cache_indices": slots(1),
        "has_initial_state": torch.ones(1, dtype=torch.bool),
    }  # fmt: skip


def conv_step(tokens: int) -> Arguments:
    return {
        "x": random(tokens, KDA_CHANNELS), "conv_state": conv_pool(tokens, KDA_CHANNELS),
        "weight": 0.3 * random(KDA_CHANNELS, TAPS), "activation": "silu", "conv_state_indices": slots(tokens),
    }  # fmt: skip


def gdn_decode(tokens: int) -> Arguments:
    return gate_parameters(GDN_HEADS, 1) | {
        "mixed_qkv": random(tokens, GDN_CHANNELS), "a": random(tokens, GDN_HEADS), "b": random(tokens, GDN_HEADS),
        "scale": SIZE**-0.5, "initial_state": states(tokens + 1, GDN_HEADS), "out": random(tokens, 1, GDN_HEADS, SIZE),
        "ssm_state_indices": slots(tokens), "use_qk_l2norm_in_kernel": True,
    }  # fmt: skip


def gdn_ring(rows: int, dtype: torch.dtype) -> Arguments:
    updates, keys = (torch.randn(rows, heads, RING, SIZE, dtype=dtype) for heads in (GDN_HEADS, GDN_KEY_HEADS))
    return {"d_cache": updates, "k_cache": keys * SIZE**-0.5, "g_cache": -0.1 * torch.rand(rows, GDN_HEADS, RING)}


def gdn_ring_decode(dtype: torch.dtype, tokens: int) -> Arguments:
    """The sequences are at different places in their laps."""
    return gdn_decode(tokens) | gdn_ring(tokens + 1, dtype) | {"write_pos": (7 + 5 * count(tokens)) % RING}


def gdn_prompt(tokens: int) -> Arguments:
    gates = {"g": -0.1 * torch.rand(1, tokens, GDN_HEADS), "beta": torch.rand(1, tokens, GDN_HEADS)}
    return {name: x * SIZE**-0.5 for name, x in qkv(tokens, GDN_HEADS, GDN_KEY_HEADS).items()} | gates
