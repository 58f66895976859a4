import subprocess
import sys

import pytest

SMALL = "--option sirius.ship.power=2"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WARTABLE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


class Line(str):
    """A command line whose arguments may hold spaces."""

    def split(self):
        return [*super().split(), *(f"--position={each}" for each in self.positions)]


def solve(*positions, flags=SMALL):
    line = Line(f"solve sirius {flags}")
    line.positions = positions
    return line


def test_it_gives_each_position_its_value_and_solves_only_once(run):
    first = run(solve("square 1111 0000 0", "Square  0000 1111 0", flags=f"{SMALL} --json"))
    values = [(each["position"], each["value"]) for each in first.json]
    assert values == [("square 1111 0000 0", 1), ("square 0000 1111 0", 0)]
    assert "Victory to Emerald" in first.json[0]["line"][-1]["text"]
    assert "Victory to Ruby" in first.json[1]["line"][-1]["text"]
    assert "Solving Sirius" in first.err
    again = run(solve())
    assert (again.status, again.err) == (0, "")
    assert "square 2222 2222 0 is worth 0." in again.out
    assert "Emerald locks Ruby's" in again.out


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (solve("square 2222 2222 0", "sqare 66"), "Write one as 'square 6666 6666 0'"),
        (solve("square 2223 2222 0"), "Power goes up to 2"),
        (solve("square 2222 2222 2"), "quiet count up to 1"),
        ("solve sirius --option sirius.end.draw=9", "too large"),
        ("solve swarm", "no solver. These games have one: sirius"),
        ("play sirius --scenario broadsides --seats human,perfect", "cannot be solved"),
        ("simulate sirius --scenario broadsides --seats greedy,perfect", "cannot be solved"),
        ("play swarm --seats human,perfect", "'perfect'"),
    ],
)
def test_bad_input_is_refused_before_any_work(run, cache, command, reason):
    refused = run(command)
    assert (refused.status, refused.out) == (2, "")
    assert reason in refused.err
    assert not cache.exists()


def test_a_game_against_perfect_is_saved_and_resumed(run):
    assert run(f"play sirius --seats perfect,human --seed 1 --save g.json {SMALL}").status == 0
    assert run("resume g.json --json", ["auto"] * 200).json["over"]


def test_starting_up_does_not_load_numpy():
    check = "import sys, wartable.cli; wartable.new('sirius'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
