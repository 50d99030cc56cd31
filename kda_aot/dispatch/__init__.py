"""From tensors to a launch: operands, checks, prepared calls and `torch.compile`."""
