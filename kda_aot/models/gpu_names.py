"""The architecture of a GPU, from its name as people, compilers and drivers write it."""

import re
import unicodedata

from ..catalog.targets import KNOWN_TARGETS, TARGETS

# Each pattern matches whole words of a name. "a2" must end it, as a2-highgpu is a machine with an A100.
_PRODUCTS = {
    "sm80": r"a100x?|a800|a30x?",
    "sm86": r"a2$|a10[gm]?|a16|a40|(rtx ?)?a(400|500|[1-6]000|[45]500)|(rtx ?)?30[5-9]0",
    "sm87": r"orin",
    "sm89": r"l2|l4|l20|l40s?|(rtx ?)?40[5-9]0d?|ada|lovelace",
    "sm90": r"h100|h200|h800|h20|gh200|hopper",
    "sm100": r"b100|g?b200",
    "sm103": r"g?b300",
    "sm110": r"thor",
    "sm120": r"(rtx ?)?50[5-9]0d?|(rtx ?)?pro ?(500|[1-6]000|4500)",
    "sm121": r"gb10|(dgx ?)?spark",
    "gfx90a": r"mi ?(210|250x?)|cdna ?2",
    "gfx942": r"mi ?(300[ax]?|308x?|325x?)|cdna ?3",
    "gfx950": r"mi ?35[05]x?|cdna ?4",
    "gfx1100": r"(rx ?)?7900 ?(xtx?|gre)?|w7[89]00",
    "gfx1151": r"strix halo|80[456]0s",
    "gfx1201": r"(rx ?)?9070 ?(xt|gre)?|r9700",
}
_FORM = r"(sxm\d?|pcie|nvl\d*|ti|super)?"
# As nvcc, torch and nvidia-smi write it: sm_90a, compute_100f, 9.0+PTX, (9, 0).
_CAPABILITY = r"(?:(?:sm|compute)[_ -]?)?\(?(\d+)(?:\.|, ?)?(\d)\)?[af]?(?:\+ptx)?"
_AMD_TARGET = r"(?:amdgcn-amd-amdhsa--)?(gfx\w+)(?::(?:sramecc|xnack)[+-])*"


def architecture_named(name: str) -> str:
    """Raises ValueError, and never guesses: names that differ by one letter are different chips."""
    text = unicodedata.normalize("NFKC", name).strip().lower()
    if text in KNOWN_TARGETS:
        return text
    bare = re.sub(r"^(nvidia )?(amd )?(instinct )?", "", text)
    if (number := re.fullmatch(_CAPABILITY, bare)) and (found := f"sm{number[1]}{number[2]}") in TARGETS:
        return found
    if (target := re.fullmatch(_AMD_TARGET, bare)) and target[1] in TARGETS:
        return target[1]
    words = " ".join(re.findall("[a-z0-9]+", text))
    named = [key for key, known in _PRODUCTS.items() if re.search(rf"\b({known}){_FORM}\b", words)]
    if len(named) > 1 or (named and re.search("[,;]", text)):
        raise ValueError(f"{name!r} must name one GPU; give each on its own")
    if not named:
        raise ValueError(f"{name!r} is none of {', '.join(TARGETS)}, nor a GPU that is known to have one of them")
    return named[0]
