"""Prints what the CPU tests need of the requirements of an engine that was installed without them."""

import sys
from importlib import metadata

# Libraries that no test imports, and whose pinned releases not every package index has.
UNUSED = ("sgl-", "sglang-kernel", "flashinfer", "tml-renderers")

if __name__ == "__main__":
    for requirement in metadata.requires(sys.argv[1]):
        if "extra ==" not in requirement and not requirement.startswith(UNUSED):
            print(requirement)
