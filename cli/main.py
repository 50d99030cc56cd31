"""The command group."""

from importlib import import_module
from typing import Any

import click

from .. import __version__
from ..builder.measurer import GpuUnavailable
from ..bundle.index import BundleError
from ..capture.errors import CaptureError
from ..catalog.syntax import KernelSourceError
from ..catalog.targets import RetargetError
from ..compiler.pool import CompilerUnavailable
from ..models.sections import ConfigError

# Each is defined in the module of that name, and imported only when it is used.
_COMMANDS = ("build", "capture", "inspect", "verify", "doctor", "pack", "prune", "merge", "bench", "report")
_FAULTS = (
    BundleError,
    CaptureError,
    CompilerUnavailable,
    ConfigError,
    GpuUnavailable,
    KernelSourceError,
    OSError,
    RetargetError,
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f".{cmd_name}", __package__), cmd_name) if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly, as `| head` expects
        except _FAULTS as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="kda-aot")
def main() -> None:
    """Build, check and ship bundles of KDA and Gated DeltaNet kernels."""
