"""The solved table of reduced games, against the book and against the engine's own steps."""

from itertools import product
from random import Random

import pytest

import wartable
from tests.sirius.table import HOLD, NOTHING, STAY, fire, start
from wartable import lab
from wartable.bots import choose
from wartable.games.sirius.notation import Position
from wartable.games.sirius.solver.cache import table_for
from wartable.games.sirius.solver.chances import answer_chances, chance_to_win
from wartable.games.sirius.solver.search import Search
from wartable.games.sirius.solver.table import vet
from wartable.games.sirius.tables import TABLES

TWO, THREE = {"sirius.ship.power": 2}, {"sirius.ship.power": 3}
COSTS = ["maneuver.both", "reaction.rotate-90", "reaction.rotate-180"]
COSTS += ["sentry.square", "sentry.corner-double"]
FREE = TWO | {f"sirius.{each}": 0 for each in COSTS} | {"sirius.end.draw": 3}
DEAR = THREE | {f"sirius.{each}": 3 for each in COSTS} | {"sirius.fire.cost": [1, 1, 3, 3, 5]}
SUDDEN = TWO | {"sirius.end.draw": 1, "sirius.fire.cost": [0, 2]}


def value(position, rules):
    return table_for(TABLES.resolve(rules)).value(Position.parse(position))


def sampled(rules, rng):
    in_force = TABLES.resolve(rules)
    powers = [0, *list(range(1, in_force.ship.power + 1)) * 3]
    ships = ("".join(str(rng.choice(powers)) for _ in range(4)) for _ in range(2))
    where, quiet = rng.choice(["square", "corner"]), rng.randrange(in_force.end.draw)
    return f"{where} {' '.join(ships)} {quiet}"


@pytest.mark.rule("sirius.notation.value")
@pytest.mark.parametrize(
    ("position", "rules", "expected"),
    [
        # An empty ship can neither turn away nor pay for sentry fire in square position.
        ("corner 1000 0000 0", TWO, 1),
        ("square 0000 0000 1", TWO, 1),
        # The empty mover must lock, and sentry fire then finds an unshielded side.
        ("square 0000 1111 0", TWO, 0),
        # No volley can be paid for, so a corner only gives away free sentry shots.
        ("square 2222 2222 0", TWO | {"sirius.fire.cost": [6], "sirius.sentry.square": 6}, 0.5),
    ],
)
def test_values_that_follow_from_the_book(position, rules, expected):
    assert value(position, rules) == pytest.approx(expected, abs=1e-6)


@pytest.mark.rule("sirius.notation.value")
def test_one_whole_turn_through_the_rules_gives_the_stored_value():
    search, rng = Search(table_for(TABLES.resolve(TWO)), 0, whole_turn=True), Random(1)
    positions = ["square 2222 2222 0", *(sampled(TWO, rng) for _ in range(3))]
    for position in positions:
        game = start(position, rules=TWO, record=False)
        searched = search.value(game.battlefield, game.steps)
        assert searched == pytest.approx(value(position, TWO), abs=1e-6), position
    assert 0.1 < value(positions[0], TWO) < 0.9


@pytest.mark.parametrize(
    "rules", [THREE, FREE, DEAR, SUDDEN], ids=["book", "free", "dear", "sudden"]
)
def test_at_every_decision_the_chance_is_that_of_the_best_answer(rules):
    rng, topics = Random(2), set()
    for seed in range(40):
        game = start(sampled(rules, rng), rules=rules, record=False).known_to(0, seed)
        while decision := game.decision:
            topics.add(decision.topic)
            _, best = answer_chances(game)[0]
            assert chance_to_win(game, decision.seat) == pytest.approx(best, abs=1e-6)
            assert chance_to_win(game, 1 - decision.seat) == pytest.approx(1 - best, abs=1e-6)
            game.answer(decision.sample(rng))
        assert chance_to_win(game, 0) == {(0,): 1, (): 0.5, (1,): 0}[tuple(game.winners)]
        assert answer_chances(game) == []
    assert topics >= {"maneuver", "lock", "reaction", "fire"}


def test_an_answer_is_worth_the_mean_of_what_the_dice_make_of_it():
    before = ("square 3323 2333 0", STAY, NOTHING)
    played = [
        chance_to_win(start(*before, fire(3), dice=faces, rules=THREE, record=False), 0)
        for faces in product(range(1, 7), repeat=3)
    ]
    chances = answer_chances(start(*before, rules=THREE))
    assert (fire(3), pytest.approx(sum(played) / 216)) in chances
    assert (HOLD, pytest.approx(1 - value("square 2333 3323 1", THREE))) in chances


def test_real_dice_have_chances_while_they_wait_to_be_rolled():
    game, first = wartable.new("sirius", options=TWO, real_dice=True), "square 2222 2222 0"
    assert chance_to_win(game, 0) == 0.5
    game.answer({"action": "dice", "faces": [6, 6]})
    # Only another double six stops seat 0 from moving first, and it levels the game.
    assert chance_to_win(game, 0) == pytest.approx((35 * value(first, TWO) + 0.5) / 36)
    assert ({"action": "dice", "faces": [6, 6]}, 0.5) in answer_chances(game)


def test_perfect_never_gives_anything_away():
    rng = Random(3)
    for seed in range(5):
        game = wartable.new("sirius", "random", seed, options=THREE, record=False)
        while decision := game.decision:
            answer = choose("perfect", game, decision.seat, rng)
            best = pytest.approx(chance_to_win(game, decision.seat), abs=1e-6)
            assert (answer, best) in answer_chances(game)
            game.answer(answer)


def test_perfect_beats_random():
    match = lab.Match(game="sirius", bots=("perfect", "random"), seed=1, options=THREE)
    tally = lab.simulate(match, 20, jobs=1)
    assert (tally.crashes, tally.wins[0] >= 19) == ([], True)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"sirius.fire.cost": [0, 1, 1]}, "3 weapons costs 1 Power and can repair 2"),
        ({"sirius.end.draw": 9}, "too large.*Lower sirius.end.draw"),
    ],
)
def test_rules_that_cannot_be_solved_are_refused(rules, reason):
    with pytest.raises(wartable.BadInput, match=reason):
        table_for(TABLES.resolve(rules))
    vet(TABLES.resolve())
