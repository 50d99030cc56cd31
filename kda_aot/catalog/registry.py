"""Every op in the catalog, by name."""

from importlib import import_module

from .entries import Op, Variant

# Each is declared as `OP` in the module of that name.
OP_NAMES = (
    "prefill",
    "recurrent",
    "fused_decode",
    "conv",
    "conv_update",
    "gate",
    "norm",
    "gather",
    "copy_rows",
    "chunk_indices",
)


def op_named(name: str) -> Op:
    if name not in OP_NAMES:
        raise ValueError(f"there is no op {name!r}; the ops are {', '.join(OP_NAMES)}")
    op: Op = import_module(f".{name}", __package__).OP
    return op


def parse_variant(text: str) -> Variant:
    """The inverse of `str(variant)`."""
    name, *settings = text.split() or [""]
    pairs = (setting.partition("=")[::2] for setting in settings)
    return op_named(name).variant(**{key: int(value) if value.isdecimal() else value for key, value in pairs})
