"""An algorithm from outside the package: its kernel, and its catalog module."""
