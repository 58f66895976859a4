"""A Stone's 3d10, against everyone's Armor at once (§ 9.8.1)."""

from collections.abc import Iterator
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Cue, Fact, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.combat.chances import Outcome
from wartable.games.brikwars.combat.damage import ArmorRoll, armor_facing, beats
from wartable.games.brikwars.combat.skill import critical, lucky_spread
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.physics.shoving import Shove, is_loose
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.rating import Rating, rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part, Wound
from wartable.tabletop import in_arc

RULE = "brikwars.civ-pantus.stone-shove"

_BEHIND = 120
"""The degrees, about the way that a piece is pushed, in which something backs it."""


class Press(Struct, frozen=True):
    """A Stone bearing on its target. `obstacle` is what backs that, if anything does."""

    stone: str
    target: str
    heading: float
    obstacle: str = ""
    pinned: bool = False
    """The target has nowhere to go."""


def backing(battle: Battle, piece: str, heading: float) -> str:
    """What would keep a piece from being pushed that way; empty if nothing would."""
    body, found = battle.body(piece), []
    for name in battle.near(piece, TOUCH):
        other = battle.body(name)
        stands = name in battle.units or other.solid
        level = other.top > body.z + SLACK and other.z < body.top
        if stands and level and not battle.carrier(name) and not (other.solid and other.solid.ramp):
            face = nearest_in(other.solid, body.at) if other.solid else other.at
            if face != body.at and in_arc(body.at, heading, _BEHIND, face):
                found.append(name)
    return min(found, key=lambda name: battle.gap(piece, name), default="")


def press(battle: Battle, stone: str, target: str) -> Press:
    heading = battle.bearing(stone, target)
    obstacle = "" if target in battle.terrain else backing(battle, target, heading)
    obstacle = "" if obstacle == stone else obstacle
    return Press(stone, target, heading, obstacle, bool(obstacle) or not _gives(battle, target))


def _gives(battle: Battle, piece: str) -> bool:
    return is_loose(battle, piece) and not battle.profile(piece).sticky


def _damage(battle: Battle) -> Rating:
    return rating(battle.rules.civ_pantus.stone_shove.damage)


def _harm(battle: Battle, it: Press, piece: str) -> Harm:
    parts, seat = (Part(_damage(battle)),), battle.roller(it.stone)
    return Harm(piece, parts, "The Stone", RULE, seat, at=battle.place(it.stone))


def _armors(battle: Battle, it: Press) -> dict[str, Rating]:
    """In the order in which they lose a tie. An obstacle that cannot be damaged never does."""
    hard = [it.obstacle] if it.obstacle and battle.profile(it.obstacle).armor else []
    return {
        piece: armor_facing(battle, _harm(battle, it, piece))
        for piece in (it.target, *hard, it.stone)
    }


class Heave(Roll[Battle], frozen=True):
    """The damage, and then each Armor. `rolls` are those so far."""

    press: Press
    rolls: tuple[Rolled, ...] = ()

    def throw(self, battle: Battle) -> Throw | None:
        it = self.press
        if not all(map(battle.has, filter(None, (it.stone, it.target, it.obstacle)))):
            return None
        if not self.rolls:
            return Throw(battle.roller(it.stone), "Damage Roll", RULE, _damage(battle).dice)
        piece, armor = [*_armors(battle, it).items()][len(self.rolls) - 1]
        return Throw(battle.roller(piece), "Armor Roll", RULE, armor.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        it, damage, armors = self.press, _damage(battle), _armors(battle, self.press)
        if len(self.rolls) < len(armors):
            return (replace(self, rolls=(*self.rolls, faces)),)
        force, *rest = (*self.rolls, faces)
        shown = dict(zip(armors, rest, strict=True))
        totals = {piece: armors[piece].total(shown[piece]) for piece in armors}
        loser = min(totals, key=totals.__getitem__)
        holds = totals[loser] > damage.total(force)
        if battle.listener:
            rolls = "; ".join(
                f"{battle.label(p)} {wording.rolled(armors[p], shown[p])}" for p in armors
            )
            verdict = "Nothing gives." if holds else f"{battle.label(loser)} gives way!"
            text = (
                f"The Stone bears down: {wording.rolled(damage, force)}. Armor: {rolls}. {verdict}"
            )
            cue = Cue("pulse", loser, style="shove", text="Grrrind" if holds else "Scrunch!")
            battle.log(
                RULE, text, battle.roller(it.stone), dice=damage.shown(force, "plain"), cue=cue
            )
        return () if holds else self._give_way(battle, loser, force, shown[loser])

    def _give_way(self, battle: Battle, loser: str, force: Rolled, faces: Rolled) -> Steps:
        it, damage = self.press, _damage(battle)
        if loser == it.stone:
            return (Destroy(loser),)
        if loser == it.target:
            free = not it.pinned
        else:
            free = _gives(battle, loser) and not backing(battle, loser, it.heading)
        if free:
            return (Shove(loser, it.heading, battle.rules.civ_pantus.stone_shove.push, RULE),)
        if battle.profile(loser).armor is None:
            return ()
        total, luck = damage.total(force), critical(battle.rules, damage.dice, force)
        wound = Wound(_harm(battle, it, loser), (force,), total, luck, 0, "unharmed")
        return ArmorRoll(wound, total, 0, ()).rolled(battle, faces)


def _at_least(dice: Rating, total: int) -> float:
    return sum([chance for rolled, _, chance in spread(dice) if rolled >= total])


def _lowest(armors: dict[str, Rating], piece: str, total: int) -> float:
    """The chance that a roll of this total by one of them is the one that loses."""
    place = [*armors].index(piece)
    others = [(n < place, armor) for n, armor in enumerate(armors.values()) if n != place]
    return prod([_at_least(armor, total + sooner) for sooner, armor in others])


def losses(battle: Battle, it: Press) -> dict[str, float]:
    """The chance that each gives way."""
    armors, damage = _armors(battle, it), _damage(battle)
    return {
        piece: sum(
            p * _lowest(armors, piece, n) * _at_least(damage, n) for n, _, p in spread(armor)
        )
        for piece, armor in armors.items()
    }


def crushing(battle: Battle, it: Press) -> Outcome:
    """For the target. A machine would be penetrated instead."""
    rules, target = battle.rules, battle.profile(it.target)
    if not it.pinned or target.armor is None or target.machine:
        return Outcome()
    armors, blows = _armors(battle, it), lucky_spread(rules, _damage(battle))
    return Outcome(
        sum(
            chance
            * _lowest(armors, it.target, total)
            * sum(p for n, hot, p in blows if n >= total and beats(n, hot, total, luck))
            for total, luck, chance in lucky_spread(rules, armors[it.target], target.fails)
        )
    )


def press_facts(battle: Battle, it: Press) -> Iterator[Fact]:
    push = wording.inches(battle.rules.civ_pantus.stone_shove.push)
    yield Fact("Force", f"{_damage(battle)}, against the lowest Armor Roll", RULE)
    for piece, chance in losses(battle, it).items():
        odds = wording.percent(chance)
        if piece == it.stone:
            yield Fact("The Stone crumbles", odds, RULE, warning=chance > 0)
        elif piece == it.obstacle:
            yield Fact(f"{battle.label(piece)} gives way", odds, RULE)
        else:
            yield Fact("Takes it as damage" if it.pinned else f"Pushed {push}", odds, RULE)
    if it.obstacle:
        yield Fact("Pinned against", battle.label(it.obstacle), RULE)
