"""Each op's operands, and the checks that turn a call into a `Job`."""
