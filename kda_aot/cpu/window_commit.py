"""Routing the accepted drafts of vLLM's RecoverSSM, and rolling one layer's convolution state to them."""

import torch
from torch import Tensor


def commit_windows(
    conv: Tensor, plan: Tensor, slots: Tensor, starts: Tensor, accepted: Tensor, numbers: Tensor | None,
    table: Tensor | None, computed: Tensor | None, *, requests: int, block_size: int, drafts: int,
) -> None:  # fmt: skip
    """`ops.replay.commit_windows` explains the arguments."""
    history, counts = conv.shape[2] - drafts + 1, accepted.tolist()
    lengths = starts.clamp(0, 2**31 - 1).diff().clamp(max=drafts).tolist()
    plan.zero_()
    for n, slot in enumerate(slots.tolist()):
        request = n if numbers is None else int(numbers[n])
        if not (0 < slot < len(conv) and 0 <= request < requests) or (count := min(counts[request], lengths[n])) <= 0:
            continue
        target, checkpoint, room = slot, 0, 0
        if table is not None and computed is not None:
            block, filled = divmod(min(max(int(computed[request]), 0), 2**31 - 1), block_size)
            room, blocks = block_size - filled, table[request].tolist()
            target = blocks[min(block + (count > room), len(blocks) - 1)]
            if count >= room and block < len(blocks) and 0 < blocks[block] < len(conv):
                checkpoint = blocks[block]
        if 0 < target < len(conv):
            source = conv[slot].clone()
            if checkpoint:
                conv[checkpoint, :, :history] = source[:, room - 1 : room - 1 + history]
            conv[target, :, :history] = source[:, count - 1 : count - 1 + history]
            plan[:, n] = torch.tensor([count, target, checkpoint, room - 1 if checkpoint else 0], device="cpu")
