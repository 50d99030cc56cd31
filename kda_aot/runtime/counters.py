"""What the loader has done in this process."""


class Counters:
    __slots__ = ("calls", "compile_seconds", "compiles", "load_seconds", "loads", "misses")

    def __init__(self) -> None:
        self.calls = self.misses = self.compiles = self.loads = 0
        self.compile_seconds = self.load_seconds = 0.0


COUNTERS = Counters()
