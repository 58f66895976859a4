"""Who rolls, what fits, what is suggested, and the limits of a table."""

import pytest

from tests.swarm.table import (
    KEEP,
    PASS,
    advance,
    asked,
    attack,
    battle,
    begin,
    cruiser,
    fleet,
    frigate,
    hold,
    hull,
    neutral,
    offered,
    play,
    transcript,
)
from wartable.engine import BadInput
from wartable.forces import Force, Unit
from wartable.games.swarm import TITLE

ONE = fleet("frigate")


def verdict(**counts):
    """For a deployment area of 12 by 4."""
    units = tuple(Unit(kind, count=count) for kind, count in counts.items())
    rules = TITLE.tables.resolve({"swarm.setup.points": 60, "swarm.table.size": 12})
    return TITLE.catalogue.check(Force("swarm", units=units), rules)


def rollers(game):
    return [roll.seat for move in game.record.moves for roll in move.rolls]


def deployed(*dice, rules=None):
    game = begin(ONE, ONE, dice=dice, rules=rules)
    for _ in range(2):
        game.answer(game.decision.candidates[0])
    return game


@pytest.mark.rule("swarm.attack.dice", "swarm.defend.dice")
def test_the_attacker_rolls_and_then_the_defender():
    game = battle([frigate(12, 16), frigate(2, 20)], [frigate(12, 12)], dice=[1, 1, 2, 1] * 2)
    play(game, hold("S1"), attack("N1"), hold("N1"), attack("S1"))
    assert rollers(game) == [0, 1, 1, 0]


@pytest.mark.rule("swarm.collision.scenery", "swarm.collision.defend")
def test_the_opponent_rolls_for_the_scenery():
    ships = [frigate(2, 20), frigate(4, 20)], [frigate(12, 4)]
    game = battle(*ships, [neutral(12, 6)], dice=(2, 1))
    play(game, hold("S1"), PASS, advance("N1", 4))
    assert (rollers(game), hull(game, "N1")) == ([0, 1], 2)


@pytest.mark.rule("swarm.defend.cancel")
@pytest.mark.parametrize(
    ("dice", "left"), [((2, 3, 1, 4, 5), 5), ((2, 1, 1, 1, 3), 5), ((2, 3, 1, 1, 3), 4)]
)
def test_no_damage_is_announced_only_when_the_whole_defence_leaves_none(dice, left):
    game = battle([frigate(12, 16)], [cruiser(12, 12)], dice=dice)
    play(game, hold("S1"), attack("N1"))
    cues = [event.cue.text for move in game.record.moves for event in move.events if event.cue]
    assert (hull(game, "N1"), "No damage" in cues) == (left, left == 5)


@pytest.mark.rule("swarm.attack.results")
def test_replacement_results_may_make_every_die_a_hit_or_every_hit_automatic():
    for results, left in (({"hit": 1}, 0), ({"hit": 2, "automatic": 2}, 2)):
        rules = {"swarm.attack.results": results}
        game = battle([frigate(12, 16)], [frigate(12, 12)], dice=(1, 1, 2, 1), rules=rules)
        assert hull(play(game, hold("S1"), attack("N1")), "N1") == left
    with pytest.raises(BadInput, match="automatic hit"):
        TITLE.tables.resolve({"swarm.attack.results": {"hit": 3, "automatic": 2}})


@pytest.mark.rule("swarm.turn.rotate", "swarm.collision.timing")
def test_a_turn_put_off_by_a_collision_is_made_once_and_asked_only_if_there_is_a_choice():
    def collided(turn, rules=None):
        game = battle([frigate(12, 16)], scenery=[neutral(12, 14)], dice=(2, 1), rules=rules)
        return play(game, advance("S1", 4, turn))

    game = collided(45)
    assert (offered(game), game.battlefield.planned_turn) == (["keep", "turn"], 45)
    assert play(game, KEEP).battlefield.planned_turn is None
    assert "turn" not in offered(collided(0, {"swarm.turn.rotate": []}))


@pytest.mark.rule("swarm.setup.room")
@pytest.mark.parametrize(("battleships", "frigates"), [(0, 48), (6, 24), (1, 34), (11, 2)])
def test_a_fleet_fits_in_rows_as_deep_as_their_first_base(battleships, frigates):
    larger = {"battleship": battleships} if battleships else {}
    assert verdict(**larger, frigate=frigates).legal
    (problem,) = verdict(**larger, frigate=frigates + 1).problems
    assert problem.rule == "swarm.setup.room"


@pytest.mark.rule("swarm.ship.base", "swarm.setup.points")
def test_a_report_gives_each_base_and_charges_nothing_for_no_ships():
    units = verdict(battleship=2, cruiser=0, frigate=-1).units
    assert [unit.cost for unit in units] == [6, 0, 0]
    assert [dict(unit.stats)["Base"] for unit in units] == ["2″", "1.5″", "1″"]


@pytest.mark.rule("swarm.setup.deploy")
@pytest.mark.parametrize(("size", "apart"), [(5, 2.4), (11, 2)])
def test_the_suggested_line_grows_from_the_middle_outwards(size, apart):
    game = begin(fleet(*["frigate"] * size), fleet(*["frigate"] * size))
    for _ in range(10):
        game.answer(game.decision.candidates[0])
    for side, y, left in (("S", 20.5, -1), ("N", 3.5, 1)):
        for number, steps in enumerate((0, 1, -1, 2, -2), 1):
            place = game.battlefield.ships[f"{side}{number}"].at
            assert place == pytest.approx((12 + left * steps * apart, y), abs=0.01)


@pytest.mark.rule("swarm.setup.scenery-place")
def test_suggested_scenery_lies_out_on_the_table_and_not_along_its_limits():
    game = deployed(6, 2, 1)
    while game.decision.topic != "move":
        game.answer(game.decision.candidates[0])
    centres = [each.shape.centre for each in game.battlefield.scenery.values()]
    assert len(centres) == 6
    assert all(2 < x < 22 and 6 < y < 18 for x, y in centres)


@pytest.mark.rule("swarm.scenery.sizes", "swarm.end.objectives")
@pytest.mark.parametrize(
    ("kind", "width"),
    [("asteroid-field", "3″"), ("objective-base", "2″"), ("neutral-ship", "1.5″")],
)
def test_the_preview_of_an_object_gives_its_width_and_worth(kind, width):
    first, *worth = deployed(1, 2, 1).preview({"action": "place", "kind": kind, "at": [12, 12]})
    assert first.value.startswith(f"{width} across")
    assert [fact.value[:7] for fact in worth] == ["1 point"] * (kind == "objective-base")


@pytest.mark.rule("swarm.setup.room")
def test_placing_ends_at_once_when_no_object_has_room():
    game = deployed(6, 2, 1, rules={"swarm.table.size": 9})
    assert transcript(game).count("There is no room left for more scenery.") == 1
    assert asked(game) == (1, "move")


def test_a_start_may_have_24_objects_and_no_more():
    objects = [neutral(2 + 2 * (n % 10), 8 + 2 * (n // 10)) for n in range(25)]
    assert len(begin(ONE, ONE, {"scenery": objects[:24]}).battlefield.scenery) == 24
    with pytest.raises(BadInput, match="at most 24 objects"):
        begin(ONE, ONE, {"scenery": objects})


def test_a_ruling_that_finds_room_does_not_say_that_there_is_none():
    game = battle([frigate(12, 16)])
    ruling = {"action": "move", "ship": "S1", "at": [5, 5], "heading": 0}
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "Knocked."})
    game.submit(1, {"command": "consent", "agree": True})
    assert game.battlefield.ships["S1"].at == (5, 5)
    assert not any("no room" in line for line in transcript(game))
