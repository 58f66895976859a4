"""Outstanding Architectural Features (§ 5.1.3)."""

import pytest

from tests.brikwars.armies import made
from tests.brikwars.base_kit import (
    BANK,
    ROOF,
    base,
    cited,
    door_of,
    extra_cp,
    faults,
    fixture,
    planned,
    run,
)
from tests.brikwars.kit import (
    END,
    alter,
    at,
    battle,
    box,
    fig,
    move,
    order,
    play,
    refresh,
    refusal,
    state,
    unit,
)
from wartable.games.brikwars.buildings.doors import is_open
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.pieces import Thing

pytestmark = pytest.mark.rule("brikwars.base.features")

FEATURES = "brikwars.base.features"
WINCH = made("portcullis", x=2, y=-2)
"""At (22, 16)."""


def work(game, kind, unit="A1", do="work", **more):
    return order(unit, do, device=fixture(game, kind), **more)


@pytest.mark.parametrize(
    "name", ["drawbridge", "portcullis", "elevator", "crane", "walkway", "trapdoor"]
)
def test_each_of_the_six_costs_ten(name):
    feature = made(name, story=2 if name == "trapdoor" else 1)
    assert (extra_cp(feature), faults(feature)) == (10, [])


def test_features_need_something_to_move():
    assert faults("portcullis", "drawbridge") == [FEATURES]
    assert faults("trapdoor") == [FEATURES]
    assert faults(made("elevator", stories=2)) == [FEATURES]
    assert faults("elevator", made("trapdoor", story=2)) == [FEATURES]
    assert faults(BANK, "portcullis", door={"powered": True}) == [FEATURES]


def test_computers_work_a_feature_freely_once_a_turn():
    game = battle([fig(21, 16), fig(23.2, 18)])
    door = door_of(game, base(game, BANK, WINCH))
    assert refusal(game, order("A2", "door", door=door)) == FEATURES
    game.answer(work(game, "portcullis"))
    assert is_open(game.battlefield, door)
    assert game.battlefield.move_left("A1") == 5
    assert refusal(game, work(game, "portcullis")) == FEATURES
    play(game, END, END, work(game, "portcullis"))
    assert not is_open(game.battlefield, door)


@pytest.mark.rule("brikwars.base.capture")
def test_an_enemy_cannot_work_a_computers_feature():
    game = battle([fig(21, 16)])
    base(game, BANK, WINCH, seat=1)
    assert refusal(game, work(game, "portcullis")) == "brikwars.base.capture"


def test_with_no_computers_it_takes_anyones_full_turn():
    game = battle([fig(21, 16), fig(22, 18.5)])
    door = door_of(game, base(game, WINCH, seat=1))
    refusal(game, work(game, "portcullis"))
    game.answer(move("A2", 22, 17.2))
    assert refusal(game, work(game, "portcullis", "A2", "crank")) == "brikwars.action.long"
    game.answer(work(game, "portcullis", do="crank"))
    assert is_open(game.battlefield, door)
    assert game.battlefield.activation("A1").busy


def test_a_portcullis_does_not_come_down_on_anyone():
    game = battle([fig(21, 16), fig(24, 18)])
    base(game, BANK, WINCH, door={"open": True})
    assert refusal(game, work(game, "portcullis")) == FEATURES


def test_a_drawbridge_spans_a_moat_at_full_speed():
    moat = box(24.5, 10, 27.5, 26, flags=["liquid"], depth=2)
    game = battle([fig(21, 16), fig(23.2, 18)], terrain=[moat])
    base(game, BANK, made("drawbridge", x=2, y=-2))
    play(game, work(game, "drawbridge"), move("A2", 27.8, 18))
    assert at(game, "A2") == (27.8, 18)
    assert unit(game, "A2").z > 0
    play(game, END, END, work(game, "drawbridge"))
    assert unit(game, "A2").z == 0


def test_a_walkway_holds_only_while_it_is_out():
    game = battle([fig(2, 2), fig(3, 3)])
    base(game, BANK, made("walkway", story=2, y=3, bearing=90))
    alter(alter(game, "A1", at=(21, 20.5), z=ROOF), "A2", at=(19.6, 20.5), z=ROOF)
    play(game, work(game, "walkway"), move("A2", 20, 24))
    assert unit(game, "A2").z == ROOF
    play(game, END, END, work(game, "walkway"))
    assert unit(game, "A2").z == 0
    assert "brikwars.object.fall" in cited(game)


def test_a_trapdoor_drops_whoever_is_on_it():
    game = battle([fig(18, 15)], [fig(40, 2), fig(40, 4)], dice=None)
    base(game, BANK, made("trapdoor", story=2, x=1, y=1, console=True))
    alter(alter(game, "B1", at=(21, 19), z=ROOF), "B2", at=(19, 19), z=ROOF)
    game.answer(work(game, "trapdoor"))
    assert (unit(game, "B1").z, unit(game, "B2").z) == (0, ROOF)
    assert game.battlefield.things[fixture(game, "trapdoor")].z == ROOF
    play(game, END, END, work(game, "trapdoor"))
    assert game.battlefield.land.surface((21, 19)) == ROOF


def test_an_elevator_carries_its_riders_one_story_a_turn():
    game = battle([fig(19, 19)])
    base(game, BANK, "story", made("elevator", x=1, y=1, stories=2))
    play(game, move("A1", 21, 19), work(game, "elevator", way="up"))
    assert unit(game, "A1").z == ROOF
    assert refusal(game, work(game, "elevator", way="up")) == FEATURES
    play(game, END, END, work(game, "elevator", way="up"), move("A1", 19, 19))
    assert unit(game, "A1").z == 2 * ROOF


def test_an_elevator_waits_for_the_shaft_to_clear():
    game = battle([fig(19.2, 19), fig(21, 16.5)])
    base(game, BANK, made("elevator", x=1, y=1))
    play(game, work(game, "elevator"), move("A2", 21, 19), END, END)
    assert refusal(game, work(game, "elevator", way="down")) == FEATURES


@pytest.mark.parametrize(("mass", "lifted"), [(8, True), (9, False)])
def test_a_crane_lifts_twice_the_bases_power(mass, lifted):
    game = battle([fig(2, 2)])
    base(game, BANK, "generator", made("crane", story=2, x=3), grade=2)
    crate = game.battlefield.add(Thing("crate", "Crate", (26, 18), height=0.5, mass=mass))
    answer = work(alter(game, "A1", at=(22, 18), z=ROOF), "crane", load=crate, at=[21, 20])
    if lifted:
        assert refusal(game, answer | {"at": [18, 18]}) == FEATURES
        game.answer(answer)
    else:
        assert refusal(game, answer) == "brikwars.object.lift"
    assert game.battlefield.things[crate].z == (ROOF if lifted else 0)


def test_a_crane_hooks_friends_and_not_enemies():
    game = battle([fig(2, 2), fig(26, 17)], [fig(26, 20)])
    base(game, BANK, made("crane", story=2, x=3))
    alter(game, "A1", at=(22, 18), z=ROOF)
    refusal(game, work(game, "crane", load="B1", at=[21, 20]))
    game.answer(work(game, "crane", load="A2", at=[21, 20]))
    assert (unit(game, "A2").z, state(game, "A2")) == (ROOF, "fine")


def test_a_feature_whose_deck_is_destroyed_is_useless():
    game = battle([fig(19.2, 19)], dice=None)
    base(game, BANK, made("elevator", x=1, y=1))
    refresh(run(game, Destroy(f"{fixture(game, 'elevator')}-deck")))
    assert refusal(game, work(game, "elevator")) == FEATURES


@pytest.mark.rule("brikwars.base.other-features")
def test_any_other_feature_has_a_name_and_an_agreed_price():
    assert planned(made("feature", called="Shark tank"))[1].prices[-1] == ("Shark tank", 10)
    assert extra_cp(made("feature", price=25)) == 25
    game = battle([fig(21, 18)])
    base(game, BANK, made("feature", called="Shark tank"))
    game.answer(work(game, "other-feature"))
    assert game.battlefield.label(fixture(game, "other-feature")) == "Fort Shark tank"
    assert cited(game)[-1] == "brikwars.base.other-features"
