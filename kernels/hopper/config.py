"""What is compiled into a pipeline. Every partition takes it as CONFIG."""

from dataclasses import dataclass

from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@dataclass(frozen=True)
class Config:
    gate: gl.constexpr  # "log", "softplus" or "bounded". Triton 3.6 passes no bare string to a function
    per_head: bool  # one gate for each head, not for each channel
    stages: int  # of the ring
    solvers: int  # partitions that take turns to solve the chunks
    prefetch: int  # how many chunks ahead k and q are asked into L2, or 0
    keys_first: bool  # whether the states lie in memory as [K, V]
    periodic: bool  # whether checkpoints are


@gluon.constexpr_function
def configure(gate, per_head, stages, solvers, keys_first, periodic, prefetch=0):
    return Config(gl.constexpr(gate), per_head, stages, solvers, prefetch, keys_first, bool(periodic))
