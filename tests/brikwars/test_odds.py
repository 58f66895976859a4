"""`wartable odds brikwars`, against figures worked out by hand and against every roll."""

from fractions import Fraction
from itertools import product

import pytest

from tests.brikwars.kit import attack, battle, facts, fig
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory

RULES = TITLE.tables.resolve({})
REVOLVER = "weapon=revolver skill=1d6 armor=4"


def odds(text, rules=RULES, **more):
    pairs = dict(pair.split("=") for pair in text.split())
    return TITLE.odds.parse(pairs | more).odds(rules).figures


def near(fraction):
    return pytest.approx(float(Fraction(fraction)), abs=1e-12)


@pytest.mark.rule("brikwars.attack.plain")
def test_the_reference_case():
    assert odds(REVOLVER) == {"hit": near("2/3"), "kill": near("2/9"), "stun": 0}


@pytest.mark.rule("brikwars.attack.plain")
@pytest.mark.parametrize(
    ("keys", "hit", "kill"),
    [
        ("weapon=gyro-rifle armor=5", "4/6", "4/9"),  # One shot, though it could fire three.
        ("weapon=revolver armor=30", "4/6", "1/9"),  # A 6 always kills.
        ("weapon=lightsaber armor=0", "5/6", "1075/1296"),  # Three 1s never do.
        ("weapon=siege-pistol armor=5", "1/2", "1/4"),  # A miss does nothing, even with a blast.
        ("weapon=mk1-grenade armor=5", "4/6", "8/15"),
        ("weapon=mk2-missile armor=5", "1/6", "3/20"),
        ("weapon=bazooka armor=5", "1/6", "2/15"),
        ("weapon=cannon armor=5", "1/6", "2/15"),
        ("weapon=sniper-cannon armor=5", "2/6", "215/648"),  # Without its aiming bonus.
        ("weapon=bow armor=4", "1/2", "1/12"),
        ("weapon=katana armor=5", "5/6", "5/9"),
        ("weapon=club armor=4", "5/6", "0"),
        ("weapon=fists armor=4", "5/6", "0"),
        ("weapon=net armor=4", "5/6", "0"),
    ],
)
def test_plain_attacks(keys, hit, kill):
    found = odds(f"skill=1d6 {keys}")
    assert (found["hit"], found["kill"]) == (near(hit), near(kill))


def _luck(faces, sides):
    return 0 if not faces else (faces == sides) - (set(faces) == {1})


def _rolls(sides, bonus):
    throws = list(product(*(range(1, each + 1) for each in sides)))
    return [(sum(faces) + bonus, _luck(faces, sides), Fraction(1, len(throws))) for faces in throws]


@pytest.mark.rule("brikwars.attack.plain")
@pytest.mark.parametrize(
    ("weapon", "ur", "damage"),
    [("impact-rifle", 4, ((6, 6), 2)), ("death-gun", 5, ((10, 10), 0)), ("knife", 2, ((6,), -1))],
)
@pytest.mark.parametrize(("skill", "skill_dice"), [("2d6-3", ((6, 6), -3)), ("d10", ((10,), 0))])
@pytest.mark.parametrize(
    ("armor", "armor_dice"), [("7", ((), 7)), ("1d6+5", ((6,), 5)), ("1d10+1d6-3", ((10, 6), -3))]
)
def test_against_every_roll(weapon, ur, damage, skill, skill_dice, armor, armor_dice):
    hit = sum(p for n, luck, p in _rolls(*skill_dice) if luck > 0 or (not luck and n >= ur))
    wound = sum(
        p * q
        for (dealt, luck, p), (held, their, q) in product(_rolls(*damage), _rolls(*armor_dice))
        if (max(0, dealt) > max(0, held) if luck == their else luck > their)
    )
    found = odds(f"weapon={weapon} skill={skill} armor={armor}")
    assert (found["hit"], found["kill"]) == (near(hit), near(hit * wound))


@pytest.mark.parametrize(
    ("keys", "hit"),
    [
        ("still=yes", "5/6"),
        ("aim=1 modifier=-2", "4/6"),
        ("target-moved=5.9", "4/6"),
        ("target-moved=12", "2/6"),
        ('attacker-moved=6"', "3/6"),
        ("opportunity=yes", "2/6"),
        ("hidden=yes modifier=+3", "2/6"),
        ("teklevel=3", "2/6"),
        ("conversions=stabilizer-gyro teklevel=5", "5/6"),
        ("weapon=sniper-cannon aim=2 modifier=-1", "4/6"),
        ("weapon=mk1-missile use=by-hand skill=1d6+7", "3/6"),
        ("weapon=chainsaw target=unconscious modifier=-2", "4/6"),
        ("weapon=chainsaw target=object modifier=-4", "3/6"),
        ("weapon=mk1-grenade range=9", "1/3"),  # It carries on 4 or more.
    ],
)
def test_skill_modifiers(keys, hit):
    assert odds(f"{REVOLVER} {keys}")["hit"] == near(hit)


@pytest.mark.parametrize(
    ("keys", "kill", "stun"),
    [
        ("attackers=2", "32/81", 0),
        # One hit 4/9 of the time, and two as often; 2d6 beats 4 in 30 ways.
        ("attackers=2 cumulative=yes", "14/27", 0),
        ("weapon=gyro-pistol auto=yes", "217/729", 0),
        ("cover=2 armor=2", "1/18", 0),  # Only a 6 hits; then 5 or 6 is enough.
        ("weapon=saber power=2", "5/9", 0),
        ("weapon=saber close-bonus=2 modifier=-4", "1/3", 0),
        ("weapon=saber gang=1", "5/9", 0),
        ("weapon=saber use=turned", 0, "5/18"),
        ("weapon=saber use=thrown power=2", "5/18", 0),
        ("use=bludgeon", 0, "2/9"),
        ("weapon=gyro-rifle stun=yes armor=5", 0, "4/9"),
        ("weapon=gyro-rifle stun=yes armor=5 teklevel=6", 0, "4/9"),
        ("weapon=club target=unconscious", "5/18", 0),
        ("conversions=hi-pro-ammo", "5/12", 0),
        ("armor=12 permanent=9", "1/3", 0),
        ("weapon=mk3-grenade armor=5 distance=2", "33/50", 0),  # 2d10+3
        ("weapon=mk3-grenade armor=5 distance=3", "8/15", 0),  # 1d10+3
        ("weapon=mk3-grenade armor=5 distance=4.1", 0, 0),
    ],
)
def test_damage(keys, kill, stun):
    found = odds(f"{REVOLVER} {keys}")
    assert (found["kill"], found["stun"]) == (near(kill), near(stun))


def test_options_count():
    rules = TITLE.tables.resolve({"brikwars.dice.criticals": False})
    assert odds(f"{REVOLVER} armor=6", rules)["kill"] == 0


def test_it_agrees_with_a_preview():
    game = battle([fig(5, 5, "gyro rifle")], [fig(15, 5, "plate armor")])
    shown = facts(game, attack("A1", "gyro-rifle-auto-cumulative", "B1"))
    found = odds("weapon=gyro-rifle skill=1d6 armor=1d6+5 auto=yes cumulative=yes")
    assert (found["hit"], found["kill"]) == (near(shown["Hit"].chance), near(shown["Kill"].chance))


def test_names_and_dice_as_people_type_them():
    typed = odds("", weapon="Gyro Rifles", skill=" D6 + 1 ", Armor="1D6−1")
    assert typed == odds("weapon=gyro-rifle skill=1d6+1 armor=1d6-1")
    assert odds("weapon=revolver skill=1d6", armor=4) == odds(REVOLVER)


def test_every_weapon_has_odds():
    weapons = [key for key, gear in armory(RULES).items() if gear.parts or gear.use]
    assert len(weapons) > 60
    for weapon in weapons:
        assert odds(f"weapon={weapon} skill=1d6 armor=5 power=2")["hit"] > 0, weapon


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("weapon=revolvr", "Did you mean"),
        ("weapon=shield", "Try use="),
        ("weapon=iron-lance", "power=2"),
        ("skill=1d7", "skill: .* d7"),
        ("armor=lots", "armor: .* not a rating"),
        ("armor=13d6", "the most is 12"),
        ("auto=yes", "no Automatic Fire"),
        ("teklevel=2", "cannot use"),
        ("distance=1", "Only an explosion"),
        ("range=11", 'reaches 10"'),
        ("aim=1 opportunity=yes", "Aim counts only"),
        ("still=yes target-moved=3", "not still"),
        ("weapon=saber attackers=5", "At most 4"),
        ("weapon=saber hidden=yes", "in sight"),
        ("weapon=saber stun=yes", "cannot be made to stun"),
        ("attackers=31", "1 to 30"),
    ],
)
def test_bad_keys_name_the_cause(keys, cause):
    with pytest.raises(BadInput, match=cause):
        odds(f"{REVOLVER} {keys}")
