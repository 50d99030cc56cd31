"""kda-aot merge"""

from collections.abc import Sequence

import click

from ..bundle.records import merge_records


@click.command()
@click.argument("sources", metavar="DIR...", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False))
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False), required=True, help="It keeps what it holds.")
def merge(sources: Sequence[str], out: str) -> None:
    """Merge the tuning records of several machines into one folder.

    Of two records for one GPU model, bucket and bin, a current one wins over a stale one, and then the faster.
    """
    for architecture, count in merge_records(sources, out).items():
        click.echo(f"{out}: {count} {architecture} records")
