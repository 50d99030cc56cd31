"""A model's layer in words, so that a user can see whether their config was understood."""

from collections.abc import Sequence

from ..catalog.delta_rule import PER_HEAD
from .layer import Model


def describe_model(model: Model, splits: Sequence[int] = (), state_dtypes: Sequence[str] = ()) -> str:
    """`splits` and `state_dtypes` replace the model's own."""
    kind = "Gated DeltaNet" if model.decay == PER_HEAD else "KDA"
    grouped = model.key_heads != model.heads
    heads = f"{model.heads} value heads and {model.key_heads} key heads" if grouped else f"{model.heads} heads"
    return (
        f"{model.name}: {kind}, {model.gate} gate, {heads}, K={model.key_size}, V={model.value_size}, "
        f"convolution of width {model.conv_width}, {model.norm_activation} output gate; {model.dtype} with "
        f"{' or '.join(state_dtypes or model.state_dtypes)} states; tp {', '.join(map(str, splits or model.tp))}"
    )
