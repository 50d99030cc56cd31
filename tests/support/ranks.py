"""Processes in a gloo group on this machine, which run functions of the tests and stay for the next."""

import multiprocessing
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from itertools import pairwise
from types import SimpleNamespace

import torch
import torch.distributed as dist

GROUPS = {}  # in a rank's process, by size: the last so many ranks, whose numbers then differ from the world's


@contextmanager
def started_ranks(size, folder):
    """Yields `run(function, arguments)`: each of the last ranks returns `function(group, *its arguments)`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["torch", "pytest", "kda_aot.compat.fla"])
    with ExitStack() as stack:
        pools = [stack.enter_context(ProcessPoolExecutor(1, context)) for _ in range(size)]
        for joined in [pool.submit(_join, rank, size, folder) for rank, pool in enumerate(pools)]:
            joined.result()

        def run(function, arguments):
            # Pickled here, as multiprocessing would put the tensors in memory that the ranks share.
            calls = [pickle.dumps((function, len(arguments), own)) for own in arguments]
            results = [pool.submit(_call, call) for pool, call in zip(pools[-len(calls) :], calls, strict=True)]
            return [pickle.loads(result.result()) for result in results]

        yield run


def _join(rank, size, folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    torch.set_num_threads(1)
    timeout = timedelta(minutes=5)
    dist.init_process_group("gloo", f"file://{folder}/store", timeout, size, rank)
    GROUPS.update({count: dist.new_group(range(size - count, size), timeout) for count in range(1, size)})
    GROUPS[size] = dist.group.WORLD


def _call(pickled):
    function, size, arguments = pickle.loads(pickled)
    return pickle.dumps(function(GROUPS[size], *arguments))


def fla_context(lengths, rank, size, layout):
    """The fields that FLA's `build_cp_context` gives but for the group, and the tokens that the rank holds."""
    owners = torch.arange(len(lengths)).repeat_interleave(torch.tensor(lengths))
    places = [rank] if layout == "contiguous" else [rank, 2 * size - 1 - rank]
    stretches = owners.view(size * len(places), -1).tolist()
    width, bounds, earlier, ends_here = len(stretches[0]), [0], [], []
    for n, place in enumerate(places):
        own = stretches[place]
        bounds += [n * width + t + 1 for t, (a, b) in enumerate(pairwise([*own, None])) if a != b]
        earlier.append(sum(own[0] in stretch for stretch in stretches[:place]))
        ends_here.append(not any(own[-1] in stretch for stretch in stretches[place + 1 :]))
    table = torch.tensor(bounds, dtype=torch.int32)
    context = SimpleNamespace(layout=layout, cu_seqlens=table, cu_seqlens_cpu=table.clone())
    if layout == "contiguous":
        context.pre_num_ranks, context.is_last_rank = earlier[0], ends_here[0]
    else:
        context.pre_num_ranks_by_part, context.is_last_by_part = tuple(earlier), tuple(ends_here)
        context.front_num_seqs = bounds.index(width)
    return context, torch.arange(len(owners)).view(-1, width)[places].flatten()
