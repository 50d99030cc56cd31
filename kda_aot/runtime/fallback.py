"""The JIT fallback: an untuned build of one bucket into the user cache."""

import hashlib
import logging
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from ..bundle.entries import short_hash
from ..bundle.files import folder_lock
from ..bundle.index import BundleError, Index
from ..bundle.manifest import Manifest, existing_manifest
from ..bundle.places import record_folders, user_cache
from ..bundle.read_errors import failed_read, raise_shortage
from ..bundle.records import Records, read_record_file, record_files
from ..catalog.entries import Bucket
from ..catalog.targets import Target
from ..compiler.pool import CompilePool, usable_cores
from ..planning.selection import records_in, select_plans
from ..planning.stock import Stock
from .counters import COUNTERS

LOGGER = logging.getLogger("kda_aot")
_MAX_JOBS = 4  # every rank of a server may be here at once


def compile_bucket(bucket: Bucket, target: Target, shared_limit: int) -> Index:
    """The plan of every bin, so that what later calls get does not depend on which call came first.

    The result holds its binaries in memory, and so works even where the cache cannot be written.
    """
    folder, started = os.path.join(os.path.abspath(user_cache()), target.name), time.perf_counter()
    with ExitStack() as stack:
        cached = _lock_cache(stack, folder, bucket, target)
        manifest = cached or Manifest(target, [], {}, {})
        records, all_read = _read_records(bucket, target)
        records.extend(records_in(manifest.entries))
        pool = stack.enter_context(closing(CompilePool(min(usable_cores(), _MAX_JOBS))))

        def save(write: Callable[[], object]) -> None:
            nonlocal cached
            try:
                if cached:
                    write()
            except (OSError, BundleError) as error:
                _warn_unsaved(error)
                cached = None

        def before_waiting(label: str, done: int, total: int) -> None:
            """So that neither Ctrl-C nor a kill loses a finished compile."""
            if stock.compiles and done < total:
                save(stock.keep)

        stock = Stock(folder, manifest, pool, before_waiting, shared_limit=shared_limit)
        entries, failures = select_plans([bucket], records, stock)
        COUNTERS.compiles += stock.compiles
        COUNTERS.compile_seconds += time.perf_counter() - started
        # A killed compiler or a failed read may have cost the best plan. The next process then chooses anew.
        is_settled = all_read and not stock.failures and not failures
        save(partial(stock.commit, entries) if is_settled else stock.keep)
    if failures:
        raise RuntimeError(failures[bucket])
    for failure in stock.failures.values():
        LOGGER.warning("using a later plan in this process, as %s", failure)
    compiled = stock.used_by(entries)
    listings = {short_hash(listing.source_hash): listing for listing, _ in compiled}
    held = {listing.stored.sha256: binary for listing, binary in compiled}
    return Index(folder, Manifest(target, entries, listings, {}).index_content(), held)


def _lock_cache(stack: ExitStack, folder: str, bucket: Bucket, target: Target) -> Manifest | None:
    """Of the processes that miss one variant together, the first compiles and the rest then find its binaries."""
    try:
        stack.enter_context(folder_lock(folder, short_hash(hashlib.sha256(str(bucket.variant).encode()).hexdigest())))
        return existing_manifest(folder, target)
    except (OSError, NotImplementedError, BundleError) as error:  # some file systems have no locks
        _warn_unsaved(error)
        return None


def _read_records(bucket: Bucket, target: Target) -> tuple[Records, bool]:
    """And whether every file could be read."""
    records, all_read = Records(), True
    for path in record_files(record_folders(), target, [bucket.variant.op]):
        try:
            records.extend(read_record_file(path, target))
        except BundleError as error:
            raise_shortage(error)
            all_read = all_read and not failed_read(error)
            LOGGER.warning("ignoring tuning records: %s", error)
    return records, all_read


def _warn_unsaved(error: Exception) -> None:
    LOGGER.warning("cannot save to the user cache, so the next process will compile again: %s", error)
