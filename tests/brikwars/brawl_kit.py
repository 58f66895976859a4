"""Minifigs at arm's length. Blue faces away, so that nobody draws Opportunity Fire."""

from tests.brikwars.kit import EAST, alter, battle, fig, play, rolls, unit
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of

HOLD, STRIKE = {"action": "hold"}, {"action": "strike"}


class Brawn(Trait):
    """Stands in for the troops and the potions that change these figures."""

    name = "test-brawn"
    rule = "brikwars.close.power"
    rank = -1

    def adjust(self, profile):
        mark = mark_of(profile, self.name)
        profile.power, profile.close_bonus = int(mark.amount), mark.turns
        profile.mass = 1 + sum(each.amount for each in profile.marks if each.trait == Bulk.name)


class Bulk(Trait):
    name = "test-bulk"
    rule = "brikwars.object.mass"


def brawny(game, name, power=1, bonus=0, mass=1):
    marks = Mark(Brawn.name, amount=power, turns=bonus), Mark(Bulk.name, amount=mass - 1)
    return alter(game, name, marks=(*unit(game, name).marks, *marks))


def duel(red=(), blue=(), gap=0.4, **more):
    """A1 at (10, 10) and B1 east of it. B2 is far off, so that the battle outlasts B1."""
    foes = [fig(11 + gap, 10, *blue, facing=EAST), fig(47, 35, facing=EAST)]
    return battle([fig(10, 10, *red), fig(1, 35, facing=180)], foes, **more)


def strike(weapon):
    return {"action": "strike", "weapon": weapon}


def weapons(game):
    """Those on offer for a blow out of turn."""
    return [each["weapon"] for each in game.decision.answers() if each["action"] == "strike"]


def kinds(game, name):
    return [item.kind for item in unit(game, name).gear]


def labels(game):
    return [label for label, _ in rolls(game)]


def figures(game, name, key):
    """The hands, reach, UR and damage of a unit's attack."""
    (mode,) = game.battlefield.profile(name).salvos[key].modes
    return mode.hands, mode.reach, mode.ur, " ".join(str(part.rating) for part in mode.parts)


def unanswered(game, *answers):
    """Play, declining every counterattack."""
    for answer in answers:
        play(game, answer)
        while not game.over and game.decision.topic == "counterattack":
            play(game, HOLD)
    return game
