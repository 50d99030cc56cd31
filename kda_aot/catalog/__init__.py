"""What can be built: the ops, each algorithm whole, and the GPU targets. Standard library only."""
