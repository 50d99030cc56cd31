"""The collectives of context parallel. Nothing else calls `torch.distributed`."""

from typing import Protocol

import torch.distributed as dist
from torch import Tensor

from ..refusals import RefusedType, RefusedValue


class Ranks(Protocol):
    rank: int
    size: int

    def gather(self, mine: Tensor) -> Tensor:
        """[ranks, ...] of every rank's contiguous tensor."""

    def share_last(self, tensor: Tensor) -> None:
        """Overwrite a contiguous tensor with the last rank's."""


class GroupRanks:
    """The ranks of a process group, or of the default one."""

    def __init__(self, group: "dist.ProcessGroup | None", name: str = "group") -> None:
        if not dist.is_available() or not dist.is_initialized():
            raise RefusedValue(f"{name} needs torch.distributed; call init_process_group first")
        if isinstance(group, int) and group == dist.GroupMember.NON_GROUP_MEMBER:
            raise RefusedValue(f"this process is not a member of {name}")
        if group is not None and not isinstance(group, dist.ProcessGroup):
            raise RefusedType(f"{name} must be a torch.distributed.ProcessGroup, not {type(group).__name__}")
        self._group, self.rank, self.size = group, dist.get_rank(group), dist.get_world_size(group)

    def gather(self, mine: Tensor) -> Tensor:
        gathered = mine.new_empty(self.size, *mine.shape)
        # Later releases of torch warn of the old name.
        all_gather = getattr(dist, "all_gather_single", None) or dist.all_gather_into_tensor
        all_gather(gathered.view(-1), mine.view(-1), self._group)
        return gathered

    def share_last(self, tensor: Tensor) -> None:
        dist.broadcast(tensor, group=self._group, group_src=self.size - 1)
