"""kda-aot verify"""

from contextlib import ExitStack

import click

from ..builder.measurer import open_measurer
from ..builder.verify import Audit, count_captured, verify_bundle
from ..bundle.layout import bundles_in
from .display import print_json, showing_progress
from .options import bundle_argument, json_option


@click.command()
@bundle_argument
@json_option
def verify(folder: str, as_json: bool) -> None:
    """Check the bundle in DIR, and exit with 1 on any fault.

    It checks hashes, and each manifest entry against its ELF file. On a matching GPU it also runs every plan against
    the reference.
    """
    folders = bundles_in(folder)
    with ExitStack() as stack:
        if measurer := open_measurer():
            stack.callback(measurer.close)
        progress = stack.enter_context(showing_progress())
        audits = [verify_bundle(path, measurer, progress) for path in folders]
    faults = sum(len(audit.faults) for audit in audits)
    if as_json:
        bundles = [audit._asdict() | {"captured": count_captured(audit.folder)} for audit in audits]
        print_json({"ok": not faults, "bundles": bundles})
    else:
        for audit in audits:
            _print(audit)
    if faults:
        raise click.ClickException(f"found {faults} {'fault' if faults == 1 else 'faults'}")


def _print(audit: Audit) -> None:
    for fault in audit.faults:
        click.echo(f"fault: {fault}")
    ran = f"run on the {audit.ran_on}" if audit.ran_on else "not run, as there is no such GPU"
    verdict = "FAILED" if audit.faults else "ok"
    captured = count_captured(audit.folder)
    parts = [f"{audit.binaries} binaries, {audit.plans} plans", ran] if audit.plans or not captured else []
    parts += [f"{captured} captured entries"] if captured else []
    click.echo(f"{audit.folder}: {'; '.join([verdict, *parts])}")
