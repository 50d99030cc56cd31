"""kda-aot prune"""

import os

import click

from ..builder import pruning
from ..bundle.layout import architecture_folders, bundles_in
from ..bundle.places import user_cache
from ..catalog.targets import KNOWN_TARGETS
from .display import describe_size


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(exists=True, file_okay=False), required=False)
@click.option("--stale", is_flag=True, help="Also drop the buckets that this release cannot use.")
@click.option("--other-captures", is_flag=True, help="Also drop the captures for another Triton, Python or platform.")
@click.option("--all", "everything", is_flag=True, help="Empty the user cache. Its tuning records stay.")
@click.option("--dry-run", is_flag=True, help="Only say what would go.")
def prune(folder: str | None, stale: bool, other_captures: bool, everything: bool, dry_run: bool) -> None:
    """Delete the binaries that no plan uses from the bundle in DIR, or from the user cache.

    It is safe while servers and builds use the folder.
    """
    if folder and everything:
        raise click.UsageError("--all empties the user cache, and takes no DIR")
    paths = bundles_in(folder) if folder else _cached_bundles()
    for path in paths:
        pruned = pruning.prune(path, stale, everything, dry_run, other_captures)
        buckets = f"{pruned.buckets} stale buckets and " if stale and not everything else ""
        captured = f"{pruned.captured} captured entries and " if other_captures and not everything else ""
        verb = "would delete" if dry_run else "deleted"
        click.echo(f"{path}: {verb} {buckets}{captured}{pruned.files} files, {describe_size(pruned.size)}")
    if not paths:
        click.echo(f"{user_cache()} holds no bundle")


def _cached_bundles() -> list[str]:
    paths = architecture_folders(user_cache()) if os.path.isdir(user_cache()) else []
    return [path for path in paths if os.path.basename(path) in KNOWN_TARGETS]
