"""SprayCans, piles, rebuilt walls and prefabricated parts (§ 7.2.8)."""

import math
from random import Random

import pytest

import wartable
from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.estate import entry, fit, house, piece
from tests.brikwars.ker_pow_kit import run
from tests.brikwars.kit import (
    END,
    alter,
    battle,
    box,
    fig,
    move,
    order,
    play,
    profile,
    refresh,
    refusal,
    unit,
    wall,
)
from wartable.games.brikwars.buildings.structure import whereabouts
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.trades.brix import loose_blok, piled
from wartable.games.brikwars.trades.masons import gaps

REBUILD, PREFAB = "brikwars.specialty.rebuild-wall", "brikwars.specialty.prefab"
PILED = "brikwars.specialty.piled-brix"


def technik(x, y):
    return fig(x, y, "SprayCan", type="technik")


def laborer(x, y):
    return fig(x, y, type="laborer")


def of_kind(game, kind):
    return [name for name, thing in game.battlefield.things.items() if thing.kind == kind]


def pile(game, x, y, way="across", who="A2"):
    """A Blok appears beside the unit, who lifts it and lays it there."""
    (left, top), z = unit(game, who).at, unit(game, who).z
    name = game.battlefield.add(loose_blok((left - 0.2, top), z))
    play(refresh(game), order(who, "lift", load=name), order(who, "pile", way=way, at=[x, y]))
    return name


def armor(game, name):
    return str(profile(game, name).armor)


@pytest.mark.rule("brikwars.specialty.technikal")
def test_a_turn_with_the_can_makes_one_blok_which_piles_to_its_true_size():
    game, spray = (
        battle([technik(10, 10), laborer(12.3, 10)]),
        order("A1", "make-blok", at=[11.1, 10]),
    )
    assert refusal(game, order("A1", "make-blok", at=[10, 11.6])) == "brikwars.specialty.technikal"
    assert refusal(play(game, spray), spray) == "brikwars.action.long"
    (blok,) = of_kind(game, "blok")
    assert profile(game, blok).mass == 1
    play(game, order("A2", "lift", load=blok), order("A2", "pile", at=[13.3, 10]))
    brik = game.battlefield.terrain[blok]
    sides = sorted(math.dist(*edge) for edge in brik.outline.edges())
    assert (*sides, brik.height) == pytest.approx((2 / 3, 2 / 3, 4 / 3, 4 / 3, BRIK))
    play(game, END, END)
    assert refusal(alter(game, "A1", gear=()), spray) == "brikwars.specialty.technikal"


@pytest.mark.rule("brikwars.specialty.technikal")
def test_a_technik_must_buy_a_can_for_five():
    for can in ("spray can", "tools"):
        bought = verdict({"type": "technik", "gear": [can]})
        assert (bought.legal, bought.cost) == (True, 11)
    assert broken({"type": "technik"}) == ["brikwars.troop.technik"]


@pytest.mark.rule("brikwars.specialty.piled-brix")
def test_a_barricade_has_1d10_until_one_turn_welds_all_of_it():
    game = battle([technik(12, 10), laborer(10, 10)], [fig(13, 13), fig(20, 10)])
    stack, apart = [pile(game, 11, 10) for _ in range(5)], pile(game, 8.9, 10)
    assert game.battlefield.terrain[stack[-1]].height == pytest.approx(5 * BRIK)
    assert not game.battlefield.in_sight("B2", "A2")
    assert {armor(game, name) for name in stack} == {"1d10"}
    play(game, order("A1", "weld"))
    assert ({armor(game, name) for name in stack}, armor(game, apart)) == ({"2d10"}, "1d10")
    assert game.battlefield.move_left("A1") == 0


@pytest.mark.rule("brikwars.specialty.piled-brix")
def test_anyone_piles_the_blox_of_a_scenario_into_a_step():
    game = battle([fig(10, 10)], objects=[{"kind": "blok", "at": [9, 10]}])
    (blok,) = of_kind(game, "blok")
    play(game, order("A1", "lift", load=blok))
    assert refusal(game, order("A1", "pile", at=[12, 10])) == PILED
    play(game, order("A1", "pile", at=[11, 10]), move("A1", 11, 10))
    assert unit(game, "A1").z == pytest.approx(BRIK)


@pytest.mark.rule("brikwars.specialty.piled-brix")
def test_a_bridge_reaches_out_from_a_ledge_and_falls_with_its_first_blok():
    game = battle([fig(2, 2), laborer(9.6, 10)], terrain=[box(5, 5, 10, 15, height=4)])
    first = pile(game, 10.6, 10, "span")
    play(game, move("A2", 10.6, 10))
    second = pile(game, 11.3, 10, "span")
    play(game, move("A2", 11.3, 10))
    assert unit(game, "A2").z == pytest.approx(4 * BRIK)
    run(game, Destroy(first))
    assert (piled(game.battlefield), game.battlefield.things[second].z) == ([], 0)
    assert unit(game, "A2").z == 0


@pytest.mark.rule("brikwars.specialty.rebuild-wall")
def test_a_technik_and_a_laborer_make_a_segment_as_good_as_new():
    game = battle([technik(23.8, 19), laborer(22.2, 19), fig(2, 2)], buildings=[house()])
    segment, rebuild = piece(game, "wall", 23, 19), order("A1", "rebuild")
    sound = game.battlefield.terrain[segment]
    run(game, Destroy(segment))
    gap = game.battlefield.place(segment)
    assert refusal(alter(game, segment, at=(28, 19)), rebuild) == REBUILD
    alter(game, segment, at=gap)
    assert refusal(alter(game, "A2", type="trooper"), rebuild) == REBUILD
    assert refusal(alter(game, "A2", type="laborer", at=(21, 19)), rebuild) == REBUILD
    assert refusal(alter(game, "A2", at=(23, 19.3)), rebuild) == REBUILD
    play(alter(game, "A2", at=(22.2, 19)), rebuild)
    assert (game.battlefield.terrain[segment], of_kind(game, "rubble")) == (sound, [])
    assert [game.battlefield.activation(name).busy for name in ("A1", "A2")] == [True, True]


@pytest.mark.rule("brikwars.specialty.rebuild-wall")
def test_a_wall_of_the_scenery_is_rebuilt_too():
    game = battle([technik(9.2, 10), laborer(10.8, 10), fig(2, 2)], walls=[wall((10, 9), (10, 11))])
    before = dict(game.battlefield.terrain)
    play(run(game, Destroy(*before)), order("A1", "rebuild"))
    assert game.battlefield.terrain == before


def truck(*cargo):
    return {"type": "ground", "spec": {"length": 10, "width": 6}, "carries": list(cargo)}


@pytest.mark.rule("brikwars.specialty.prefab")
def test_parts_cost_half_rounded_up_weapons_in_full_and_blox_one_each():
    def cost(*units):
        return verdict(trooper(), *units).cost - verdict(trooper()).cost

    for size in ({"length": 3, "width": 3}, {"length": 4, "width": 4}):
        bare, armed = (
            entry(type="emplacement", **size),
            entry("mk1 laser", type="emplacement", **size),
        )
        packed = truck(armed | {"type": "Prefab Emplacement"})
        assert broken(trooper(), packed) == []
        assert cost(packed) - cost(truck()) == math.ceil(cost(bare) / 2) + cost(armed) - cost(bare)
    assert cost(truck({"type": "blox", "count": 3})) - cost(truck()) == 3
    assert broken(trooper(), {"type": "blok"}) == [PREFAB]
    assert PREFAB in broken(trooper(), truck(entry("sickbay", type="prefab building")))


def delivered(cargo):
    lorry = {"at": [10, 12], "facing": 0, "entry": truck(cargo)}
    return battle([technik(10, 10), laborer(11.1, 10), lorry])


@pytest.mark.rule("brikwars.specialty.prefab")
def test_a_prefab_wall_rides_as_cargo_and_goes_up_from_the_ground():
    game = delivered(entry(type="prefab wall", length=2, height=12))
    lower, upper = of_kind(game, "prefab-part")
    field = game.battlefield
    assert (field.carrier(upper), profile(game, upper).mass) == ("AV1", 2)  # AV 1d10, over 5
    assert refusal(game, order("A1", "lay-out", facing="north", at=[10, 5])) == PREFAB
    play(game, order("A1", "lay-out", facing="north", at=[10.5, 9.2]))
    assert refusal(game, order("A1", "rebuild", piece=lower)) == REBUILD
    for name in (lower, upper):
        game.battlefield.relocate(name, (10.5, 8), 1)
    assert refusal(refresh(game), order("A1", "rebuild", piece=upper)) == REBUILD
    play(game, order("A1", "rebuild", piece=lower), END, END, order("A1", "rebuild", piece=upper))
    assert game.battlefield.land.surface((10.5, 9.2)) == pytest.approx(12 * BRIK)
    assert of_kind(game, "prefab-part") == []


@pytest.mark.rule("brikwars.specialty.prefab")
def test_a_prefab_weapon_is_raised_like_a_wall_and_then_fires():
    game = delivered(entry(fit("mk1 laser"), type="prefab emplacement", length=4, width=4))
    gun = of_kind(game, "prefab-part")[-1]
    play(game, order("A1", "lay-out", facing="east", at=[10.55, 9.3]))
    assert not any(key.startswith("mk1-laser") for key in profile(game, "A1").salvos)
    play(game, order("A1", "rebuild", piece=gun), END, END)
    assert "mk1-laser" in profile(game, "A1").salvos


@pytest.mark.rule("brikwars.specialty.prefab")
def test_a_finished_prefab_is_the_building_that_full_price_buys():
    def shapes(game):
        return sorted((it.role, it.height, it.base, str(it.armor)) for it in game.terrain.values())

    game = delivered(entry(type="prefab building", length=2, width=2))
    play(game, order("A1", "lay-out", facing="east", at=[10, 8]))
    parts = of_kind(game, "prefab-part")
    for name in sorted(parts, key=lambda it: gaps(game.battlefield)[it].base):
        field, gap = game.battlefield, gaps(game.battlefield)[name]
        x, y = (sum(each) / 4 for each in zip(*gap.outline.corners, strict=True))
        outside = (10 + (x - 10) * 1.8, 8 + (y - 8) * 1.8) if gap.role == "wall" else (10, 8)
        for each in (name, "A1", "A2"):
            field.relocate(each, outside, 0)
        play(refresh(game), order("A1", "rebuild", piece=name), END, END)
    bought = battle([fig(2, 2)], buildings=[house(length=2, width=2, owner=1)])
    assert shapes(game.battlefield) == shapes(bought.battlefield)
    assert whereabouts(game.battlefield, "A1").story == 1


@pytest.mark.parametrize("seed", range(2))
def test_tradesmen_at_random_leave_a_game_that_saves(seed):
    game, rng = delivered(entry(type="prefab emplacement")), Random(seed)
    for _ in range(25):
        answer = game.decision.sample(rng)
        game.preview(answer)
        game.answer(
            answer if answer.get("do") in ("lay-out", "rebuild", "make-blok", "unload") else END
        )
    assert wartable.loads(game.dumps()).battlefield.things == game.battlefield.things
