"""Finds where Hopper machine code overwrites the registers that an unfinished wgmma still reads.

A wgmma reads its left operand from four registers, at any time until a wait covers its group. ptxas before 13.3 may
reuse them earlier, though the PTX is right. The result is then wrong now and then, so running it proves nothing.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

_LABEL = re.compile(r"(\S+):")
_INSTRUCTION = re.compile(r"\s+/\*([0-9a-f]{4,})\*/\s+(@!?U?P\w+\s+)?([^\s;]+)\s*(.*?)\s*;")
_PREDICATE = r"!?U?P[T\d]"
_FIRST_REGISTER = re.compile(rf"(?:{_PREDICATE}, )*R(\d+)")
_LEFT_OPERAND = re.compile(r"R\w+, R(\d+)")
_ONLY_READS = re.compile(r"\wSETP|FCHK|PLOP3|BAR|BRX|JMX|CALL|RET|WARPSYNC|NANOSLEEP")
_WGMMA = re.compile(r"\wGMMA\.(?:SP\.)?64x(\d+)x\d+\.(\w+)")
_MOST_GROUPS = 8  # that a wait may leave unfinished, which bounds the search


class _Instruction(NamedTuple):
    address: str
    is_conditional: bool
    name: str
    operands: str

    def __str__(self) -> str:
        return f"`{self.name} {self.operands}` at 0x{self.address}"

    @property
    def commits(self) -> bool:
        return bool(_WGMMA.match(self.name)) and "gsb0" in self.operands and not self.is_conditional


def overwritten_inputs(disassembly: str) -> list[str]:
    """One line for each such write, on any path through the code. It takes the output of `nvdisasm -c`."""
    code, labels = _parse(disassembly)
    if not any(_WGMMA.match(instruction.name) for instruction in code):
        raise ValueError("the disassembly shows no wgmma, so its format may have changed")
    return [
        f"{later} overwrites an input of {wgmma}"
        for at, wgmma in enumerate(code)
        if _WGMMA.match(wgmma.name) and (left := _LEFT_OPERAND.match(wgmma.operands))
        for later in _while_unfinished(code, labels, at)
        if int(left[1]) // 4 in _quads_written(later)
    ]


def _parse(disassembly: str) -> tuple[list[_Instruction], dict[str, int]]:
    code: list[_Instruction] = []
    labels = {}
    for line in disassembly.splitlines():
        if found := _INSTRUCTION.match(line):
            code.append(_Instruction(found[1], bool(found[2]), found[3], found[4]))
        elif found := _LABEL.match(line):
            labels[found[1]] = len(code)
    return code, labels


def _while_unfinished(code: Sequence[_Instruction], labels: Mapping[str, int], start: int) -> list[_Instruction]:
    """All that may run between the wgmma at `start` and a wait that covers it."""
    seen: set[tuple[int, int]] = set()
    pending = [(start + 1, int(code[start].commits))]  # with the groups committed so far, its own first
    while pending:
        at, groups = state = pending.pop()
        if state in seen or at == len(code):
            continue
        seen.add(state)
        instruction = code[at]
        is_wait = instruction.name.startswith("WARPGROUP.DEPBAR") and not instruction.is_conditional
        if not is_wait or groups <= int(instruction.operands.rpartition(",")[2], 16):
            groups = min(groups + instruction.commits, _MOST_GROUPS)
            pending += [(following, groups) for following in _successors(instruction, at, labels)]
    return [code[at] for at in sorted({at for at, _ in seen})]


def _successors(instruction: _Instruction, at: int, labels: Mapping[str, int]) -> Iterator[int]:
    kind, *modifiers = instruction.name.split(".")
    if kind in ("BRA", "BRX", "BRXU", "CALL"):
        yield from (labels[word] for word in re.findall(r"[\w.$]+", instruction.operands) if word in labels)
    may_not_jump = instruction.is_conditional or re.match(rf"{_PREDICATE}|~?UR\w+, `", instruction.operands)
    if kind not in ("BRA", "BRX", "BRXU", "EXIT", "RET") or may_not_jump or {"DIV", "CONV"} & set(modifiers):
        yield at + 1


def _quads_written(instruction: _Instruction) -> range:
    """A quad is four registers, from a multiple of four. A left operand is one, and only a wgmma writes to several."""
    if _ONLY_READS.match(instruction.name) or not (found := _FIRST_REGISTER.match(instruction.operands)):
        return range(0)
    first, count = int(found[1]), 1
    if shape := _WGMMA.match(instruction.name):
        count = int(shape[1]) // (4 if shape[2] == "F16" else 2)
    return range(first // 4, (first + count - 1) // 4 + 1)
