"""Scouts and their tags (§ 7.2.2)."""

import pytest

from tests.brikwars.armies import broken
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    refresh,
    refusal,
    rolls,
    script,
    unit,
    wall,
)
from tests.brikwars.test_stealth import SPARE, knows, ninja
from wartable.games.brikwars.belongings import lay
from wartable.games.brikwars.hiding.targeting import is_tagged
from wartable.games.brikwars.pieces import Feature, Item
from wartable.tabletop import Polygon

KIT = "brikwars.troop.scout-kit"
RADIO = "brikwars.troop.scout-radio"
TARGETING = "brikwars.specialty.targeting"
WALL = wall((14, 8), (14, 12), height=9)


def scout(x, y, *gear, **more):
    return fig(x, y, *gear, type="scout", **more)


def tag(unit, target):
    return order(unit, "tag", target=target)


def tagged(game, name="B1"):
    return is_tagged(game.battlefield, name)


@pytest.mark.rule("brikwars.troop.scout-kit")
@pytest.mark.parametrize(
    ("gear", "legal"),
    [
        ("revolver", True),
        ("katana", True),
        ("jetpack", True),
        ("gyro rifle", False),
        ("mk1 grenade", False),
        ("shuriken", False),
        ("battleaxe", False),
        ("shield", False),
        ("visor helmet", False),
        ("plate armor", False),
    ],
)
def test_a_scout_buys_only_light_weapons_and_no_armor(gear, legal):
    assert (KIT not in broken({"type": "scout", "gear": [gear]})) == legal


@pytest.mark.rule("brikwars.troop.scout-kit")
def test_a_scout_neither_picks_up_nor_accepts_what_it_may_not_buy():
    game = battle([scout(10, 10), fig(10, 11.2, "shield", "revolver")])
    rifle = lay(game.battlefield, Item(90, "gyro-rifle"), (10.7, 10))
    assert refusal(refresh(game), order("A1", "pick-up", thing=rifle)) == KIT
    shield, revolver = (item.id for item in unit(game, "A2").gear)
    assert refusal(game, order("A2", "hand-over", item=shield, friend="A1"))
    play(game, order("A2", "hand-over", item=revolver, friend="A1"))
    assert "revolver" in [item.kind for item in unit(game, "A1").gear]


@pytest.mark.rule("brikwars.troop.scout-radio")
@pytest.mark.parametrize(("tl", "device"), [(4, "cb-radio"), (3, "signal-flags")])
def test_its_signalling_device_is_free_and_takes_no_hand(tl, device):
    game = battle([scout(10, 10)], tl=tl)
    assert [(item.kind, item.held) for item in unit(game, "A1").gear] == [(device, False)]
    assert unit(game, "A1").cp == 8


@pytest.mark.rule("brikwars.troop.scout-radio")
@pytest.mark.parametrize(("tl", "shown"), [(4, False), (3, True)])
def test_tagging_with_flags_shows_a_hidden_scout(tl, shown):
    game = battle([scout(10, 10, traits=["stealth"])], [fig(15, 10, facing=EAST)], tl=tl)
    assert not knows(game, 1, "A1")
    assert knows(play(game, tag("A1", "B1")), 1, "A1") == knows(game, None, "A1") == shown


@pytest.mark.rule("brikwars.specialty.targeting")
def test_it_tags_one_enemy_that_it_sees_within_ten_inches_for_free():
    foes = [fig(10, 21), fig(10, 2), fig(16, 10), fig(21.1, 16)]
    game = battle([scout(10, 10), fig(8, 10)], foes, walls=[WALL])
    for other in ("A2", "B3", "B4"):
        assert refusal(game, tag("A1", other)) == TARGETING
    play(game, tag("A1", "B1"))
    assert (tagged(game), game.battlefield.move_left("A1")) == (True, 12)
    assert refusal(game, tag("A1", "B2")) == TARGETING
    play(game, END, END, tag("A1", "B2"))
    assert (tagged(game, "B1"), tagged(game, "B2")) == (False, True)


@pytest.mark.rule("brikwars.specialty.targeting")
def test_it_tags_a_vehicle():
    game = battle([scout(10, 10)])
    assert tagged(play(game, tag("A1", vehicle(game, 15, 10, seat=1))), "BV1")


@pytest.mark.rule("brikwars.specialty.targeting")
@pytest.mark.parametrize("change", [{"at": (4.9, 14)}, {"at": (12, 7)}, {"stun": 2}, {"gear": ()}])
def test_a_tag_that_is_broken_does_not_come_back(change):
    game = battle([scout(12, 14), SPARE], [fig(16, 14)], walls=[wall((14, 5), (14, 13), height=9)])
    before = unit(play(game, tag("A1", "B1")), "A1")
    assert not tagged(alter(game, "A1", **change))
    play(game, order("A2", "face", facing=0))
    assert not tagged(alter(game, "A1", **{key: getattr(before, key) for key in change}))


@pytest.mark.rule("brikwars.troop.scout-radio")
def test_without_its_radio_it_cannot_tag():
    game = alter(battle([scout(10, 10)], [fig(15, 10)]), "A1", gear=())
    assert refusal(game, tag("A1", "B1")) == RADIO


def spotted(*gear, **start):
    """A1 and A2 are Scouts that have tagged B1, which A3 is six inches west of."""
    red = [scout(16, 15, "revolver"), scout(16, 5), fig(10, 10, *gear)]
    return play(battle(red, [fig(16, 10), SPARE], **start), tag("A1", "B1"))


@pytest.mark.rule("brikwars.specialty.tag-bonus")
def test_allies_roll_one_more_die_however_many_tags_there_are():
    game = play(spotted("siege pistol"), tag("A2", "B1"))
    shot = attack("A3", "siege-pistol", "B1")
    assert facts(game, shot)["Hit"].chance == pytest.approx(33 / 36)  # 4 or more on 2d6
    play(script(game, 1, 2), shot)
    assert rolls(game) == [("Attack Roll", (6, 6))]


@pytest.mark.rule("brikwars.specialty.tag-bonus")
def test_a_tag_helps_neither_its_tagger_nor_a_blow_and_adds_no_range():
    game = spotted("knife", "revolver")
    assert "Tagged target" not in facts(game, attack("A1", "revolver", "B1"))
    assert "Tagged target" not in facts(
        alter(game, "A3", at=(14.8, 10)), attack("A3", "knife", "B1")
    )
    assert refusal(alter(game, "A3", at=(4.9, 10)), attack("A3", "revolver", "B1"))


@pytest.mark.rule("brikwars.specialty.tag-cover")
def test_direct_fire_still_goes_through_the_cover():
    preview = facts(spotted("revolver", walls=[WALL]), attack("A3", "revolver", "B1"))
    assert (preview["Unseen target"].value, preview["Tagged target"].value) == ("−5", "+1d6 Skill")


@pytest.mark.rule("brikwars.specialty.tag-cover")
@pytest.mark.parametrize(
    ("gear", "weapon"), [(["mk1 grenade"], "mk1-grenade"), (["bow", "quiver"], "bow-arcing")]
)
def test_what_arcs_over_cover_takes_no_penalty(gear, weapon):
    shot = attack("A3", weapon, "B1")
    behind, exposed = (facts(spotted(*gear, walls=walls), shot) for walls in ([WALL], []))
    assert behind["Hit"].chance == exposed["Hit"].chance
    assert behind["Kill"].chance > 0


@pytest.mark.rule("brikwars.specialty.tag-cover")
def test_arrows_arc_only_at_a_tagged_target_and_not_through_a_roof():
    game = spotted("bow", "quiver", walls=[WALL])
    assert refusal(game, attack("A3", "bow-arcing", "w1")) == "brikwars.specialty.tag-cover"
    roof = Polygon(((14, 8), (18, 8), (18, 12), (14, 12)))
    game.battlefield.add(Feature("Roof", roof, 3.5, base=3.4))
    game.battlefield.bring_in("buildings")
    assert tagged(refresh(game))
    assert refusal(game, attack("A3", "bow-arcing", "B1"))


@pytest.mark.rule("brikwars.specialty.stealth-tagged")
def test_a_tag_must_be_placed_by_detection_and_then_undoes_stealth():
    game = battle(
        [scout(10, 10, facing=WEST), fig(10, 12, "revolver", facing=WEST)], [ninja(15, 10)]
    )
    assert refusal(game, tag("A1", "B1")) == TARGETING
    play(game, order("A1", "face", facing=EAST), tag("A1", "B1"), order("A1", "face", facing=WEST))
    assert game.preview(attack("A2", "revolver", "B1"))
    assert knows(game, 0, "B1")
    assert not knows(play(game, move("A1", 3.9, 10)), 0, "B1")
