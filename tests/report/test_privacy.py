import platform
from pathlib import Path

import pytest

from kda_aot.report.privacy import anonymous


@pytest.fixture(autouse=True)
def _somebody(monkeypatch):
    monkeypatch.setenv("HOME", "/nfs/people/Alice Smith")
    monkeypatch.setenv("LOGNAME", "as17")
    monkeypatch.setattr(platform, "node", lambda: "as17-DGX.lab.example")


def cleaned(text):
    return anonymous(text, Path("/scratch/secret project/out"))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('File "/nfs/people/Alice Smith/secret/env/tuner.py", line 3', 'File ".../tuner.py", line 3'),
        ("cannot write /nfs/people/Alice Smith.", "cannot write ...."),
        ("cc -I/nfs/people/Alice Smith/secret/include -L/nfs/people/Alice Smith", "cc -I.../include -L..."),
        ("/scratch/secret project/out/work/tuned/sm86: 3 binaries", ".../sm86: 3 binaries"),
        ("in /home/bob, /home/bob/secret/a.so and ~/secret/env/b.so", "in ..., .../a.so and .../b.so"),
        ("torchinductor_as17 of as17@as17-DGX", "torchinductor_USER of USER@HOST"),
        ("as17-dgx.lab.example:4711 refused", "HOST:4711 refused"),
    ],
)
def test_names_and_paths_go(text, wanted):
    assert cleaned(text) == wanted


@pytest.mark.parametrize("text", ["| 16/32, 8x1024 | 1.50x |", "by key/value/other heads", "MI250X / MI250", "bias170"])
def test_results_stay(text):
    assert cleaned(text) == text
