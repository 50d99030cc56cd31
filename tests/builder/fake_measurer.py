from kda_aot.builder.measurer import Gpu
from tests.bundle.support import SM80


class FakeMeasurer:
    """`cost(plan, workload)` gives a time or raises. A check asks it with no workload."""

    def __init__(self, cost=lambda plan, workload: 10.0, name="Test GPU", architecture="sm80"):
        self.gpu, self._cost = Gpu(name, architecture, SM80.shared_bytes), cost
        self.checks, self.timings = [], []

    def check(self, bucket, trial):
        self.checks.append((bucket, trial.plan))
        self._cost(trial.plan, None)

    def time(self, bucket, workload, trial, repeats):
        assert any((checked.variant, plan) == (bucket.variant, trial.plan) for checked, plan in self.checks)
        self.timings.append((bucket, trial.plan))
        return self._cost(trial.plan, workload)

    def close(self):
        """There is no process to end."""
