"""What a call writes must not lie in the memory of its other tensors, unless it takes an input's very place."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any, cast

from torch import Tensor

from ..refusals import RefusedValue
from .declaration import Declaration
from .footprints import same_cells, share_memory
from .operand import Operand
from .symbols import Program, Trace, value_of
from .tensors import Tensors


class Overlaps:
    """For calls with one set of tensors, of which the same ones are empty."""

    def __init__(self, declaration: Declaration, operands: Mapping[str, Operand], settings: Sequence[Any]) -> None:
        self._uses = uses = declaration.operands
        self._written = declaration.written(operands, settings)
        self._indexed = {name for name in operands if any(table in operands for table in uses[name].rows_from or ())}
        self.names = [name for name, operand in operands.items() if all(map(value_of, operand.shape))]
        self.places = list(map(list(uses).index, self.names))
        self._pairs: list[tuple[int, int]] = []
        # The rows that a table names are known only on the device, so these may well be parts of one pool.
        self._pool_pairs: list[tuple[int, int]] = []
        for (a, output), (b, other) in product(enumerate(self.names), repeat=2):
            if output in self._written and (other not in self._written or a > b):
                are_pools = uses[output].rows_from is not None and uses[other].rows_from is not None
                (self._pool_pairs if are_pools and self._indexed & {output, other} else self._pairs).append((a, b))

    def screen(self, trace: Trace, operands: Mapping[str, Operand]) -> Callable[..., Any]:
        """A quick function of the trace's free inputs. It gives None if all is well, else the starts and ends."""
        program, kept = Program.of_inputs("screen", trace), [operands[name] for name in self.names]
        limits = [operand.pointer + operand.extent for operand in kept]
        starts, ends = [program.term(operand.pointer) for operand in kept], list(map(program.term, limits))

        def is_unsettled(a: int, b: int) -> bool:
            return starts[a] != starts[b] or not self._works_in_place(self.names[a], self.names[b])  # not one tensor

        doubts = [f"{starts[a]} < {ends[b]} and {starts[b]} < {ends[a]}" for a, b in self._pairs if is_unsettled(a, b)]
        doubts += [f"{starts[a]} == {starts[b]}" for a, b in self._pool_pairs if is_unsettled(a, b)]
        program.add(f"if {' or '.join(doubts) or False}: return {program.tuple_of(starts)}, {program.tuple_of(ends)}")
        return program.compile({})

    def separate(self, tensors: Tensors, starts: Sequence[int], ends: Sequence[int]) -> Tensors:
        """`tensors` itself if the call can take them, else with copies of the inputs that it would overwrite too soon.

        `starts` and `ends` bound the memory of each of `names`.
        """
        suspects = [(a, b) for a, b in self._pairs if starts[a] < ends[b] and starts[b] < ends[a]]
        suspects += [(a, b) for a, b in self._pool_pairs if starts[a] == starts[b]]
        copied = {self.places[b] for a, b in suspects if self._needs_copy(tensors, a, b)}
        if not copied:
            return tensors
        return [cast(Tensor, tensor).clone() if place in copied else tensor for place, tensor in enumerate(tensors)]

    def _needs_copy(self, tensors: Tensors, a: int, b: int) -> bool:
        """Whether output a replaces input b, in a way that the op itself cannot."""
        names, pair = (self.names[a], self.names[b]), (tensors[self.places[a]], tensors[self.places[b]])
        if names[1] not in self._written and (pair[0] is pair[1] or _replaces(*_describe(names, pair))):
            return not self._works_in_place(*names)
        if (a, b) in self._pairs and share_memory(*_describe(names, pair)):
            rule = "both are written" if names[1] in self._written else "an output may only replace an input exactly"
            raise RefusedValue(f"{names[0]} overlaps {names[1]} in memory, but {rule}")
        return False

    def _works_in_place(self, output: str, other: str) -> bool:
        reorders = other in self._indexed and output not in self._indexed
        return other in self._uses[output].in_place_of and not reorders


def _describe(names: Sequence[str], tensors: Tensors) -> list[Operand]:
    return [Operand.of(name, cast(Tensor, tensor)) for name, tensor in zip(names, tensors, strict=True)]


def _replaces(output: Operand, other: Operand) -> bool:
    """Of packed rows of q|k|v, an output replaces the last part."""
    if other.name == "qkv" and output.elements < other.elements:
        width = output.elements // other.shape[0]
        other = other.narrow(1, other.shape[1] - width, width)
    return same_cells(output, other)
