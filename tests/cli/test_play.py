"""Whole sittings, typed into standard input."""

import io
import json
import re
import tomllib
from itertools import count
from pathlib import Path

import pytest
from rich.console import Console

import wartable
from tests.server.toy_titles import TOYS
from wartable.cli.terminal import Display, SaveSlot
from wartable.cli.terminal.sitting import Sitting
from wartable.library import titles
from wartable.scene import Panel

LESSON = "play sirius --scenario first-game --seed 1 --save game.json"
HOT_SEAT = f"{LESSON} --seats human,human"


def saved(path="game.json"):
    return wartable.loads(Path(path).read_text())


def answers(seat=0):
    record = saved().record
    moves = [record.moves[number] for number in record.live()]
    return [move.answer for move in moves if move.kind == "answer" and move.seat == seat]


@pytest.mark.parametrize("game", list(titles()))
def test_a_person_plays_a_whole_game_from_the_menus(run, game):
    # A menu of speeds may have no 1, so now and then greedy has to step in.
    typed = (["1", ""] * 10 + ["auto"]) * 500
    played = run(f"play {game} --seed 2 --save game.json --json", typed)
    assert played.status == 0
    assert played.json["over"]
    assert answers()
    replayed = run("replay game.json --verify --json")
    assert replayed.status == 0
    assert replayed.json["winners"] == played.json["winners"] == saved().winners
    assert replayed.json["decisions"] == played.json["decisions"]


@pytest.mark.parametrize("width", [40, 80, 120])
def test_eight_ships_fit_the_width(run, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    shown = run("play cosmoforce --scenario brawl --seed 1", ["quit"]).out
    assert shown.count("╭") > 8
    assert max(map(len, shown.splitlines())) <= width


def test_a_panel_with_a_long_title_keeps_all_its_rows():
    out = Console(file=io.StringIO(), width=90)
    rows = tuple((f"Row {number}", "word " * 16) for number in range(3))
    panels = [Panel("Short", rows[:1]), Panel("A long title " * 7, rows)]
    Display(out, wartable.new("sirius").setup).board(panels)
    assert out.file.getvalue().count("word") == 4 * 16


def test_measures_are_read_back_with_their_units_and_a_tip_is_given_once(run):
    shown = run("play swarm --scenario first-game --seed 1", ["4.501 16", "ne", "", "quit"]).out
    assert "Deploy (Place: (4.5, 16), Heading: 315°)" in shown
    assert (shown.count("Azure: Deploy"), shown.count("Tip:")) == (2, 1)


def test_a_preview_shows_the_odds_and_back_changes_the_answer(run):
    shown = run(LESSON, ["stay", "back", "rotate", "back", "back", "rotate", "180", ""]).out
    # Ruby's bow has Shield 3, which a d6 reaches on four faces of six.
    assert "66.7%" in shown
    assert "Tip:" in shown
    assert answers() == [{"action": "rotate", "turn": 180}]


def test_help_and_rules_leave_the_question_open(run):
    shown = run(LESSON, ["rotate", "help", "rule", "rule fire.cost", "rule zebra", "180!"]).out
    for expected in ("concede", "sirius.maneuver.rotate", "sirius.fire.cost", "mentions 'zebra'"):
        assert expected in shown
    assert answers() == [{"action": "rotate", "turn": 180}]


@pytest.mark.parametrize(("reply", "left"), [("yes", 0), ("no", 1)])
def test_an_undo_past_another_answer_needs_consent(run, reply, left):
    shown = run(HOT_SEAT, ["stay!", "nothing!", "undo", "perhaps", reply]).out
    assert "Ruby, do you agree?" in shown
    assert len(answers()) == left


def test_an_undo_with_nothing_to_undo_cites_its_rule(run):
    assert "[common.undo.limits]" in run(LESSON, ["undo"]).out


def test_a_ruling_changes_a_piece(run):
    run(LESSON, ["ruling", "power ruby bow 6", "", "rule of the house"])
    assert saved().battlefield.ships[1].power[0] == 6
    assert "rule of the house" in run("replay game.json").out


def test_conceding_asks_first(run):
    assert not run(f"{LESSON} --json", ["concede", ""]).json["over"]
    assert run("resume game.json --json", ["concede", "y"]).json["winners"] == [1]


def test_a_standing_order_answers_for_its_seat(run):
    typed = ["stay!", "orders", "reaction never", "hold!"]
    assert "Standing order: Do nothing" in run(HOT_SEAT, typed).out
    assert answers(1) == [{"action": "nothing"}]
    assert answers(0)[-1] == {"action": "hold"}


def test_real_dice_are_typed_for_both_sides(run):
    shown = run("play sirius --real-dice", ["6 7", "6 5", "12"]).out
    assert "[common.dice.real]" in shown
    assert "6 + 5 = 11" in shown
    assert "Emerald has priority" in shown


def test_a_resumed_game_goes_as_an_unbroken_one(run):
    run("play sirius --scenario knife-fight --seed 5 --save whole.json", ["auto"] * 500)
    run(
        "play sirius --scenario knife-fight --seed 5 --save parts.json",
        ["auto"] * 2 + ["quit", "auto"],
    )
    assert not saved("parts.json").over
    run("resume parts.json", ["auto"] * 500)
    assert Path("parts.json").read_text() == Path("whole.json").read_text()


def test_leaving_saves_each_game_to_a_file_of_its_own(run, tmp_path):
    first, second = (run(f"play sirius --seed {seed} --json") for seed in (1, 2))
    assert f"wartable resume {first.json['saved']}" in first.err
    assert Path(first.json["saved"]).is_relative_to(tmp_path)
    assert [saved(each.json["saved"]).setup.luck.seed for each in (first, second)] == ["1", "2"]


def test_a_file_in_the_way_of_a_save_is_kept(run):
    Path("game.json").write_text("my notes")
    assert "game-old.json" in run(LESSON).err
    assert Path("game-old.json").read_text() == "my notes"


def test_save_names_a_file_in_the_middle_of_a_game(run):
    shown = run("play sirius --scenario first-game", ["save no/such.json", "save game.json", "1!"])
    assert "Cannot save to no/such.json" in shown.out
    assert answers() == [{"action": "stay"}]


def test_a_game_whose_folder_vanishes_is_saved_elsewhere(run, monkeypatch):
    def vanish(sitting):
        Path("gone").rmdir()
        raise EOFError

    Path("gone").mkdir()
    monkeypatch.setattr(Sitting, "run", vanish)
    left = run("play sirius --seed 9 --save gone/game.json --json")
    assert saved(left.json["saved"]).setup.luck.seed == "9"


def test_names_stay_text(run):
    name = "[red]x[/blue] :smile:"
    ship = {"game": "cosmoforce", "unit": {"type": "fighter", "name": name, "gear": "engine"}}
    Path("ship.json").write_text(json.dumps(ship))
    assert name in run("check ship.json").out
    assert f"─ {name}" in run("play cosmoforce --force ship.json --seed 1 --save game.json").out
    Path("game.json").write_text(Path("game.json").read_text().replace("[red]", r"\u001b[2J"))
    for command in ("replay", "resume"):
        shown = run(f"{command} game.json").out
        assert "\x1b" not in shown
        assert "\ufffd[2Jx[/blue]" in shown


def sit(game, typed, now):
    """Plays until `typed` runs out, and returns what was on the screen at each prompt."""
    out, lines, screens = Console(file=io.StringIO(), width=100), iter(typed), []

    def read(prompt):
        screens.append(out.file.getvalue() + prompt)
        out.file = io.StringIO()
        return next(lines, "quit")

    with pytest.raises(EOFError):
        Sitting(game, Display(out, game.setup), read, SaveSlot(), now).run()
    return screens


@pytest.mark.rule("common.clock.expiry")
def test_the_clock_runs_at_prompts_and_expires_before_the_late_answer():
    options = {"cosmoforce.time.minutes": 1}
    game = wartable.new("cosmoforce", seed=1, seats=["human", "human"], options=options)
    screens = sit(game, ["auto"] * 3, count(step=25).__next__)
    assert "0:35 on the clock" in screens[1]
    kinds = [move.kind for move in game.record.moves]
    assert kinds == ["start", "answer", "answer", "expire", "answer"]
    assert game.record.seconds == 75


def test_a_hot_seat_keeps_secrets_until_the_keyboard_is_passed(monkeypatch):
    for toy in TOYS:
        monkeypatch.setitem(titles(), toy.id, toy)
    game = wartable.new("auction", "random", seats=["human", "human"])
    screens = sit(game, ["1", "", "2", ""], count().__next__)
    assert "Pass the keyboard to Player 2" in screens[1]
    assert "None 7" in screens[2]
    assert "You have 5 left" in screens[3]
    assert "You have 4 left" not in screens[3]
    assert "You have 4 left" in screens[4]


def test_a_chance_is_not_given_twice(run):
    lines = ["ready", "advance all 14 10 !", "volley B2 all 1 1 1", "quit"]
    shown = run("play brikwars --scenario first-game --seed 3", lines).out
    hit = next(line for line in shown.splitlines() if line.split()[:1] == ["Hit"])
    assert hit.count("%") == 1


def test_no_shipped_tip_asks_for_a_finger():
    scenarios = [it for title in titles().values() for it in title.folder.glob("scenarios/*.toml")]
    guides = [tomllib.loads(it.read_text(encoding="utf-8")).get("guide", {}) for it in scenarios]
    tips = [tip for guide in guides for tip in guide.values()]
    assert tips
    assert [tip for tip in tips if re.search(r"(?i)\b(tap|drag|click)\b", tip)] == []
