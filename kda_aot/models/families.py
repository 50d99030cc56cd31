"""The families of models that kda-aot knows: which keys of a config give the layer, and who serves it through us."""

from typing import NamedTuple

from ..catalog.delta_rule import PER_HEAD
from .layer import PER_CHANNEL

Paths = tuple[str, ...]  # keys, dotted if nested. The first that a config has wins


class Keys(NamedTuple):
    """One way of spelling a layer."""

    name: str
    heads: Paths  # value heads
    key_size: Paths
    conv_width: Paths
    key_heads: Paths = ()  # with none, as many as the value heads
    value_size: Paths = ()  # with none, the key size times `expansion`
    expansion: Paths = ()
    norm_activation: Paths = ()
    bound: Paths = ()  # of a bounded gate
    bound_switch: Paths = ()  # a flag that says whether the gate is bounded


# A checkpoint nests these keys and transformers flattens them. The nested ones win, as they do there.
KIMI_KEYS = Keys(
    "Kimi",
    heads=("linear_attn_config.num_heads", "linear_num_heads"),
    key_size=("linear_attn_config.head_dim", "linear_head_dim"),
    conv_width=("linear_attn_config.short_conv_kernel_size", "linear_conv_kernel_dim"),
    bound=("linear_attn_config.gate_lower_bound", "gate_lower_bound", "linear_lower_bound"),
)
GLM_KEYS = KIMI_KEYS._replace(name="GLM", bound_switch=("linear_attn_config.safe_gate",))
# Once transformers has loaded a checkpoint's keys, `head_dim` is another layer's, and the `linear_` ones are right.
LING_KEYS = Keys(
    "Ling",
    heads=("linear_num_heads", "num_attention_heads"),
    key_size=("linear_head_dim", "head_dim"),
    conv_width=("linear_conv_kernel_dim", "short_conv_kernel_size"),
    bound=("kda_lower_bound",),
    bound_switch=("kda_safe_gate",),
)
QWEN_KEYS = Keys(
    "Qwen",
    heads=("linear_num_value_heads",),
    key_heads=("linear_num_key_heads",),
    key_size=("linear_key_head_dim",),
    value_size=("linear_value_head_dim",),
    conv_width=("linear_conv_kernel_dim",),
    norm_activation=("output_gate_type",),
)
JET_KEYS = Keys(
    "Jet",
    heads=("efficient_attention_config.jet.num_heads",),
    key_size=("efficient_attention_config.jet.head_dim",),
    expansion=("efficient_attention_config.jet.expand_v",),
    conv_width=("efficient_attention_config.jet.conv_size",),
)
FLA_KEYS = Keys(
    "FLA",
    heads=("num_v_heads", "num_heads"),
    key_heads=("num_heads",),
    key_size=("head_dim",),
    expansion=("expand_v",),
    conv_width=("conv_size",),
    norm_activation=("output_gate_activation",),
    bound=("lower_bound",),
)

VLLM, SGLANG, TRANSFORMERS, FLA = "vLLM", "SGLang", "transformers", "FLA"


class Family(NamedTuple):
    name: str
    model_types: tuple[str, ...]  # each also with "_text" after it
    decay: str
    keys: Keys
    hosts: tuple[str, ...]  # whose plugin serves the layer
    preset: str | None = None
    classes: tuple[str, ...] = ()  # in a config's `architectures`, where the engines go by those alone
    norm_activation: str | None = None  # if its config names none, and it is not the usual one of its decay
    activated_gates: bool = False  # as in `Model`
    namesake: str = ""  # another kind of model with the same model_type, which lacks some of the keys


_ENGINES = VLLM, SGLANG
_ALL = *_ENGINES, TRANSFORMERS
KIMI_LINEAR = Family("Kimi-Linear", ("kimi_linear",), PER_CHANNEL, KIMI_KEYS, _ALL, "kimi-linear")
GLM = Family("GLM-5.3", ("glm5_next",), PER_CHANNEL, GLM_KEYS, _ALL, "glm-5.3-flash")
QWEN3_NEXT = Family("Qwen3-Next", ("qwen3_next",), PER_HEAD, QWEN_KEYS, _ALL, "qwen3-next")
FAMILIES = (
    Family("Kimi K3", ("kimi_k3", "kimi_k31"), PER_CHANNEL, KIMI_KEYS, _ENGINES, "kimi-k3"),
    KIMI_LINEAR,
    GLM,
    Family(
        "Ling 3.0", ("bailing_hybrid", "bailing_moe_v3_vl"), PER_CHANNEL, LING_KEYS, _ALL, "ling-3",
        activated_gates=True, namesake="Ling 2.5, whose lightning attention is no delta rule",
    ),
    Family("AliceAI", ("alice_ai",), PER_CHANNEL, QWEN_KEYS, (VLLM,), "alice-ai", classes=("AliceAIForCausalLM",)),
    Family("Solar Open 2", ("solar_open2",), PER_CHANNEL, KIMI_KEYS, (), "solar-open2", activated_gates=True),
    Family("FLA's KDA", ("kda",), PER_CHANNEL, FLA_KEYS, (FLA,)),
    QWEN3_NEXT,
    Family("Qwen3.5", ("qwen3_5", "qwen3_5_moe"), PER_HEAD, QWEN_KEYS, _ALL, "qwen3.5"),
    Family("Qwen4-Exp", ("qwen4_exp",), PER_HEAD, QWEN_KEYS, _ALL, "qwen4"),
    Family("Qwen4", ("qwen4", "qwen4_moe"), PER_HEAD, QWEN_KEYS, (TRANSFORMERS,), "qwen4"),
    Family("OLMo-Hybrid", ("olmo_hybrid",), PER_HEAD, QWEN_KEYS, (VLLM, TRANSFORMERS), "olmo-hybrid"),
    Family("Intern-S2", ("interns2_mobius", "intern_s2_preview"), PER_HEAD, QWEN_KEYS, _ENGINES),
    Family("GigaChat 3.5", ("gigachat3_5",), PER_HEAD, QWEN_KEYS, (SGLANG,), norm_activation="sigmoid"),
    Family("Lara Mini", ("lara_mini",), PER_HEAD, QWEN_KEYS, (TRANSFORMERS,)),
    Family("Jet-Nemotron", ("jet_nemotron", "jet_vlm"), PER_HEAD, JET_KEYS, (SGLANG,), activated_gates=True),
    Family("FLA's Gated DeltaNet", ("gated_deltanet",), PER_HEAD, FLA_KEYS, (FLA,)),
)  # fmt: skip


def family_named(classes: tuple[str, ...], model_types: tuple[str, ...]) -> Family | None:
    """A class says more than a model_type, which a model may have taken over with another's keys."""
    by_class = (family for family in FAMILIES if set(family.classes) & set(classes))
    kinds = (kind.removesuffix("_text") for kind in model_types)
    by_type = (family for kind in kinds for family in FAMILIES if kind in family.model_types)
    return next(by_class, None) or next(by_type, None)
