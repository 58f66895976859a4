"""Creating new weapons (§ 2.5, Table 2.18)."""

import pytest

from tests.brikwars.armies import broken, made, trooper, verdict
from tests.brikwars.kit import (
    attack,
    battle,
    facts,
    fig,
    play,
    profile,
    refusal,
    rolls,
    state,
    transcript,
)
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.custom import RULE
from wartable.games.brikwars.army.wares import gear_settings, wares
from wartable.games.brikwars.rating import rating

pytestmark = pytest.mark.rule("brikwars.weapon.custom")
RULES = TITLE.tables.resolve()


@pytest.mark.parametrize(
    ("gear", "price", "figures"),
    [
        # A Revolver is TL 4, 3 CP, 10", UR 3, 1d6.
        (made("revolver", tl=-2), 5, "TL 2, range 10″, UR 3, 1d6"),
        (made("revolver", hands=2), 2, "TL 4, two hands, range 10″, UR 3, 1d6"),
        (made("shotgun", hands=1), 6, "TL 4, range 14″, UR 3, 1d6+1"),
        (made("revolver", range=8), 5, "TL 4, range 18″, UR 3, 1d6"),
        (made("saber", reach=4), 6, "TL 3, reach 2.5″, UR 2, 1d6"),
        (made("impact pistol", ur=-2), 5, "TL 5, range 10″, UR 1 (auto 4), 1d6+2"),
        (made("revolver", mp=1), 2, "TL 4, range 10″, UR 3, 1d6, Move −1″"),
        (made("halberd", mp=-2), 6, "TL 2, two hands, reach 2″, UR 5, 2d6"),
        (made("revolver", damage=4), 5, "TL 4, range 10″, UR 3, 1d6+4"),
        (made("revolver", stun_damage=2), 4, "TL 4, range 10″, UR 3, 1d6 + 2 stun"),
        (made("revolver", fire=2), 11, "TL 4, range 10″, UR 3, 1d6 + 2d6 fire"),
        (made("torch", fire=1), 6, "TL 0, reach 1″, UR 2, 2d6 fire"),
        (made("revolver", explosion=1), 9, "TL 4, range 10″, UR 3, 1d10+1d6 blast"),
        (made("mk1 grenade", explosion=1), 10, "TL 3, thrown, UR 3, 2d10+3 blast"),
        (made("revolver", mp=6, hands=2), 1, "TL 4, two hands, range 10″, UR 3, 1d6, Move −6″"),
    ],
)
def test_each_row_has_its_price_and_its_effect(gear, price, figures):
    judged = verdict(trooper(gear))
    assert (judged.legal, judged.cost, judged.units[0].gear[0].blurb) == (True, 5 + price, figures)


@pytest.mark.parametrize(
    "spec",
    [{"range": 6}, {"damage": 3}, {"range": -4}, {"damage": -2}, {"ur": 1}, {"ur": -3}, {"tl": 1},
     {"tl": -5}, {"mp": -1}, {"hands": 0}],
)  # fmt: skip
def test_only_whole_steps_within_the_limits_and_no_other_refund(spec):
    assert broken(trooper(made("revolver", **spec))) == [RULE]


def test_a_conversion_does_not_take_the_ur_below_one():
    gun = made("revolver", ur=-2, stabilizer_gyro=True)
    assert broken(trooper(gun), rules={"brikwars.equipment.conversions.enabled": True}) == [RULE]


def test_a_lower_teklevel_brings_a_weapon_within_reach():
    assert broken(trooper(made("lightsaber", tl=-2)), tl=2) == ["brikwars.setup.teklevel"]
    assert broken(trooper(made("lightsaber", tl=-3)), tl=2) == []


def test_it_fights_with_its_own_figures():
    # 13" away. A 2 hits at UR 2, and 2+4 beats AV 5.
    gun = made("revolver", called="Old Betsy", range=4, ur=-1, damage=4)
    game = battle([fig(2, 2, gun), fig(2, 3, "revolver")], [fig(16, 2), fig(40, 30)], dice=(2, 2))
    assert refusal(game, attack("A2", "revolver", "B1"))
    assert profile(game, "A1").salvos["revolver"].label == "Old Betsy"
    assert state(play(game, attack("A1", "revolver", "B1")), "B1") == "dead"
    assert len(rolls(game)) == 2


def test_added_stun_damage_stuns_where_the_bullet_alone_would_not_kill():
    gun = made("revolver", stun_damage=2)
    game = battle([fig(2, 2, gun)], [fig(8, 2)], dice=(4, 4))
    assert state(play(game, attack("A1", "revolver", "B1")), "B1") == "stunned"


def test_added_range_lengthens_a_throw():
    # A Trooper throws 1d6+5", and a Chakram twice that.
    gear = made("mk1 grenade", range=4), made("chakram", range=4)
    salvos = profile(battle([fig(2, 2, *gear)]), "A1").salvos
    assert (salvos["mk1-grenade"].reach, salvos["chakram"].reach) == (15, 26)


def test_no_change_on_offer_is_without_effect():
    powers = {"brikwars.sp.enabled": True}

    def attacks(gear, *more):
        one = profile(battle([fig(2, 2, gear, "quiver", *more)], tl=7, rules=powers), "A1")
        return [(m.style, m.ur, m.reach, m.parts) for m in one.modes if m.gear.key == key]

    for key, gear in wares(RULES).items():
        if gear.use and (usual := attacks(key)):
            for each in gear_settings(RULES, key):
                if each.rule == RULE and each.name not in ("called", "tl", "hands", "mp"):
                    change = {each.name: each.step if each.high else -1}
                    assert attacks(made(key, **change)) != usual, (key, change)


def kinds_of(gear, key, *more, tl=5):
    mode = profile(battle([fig(2, 2, gear, *more)], tl=tl), "A1").salvos[key].modes[0]
    return [(str(part.rating), part.kind) for part in mode.parts]


@pytest.mark.parametrize(
    ("name", "key", "own", "spec"),
    [
        ("club", "club", "1d6", {}),
        ("boomerang", "boomerang", "1d6−1", {}),
        ("flail", "flail", "1d6+1", {}),
        ("shotgun", "shotgun-stun", "1d6+1", {"stun": "living"}),
    ],
)
def test_fire_that_is_added_to_a_stunning_weapon_still_burns(name, key, own, spec):
    assert kinds_of(made(name, fire=1, **spec), key) == [(own, "stun"), ("1d6", "fire")]


def test_an_explosion_that_is_added_to_a_club_catches_bystanders():
    club, blue = made("club", explosion=1), [fig(3.4, 2), fig(3.4, 3.2)]
    assert "Others in the blast" in facts(
        battle([fig(2, 2, club)], blue), attack("A1", "club", "B1")
    )


def test_a_rifle_with_added_stun_damage_still_switches():
    rifle = made("shotgun", stun_damage=2)
    assert kinds_of(rifle, "shotgun", tl=6) == [("1d6+1", "normal"), ("2", "stun")]
    assert kinds_of(rifle, "shotgun-stun", tl=6) == [("1d6+1", "stun"), ("2", "stun")]


@pytest.mark.parametrize(
    ("shell", "figures"),
    [("mk1-grenade", (20, 5)), ("firebomb", (24, 5)), ("mk2-missile", (26, 6))],
)
def test_a_round_takes_its_changes_into_a_bazooka(shell, figures):
    one = profile(battle([fig(2, 2, "bazooka", made(shell, range=4, ur=-1))]), "A1")
    mode = one.salvos[f"{shell}-launched"].modes[0]
    assert (mode.reach, mode.ur) == figures


@pytest.mark.parametrize("gear", [made("cannonball", damage=2), made("oilflask", explosion=1)])
def test_a_change_that_would_do_nothing_is_not_sold(gear):
    with pytest.raises(BadInput, match="There is no setting"):
        verdict(trooper(gear))


def test_only_fire_dice_feed_a_puddle():
    game = battle([fig(2, 2, made("oilflask", damage_dice=2))], dice=(6, 6))
    play(game, attack("A1", "oilflask", (9, 2)))
    assert any("at Burn Level 2" in line for line in transcript(game))


def test_a_change_may_be_typed_as_a_card_shows_it():
    typed = made("revolver", range='+8"', ur="−1", damage="+4", fire="2D6", explosion="+1d10")
    clean = made("revolver", range=8, ur=-1, damage=4, fire=2, explosion=1)
    assert verdict(trooper(typed)) == verdict(trooper(clean))
    with pytest.raises(BadInput, match="fire cannot be '1d10': give a whole number"):
        verdict(trooper(made("revolver", fire="1d10")))


@pytest.mark.rule("brikwars.dice.points")
@pytest.mark.parametrize(("dice", "price"), [(1, 2), (2, 4), (3, 6), (4, 7)])
def test_dice_of_damage_cost_their_points_rounded_up_once(dice, price):
    # At 2 points a CP: 3.5, 7, 10.5 and 14 points.
    gun = made("revolver", damage_dice=dice)
    assert verdict(trooper(gun)).cost == 5 + 3 + price
    assert kinds_of(gun, "revolver") == [(f"{dice + 1}d6", "normal")]


@pytest.mark.rule("brikwars.dice.points")
def test_a_die_is_worth_its_average_and_a_total_is_rounded_up_once():
    points = {"1d6": 3.5, "2d6": 7, "1d10": 5.5, "1d20+2": 12.5, "5": 5}
    assert {dice: rating(dice).points for dice in points} == points
    # At 5 points a Blok, 2d10-1 is exactly 2. Rounding each die up would make it 3.
    boulder = {"at": [9, 9], "height": 4, "armor": "2d10-1"}
    assert profile(battle([fig(2, 2)], objects=[boulder]), "o1").mass == 2
