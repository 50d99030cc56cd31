"""kda-aot bench"""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict
from importlib.util import find_spec

import click

from .. import __version__
from ..bench.results import Result, markdown
from ..bundle.files import replace_file
from ..catalog.targets import describe_retargeting, retargeting
from .display import print_table

SUITES = (
    "bounded",
    "bounded-slow",
    "shapes",
    "short",
    "softplus",
    "steep",
    "gdn",
    "gdn-activated",
    "gdn-raw",
    "gdn-vllm",
    "gdn-slow",
    "serving",
    "invariant",
    "accuracy",
    "context-parallel",
    "decode",
    "fused",
    "drafts",
    "replay",
    "replacements",
    "host",
    "cold-start",
)
_PROJECTS = "flashkda", "flashinfer", "flashqla", "cudnn", "fla", "vllm", "sglang", "none"

peer_option = click.option(
    "--peer", "projects", type=click.Choice(_PROJECTS), multiple=True, help="Only these. May be repeated."
)


@click.command()
@click.option("--suite", "suites", type=click.Choice(SUITES), multiple=True, help="May be repeated. Default: all.")
@click.option("--all-peers", is_flag=True, help="Time FLA and vLLM's Triton prefill even beside faster peers.")
@peer_option
@click.option(
    "--heads", type=click.IntRange(1), multiple=True, help="Only rows with so many value heads. May be repeated."
)
@click.option("--cpu", is_flag=True, help="Time the CPU back end instead.")
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False), help="Write the tables and plots here.")
def bench(
    suites: Sequence[str], all_peers: bool, projects: Sequence[str], heads: Sequence[int], cpu: bool, out: str | None
) -> None:
    """Time the ops beside whichever peers can be imported, with the memory floor and the error.

    FLA and vLLM's Triton prefill compile for over a minute at each head count, and FlashQLA for nearly one.
    """
    import torch

    if cpu:
        if suites or all_peers or projects or heads or out:
            raise click.UsageError("--cpu takes no other option")
        return _bench_cpu()
    if not torch.cuda.is_available():
        raise click.ClickException("there is no GPU; --cpu times the CPU back end")
    from ..bench.suites import run_suite
    from ..runtime.drivers.opening import describe_gpu

    gpu, architecture = describe_gpu(torch.cuda.current_device())
    setting = {"gpu": gpu, "architecture": architecture, "torch": torch.__version__, "kda-aot": __version__}
    if out:
        os.makedirs(out, exist_ok=True)
    if retargeted := retargeting():
        setting["note"] = f"On the {gpu}, {describe_retargeting(retargeted)}"
        click.echo(f"{setting['note']}\n")
    results: list[Result] = []
    for suite in suites or SUITES:
        first = len(results)
        try:
            for result in run_suite(suite, all_peers, projects, heads):
                results.append(result)
        except RuntimeError as error:
            raise click.ClickException(f"{suite}: {error}") from error
        finally:  # a run that is cut short keeps its rows
            click.echo(markdown(results[first:]))
            if out:
                _write_tables(out, results, setting)
    if out:
        _write_plot(out, results, f"{gpu}, as {architecture}" if retargeted else gpu)


def _write_tables(folder: str, results: Sequence[Result], setting: dict[str, str]) -> None:
    report = setting | {"results": [asdict(result) | {"speedup": result.speedup} for result in results]}
    replace_file(os.path.join(folder, "bench.json"), json.dumps(report, indent=1).encode())
    note = f"{setting['note']}\n\n" if "note" in setting else ""
    replace_file(os.path.join(folder, "bench.md"), f"{note}{markdown(results)}".encode())


def _write_plot(folder: str, results: Sequence[Result], gpu: str) -> None:
    if not find_spec("matplotlib"):
        click.echo("no plot: matplotlib is not installed", err=True)
    elif any(result.speedup for result in results):
        from ..bench.plot import save_plot, save_summary

        save_plot(results, f"kda-aot on an {gpu}", os.path.join(folder, "bench.png"))
        save_summary(results, f"kda-aot on an {gpu}", os.path.join(folder, "summary.png"))


def _bench_cpu() -> None:
    from ..bench.cpu import compare_on_cpu

    rows = compare_on_cpu()
    click.echo(f"{rows[0].tokens} tokens, {rows[0].heads} heads, {rows[0].threads} threads")
    cells = [
        (row.layer, row.contestant, f"{row.milliseconds:.0f}", f"{row.speedup:.1f}x", f"{row.error:.1e}")
        for row in rows
    ]
    print_table(["Layer", "Contestant", "ms", "Our speed-up", "Error"], cells)
    if find_spec("transformers"):
        _bench_cpu_decode()


def _bench_cpu_decode() -> None:
    from ..bench.cpu_decode import HEAD_COUNTS, compare_decode_on_cpu

    click.echo("One decode step of one sequence, through the transformers plugin")
    cells = [
        (row.layer, str(row.heads), row.contestant, f"{row.milliseconds * 1e3:.0f}", f"{row.speedup:.2f}x")
        for heads in HEAD_COUNTS
        for row in compare_decode_on_cpu(heads)
    ]
    print_table(["Layer", "Heads", "Contestant", "us", "Our speed-up"], cells)
