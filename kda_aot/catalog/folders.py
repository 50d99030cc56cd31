"""Where the folders that lie beside the package in a checkout are."""

import os


def data_folder(name: str) -> str:
    """The path of `kernels`, `tune_configs` or `artifacts`: inside the package in a wheel, beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.isdir(os.path.join(package, "kernels"))
    return os.path.join(package if installed else os.path.dirname(package), name)
