"""What `greedy` makes of the marvels."""

from random import Random

import pytest

from tests.brikwars.army_kit import kill
from tests.brikwars.kit import END, fig, order, play
from tests.brikwars.magic import cast, duel, mage, pool
from wartable.bots import choose

GUN = "gyro-rifle"


def choice(game):
    return choose("greedy", game, game.decision.seat, Random(0))


def adept(ability, sp, *gear, whom="others"):
    return fig(10, 10, pool("single ability", sp, **{ability: whom}), *gear)


def first_effect(game):
    """That which it casts in this turn, if any."""
    while (answer := choice(game)) != END and "effect" not in answer:
        game.answer(answer)
    return answer.get("effect")


@pytest.mark.parametrize(
    ("caster", "foe", "effects"),
    [
        (adept("teleport", 7, "katana", whom="self"), 24, {"teleport"}),
        (adept("move-object", 9), 16, {"move-object"}),
        (adept("influence", 7), 16, {"influence"}),
        (adept("illusion", 5), 16, {"illusion", "concealment"}),
        (adept("create", 2, whom="self"), 16, {"create"}),
        (adept("create-blox", 9), 20, {"create-blox"}),
        (adept("animate", 12), 16, {"animate"}),
    ],
)
def test_it_uses_the_one_ability_that_it_has(caster, foe, effects):
    crate = [{"kind": "crate", "at": [13, 12]}]
    game = duel([caster], [fig(foe, 10, GUN, facing=0)], objects=crate, dice=None)
    assert first_effect(game) in effects


def test_it_raises_a_comrade_but_not_an_enemy():
    for corpse, effect in (("A2", "resurrect"), ("B2", None)):
        game = duel([adept("resurrect", 4), fig(11.2, 10)], [fig(47, 35), fig(10, 11.2)], dice=None)
        assert choice(kill(game, corpse)).get("effect") == effect


def test_it_opens_a_portal_for_a_company_and_takes_one_that_saves_a_march():
    red = [adept("portal", 12), fig(10, 12, "katana"), fig(8, 10, "katana")]
    assert choice(duel(red)).get("effect") == "portal"
    game = duel(red, dice=(6, 6, 6, 6, 3))
    play(game, cast("A1", "portal", (10, 10), 12, to=[30, 20], area=1, duration=1))
    assert choice(game)["do"] == "cross-portal"


def test_it_turns_an_influenced_enemy_on_its_friend_and_resists_when_it_can():
    game = duel([mage(10, 10, 9)], [fig(11.2, 10, GUN), fig(16, 10, GUN)])
    command = choice(play(game, cast("A1", "influence", "B1", 9)))
    assert (command["do"], command["target"]) == ("attack", "B2")
    game = play(duel([mage(10, 10, 4)], [mage(11.2, 10, 5)]), cast("A1", "influence", "B1", 4))
    assert (choice(game)["effect"], choice(game)["sp"]) == ("resist", 2)


def test_its_phantom_attacks():
    game = duel([mage(10, 10, 3, GUN)], [fig(17, 10, GUN)], dice=(4, 4, 4))
    play(game, cast("A1", "illusion", (14, 10), 3, area=1))
    assert choice(game) == order("A2", "haunt", target="B1")
