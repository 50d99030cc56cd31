import pytest

from kda_aot.bench import cold_start


@pytest.mark.parametrize(
    ("program", "reason"), [("raise OSError('no bundle')", "OSError: no bundle"), ("exit(3)", "exit status 3")]
)
def test_a_failure_gives_its_reason_even_if_it_printed_none(monkeypatch, program, reason):
    monkeypatch.setattr(cold_start, "_PROGRAM", program)
    with pytest.raises(RuntimeError, match=f"the cold start failed: {reason}$"):
        list(cold_start.cold_start())
