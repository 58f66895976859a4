"""`wartable cards`."""

from pathlib import Path

import pypdfium2
import pytest

from tests.cards.paper import words

FLEET = 'game = "swarm"\n[[unit]]\ntype = "frigate"\nname = "Чайка"\n'


def test_a_force_file_is_printed_under_its_options(run):
    Path("fleet.toml").write_text(FLEET, encoding="utf-8")
    done = run("cards fleet.toml --output a.pdf --paper Letter --option swarm.range.short=5 --json")
    pages = list(pypdfium2.PdfDocument("a.pdf"))
    assert done.json == {"output": "a.pdf", "pages": len(pages), "cards": 1, "warnings": []}
    assert pages[0].get_size() == (612, 792)
    assert "Чайка" in words(pages[0])
    assert "within 5″" in words(pages[0])


@pytest.mark.parametrize(
    ("source", "name"), [("sirius", "Emerald"), ("cosmoforce --force sample-cruiser", "Resolute")]
)
def test_a_game_is_printed_by_its_id(run, source, name):
    assert run(f"cards {source} -o a.pdf").status == 0
    assert name in words(pypdfium2.PdfDocument("a.pdf")[0])


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("swarm -o a.pdf", 2, "--force with one of default"),
        ("sirius --force x -o a.pdf", 2, "without forces"),
        ("sirius --paper a3 -o a.pdf", 2, "paper size"),
        ("sirius -o nowhere/a.pdf", 2, "cannot be written"),
        ("missing.toml -o a.pdf", 2, "missing.toml"),
        ("armed.toml -o armed.toml", 2, "should end in .pdf"),
        ("armed.toml --force default -o a.pdf", 2, "not both"),
        ("armed.toml -o a.pdf", 1, "swarm.ship.types"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, arguments, status, cause):
    Path("armed.toml").write_text(FLEET + 'gear = ["laser"]\n', encoding="utf-8")
    Path("a.pdf").write_text("earlier")
    done = run(f"cards {arguments}")
    assert (done.status, done.out) == (status, "")
    assert cause in done.err
    assert Path("a.pdf").read_text() == "earlier"
