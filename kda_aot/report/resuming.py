"""Running a report's steps, but for those that have passed before and still hold."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from ..bundle.files import replace_file
from .document import write_report
from .machine import Machine
from .running import PASSED, STOPPED, Echo, Outcome, run_step
from .steps import WORK, Step, environment_of

_LEDGER = Path(WORK, "steps.json")

# By title: what each step's outcome depends on, and that outcome.
Ledger = dict[str, tuple[str, Outcome]]


def can_hold_report(folder: Path) -> bool:
    """Other files would be overwritten, or sent in as records."""
    return (folder / _LEDGER).exists() or not folder.exists() or not any(folder.iterdir())


def make_report(folder: Path, machine: Machine, steps: Sequence[Step], echo: Echo) -> dict[str, Outcome]:
    """By title. It ends early only if the user stops a step. The report is rewritten after each."""
    (logs := folder / WORK / "logs").mkdir(parents=True, exist_ok=True)
    ledger = _read_ledger(folder)

    def current() -> dict[str, Outcome]:
        known = ((step, *ledger[step.title]) for step in steps if step.title in ledger)
        return {step.title: outcome for step, key, outcome in known if key == _key(step, folder, machine)}

    def save() -> None:
        replace_file(str(folder / _LEDGER), json.dumps(ledger).encode())
        write_report(folder, machine, steps, current())

    save()
    for number, step in enumerate(steps, 1):
        label = f"Step {number} of {len(steps)}, {step.title}"
        if (earlier := current().get(step.title)) and earlier.verdict == PASSED:
            echo(f"{label}: passed before\n")
            continue
        echo(f"{label}\n")
        outcome = run_step(step, environment_of(step, folder, machine), logs, echo)
        ledger[step.title] = _key(step, folder, machine), outcome
        save()
        echo(f"{label}: {outcome.verdict}\n")
        if outcome.verdict == STOPPED:
            break
    return current()


def _key(step: Step, folder: Path, machine: Machine) -> str:
    paths = sorted(path for pattern in step.files for path in folder.glob(pattern))
    checksums = [hashlib.sha256(path.read_bytes()).hexdigest() for path in paths]
    described = step.arguments, machine if step.is_benchmark else machine._replace(peers={}), checksums
    return hashlib.sha256(json.dumps(described).encode()).hexdigest()


def _read_ledger(folder: Path) -> Ledger:
    try:
        stored = json.loads((folder / _LEDGER).read_bytes())
        return {title: (key, Outcome(*outcome)) for title, (key, outcome) in stored.items()}
    except (FileNotFoundError, ValueError, TypeError, AttributeError):  # if it is damaged, the steps only run again
        return {}
