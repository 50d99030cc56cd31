"""kda-aot pack"""

import click

from ..builder import packing
from .options import bundle_argument, read_with


@click.command()
@bundle_argument
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False), default="dist", show_default=True)
@click.option(
    "--name",
    callback=read_with(packing.wheel_name),
    metavar="NAME",
    default="default",
    show_default=True,
    help="The wheel is kda-aot-bundle-NAME.",
)
@click.option(
    "--version",
    callback=read_with(packing.wheel_version),
    metavar="V",
    help="Default: this release's, with a hash of the content.",
)
def pack(folder: str, out: str, name: str, version: str | None) -> None:
    """Make a data-only wheel of the bundle in DIR, and print its path. The loader finds it once it is installed."""
    click.echo(packing.pack(folder, out, name, version))
