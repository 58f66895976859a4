"""What craft, parts and damage are worth, in hit points."""

from collections.abc import Iterable
from functools import lru_cache

from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat.damage import explosive, points
from wartable.games.brikspace.craft import ENGINES, Craft, Part
from wartable.games.brikspace.forecast.attacks import Harm, forecast_detonation
from wartable.games.brikspace.interiors.deck import Deck
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.weapons import armory

_TURNS = 4
"""How many more times a weapon is expected to fire."""
_ABILITY = 1.0
_SPECIAL = 0.2
"""The damage that a turn of an EMP or a Derpcannon is as good as."""
_POD = 4.0
_CAPTURE = 1 / 3
"""An unopposed party's chance to roll a 6 before a 1 or a 2."""
_LEAST_HELP = 0.1
"""What one more squad adds to that chance on a deck: even a lost fight empties consoles."""
_SELF_REGARD = 1.4
"""Harm to a friend outweighs the same harm to an enemy, so that even trades are declined."""


@lru_cache(maxsize=4096)
def mean_damage(dice: Dice, armor: int, most: int) -> float:
    return sum(chance * min(most, points(total, armor)) for total, chance in dice.chances())


def part_worth(battle: Battle, ship: Craft, number: int) -> float:
    part = ship.parts[number]
    held = battle.aboard(ship.id) if part.name == "landing-bay" else []
    return _fitted(battle.rules, ship, part) + sum(worth(battle.rules, each) for each in held)


def _fitted(rules: Rules, ship: Craft, part: Part) -> float:
    if not part.hit_points:
        return 0.0
    weapon = armory(rules).get(part.name)
    if weapon is None:
        return _ABILITY
    if not weapon.harms:
        return _SPECIAL * _TURNS
    yardstick = rules.classes["cruiser"]
    hit = weapon.accuracy.at_least(yardstick.silhouette) if weapon.kind == "gun" else 0.5
    shots = _TURNS if part.ammo is None else min(_TURNS, part.ammo)
    damage = mean_damage(weapon.damage_from(ship), yardstick.armor, yardstick.hit_points)
    return shots * hit * damage


def worth(rules: Rules, craft: Craft) -> float:
    if craft.kind == "ship":
        return craft.hit_points + sum([_fitted(rules, craft, part) for part in craft.parts])
    if craft.kind == "torpedo":
        yardstick = rules.classes["cruiser"]
        return mean_damage(armory(rules)[craft.type].damage, yardstick.armor, yardstick.hit_points)
    return _POD if craft.kind == "pod" else 0.0


def per_point(rules: Rules, craft: Craft) -> float:
    """It rises as a ship weakens, since its weapons last to the end. That concentrates fire."""
    return worth(rules, craft) / max(1, craft.hit_points)


def gain(battle: Battle, seat: int, harms: Iterable[Harm], *, chain: bool = True) -> float:
    """What these harms do for a seat, with the first explosions that they may set off."""
    total = 0.0
    for harm in harms:
        target = battle.craft[harm.target]
        if harm.component is None:
            lost = harm.mean * per_point(battle.rules, target)
        elif harm.component == ENGINES:
            lost = harm.destroyed * _ABILITY
        else:
            lost = harm.destroyed * part_worth(battle, target, harm.component)
        friend = target.side == battle.sides[seat]
        total += lost * (-_SELF_REGARD if friend else 1 - 2 * capture_chance(battle, seat, target))
        if chain and explosive(battle, target):
            blast = forecast_detonation(battle, target.id)
            total += harm.destroyed * gain(battle, seat, blast, chain=False)
    return total


def boarding_gain(battle: Battle, seat: int, ship: Craft) -> float:
    """Of one more party aboard an enemy ship. Any defender rules out a capture."""
    if deck := battle.deck(ship.id):
        size = battle.rules.interior.squads
        more = _storming_chance(deck, seat, size) - _storming_chance(deck, seat)
        return 2 * worth(battle.rules, ship) * max(more, _LEAST_HELP)
    prize, defenders = worth(battle.rules, ship), _defenders(battle, ship)
    sabotage = min(2.0, prize - ship.hit_points) / (1 + defenders) ** 2
    capture = 0 if defenders else 2 * _CAPTURE * prize
    return sabotage + capture * (1 - capture_chance(battle, seat, ship))


def capture_chance(battle: Battle, seat: int, ship: Craft) -> float:
    """That the parties already aboard take the ship for this seat's side."""
    if battle.decks and ship.kind == "ship" and (deck := battle.deck(ship.id)):
        return _storming_chance(deck, seat)
    if not ship.parties or ship.kind != "ship":
        return 0.0
    boarders = [each for each in ship.parties if battle.sides[each.owner] == battle.sides[seat]]
    if any(each.capturing for each in boarders):
        return 1.0
    return 0.0 if _defenders(battle, ship) else 1 - (1 - _CAPTURE) ** len(boarders)


def _storming_chance(deck: Deck, seat: int, more: int = 0) -> float:
    """In a firefight, strength goes with the square of numbers."""
    friends = [deck.teams[each] == deck.teams[seat] for each in deck.seats()]
    ours, theirs = sum(friends) + more, len(friends) - sum(friends)
    return ours**2 / (ours**2 + theirs**2) if ours else 0.0


def _defenders(battle: Battle, ship: Craft) -> int:
    return sum(battle.sides[party.owner] == ship.side for party in ship.parties)
