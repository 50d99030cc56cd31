"""Running an op under torch's grad and tracing modes, so that it either works or changes nothing."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

import torch
from torch import Tensor
from torch._subclasses import FakeTensor
from torch.autograd import forward_ad
from torch.utils._python_dispatch import _disable_current_modes, is_in_torch_dispatch_mode


def run_plainly(op: Callable[[], None], tensors: Collection[Tensor]) -> None:
    """With no gradients and no autocast."""
    if is_in_torch_dispatch_mode() or torch._C._are_functorch_transforms_active() or forward_ad._current_level >= 0:
        # Outside inference mode, torch writes to a tensor that was made in it, and only then raises.
        no_gradients = torch.inference_mode() if any(map(Tensor.is_inference, tensors)) else torch.no_grad()
        with _undone_if_rejected(tensors), no_gradients:
            _without_autocast(op)
    else:
        with torch._C._InferenceMode(True):  # each of the op's torch calls is then a microsecond quicker
            _without_autocast(op)


def _without_autocast(op: Callable[[], None]) -> None:
    if not torch.is_autocast_enabled("cpu"):  # entering it costs microseconds
        return op()
    with torch.autocast("cpu", enabled=False):
        op()


@contextmanager
def _undone_if_rejected(tensors: Collection[Tensor]) -> Iterator[None]:
    """A transform or a dispatch mode may reject any step. A copy of a pool is dear, so plain calls make none."""
    with _unobserved():
        plain = (torch.func.debug_unwrap(tensor) for tensor in tensors)
        views = [tensor.detach()[..., None].view(torch.uint8) for tensor in plain if not isinstance(tensor, FakeTensor)]
        copies = [view.clone() for view in views]
    try:
        yield
    except BaseException:
        with _unobserved():
            for view, copy in zip(views, copies, strict=True):
                if not torch.equal(view, copy):  # an input may be broadcast, or mapped read-only
                    view.copy_(copy)
        raise


@contextmanager
def _unobserved() -> Iterator[None]:
    with (
        torch._C._DisableFuncTorch(),
        torch._C.DisableTorchFunction(),
        _disable_current_modes(),
        torch.inference_mode(),
    ):
        yield
