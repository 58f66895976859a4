"""The manual's commands and programs run as they are printed, but on fewer games."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from wartable.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LEAST = {"--games": "1", "--nodes": "2"}
ONLY_PARSED = re.compile(
    r"^(serve|backup|solve|replay) |perfect|causeway|--scheduler|--think|galactic-war|siege"
)
"""These need a server, a cluster, a saved game, the solved table, a sixth game or a long time."""


def blocks(language):
    for page in PAGES:
        for block in re.findall(
            rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M
        ):
            yield page.name, block


def commands():
    for page, block in blocks("sh"):
        for line in block.replace("\\\n", " ").splitlines():
            if line.startswith("wartable "):
                words = shlex.split(re.sub(r"\$\(.*?\)", "x", line), comments=True)[1:]
                yield pytest.param(words, id=f"{page}: {' '.join(words)}")


@pytest.fixture(autouse=True)
def _the_manual_s_files(_own_folders):
    """A block whose first line is a comment with a file's name is that file."""
    for _, block in (*blocks("toml"), *blocks("python")):
        if named := re.match(r"# ([\w-]+\.(?:toml|py))\n", block):
            Path(named[1]).write_text(block, encoding="utf-8")


@pytest.mark.parametrize("words", list(commands()))
def test_a_command_runs(run, words):
    if ONLY_PARSED.search(" ".join(words)):
        assert get_command(app).commands[words[0]].make_context(words[0], words[1:]).args == []
        return
    result = run(
        [LEAST.get(before, word) for before, word in zip(["", *words], words, strict=False)]
    )
    assert result.status == 0, result.err
    assert result.out or result.err


@pytest.mark.parametrize(
    "program",
    [
        pytest.param(block, id=f"{page}-{number}")
        for number, (page, block) in enumerate(blocks("python"))
        if re.match("import |from ", block) and "solver" not in block
    ],
)
def test_a_program_runs(program, capsys):
    exec(program.replace("simulations=100", "simulations=3"), {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.M)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{target}#{anchor}"
