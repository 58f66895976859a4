"""The uses that `greedy` has for the effects of `marvels/`. Gains are in CP."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.brikwars.combat.targeting import SPOT
from wartable.games.brikwars.heuristic.counsels.powers import Idea
from wartable.games.brikwars.heuristic.outfits import is_unarmed
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.marvels.cargo import mass_moved
from wartable.games.brikwars.marvels.conjurings import FORMS, illusions, maker_of
from wartable.games.brikwars.marvels.creating import Created
from wartable.games.brikwars.marvels.drifting import is_lifted
from wartable.games.brikwars.marvels.masonry import MAN_HIGH
from wartable.games.brikwars.marvels.portals import mouths
from wartable.games.brikwars.organization.signals import DISPATCH
from wartable.games.brikwars.physics.falling import full_stories
from wartable.games.brikwars.pieces import RADIUS, mark_of
from wartable.games.brikwars.powers.composing import EFFECT, spell_in
from wartable.games.brikwars.powers.forecast import landings
from wartable.games.brikwars.powers.funding import DIE, Funds, casting_of, funds_for
from wartable.games.brikwars.powers.kinds import KINDS
from wartable.games.brikwars.powers.limits import covers
from wartable.games.brikwars.powers.pools import left_in, pools_of, sp_left
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.rating import Rating, spread
from wartable.tabletop import Point, ahead
from wartable.tabletop.measuring import rounded

_LEAST_GAIN = 0.1
_NEAR = 12
"""Inches within which an enemy is worth raising something against."""
_MEAN = (DIE + 1) / 2


class Scheme(NamedTuple):
    given: Answer
    """Of its parameters, all but the SP."""
    gain: float | Callable[[Casting], float]
    """If it lands."""


def schemes(outlook: Outlook, unit: str, *, early: bool = False) -> list[Idea]:
    """The best first. The `early` ones are for a unit that has yet to move."""
    battle, found = outlook.battle, list[Idea]()
    if not sp_left(battle, unit) or battle.carrier(unit):
        return found
    pools, me = pools_of(battle, unit), outlook.figures[unit]
    foe = next(iter(outlook.nearest(me)), None)
    for name, plan in (_EARLY if early else _LATE).items():
        sp = sum([left_in(battle, unit, it) for it in pools if covers(it, KINDS[name])])
        for given, gain in plan(outlook, me, foe) if sp and foe else ():
            spell = spell_in(battle, Spell(unit), {EFFECT: name, **given})
            found += _weighed(outlook, spell, gain)
    if early and foe is None and battle.lurking and any(covers(it, KINDS["sense"]) for it in pools):
        around = {EFFECT: "sense", "target": unit, "area": min(8, sp_left(battle, unit) - 1)}
        found += _weighed(outlook, spell_in(battle, Spell(unit), around), 1)
    return sorted([it for it in found if it.gain > _LEAST_GAIN], key=lambda idea: -idea.gain)


def _weighed(
    outlook: Outlook, spell: Spell, gain: float | Callable[[Casting], float]
) -> list[Idea]:
    battle = outlook.battle
    if not isinstance(funds := funds_for(battle, spell), Funds):
        return []
    spell = replace(spell, sp=funds.most)
    odds = landings(battle, casting_of(battle, spell, funds))
    return [
        Idea(sum([chance * (gain(way) if callable(gain) else gain) for chance, way in odds]), spell)
    ]


def _spot(at: Point, **more: Any) -> Answer:
    return {"target": SPOT, "at": list(rounded(at)), **more}


def _toward(outlook: Outlook, me: Figure, foe: Figure, inches: float) -> Point:
    heading = outlook.battle.bearing(me.name, foe.name)
    return outlook.battle.table.clamp(ahead(me.body.at, heading, inches), RADIUS)


def _shoots(figure: Figure) -> bool:
    return any(mode.delivery == "shot" for mode in figure.kind.modes)


def _nearest(outlook: Outlook, me: Figure, kind: str) -> list[str]:
    battle = outlook.battle
    objects = (name for name, thing in battle.things.items() if not thing.design)
    things = [name for name in objects if KINDS[kind].suits(battle, name)]
    return sorted(things, key=partial(battle.gap, me.name))[:3]


def _resurrect(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    """It comes back Unconscious and unarmed."""
    battle, kind = outlook.battle, KINDS["resurrect"]
    for corpse in _nearest(outlook, me, kind.name):
        was = battle.things[corpse].was
        if was and battle.team(was.army) == battle.team(outlook.seat):

            def gain(way: Casting, cp: int = was.cp) -> float:
                return 0.6 * cp * kind.worth(battle, way, str(way.spell.target))

            yield Scheme({"target": corpse}, gain)


def _animate(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    battle = outlook.battle
    for thing in _nearest(outlook, me, "animate"):
        if battle.gap(thing, foe.name) < _NEAR and not battle.things[thing].item:
            design = {"skill": 2, "power": 2, "armor": 0, "duration": 1}
            yield Scheme({"target": thing, **design}, lambda way: 0.25 * min(way.bought[0] - 4, 5))


def _hoist(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    """Straight up, to fall when it is let go."""
    battle, armor = outlook.battle, foe.kind.armor or Rating()
    if foe.name not in battle.units or is_lifted(battle, foe.name) or foe.kind.flies:
        return
    mass = mass_moved(battle, foe.name)

    def gain(way: Casting) -> float:
        heights = spread(Rating((DIE,) * way.bought[0]))
        dies = sum(
            [it for total, _, it in heights if mass * full_stories(total // mass) > armor.points]
        )
        return foe.worth * (dies + 0.1 * (not _shoots(foe)))

    if battle.land.ceiling(foe.body.at, foe.body.z) is None:
        yield Scheme({"target": foe.name, "pitch": "up", "heading": 0}, gain)


def _arm(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    battle = outlook.battle
    for friend in outlook.friends:
        if (
            friend.name in battle.units
            and battle.handy(friend.name)
            and battle.touching(me.name, friend.name)
        ):
            if is_unarmed(friend.kind) and battle.gap(friend.name, foe.name) < _NEAR:
                yield Scheme({"target": friend.name, "gear": "saber", "duration": 1}, 1)
            elif not friend.kind.body_armor:
                gain = 0.3 * outlook.danger(friend) * friend.worth
                yield Scheme({"target": friend.name, "gear": "plate-armor", "duration": 1}, gain)


def _sheltered(outlook: Outlook, me: Figure, share: float) -> float:
    """What cover is worth to one who has not conjured any."""
    battle = outlook.battle
    conjured = any(maker_of(battle, it) == me.name for it in illusions(battle, *FORMS))
    return 0 if conjured else share * outlook.danger(me) * me.worth


def _wall(outlook: Outlook, me: Figure, foe: Figure, **more: Any) -> Iterator[Scheme]:
    if not outlook.shots(me.name):
        heading = round(outlook.battle.bearing(me.name, foe.name)) % 360
        at = _toward(outlook, me, foe, 1.2)
        yield Scheme(
            _spot(at, courses=MAN_HIGH, heading=heading, **more), _sheltered(outlook, me, 0.3)
        )


def _conceal(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    yield Scheme(_spot(me.body.at, area=1, duration=1), _sheltered(outlook, me, 0.5))


def _phantom(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    battle = outlook.battle
    if foe.kind.living and not any(
        maker_of(battle, it) == me.name for it in illusions(battle, "unit")
    ):
        at = _toward(outlook, me, foe, battle.gap(me.name, foe.name) - 0.2)
        yield Scheme(_spot(at, like=me.name, area=1), 0.15 * foe.worth)


def _dispel(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    battle = outlook.battle
    for anchor in illusions(battle):
        if battle.team(battle.things[anchor].seat) != battle.team(outlook.seat):
            yield Scheme(_spot(battle.place(anchor)), 1)


def _disarm(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    gear = outlook.battle.units[foe.name].gear if foe.name in outlook.battle.units else ()
    for item in [it for it in gear if mark_of(it, Created.name)]:
        yield Scheme({"target": foe.name, "what": item.id}, 0.1 * foe.worth)


def _call(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    """Word for a squad that has lost contact."""
    battle = outlook.battle
    for friend in [it.name for it in outlook.friends if it is not me and battle.conscious(it.name)]:
        if mark_of(battle.units[friend], "disoriented") and not battle.noted(DISPATCH, friend):
            yield Scheme({"target": friend}, 0.5)


def _pounce(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    """One who fights hand to hand appears beside an enemy that it could not walk to."""
    battle, gap = outlook.battle, outlook.battle.gap(me.name, foe.name)
    if not _shoots(me) and not is_unarmed(me.kind) and gap > 1 + battle.move_left(me.name):
        to = list(rounded(_toward(outlook, me, foe, gap - 0.2)))
        yield Scheme({"target": me.name, "to": to}, 0.4 * foe.worth)


def _gate(outlook: Outlook, me: Figure, foe: Figure) -> Iterator[Scheme]:
    """For a company that is far from the fight."""
    battle = outlook.battle
    company = [it for it in outlook.friends if battle.gap(me.name, it.name) < 4]
    far = min(battle.gap(me.name, foe.name) - _NEAR, (sp_left(battle, me.name) - 5) * _MEAN)
    if len(company) > 2 and far > 8 and not any(mouths(battle)):
        to = list(rounded(_toward(outlook, me, foe, far)))
        yield Scheme(
            _spot(me.body.at, to=to, area=1, duration=1),
            lambda way: 0.4 * min(way.bought[0], len(company)),
        )


Plan = Callable[[Outlook, Figure, Figure], Iterator[Scheme]]

_EARLY: dict[str, Plan] = {
    "resurrect": _resurrect,
    "teleport": _pounce,
    "portal": _gate,
    "message": _call,
}
_LATE: dict[str, Plan] = {
    "resurrect": _resurrect,
    "animate": _animate,
    "move-object": _hoist,
    "create": _arm,
    "create-blox": partial(_wall, duration=1),
    "uncreate": _disarm,
    "illusion": _phantom,
    "phantom-walls": partial(_wall, length=3, area=1),
    "concealment": _conceal,
    "dispel": _dispel,
}
