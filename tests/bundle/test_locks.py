"""Waiting for a folder that another holds."""

import logging

import pytest
from filelock import FileLock, SoftFileLock

from kda_aot.bundle import files
from kda_aot.runtime import fallback
from tests.cli.test_commands import run

from .support import DECODE, SM80, RememberingCompiler, build, snapshot


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(files, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(files, "_WAIT_SECONDS", 0)


def test_a_command_says_what_it_waits_for_and_gives_up(tmp_path, caplog):
    build(tmp_path, [DECODE])
    before, path = snapshot(tmp_path), tmp_path / "sm80" / ".write.lock"
    with FileLock(path):
        result = run("prune", tmp_path)
    assert f"waiting up to 0 s for {path}" in caplog.text
    assert result.exit_code == 1 and f"gave up waiting for {path} after 0 s" in result.output
    assert snapshot(tmp_path) == before


def test_a_lock_that_is_freed_after_the_notice_is_taken(tmp_path, monkeypatch):
    holder = FileLock(tmp_path / ".write.lock")
    holder.acquire()
    monkeypatch.setattr(logging.getLogger("kda_aot"), "warning", lambda *message: holder.release())
    with files.folder_lock(str(tmp_path)), pytest.raises(TimeoutError):
        FileLock(holder.lock_file).acquire(0)
    assert not holder.is_locked


def test_without_flock_a_dead_holder_on_another_host_does_not_stop_a_server(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(files, "FileLock", SoftFileLock)
    monkeypatch.setattr(fallback, "CompilePool", lambda jobs: RememberingCompiler())
    (path := tmp_path / "cache" / "sm80" / ".write.lock").parent.mkdir(parents=True)
    path.write_text("12345\nanother-host\n")
    assert fallback.compile_bucket(DECODE, SM80, SM80.shared_bytes).held
    assert f"gave up waiting for {path}" in caplog.text and "delete the file" in caplog.text
