"""The part of `kda-aot doctor` about vLLM and SGLang."""

from itertools import groupby
from typing import Any

import click


def print_engines(engines: list[dict[str, Any]]) -> None:
    for engine in engines:
        fitting = sum(group["fits"] for group in engine["groups"])
        click.echo(
            f"{engine['name']} {engine['version'] or 'of unknown version'}: {fitting} of {len(engine['groups'])} "
            f"groups of hooks fit; the plugin is written for {' and '.join(engine['written_for'])}"
        )
        for layer, found in groupby(engine["groups"], lambda group: group["layer"]):
            groups = list(found)
            click.echo(f"  {layer}: {', '.join(group['name'] for group in groups if group['fits']) or 'none'}")
            for group in groups:
                if not group["fits"]:
                    click.echo(f"    not {group['name']}: {'; '.join(group['reasons'])}")
