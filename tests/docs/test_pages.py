"""The manual's examples run, its commands parse, its links resolve, and it lists the public surface."""

import os
import re
import shlex
import textwrap
from itertools import takewhile
from pathlib import Path

import click
import pytest
from kda_aot.cli.main import main

import kda_aot
from tests.support.warm import run_python

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
SHELLS = ("sh", "bash", "shell", "console", "dockerfile")

# Blocks that are only compiled: the page, a piece of the block, and why it cannot run here.
NOT_RUN = [
    ("bundles.md", "kda_aot.preload(", "needs a GPU; test_recipes.py runs it on the fake driver"),
    ("deployment.md", "kda_aot.preload(", "likewise"),
    ("dialects.md", "# was: from fla", "a call site, whose tensors come from a model"),
    ("engines.md", "kda_aot.plugins.counts()", "needs a running engine"),
]
# A block that only chooses the GPU runs on the CPU instead.
ON_GPU, ON_CPU = 'torch.set_default_device("cuda")', 'torch.set_default_device("cpu")'

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, *languages):
    return [textwrap.dedent(code) for language, code in FENCE.findall(page.read_text()) if language in languages]


def prose(page):
    return FENCE.sub("", page.read_text())


def runnable(page):
    pieces = [piece for name, piece, _ in NOT_RUN if name == page.name]
    return [code for code in blocks(page, "python") if not any(piece in code for piece in pieces)]


def commands(page):
    """The arguments of each `kda-aot` command, up to any pipe, redirection or comment."""
    for code in blocks(page, *SHELLS):
        code = re.sub(r'^make bundle ARGS="(.*?)"', r"kda-aot build \1", code, flags=re.MULTILINE)
        for line in code.replace("\\\n", " ").splitlines():
            for found in re.finditer(r"(?:^|[|;&$]|^RUN) *(?:\w+=\S+ +)*(?:\S*/)?kda-aot(?= |$)", line):
                words = shlex.shlex(line[found.end() :], posix=True, punctuation_chars=True)
                words.whitespace_split = True
                yield list(takewhile(lambda word: word.strip("|;&<>"), words))


def parse(arguments):
    """Raises what click would, without running the command."""
    try:
        group = main.make_context("kda-aot", list(arguments))
        name, command, rest = main.resolve_command(group, list(arguments))
        command.make_context(name, rest, parent=group)
    except click.exceptions.Exit as stop:  # --help and --version
        assert stop.exit_code == 0


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def any_path(monkeypatch):
    """The files that the pages name need not exist."""
    for kind in (click.Path, click.File):
        monkeypatch.setattr(kind, "convert", lambda self, value, param, ctx: value)


@each_page
def test_python_blocks_compile(page):
    for code in blocks(page, "python"):
        compile(code, page.name, "exec")


@pytest.mark.parametrize("page", [page for page in PAGES if runnable(page)], ids=lambda page: page.name)
def test_python_blocks_run_in_order_on_the_cpu(page, tmp_path):
    program = "\n".join(runnable(page)).replace(ON_GPU, ON_CPU)
    hidden = {"CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": ""}
    environment = os.environ | hidden | {"PYTHONPATH": str(ROOT), "OMP_NUM_THREADS": "1"}
    finished = run_python(program, cwd=tmp_path, env=environment, timeout=120)
    assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize(("name", "piece", "reason"), NOT_RUN)
def test_each_exception_names_one_block(name, piece, reason):
    (page,) = (page for page in PAGES if page.name == name)
    assert sum(piece in code for code in blocks(page, "python")) == 1


@each_page
def test_commands_parse(page, any_path):
    for arguments in commands(page):
        try:
            parse(arguments)
        except click.ClickException as error:
            pytest.fail(f"kda-aot {shlex.join(arguments)}: {error.format_message()}")


def test_commands_are_found_wherever_a_shell_would_run_them(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "```sh\nA=1 .venv/bin/kda-aot doctor  # don't\necho 'x' | kda-aot build - > log\npip install kda-aot\n```\n"
        '```sh\nmake bundle ARGS="--tp 2"  # builds\n```\n'
        "```dockerfile\nCOPY kda-aot /src\nRUN kda-aot verify a \\\n && kda-aot pack a\n```\n"
    )
    assert list(commands(page)) == [["doctor"], ["build", "-"], ["build", "--tp", "2"], ["verify", "a"], ["pack", "a"]]


@pytest.mark.parametrize("line", ["bild", "build --modle kimi-k3", "build --tp none", "build --arch sm1", "inspect"])
def test_a_wrong_command_does_not_parse(line, any_path):
    with pytest.raises(click.UsageError):
        parse(line.split())


@each_page
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
            broken.append(link)
    assert not broken


def test_the_api_page_lists_the_public_surface():
    section = (ROOT / "docs" / "api.md").read_text().partition("\n## The public surface\n")[2].partition("\n## ")[0]
    listed = set(re.findall(r"`(?:kda-aot )?([\w.]+)`", section))
    sources = [path for folder in ("kda_aot", "cli", "kernels") for path in (ROOT / folder).rglob("*.py")]
    variables = {name for path in sources for name in re.findall(r"\bKDA_AOT_[A-Z_]+", path.read_text())}
    dialects = {path.stem for path in (ROOT / "kda_aot" / "compat").glob("[a-z]*")}
    assert not {*kda_aot.__all__, *dialects, *main.list_commands(click.Context(main))} - listed
    assert {name for name in listed if name.startswith("KDA_AOT_")} == variables


def test_the_package_the_wheel_and_the_upgrade_notes_name_one_version():
    assert f'\nversion = "{kda_aot.__version__}"\n' in (ROOT / "pyproject.toml").read_text()
    assert f"| New in {kda_aot.__version__} |" in (ROOT / "docs" / "deployment.md").read_text()
