"""The options that commands share, and reading one with a function of the library."""

from collections.abc import Callable
from typing import Any

import click

bundle_argument = click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
out_option = click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False),
    help="Default: artifacts/ in a checkout, else the user cache.",
)


def read_with(read: Callable[[Any], Any]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """An option's callback. A ValueError from `read` becomes a usage error that names the option."""

    def convert(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
        try:
            return None if value is None else read(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return convert


def spelled(*names: str, read: Callable[[str], str | None], metavar: str, help: str) -> Any:
    """A repeatable option that takes any usual spelling."""
    convert = read_with(lambda values: list(filter(None, map(read, values))))
    return click.option(*names, metavar=metavar, multiple=True, callback=convert, help=help)
