from kda_aot.bench import draft_layer, prompts
from kda_aot.bench.results import OURS

from .conftest import narrowed
from .test_suites import run


def test_the_three_launches_compute_the_layer(monkeypatch):
    monkeypatch.setattr(prompts, "SIZE", 16)
    monkeypatch.setattr(draft_layer, "_ROWS", [(narrowed(draft_layer._ROWS[0][0]), 2)])
    (result,) = run("drafts")
    assert result.errors[OURS] < 6e-3  # the convolution, the recurrence and the norm each round to bf16
    assert len(result.microseconds) == 2
