"""One house-rules file, honoured everywhere, and refused alike by the terminal and the server."""

import json
import re
from contextlib import closing
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from msgspec import to_builtins

import wartable
from tests.cards.paper import words
from tests.server.driving import Server, accepted, refused
from wartable.bots import choose
from wartable.engine import BadInput
from wartable.library import title_of, titles
from wartable.titles.house_rules import parse_house_rules, template

HOUSE = """\
"swarm.ship.frigate.primary" = 6
swarm.ship.types.battleship = 2
[swarm.attack.results]
hit = 4
[swarm.end]
round-limit = 1
[swarm.range]
short = 5
"""
GIANTS = 'game = "swarm"\n[[unit]]\ntype = "battleship"\ncount = 5\n'
MISTAKES = """\
# Our club's rules
"swarm.ship.frigate.primry" = 6

[swarm.attack.results]
hit = 5
automatic = 3

[swarm.ship]
cruiser = { hull = "lots" }
ranges.frigate = "shrt"
frigate.hull = 0
Frigate.Hull = 2

[cosmoforce.time]
rounds = 3
"""


@pytest.fixture
def post(tmp_path):
    with closing(Server(tmp_path / "served")) as server:
        yield lambda route, **body: server.http.post(f"/api/titles/swarm/{route}", json=body)


@pytest.fixture(autouse=True)
def _files(_own_folders):
    for name, text in {"house": HOUSE, "giants": GIANTS, "mistakes": MISTAKES}.items():
        Path(f"{name}.toml").write_text(text, encoding="utf-8")


def refusal(text, game="swarm"):
    with pytest.raises(BadInput) as raised:
        parse_house_rules(title_of(game), text, "ours.toml", titles().values(), alone=True)
    return str(raised.value)


def test_it_changes_prices_legality_odds_and_cards_in_the_terminal(run):
    usual, housed = (
        run(f"check giants.toml --json{it}").json for it in ("", " --rules house.toml")
    )
    assert [(it["cost"], it["legal"]) for it in (usual, housed)] == [(15, False), (10, True)]
    odds = "odds swarm attack=1 defense=0 --json"
    assert run(odds).json["hit"] == pytest.approx(5 / 6)
    assert run(f"{odds} --rules house.toml").json["hit"] == pytest.approx(3 / 6)
    assert run("cards giants.toml -o giants.pdf --rules house.toml").status == 0
    assert "within 5″" in words(pypdfium2.PdfDocument("giants.pdf")[0])


def test_it_changes_what_the_builder_and_the_odds_page_are_told(post):
    house = accepted(post("house-rules/check", text=HOUSE))["options"]
    usual, housed = (
        accepted(post("forces/check", text=GIANTS, house_rules=it)) for it in ({}, house)
    )
    verdicts = usual["verdict"], housed["verdict"]
    assert [(it["cost"], it["legal"]) for it in verdicts] == [(15, False), (10, True)]
    catalogue = accepted(post("catalogue", house_rules=house))
    assert catalogue["offer"] != accepted(post("catalogue"))["offer"]
    drawn = accepted(post("forces/random", house_rules=house))
    assert not any(it["force"].get("options") for it in (housed, drawn, *catalogue["forces"]))
    (attack,) = accepted(post("odds", keys={"attack": 1, "defense": 0}, house_rules=house))[
        "attacks"
    ]
    assert attack["figures"][0]["value"] == pytest.approx(3 / 6)


def test_a_force_s_options_override_it_in_a_table_of_odds(run):
    Path("keen.toml").write_text(f"options.swarm.attack.results.hit = 2\n{GIANTS}", "utf-8")
    table = "odds swarm --json --force {0}.toml --force {0}.toml"
    usual = run(table.format("giants")).json["rows"]
    assert (
        run(table.format("giants") + " --rules house.toml").json["rows"][0]["cells"]
        != usual[0]["cells"]
    )
    assert (
        run(table.format("keen") + " --rules house.toml").json["rows"][0]["cells"]
        == usual[0]["cells"]
    )


def test_it_changes_a_bot_s_choice():
    def longest_advance(house_rules):
        game = wartable.new("swarm", seed=1, house_rules=house_rules, record=False)
        advances = []
        while len(advances) < 3:
            answer = choose("greedy", game, game.decision.seat, Random(1))
            advances += [answer["distance"]] if answer["action"] == "advance" else []
            game.answer(answer)
        return max(advances)

    assert longest_advance(None) <= 4 < longest_advance("house.toml") <= 6


def test_it_changes_play_and_simulation_and_the_record_holds_it(run):
    bots = "--seats random,random --seed 1 --rules house.toml"
    assert run(f"simulate swarm {bots} --games 2 --jobs 1 --json").json["length"]["games"] == {
        "1": 2
    }
    assert run(f"play swarm {bots} --save game.json").status == 0
    Path("house.toml").unlink()
    assert run("replay game.json --verify").status == 0
    game = wartable.loads(Path("game.json").read_bytes())
    assert (game.over, game.rules.end.round_limit, game.rules.range.short) == (True, 1, 5)


def test_every_mistake_has_its_line_and_a_way_out_in_the_terminal_and_the_browser(run, post):
    done = run("play swarm --rules mistakes.toml")
    told = refused(post("house-rules/check", text=MISTAKES, name="mistakes.toml"), 422)["message"]
    assert (done.status, done.err.strip()) == (2, told)
    heading, *faults = told.split("\n- ")
    assert heading == "mistakes.toml has 7 mistakes:"
    wanted = [
        ("primry", "Did you mean 'swarm.ship.frigate.primary'?", "(line 2)"),
        ("hit = 5 and swarm.attack.results.automatic = 3", "back to 2 and 6", "(lines 5 and 6)"),
        ("swarm.ship.cruiser.hull", "a whole number from 1 to 50", "(line 9)"),
        ("swarm.ship.ranges.frigate", "Did you mean 'short'?", "(line 10)"),
        ("swarm.ship.frigate.hull", "It is usually 3", "(line 11)"),
        ("swarm.ship.frigate.hull is given twice", "on line 11", "(line 12)"),
        ("cosmoforce.time.rounds", "is for Cosmoforce", "(line 15)"),
    ]
    for fault, parts in zip(faults, wanted, strict=True):
        assert all(part in fault for part in parts), fault


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            json.dumps({"swarm": {"table": {"size": 20}, "range": {"shirt": 3}}}, indent=1),
            "(line 7)",
        ),
        ("\ufeff\r\n[swarm.range]\r\n# short = 2\r\n“short” = true\r\n", "(line 4)"),
        ("[range]\nshort = 5", "Did you mean 'swarm.range.short'?"),
        ("swarm.range = 5", "holds swarm.range.short and swarm.range.extended"),
        ("xyzzy = 1", "`wartable rules swarm --template` lists them all"),
        ("[sirius.ship]\npower = 5", "are for Battlespace Sirius, not for Space Swarm."),
        ('game = "brikwars"', "are for BrikWars"),
        (GIANTS, "This looks like a force"),
    ],
)
def test_a_mistake_is_explained(text, told):
    assert told in refusal(text)


def test_the_later_of_two_values_wins(run, post):
    twice = '"swarm.attack.results.hit" = 3\nswarm.attack.results.hit = 4'
    Path("twice.toml").write_text(twice, "utf-8")
    done = run("odds swarm attack=1 defense=0 --json --rules twice.toml")
    assert done.json["hit"] == pytest.approx(3 / 6)
    assert "given twice, here and on line 1" in done.err
    assert accepted(post("house-rules/check", text=twice))["options"] == {
        "swarm.attack.results.hit": 4
    }


def test_values_that_clash_are_placed_but_an_option_may_mend_them(run, post):
    Path("far.toml").write_text(far := "[swarm.range]\nshort = 9", "utf-8")
    told = refused(post("house-rules/check", text=far, name="far.toml"), 422)["message"]
    assert told.endswith("back to 4. (line 2)")
    odds = "odds swarm attack=1 defense=0 --rules far.toml"
    left, mended = run(odds), run(f"{odds} --option swarm.range.extended=12")
    assert (left.status, mended.status) == (2, 0)
    assert left.err.startswith(told)


def test_only_the_bad_one_of_many_values_in_a_table_is_blamed():
    text = "[brikwars.weapon.fire-weapons.greekfire]\ncp = 6\nfire = 'lots'\nrange = 9"
    told = refusal(text, "brikwars")
    assert told.startswith('ours.toml: brikwars.weapon.fire-weapons.greekfire.fire = "lots" will')
    assert told.endswith('back to "3d6". (line 3)')


@pytest.mark.parametrize("title", titles().values(), ids=list(titles()))
def test_a_template_changes_nothing_and_holds_every_value(title):
    text = template(title)
    assert parse_house_rules(title, text, "template") == {}
    opened = re.sub(r"(?m)^#(?! )", "", text)
    values, resolve = parse_house_rules(title, opened, "template"), title.tables.resolve
    assert values.keys() == title.tables.defaults.keys()
    assert to_builtins(resolve(values)) == to_builtins(resolve())


def test_a_template_gives_the_rule_the_default_and_the_limits(run):
    lines = run("rules swarm end.round-limit --template").out.splitlines()
    assert lines[3] == "[swarm.end]"
    assert lines[4].startswith("# swarm.end.round-limit: If both fleets survive")
    assert lines[-1].startswith("#round-limit = 10  # a whole number from 1 to ")
