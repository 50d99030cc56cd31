"""A model's config from the Hugging Face hub."""

import os
import re

from .config import BuildConfig
from .hf_config import read_hf_config
from .sections import ConfigError

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*(?<!\.json)(@[\w./-]+)?", re.ASCII)


def is_hub_id(name: str) -> bool:
    """`owner/name` or `owner/name@revision`, unless a file or folder is called so."""
    return _HUB_ID.fullmatch(name) is not None and not os.path.lexists(name)


def read_hub_config(hub_id: str) -> BuildConfig:
    """Only config.json is fetched. The hub's client brings its own cache, token and offline mode."""
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise ConfigError(
            f"{hub_id} is no file or folder, and reading it from the Hugging Face hub needs huggingface_hub: "
            "pip install 'kda-aot[hub]'"
        ) from None
    repository, _, revision = hub_id.partition("@")
    try:
        path = hf_hub_download(repository, "config.json", revision=revision or None)
    except Exception as error:  # those of its HTTP library have no base in common with its own
        raise ConfigError(f"{hub_id} is no file or folder, and the hub did not give its config.json: {error}") from None
    return read_hf_config(path, hub_id)
