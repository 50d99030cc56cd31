"""Finding the folders of a bundle. There is one for each architecture, with our own kernels, captures or both."""

import os

from .captures import has_captures
from .index import INDEX_NAME, BundleError
from .manifest import MANIFEST_NAME


def has_own_kernels(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, name)) for name in (MANIFEST_NAME, INDEX_NAME))


def is_architecture_folder(folder: str) -> bool:
    return has_own_kernels(folder) or has_captures(folder)


def architecture_folders(folder: str) -> list[str]:
    """The folders of a bundle, given the bundle or one of them."""
    if is_architecture_folder(folder):
        return [folder]
    return [path for name in sorted(os.listdir(folder)) if is_architecture_folder(path := os.path.join(folder, name))]


def bundles_in(folder: str) -> list[str]:
    """As `architecture_folders`, but there must be one."""
    if not (folders := architecture_folders(folder)):
        raise BundleError(f"{folder} holds no bundle: neither it nor a folder inside it has a {MANIFEST_NAME}")
    return folders
