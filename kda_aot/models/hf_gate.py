"""What a Hugging Face model config says about the gates, and what it says that we do not understand."""

import re

from ..catalog.delta_rule import PER_HEAD
from . import spellings
from .families import GLM_KEYS, LING_KEYS, Family, Keys
from .sections import ConfigError, Section

_ABOUT_A_GATE = re.compile(r"(^|_)(gat(es?|ed|ing)|decay|forget|lower_bound|softplus|beta|eig\w+|kda|gdn)(_|$)")
_OF_ANOTHER_LAYER = re.compile(r"(^|_)(moe|mlp|experts?|router|mla|gqa|situ|hc|layernorm|weight|attention)(_|$)")
# These set a run-time argument, or lie outside the kernels.
_CHANGES_NO_BINARY = {
    "allow_neg_eigval", "kda_allow_neg_eigval", "kda_allow_negative_eigenvalues", "linear_allow_neg_eigval",
    "attn_output_gate", "multi_gate", "use_gate", "linear_use_gate", "linear_gating_type", "linear_sigmoid_gate_scale",
    "kda_layers", "use_kda", "no_kda_lora", "use_kda_lora", "kda_use_full_proj", "use_full_rank_gate",
}  # fmt: skip


def read_gate(text: Section, keys: Keys) -> tuple[str, list[str]]:
    """The gate's form, and what had to be assumed for it."""
    bounds, switches = text.places(keys.bound), text.places(keys.bound_switch)
    given = [section.get(key, spellings.negative) for section, key in bounds if section.has(key)]
    safe = next((section.get(key, spellings.flag) for section, key in switches if section.has(key)), None)
    bounded, doubts = bool(given), []
    if keys == GLM_KEYS:  # transformers restores a bound of null, unless the nested keys forbid it
        switched_off = text.inner("linear_attn_config").is_null("gate_lower_bound") or text.is_null(
            "linear_lower_bound"
        )
        bounded = bounded or not switched_off or (text.has("linear_attn_config") and safe is not False)
    elif keys == LING_KEYS:
        bounded = safe is not False and not text.is_null(keys.bound[0])
        if bounded and not (safe and given):
            absent = (keys.bound if safe else keys.bound_switch)[0]
            doubts.append(
                f"{text.where}: {absent} is missing. The gate is taken to be bounded, as in transformers; "
                "SGLang would take it to be softplus"
            )
    return "bounded" if bounded else "softplus", doubts


def read_norm_activation(text: Section, family: Family) -> tuple[str, list[str]]:
    """It picks no binary, so one that we lack stops no build."""
    usual = family.norm_activation or ("silu" if family.decay == PER_HEAD else "sigmoid")
    try:
        return next((text.get(key, spellings.activation, usual) for key in family.keys.norm_activation), usual), []
    except ConfigError as error:
        return usual, [f"{error}. kda-aot's norm cannot serve this model"]


def unknown_gate_keys(text: Section, keys: Keys) -> list[str]:
    """A sentence for each key, beside those that were read, whose name suggests that it changes the gate."""
    paths = [path for field in keys[1:] for path in field]
    # FLA's `safe_gate` only promises what its bound already gives.
    harmless = _CHANGES_NO_BINARY | ({"safe_gate"} if "lower_bound" in paths else set())
    places = text.places(paths)
    read = {(section.where, key) for section, key in places}
    sections = {section.where: section for section in (text, *(section for section, _ in places))}
    return [
        f"{where}: {key} may be about the gate, but kda-aot does not know it for this family, and ignores it"
        for where, section in sections.items()
        for key in section.given()
        if _ABOUT_A_GATE.search(key)
        and (key.startswith(("linear_", "kda_", "gdn_")) or not _OF_ANOTHER_LAYER.search(key))
        and key not in harmless
        and (where, key) not in read
    ]
