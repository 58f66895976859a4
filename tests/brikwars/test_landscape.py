"""What the ground means to Aennri and Setvia goes by flags and marks, and never by a name."""

from random import Random

import pytest

from tests.brikwars.armies import trooper
from tests.brikwars.army_kit import kill
from tests.brikwars.forest import known, piece, woods
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import END, battle, box, fig, play, state
from wartable.games.brikwars.civilizations.aennri.landscaping import riggable
from wartable.games.brikwars.civilizations.setvia.lava import pools
from wartable.games.brikwars.field import scenery
from wartable.games.brikwars.kerpow.stumps import is_debris
from wartable.games.brikwars.physics.sliding import fits, slide
from wartable.games.brikwars.pieces import RADIUS, STORY, Thing


@pytest.mark.rule("brikwars.civ-aennri.stealth")
@pytest.mark.parametrize(
    ("ground", "seen"),
    [({"name": "Sherwood", "flags": ["forest"]}, False), ({"name": "Forest Road"}, True)],
)
def test_a_forest_is_what_has_the_flag(ground, seen):
    game = woods([fig(10, 10)], [fig(30, 10)], terrain=[box(0, 0, 20, 36, **ground)])
    assert known(game, "A1") == seen


@pytest.mark.rule("brikwars.civ-aennri.hidden-base")
@pytest.mark.parametrize(
    ("ground", "seen"),
    [({"name": "Basalt", "flags": ["rock"]}, False), ({"name": "Rock Festival"}, True)],
)
def test_a_base_hides_in_what_has_the_flag_rock(ground, seen):
    door = {"name": "door", "spec": {"x": 3}}
    base = piece(10, 10, "building", gear=[door], carries=[trooper()])
    assert known(woods([base], terrain=[box(0, 0, 20, 36, **ground)]), "AH1") == seen


def test_generated_woods_and_rocks_have_their_flags():
    assert "forest" in scenery.woods(Random(0)).terrain[0].flags
    assert "rock" in scenery.rock(Random(0)).terrain[0].flags


@pytest.mark.rule("brikwars.civ-aennri.trap-build")
def test_a_tinker_rigs_the_landscape_whatever_it_is_called():
    oak = box(7, 9, 8, 10, name="Oak", height=12, armor="2d10")
    objects = [
        {"kind": "boulder", "name": "Old Grey", "at": [10, 9.5]},
        {"kind": "crate", "name": "Tree decorations", "at": [8.6, 10.6]},
    ]
    game = woods([fig(8.6, 9.5, "tools", type="tinker")], terrain=[oak], objects=objects)
    assert set(riggable(game.battlefield, "A1")) == {"g1", "o1"}


@pytest.mark.rule("brikwars.civ-aennri.trap-build")
def test_a_rope_bridge_of_any_name_is_rigged_by_its_walkway():
    game = woods([fig(10, 10, "tools", type="tinker"), piece(10, 14, "rope bridge", name="Skyway")])
    field = game.battlefield
    field.change("A1", at=(10, 14), z=STORY)
    assert [field.terrain[it].role for it in riggable(field, "A1")] == ["floor"]


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-surgery")
def test_debris_is_what_a_machine_leaves():
    game = battle([fig(2, 2)], specs=[{"civilization": "setvia"}])
    kill(game, vehicle(game, 20, 20, length=12, width=8, engine=False, seat=1))
    heaps = list(game.battlefield.things.values())
    assert {it.kind for it in heaps if is_debris(it)} == {"wreck", "rubble"}
    assert not is_debris(Thing("rubble", "Bits of string", (1, 1)))


SLOPE = {"height": 3, "downhill": 0}


@pytest.mark.rule("brikwars.civ-setvia.lava")
@pytest.mark.parametrize(
    "terrain",
    [
        [box(10, 9, 12, 11, flags=["slope", "lava"], **SLOPE)],
        [box(6, 5, 12, 15, flags=["slope"], **SLOPE), box(10, 9, 12, 11, flags=["lava"])],
    ],
)
def test_lava_that_is_drawn_on_a_slope_flows_an_inch_a_round(terrain):
    """It reaches to 12 at first, and the Trooper's base starts at 12.6."""
    blue = [fig(13.1, 10), fig(40, 30)]
    game = battle([fig(2, 2)], blue, terrain=terrain, dice=(1, 1, 1, 1, 2))
    assert state(play(game, END), "B1") == "fine"
    assert state(play(game, END), "B1") == "dead"


@pytest.mark.rule("brikwars.civ-setvia.lava")
def test_a_lake_stays_and_a_vast_flow_is_made_of_few_pools():
    lake = battle([fig(2, 2)], terrain=[box(10, 9, 12, 11, flags=["lava"])])
    assert not pools(play(lake, END, END).battlefield)
    vast = battle([fig(2, 2)], terrain=[box(8, 0, 40, 36, flags=["slope", "lava"], **SLOPE)])
    assert 0 < len(pools(vast.battlefield)) <= 60


def test_there_is_room_under_a_flyer_but_not_where_it_has_landed():
    game = battle([fig(7, 10)])
    field, flyer = game.battlefield, vehicle(game, 10, 10, chassis="hover")
    field.change(flyer, z=STORY, aloft=True)
    assert fits(field, "A1", (10, 10), 0, RADIUS)
    assert slide(field, "A1", 0, 6).at == pytest.approx((13, 10))
    field.change(flyer, z=0, aloft=False)
    assert not fits(field, "A1", (10, 10), 0, RADIUS)
    assert slide(field, "A1", 0, 6).obstacle == flyer
