"""The pictures, grips and ready-made designs that the builder's designer is given."""

import json
from contextlib import closing
from random import Random

import pytest

from tests.brikwars.armies import army, broken, made, trooper, verdict
from tests.server.driving import Server, accepted, refused
from wartable.engine.pieces import plain
from wartable.forces import force_from_data, respelled
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.kinds import kinds
from wartable.titles.mapmaker import Figure

RULES = TITLE.tables.resolve()
OFFER = TITLE.catalogue.offer(RULES)
DESIGNED = [each for each in OFFER.types if each.designed]
PATTERNS = TITLE.draughtsman.patterns(RULES)


def sheets(unit):
    force = respelled(force_from_data(army(unit)), OFFER)
    return {each.label: each for each in TITLE.draughtsman.sheets(force, force.units[0], RULES)}


def grips(unit, sheet="From above"):
    return {grip.label: grip for grip in sheets(unit)[sheet].grips}


def place_of(axis, value):
    return axis.origin + axis.step * value


def with_new(unit, name, sheet):
    spec = next(each.spec for each in sheets(unit)[sheet].openings if name in each.parts)
    return unit | {"gear": [*unit["gear"], {"name": name, "spec": spec}]}


@pytest.mark.parametrize(
    ("unit", "least", "only"),
    [(it.starter, it.least, it.only) for it in DESIGNED]
    + [(it.unit, it.least, {}) for it in PATTERNS],
    ids=lambda each: getattr(each, "name", "") or getattr(each, "type", ""),
)
def test_a_new_design_is_legal_from_the_teklevel_that_it_names(unit, least, only):
    tl, spec = least["teklevel"], only and only | {"civilization": "custom"}
    assert broken(plain(unit), trooper(), tl=tl, **spec) == []
    assert tl == 0 or broken(plain(unit), trooper(), tl=tl - 1, **spec)


def test_a_weapon_s_grip_is_where_it_is_mounted_and_keeps_to_the_hull():
    gun = made("machine gun", forward=3, right=-2, bearing=90)
    found = grips({"type": "ground", "spec": {"length": 10, "width": 6}, "gear": ["place", gun]})
    grip = found["Machine Gun"]
    assert (grip.gear, grip.at) == (1, pytest.approx((1, -2 / 3), abs=0.01))
    assert (grip.across.key, grip.across.low, grip.across.high) == ("forward", -5, 5)
    assert (grip.down.key, grip.down.low, grip.down.high) == ("right", -3, 3)
    dial = found["Turn Machine Gun"]
    assert dial.at[0] == pytest.approx(1)
    assert dial.at[1] > grip.at[1]
    assert [stop.spec for stop in dial.stops if stop.at == dial.at] == [{"bearing": 90}]


def test_a_weapon_dropped_on_a_limb_is_drawn_where_it_was_dropped():
    arm = made("limb", called="Arm", power=2, length=6)
    robot = {"type": "robot", "gear": [arm, "gyro rifle"]}
    (stop,) = grips(robot)["Gyro Rifle"].stops
    assert stop.spec == {"on": "Arm"}
    armed = robot | {"gear": [arm, made("gyro rifle", **stop.spec)]}
    assert grips(armed)["Gyro Rifle"].at == stop.at
    assert sheets(armed)["From above"].suggestions == {"on": ("Arm",), "held": ()}


@pytest.mark.rule("brikwars.vehicle.places")
def test_places_go_where_they_are_put_and_must_be_on_the_hull():
    spec = {"length": 9, "width": 6, "driver-row": 2, "driver-right": -2}
    bus = {"type": "ground", "spec": spec, "gear": [made("place", row=5, right=1) | {"count": 2}]}
    berths = entry_of(RULES, 5, force_from_data(army(bus)).units[0]).bought.design.berths
    # The middle of the second of nine dots is three dots, or an inch, ahead of the hull's.
    spots = [inches for each in berths for inches in (each.forward, each.right)]
    assert spots == pytest.approx([1, -2 / 3, 0, 1 / 3, -2 / 3, 1 / 3], abs=0.001)
    driver = grips(bus)["Driver’s place"]
    assert driver.at == pytest.approx((place_of(driver.across, 2), -2 / 3), abs=0.001)
    assert broken(bus, trooper()) == []
    for wild in ({"driver-row": 10}, {"driver-right": 4}):
        assert broken(bus | {"spec": spec | wild}, trooper()) == ["brikwars.vehicle.places"]


def test_each_story_has_its_own_gear_and_a_door_s_grip_is_in_its_wall():
    gear = ["story", made("door", x=20, y=1), made("window", story=2), made("ladder", story=7)]
    house = {"type": "building", "gear": gear}
    assert {label: each.gear for label, each in sheets(house).items()} == {
        "Ground": (1, 3),
        "Story 2": (2,),
        "Roof": (),
    }
    assert grips(house, "Ground")["Door"].at == (3, 1)
    resize = grips(house, "Story 2")["Resize"]
    assert resize.gear == 0
    assert (place_of(resize.across, 6), place_of(resize.down, 4)) == resize.at == (-3, -2)


def test_new_fittings_go_where_they_break_no_rule():
    house = {"type": "building", "spec": {"length": 7, "width": 5}, "gear": ["story"]}
    for name in ("door", "window", "window", "window", "stairs", "interior wall", "landing pad"):
        house = with_new(house, name, "Ground")
    for name in ("window", "ladder", "generator", "floor"):
        house = with_new(house, name, "Story 2")
    house = with_new(house, "machine gun", "Roof")
    assert broken(house, trooper()) == []
    upstairs = grips(house, "Story 2")
    assert (
        len({upstairs["Ladder"].at, upstairs["Generator"].at, grips(house, "Ground")["Stairs"].at})
        == 3
    )


@pytest.mark.parametrize(
    "unit",
    [
        {"type": "building", "spec": {"corners": "0,0 4,4 4,0 0,4"}, "gear": ["door", "story"]},
        {"type": "building", "spec": {"corners": "1,1"}, "gear": ["door", "cellar"]},
        {"type": "building", "gear": [made("door", width=24), "interior wall", "runway"]},
        {"type": "wall", "spec": {"corners": "0,0 0,0"}, "gear": ["door"]},
        {"type": "robot", "gear": [made("limb", called="A", on="A"), made("revolver", on="B")]},
        {"type": "ground", "spec": {"length": 900}, "gear": [{"name": "place", "count": 900}]},
    ],
)
def test_an_impossible_design_still_has_a_sheet(unit):
    assert not verdict(unit, trooper()).legal
    left, top, right, bottom = next(iter(sheets(unit).values())).frame
    assert left < right
    assert top < bottom


def test_every_grip_of_a_random_design_sets_only_what_its_entry_has():
    rng, types = Random(3), {each.name: each for each in DESIGNED}
    drawn = [kind for kind in kinds() if any(each.designed for each in kind.types(RULES))]
    for unit in [kind.draw(rng, RULES, 5) for kind in drawn for _ in range(12)]:
        unit = respelled(force_from_data(army(plain(unit))), OFFER).units[0]
        parts = {part.name: part for part in types[unit.type].gear}
        for grip in [grip for sheet in sheets(plain(unit)).values() for grip in sheet.grips]:
            owner = types[unit.type] if grip.gear is None else parts[unit.gear[grip.gear].name]
            keys = {axis.key for axis in (grip.across, grip.down) if axis}
            keys |= {key for each in (grip, *grip.stops) for key in each.spec}
            assert keys <= {each.name for each in owner.settings}


def test_the_editor_shows_a_building_s_outline_and_door_as_it_is_turned():
    tool = next(it for it in TITLE.mapmaker.palette(RULES).tools if it.look.name == "House")

    def look(**values):
        return TITLE.mapmaker.look(Figure(tool.layer, ((20, 20),), tool.values | values), RULES)

    turned = look(facing=90, length=8)
    assert set(turned.outline) == {(2, 4), (-2, 4), (-2, -4), (2, -4)}
    assert [a[1] for _, a, b in turned.details[4:] if a[1] == b[1]] == [4]
    assert look(plan="nonsense").outline == ()


def test_the_routes_give_pictures_patterns_and_options_by_chapter(tmp_path):
    with closing(Server(tmp_path)) as server:

        def post(route, game="brikwars", **body):
            return server.http.post(f"/api/titles/{game}/forces/{route}", json=body)

        drawn = accepted(post("blueprint", text=json.dumps(army({"type": "HOUSE"}))))
        assert [each["label"] for each in drawn["sheets"]] == ["Ground", "Roof"]
        assert accepted(post("blueprint", text=json.dumps(army(trooper()))))["sheets"] == []
        refused(post("blueprint", text=json.dumps(army({"type": "hose"}))), 422)
        assert len(accepted(post("patterns"))["patterns"]) == len(PATTERNS)
        assert accepted(post("patterns", "swarm")) == {"patterns": []}
        titles = {each["id"]: each for each in accepted(server.http.get("/api/titles"))}
    options = {each["id"]: each for each in titles["brikwars"]["options"]}
    assert options["brikwars.setup.table.width"]["chapter"] == "Setting up and winning"
    assert options["brikwars.building.underground.enabled"]["chapter"].startswith("Buildings")
    assert {each["chapter"] for each in options.values()} == {name for name, _ in TITLE.chapters}
    assert not [id for id, each in options.items() if each["label"] == id]
