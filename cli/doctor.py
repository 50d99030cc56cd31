"""kda-aot doctor"""

import logging
from typing import Any

import click

from ..builder.diagnosis import diagnose
from .display import describe_captured, print_json, print_some
from .doctor_engines import print_engines
from .options import json_option


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Say which GPUs, driver and bundles a server here would see, and why each bundle is or is not usable.

    It exits with 1 if a GPU has no usable bundle, a setting is wrong, or Triton's packages clash.
    """
    logging.disable(logging.WARNING)  # the report says it all
    try:
        report = diagnose()
    finally:
        logging.disable(logging.NOTSET)
    if as_json:
        print_json(report)
    else:
        _print(report)
    if report["problems"]:
        raise click.ClickException("; ".join(report["problems"]))


def _print(report: dict[str, Any]) -> None:
    click.echo(", ".join(f"{name} {version or 'not installed'}" for name, version in report["versions"].items()))
    for gpu in report["gpus"]:
        click.echo(f"GPU {gpu['index']}: {gpu['name']}, {gpu['architecture']}, driver {gpu['driver'] or 'not opened'}")
    if not report["gpus"]:
        click.echo("GPU: torch sees none")
    fallback = report["fallback"]
    writable = "writable" if fallback["cache_writable"] else "not writable"
    click.echo(f"Fallback: {fallback['mode']}; the user cache {fallback['cache']} is {writable}")
    if fallback["obstacle"]:
        click.echo(f"Bundles can be served, but nothing can be compiled: {fallback['obstacle']}")
    click.echo(f"Searched: {', '.join(report['searched'])}")
    for bundle in report["bundles"]:
        verdict = "usable" if bundle["usable"] else "not usable"
        click.echo(f"{bundle['folder']}: {verdict}; {bundle['sound_variants']} of {bundle['variants']} variants sound")
        print_some("  ", bundle["reasons"])
    for found in report["captures"]:
        verdict = "usable" if found["usable"] else "not usable"
        origin = f"Triton {found['triton']}, {found['python']}"
        click.echo(f"{found['folder']}: the capture for {origin} is {verdict}; {describe_captured(found)}")
        print_some("  ", found["reasons"])
    if not report["bundles"] and not report["captures"]:
        click.echo("No bundle was found; `kda-aot build` makes one.")
    print_engines(report["engines"])
