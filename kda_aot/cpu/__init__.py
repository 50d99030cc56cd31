"""The ops on CPU tensors, in chunked and vectorised torch."""
