"""Context parallel as a projection: one GPU does each rank's work in turn, and nothing crosses a link."""

from collections.abc import Callable, Iterator
from functools import partial

import torch
from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Bucket
from ..catalog.prefill import OP
from ..checks.inputs import make_inputs, make_states
from ..checks.timers import Calls, graph_microseconds
from ..ops.context_parallel import prefill_among
from ..ops.prefill import prefill
from ..reference import relative_error
from .results import OURS, Result

_TOKENS, _RANKS = 128 * 1024, 8
_SLOW_DECAY = -12.0  # so that the state that enters a rank shows in its output


def context_parallel() -> Iterator[Result]:
    layers = ("KDA", "bounded", "bf16", 32, 32), ("Gated DeltaNet", "softplus", PER_HEAD, 32, 16)
    for name, gate, g, heads, key_heads in layers:
        variant = OP.variant(k=128, v=128, dtype="bf16", gate=gate, g=g, layout="vk", history=0)
        yield from project(name, Bucket(variant, heads, key_heads), _TOKENS, _RANKS, "cuda", graph_microseconds)


class _InTurn:
    """A rank whose collectives are copies. It needs only what earlier ranks sent, so they can run one by one."""

    def __init__(self, rank: int, size: int, sent: dict[int, Tensor]) -> None:
        self.rank, self.size, self._sent = rank, size, sent
        self.bytes_sent = 0  # by the latest call

    def gather(self, mine: Tensor) -> Tensor:
        self._sent.setdefault(self.rank, mine)
        self.bytes_sent = mine.nbytes
        return torch.stack([self._sent.get(rank, mine) for rank in range(self.size)])

    def share_last(self, tensor: Tensor) -> None:
        if self.rank == self.size - 1:
            self.bytes_sent += tensor.nbytes


def project(
    name: str, bucket: Bucket, tokens: int, size: int, device: str, timer: Callable[[Calls], float]
) -> Iterator[Result]:
    """The whole prompt in one call, then each rank, whose error is against that call's output."""
    suite = (
        f"Context parallel, a projection from one device with no time for communication: "
        f"{name}, H={bucket.heads}, {tokens} tokens over {size} ranks"
    )
    torch.manual_seed(0)
    with torch.device(device):
        (inputs, rule), state = make_inputs(bucket, tokens, _SLOW_DECAY), make_states(bucket, 1)
    final = torch.empty_like(state)
    whole = partial(prefill, *inputs, state, rule=rule, final_state=final)
    wanted = whole().tensor_split(size)
    yield Result(suite, "undivided", microseconds={OURS: timer([whole])})
    sent: dict[int, Tensor] = {}
    for rank in range(size):
        ranks = _InTurn(rank, size, sent)
        call = partial(prefill_among, ranks, [x.tensor_split(size)[rank] for x in inputs], rule, state, final)
        errors = {f"{OURS} against undivided": relative_error(call(), wanted[rank])}
        workload = f"rank {rank}, sends {ranks.bytes_sent:,} bytes"
        yield Result(suite, workload, microseconds={OURS: timer([call])}, errors=errors)
