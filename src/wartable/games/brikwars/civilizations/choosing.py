"""An army's choice of civilization, and what that lets it buy (§ 9)."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import cast

from wartable.engine.names import fold
from wartable.forces import Force, Problem, SpecField
from wartable.forces.force import Spec
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.heritage import COLORS, CUSTOM, GENERIC, Color, Heritage
from wartable.games.brikwars.civilizations.peoples import PEOPLES, TEKLEVEL
from wartable.games.brikwars.civilizations.uniforms import uniform
from wartable.games.brikwars.civilizations.way import CIVILIZATION, all_ways, reserved, ways_in
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

RULE, OWN = "brikwars.campaign.civ-choice", "brikwars.campaign.civ-custom"
_NAME, _COLOR = "civilization-name", "color"


class Choosing(Trait):
    name = "civilization"
    rule = RULE
    rank = -20

    def army_settings(self, rules: Rules) -> Iterator[SpecField]:
        choices, hint = (GENERIC, *PEOPLES, CUSTOM), "Each has troops, gear and rules of its own"
        blurbs = [people.blurb for people in PEOPLES.values()]
        meanings = (hint, *blurbs, "Borrows from any of them, if your opponents agree")
        words = CIVILIZATION, "Civilization", RULE
        yield SpecField(*words, "choice", GENERIC, choices=choices, hint=hint, meanings=meanings)
        own = CIVILIZATION, CUSTOM
        yield SpecField(_NAME, "Its name", OWN, "text", "", needs=own)
        yield SpecField(_COLOR, "Its color", OWN, "choice", "purple", choices=COLORS, needs=own)
        for key, people in PEOPLES.items():
            for way in all_ways().values():
                if way.civilization == key:
                    words, group = (way.name, way.label, way.rule), f"From {people.name}"
                    yield SpecField(*words, "switch", False, group=group, hint=way.blurb, needs=own)

    def judge_army(self, roster: Roster) -> Iterator[Problem]:
        people = PEOPLES.get(str(roster.settings[CIVILIZATION]))
        if people and roster.tl != TEKLEVEL:
            advice = f"Make the army TL {TEKLEVEL}, or its civilization custom"
            yield Problem(RULE, f"{people.name} is of TL {TEKLEVEL}. {advice}.")
        barred = reserved(roster.settings)
        for member in roster.members():
            for way in dict.fromkeys(barred[it] for it in goods_of(member.entry) if it in barred):
                owner = PEOPLES[way.civilization].name
                message = (
                    f"{member.entry.title}: only {owner} has {way.label}."
                    f" Take it out, or make the army's civilization {owner}."
                )
                yield Problem(RULE, message, member.place)
        for way in ways_in(roster.settings):
            yield from way.judge(roster)

    def completes(self, rng: Random, rules: Rules, force: Force) -> Force:
        for way in ways_in(force.spec):
            force = way.conforms(rng, rules, force)
        return force

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        if roster.settings[CIVILIZATION] == GENERIC:
            return
        heritage = battle.heritages[seat] = heritage_of(roster.settings, battle.heritages, seat)
        for name, unit in list(battle.units.items()):
            for mark in heritage.marks if unit.army == seat else ():
                battle.mark(name, mark)
        for way in ways_in(roster.settings):
            if way.theme:
                battle.bring_in(way.theme)
            way.adopted(battle, seat, roster)


def heritage_of(settings: Spec, others: dict[int, Heritage], seat: int) -> Heritage:
    """If an earlier seat has its color, it takes the last that is free."""
    key = str(settings[CIVILIZATION])
    if people := PEOPLES.get(key):
        name, color = people.name, people.color
    else:
        name = str(settings[_NAME]).strip() or "A custom civilization"
        color = cast(Color, settings[_COLOR])
    taken = {other.color for place, other in others.items() if place != seat}
    color = next(each for each in (color, *reversed(COLORS)) if each not in taken)
    ways = ways_in(settings)
    marks = uniform(key, color), *(Mark(way.name) for way in ways if way.inborn)
    return Heritage(key, name, color, tuple([way.name for way in ways]), marks)


def army_name(spec: Spec) -> str:
    """For an army that wears its civilization's color, and so cannot be its seat's Red Patrol."""
    given = {fold(key): str(value).strip() for key, value in spec.items()}
    key = fold(given.get(fold(CIVILIZATION), GENERIC))
    if key == CUSTOM:
        return given.get(fold(_NAME)) or "Custom army"
    return PEOPLES[key].name if key in PEOPLES else ""


def goods_of(entry: Entry) -> Iterable[str]:
    """Its type and its gear, as `Way.sells` would name them."""
    bought = entry.bought
    if isinstance(bought, Build):
        return (entry.kind.noun if entry.kind else "", *(item.kind for item in bought.gear))
    return (bought.line.key, *(each.gear.key for each in bought.bought))
