"""The options of the ops, grouped by how long they live: a `Rule` for a layer, a `Batch` for a step."""

from dataclasses import dataclass
from typing import Literal

from torch import Tensor


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Rule:
    """How a layer's projections become the inputs of the recurrence. The defaults take them as already activated.

    With x = g + dt_bias, the log decay is:
        gate="log"        g itself
        gate="softplus"   -exp(A_log) * softplus(x)
        gate="bounded"    lower_bound * sigmoid(exp(A_log) * x)

    Attributes:
        A_log: One value per value head, in any shape. Absent means zeros.
        dt_bias: One value per value head, or per head and key channel. Absent means zeros.
        beta: "value" uses beta as given; "sigmoid" and "double_sigmoid" use sigmoid(beta) and twice that.
        normalize_qk: Divide q and k by sqrt(sum of squares + `norm_eps`).
        scale: Multiplies q. The default is K ** -0.5.
        softplus_beta, softplus_threshold: As in `torch.nn.functional.softplus`.
    """

    gate: Literal["log", "softplus", "bounded"] = "log"
    A_log: Tensor | None = None
    dt_bias: Tensor | None = None
    lower_bound: float | None = None
    beta: Literal["value", "sigmoid", "double_sigmoid"] = "value"
    normalize_qk: bool = False
    scale: float | None = None
    norm_eps: float = 1e-6
    softplus_beta: float = 1.0
    softplus_threshold: float = 20.0


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Batch:
    """Which tokens form each of N sequences, and where their states are. Its tensors are read only on the device.

    Attributes:
        cu_seqlens: int32 or int64 [N + 1], rising from 0: sequence n is the packed tokens from entry n to entry
            n + 1. Tokens after the last entry are padding.
        slots: int32 or int64 [N]: each sequence's row in the state pool. The default is row n. Decode also takes
            [N, S], a slot for each token. Two live sequences must not share a slot.
        resume: bool [N]. Where false, the sequence starts from zero and its slot's old content is never read.
        accepted: int32 or int64 [N]: how many tokens of the previous draft were accepted, clamped to 1..S.
        pad_slot: This slot, like any outside the pool, marks a padded sequence, which reads and writes no state.
        compute_padded: Compute the output of a padded sequence from a zero state, instead of giving zeros.
    """

    cu_seqlens: Tensor | None = None
    slots: Tensor | None = None
    resume: Tensor | None = None
    accepted: Tensor | None = None
    pad_slot: int = -1
    compute_padded: bool = False


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Checkpoints:
    """Asks prefill for states from inside each sequence, taken from the fp32 accumulator.

    `states[n]` receives the state after `offsets[n] * unit` tokens of sequence n. It is left untouched if that is
    not a multiple of `multiple`, or lies outside the sequence.

    With a `period`, there is a checkpoint at that offset and after every `period` more tokens. Those that lie inside
    the sequence go to the rows `first_rows[n]`, `first_rows[n] + 1` and so on. A row outside `states` is skipped, and
    so is a sequence with a negative offset or first row.

    Attributes:
        states: [N, value heads, V, K], or with a `period` any number of rows.
        offsets: int32 or int64 [N]. With a `period` the default is 0.
        at_start: Whether offset 0 counts as inside.
        at_end: Whether the sequence's length counts as inside.
        period: A multiple of 32.
        first_rows: int32 or int64 [N]. Required with a `period`.
        slots: int32 or int64, with one axis. With it, what would go to row i goes to row `slots[i]`.
    """

    states: Tensor
    offsets: Tensor | None = None
    unit: int = 1
    multiple: int = 1
    at_start: bool = False
    at_end: bool = True
    period: int | None = None
    first_rows: Tensor | None = None
    slots: Tensor | None = None
