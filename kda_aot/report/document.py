"""The report as Markdown, and the archive that holds it with the tuning records."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..bundle.files import replace_file
from ..catalog.targets import KNOWN_TARGETS, describe_retargeting
from .machine import Machine
from .privacy import anonymous, without_paths
from .running import Outcome
from .steps import RECORDS, Step

REPORT_NAME, ARCHIVE_NAME = "report.md", "report.zip"
_MOST_LINES, _MOST_COLUMNS = 80, 500  # of what one step printed, and again of its messages
_NOISE = re.compile(r"^\[ *\d+ s\] .*\n|\x1b\[[\d;?]*[A-Za-z]", re.MULTILINE)  # progress, and colours


def write_report(folder: Path, machine: Machine, steps: Sequence[Step], outcomes: Mapping[str, Outcome]) -> None:
    """`outcomes` are by title. A step with none has not run."""
    sections = [_section(step, outcomes[step.title], folder) for step in steps if step.title in outcomes]
    report = "\n\n".join([*_introduction(machine), _summary(steps, outcomes), *sections]) + "\n"
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(REPORT_NAME, report)
        for path in sorted(folder.glob(f"{RECORDS}/*/*.yaml")):
            # A toolchain's description may hold a path from the environment.
            archive.writestr(str(path.relative_to(folder)), without_paths(path.read_text("utf-8"), folder))
    replace_file(str(folder / REPORT_NAME), report.encode())
    replace_file(str(folder / ARCHIVE_NAME), packed.getvalue())


def _introduction(machine: Machine) -> list[str]:
    def listed(versions: Mapping[str, str]) -> str:
        return ", ".join(f"{name} {version}" for name, version in versions.items()) or "none"

    target = KNOWN_TARGETS[machine.architecture]
    facts = (
        f"- GPU: {machine.gpu}, {machine.memory_bytes / 2**30:.0f} GiB, {machine.multiprocessors} multiprocessors",
        f"- System: {machine.system}",
        f"- Software: {listed(machine.versions)}",
        f"- Peers installed: {listed(machine.peers)}",
    )
    note = [describe_retargeting(target)] if target.assembled_for else []
    return [f"# kda-aot on {machine.gpu} ({target.name})", *note, "\n".join(facts)]


def _summary(steps: Sequence[Step], outcomes: Mapping[str, Outcome]) -> str:
    lines = ["| Step | Result | Seconds |", "|---|---|---|"]
    for step in steps:
        outcome = outcomes.get(step.title)
        lines.append(f"| {step.title} | {f'{outcome.verdict} | {outcome.seconds:.0f}' if outcome else 'not run |'} |")
    return "\n".join(lines)


def _section(step: Step, outcome: Outcome, folder: Path) -> str:
    command = without_paths(" ".join(["kda-aot", *step.arguments]), folder)
    printed, messages = (anonymous(_NOISE.sub("", text), folder) for text in (outcome.printed, outcome.messages))
    # The tables come last, after whatever the peers print.
    tables = re.search(r"^### .*", printed, re.MULTILINE | re.DOTALL) if step.is_benchmark else None
    parts = [f"## {step.title}", f"`{command}` {outcome.verdict}.", tables[0].strip() if tables else _quoted(printed)]
    if messages.strip():
        parts += ["Its messages:", _quoted(messages)]
    return "\n\n".join(filter(None, parts))


def _quoted(text: str) -> str:
    """As a block of code. Of a long text, the start says what went wrong first, and the end how it ended."""
    lines = [line[:_MOST_COLUMNS].rstrip() for line in text.splitlines() if line.strip()]
    if (excess := len(lines) - _MOST_LINES) > 1:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = [f"({excess} lines are left out)"]
    return "\n".join(f"    {line}" for line in lines)
