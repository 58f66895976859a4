"""Attacks that explode, and their odds (`brikwars.blast.source`)."""

from collections.abc import Iterable, Iterator
from math import prod

from msgspec.structs import replace

from wartable.engine import Fact, Steps
from wartable.engine.names import series
from wartable.games.brikwars.combat.attack import Pool, after_group, damage_of
from wartable.games.brikwars.combat.chances import Outcome, harm_outcome
from wartable.games.brikwars.combat.damage import felt
from wartable.games.brikwars.combat.origins import origin, roof_over
from wartable.games.brikwars.hazards.blast import Bang, described_bands, lessened, sweep
from wartable.games.brikwars.hazards.falloff import (
    COVER,
    FALLOFF,
    SOURCE,
    Plan,
    Victim,
    blast_at,
    explosive,
    plan,
)
from wartable.games.brikwars.hazards.volatile import VOLATILE, volatile
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import percent


def landing(battle: Battle, strike: Strike) -> Target:
    """What bursts does so on the first cover in its way (`brikwars.cover.hidden`)."""
    lobbed = strike.mode.arcs and strike.mode.post
    if lobbed and (roof := roof_over(battle, battle.body(strike.target))):
        return roof
    return next(filter(battle.has, strike.layers), strike.target)


def strike_plan(battle: Battle, strike: Strike, only: str = "") -> Plan | None:
    """The explosion of a strike that has been `prepared`, should it hit."""
    if not explosive(strike.mode.parts) or not explosive(parts := damage_of(battle, strike)):
        return None
    there = battle.has(strike.attacker)
    by = battle.body(origin(battle, strike.attacker, strike.mode)) if there else None
    source = f"The {strike.mode.gear.name}" + ("'s shot" if strike.mode.gear.use == "shot" else "")
    struck = landing(battle, strike)
    floor = battle.terrain.get(struck) if isinstance(struck, str) else None
    if by and floor and floor.role == "floor" and strike.mode.arcs and strike.mode.post:
        by = replace(by, z=floor.height, top=floor.height + 1)  # A shell comes down on a roof.
    blast = blast_at(battle, struck, parts, strike.seat, source, by)
    spot = strike.spot if blast.struck == strike.target else None
    return plan(battle, replace(blast, attack=True, spot=spot), only)


def fate(battle: Battle, planned: Plan, piece: str) -> Outcome:
    """What a blast's own dice do to a piece, counting the chance that its cover gives way."""
    victims = {victim.piece: victim for victim in planned.victims}
    if piece not in victims:
        return Outcome()
    must_break, waiting = set[str](), [victims[piece]]
    seen = {piece}
    while waiting:
        for shield in waiting.pop().cover:
            if not shield.knocked:
                must_break.add(shield.piece)
            if shield.piece not in seen:
                seen.add(shield.piece)
                waiting.append(victims[shield.piece])
    through = prod([_fate(battle, planned, victims[name]).destroyed for name in sorted(must_break)])
    return _fate(battle, planned, victims[piece]).scaled(through)


def _fate(battle: Battle, planned: Plan, victim: Victim) -> Outcome:
    """Once the blast has reached it."""
    total = Outcome()
    if harm := felt(battle, planned.harm(victim)):
        for armor, _, chance in spread(victim.absorbed):
            total = total.plus(harm_outcome(battle, lessened(harm, armor)).scaled(chance))
    return total


def caught(
    battle: Battle, seat: int, where: str, rule: str, fates: Iterable[tuple[str, Outcome]]
) -> Iterator[Fact]:
    """Preview lines for the bystanders, each with its chance of dying if the attack hits."""
    sides: dict[bool, list[str]] = {True: [], False: []}
    for piece, outcome in fates:
        unit = battle.units[piece]
        friend = battle.team(unit.seat) == battle.team(seat)
        sides[friend].append(f"{unit.name} ({percent(outcome.destroyed)} to die)")
    for friend, names in sides.items():
        if names:
            label = f"{'Friends' if friend else 'Others'} in the {where}"
            yield Fact(label, series(names), rule, warning=friend)


def blast_facts(battle: Battle, planned: Plan, but: Target = "") -> Iterator[Fact]:
    """`but` has a line of its own."""
    yield Fact("Blast", described_bands(planned), FALLOFF)
    names = [each.piece for each in planned.victims if each.piece != but]
    fates = [(name, fate(battle, planned, name)) for name in names if name in battle.units]
    at_risk = [each for each in fates if each[1] != Outcome()]
    yield from caught(battle, planned.blast.seat, "blast", SOURCE, at_risk)
    if live := [battle.label(name) for name in names if volatile(battle, name)]:
        yield Fact("May set off", series(live), VOLATILE, warning=True)


class Bursting(Trait):
    """Its rank is low so that the `usual` steps that it replaces are only the damage."""

    name = "bursting"
    rule = SOURCE
    universal = True
    rank = -10

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        planned = strike_plan(battle, strike)
        if planned is None:
            return usual
        struck = planned.blast.struck
        if strike.pooled and struck == strike.target and battle.profile(struck).armor:
            share = Pool(planned.harm(planned.victims[0]))
            return (Bang(planned), share, *after_group(strike, sweep(planned, but=struck)))
        return (Bang(planned), *after_group(strike, sweep(planned)))

    def splash(self, battle: Battle, strike: Strike, piece: str) -> Outcome | None:
        if not explosive(strike.mode.parts) or landing(battle, strike) == piece:
            return None
        planned = strike_plan(battle, strike, piece)
        return fate(battle, planned, piece) if planned else None

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if planned := strike_plan(battle, strike):
            if (struck := landing(battle, strike)) != strike.target:
                yield Fact("Bursts on", battle.label(struck), COVER, warning=True)
            yield from blast_facts(battle, planned, but=strike.target)
            if battle.rules.ranged.near_miss and not strike.missed_by:
                text = "explodes where your opponent says; the odds take it to land far off"
                yield Fact("A miss", text, "brikwars.ranged.miss-chooser")


class Concussion(Trait):
    """A cannonball's blast lights nothing."""

    name = "concussion"
    rule = "brikwars.blast.ignition"
    gear = ("cannonball",)

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        parts = [replace(it, kind="concussion") if it.kind == "blast" else it for it in mode.parts]
        return replace(mode, parts=tuple(parts))
