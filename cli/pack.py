"""kda-aot pack"""

from collections.abc import Callable

import click

from ..builder import packing
from .display import bundle_argument


def _checked(read: Callable[[str], str]) -> Callable[[click.Context, click.Parameter, str | None], str | None]:
    def convert(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
        try:
            return None if value is None else read(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return convert


@click.command()
@bundle_argument
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False), default="dist", show_default=True)
@click.option(
    "--name",
    callback=_checked(packing.wheel_name),
    metavar="NAME",
    default="default",
    show_default=True,
    help="The wheel is kda-aot-bundle-NAME.",
)
@click.option(
    "--version",
    callback=_checked(packing.wheel_version),
    metavar="V",
    help="Default: this release's, with a hash of the content.",
)
def pack(folder: str, out: str, name: str, version: str | None) -> None:
    """Make a data-only wheel of the bundle in DIR, and print its path. The loader finds it once it is installed."""
    click.echo(packing.pack(folder, out, name, version))
