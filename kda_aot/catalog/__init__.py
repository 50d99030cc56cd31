"""What can be built: ops, their kernels and search spaces, and the GPU targets. Standard library only."""
