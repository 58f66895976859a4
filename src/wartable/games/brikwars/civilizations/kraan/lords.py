"""Dark Lords (Table 9.6)."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable.forces import Force, Problem
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.kirsiti import sabers
from wartable.games.brikwars.civilizations.kirsiti.defense import CONTEMPT, SCORNFUL
from wartable.games.brikwars.civilizations.kirsiti.farce import FIXED_RULES, Adept
from wartable.games.brikwars.civilizations.kirsiti.gifts import KnightsGift, uses_sp
from wartable.games.brikwars.civilizations.kraan.lightning import Lightning
from wartable.games.brikwars.civilizations.kraan.thralls import Master
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.civ-kraan.dark-lord"
SEVERAL = "brikwars.civ-kraan.several-lords"
DARK_LORD = "dark-lord"


class Contempt(Specialty):
    """`kirsiti/defense.py` asks for it."""

    name = SCORNFUL
    rule = CONTEMPT
    label = "Contempt"
    blurb = "Absorbs an attack if its defense is twice the attacker's margin"


class DarkGift(KnightsGift):
    name = "dark-jeteye-aspect"
    rule = "brikwars.civ-kraan.dark-side"
    label = "The Dark Side"
    aspect = "Dark JetEye"
    schools = "harm", "protection", "skill", "move-object", "influence"
    code = ""


def dark_side(rules: Rules) -> tuple[str, ...]:
    powers = (DarkGift.name,) if uses_sp(rules) else (*FIXED_RULES, Contempt.name, Lightning.name)
    return Adept.name, Master.name, *powers


class DarkLords(Way):
    name = "kraan-dark-lords"
    rule = RULE
    rank = 6
    civilization = "kraan"
    label = "Dark Lords"
    blurb = "The Farce with no scruples, and lightning"
    sells = (DARK_LORD,)
    theme = sabers.THEME

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        row = rules.civ_kraan.dark_lord
        yield from_row(
            DARK_LORD,
            "Dark Lord",
            RULE,
            row,
            group="Kraan",
            blurb="A Knight with no code, who comes with a LightSaber",
            aliases=("kraan lord", "kraan dark lord"),
            traits=dark_side(rules),
            die_cp=row.die_cp,
        )

    def waives_ratio(self, roster: Roster, line: TroopType) -> bool:
        """`judge` says how many there may be."""
        return line.key == DARK_LORD

    def judge(self, roster: Roster) -> Iterator[Problem]:
        lords = [
            (line.skill.points, member.place)
            for member in roster.members()
            if (line := member.entry.line) and line.key == DARK_LORD
            for _ in range(min(member.number, 2))
        ]
        lords.sort(reverse=True)
        edge = rating(roster.rules.civ_kraan.several_lords)
        if len(lords) > 1 and lords[0][0] - lords[1][0] < edge.points:
            fault = f"Dark Lords serve together only under one with {edge} more Skill than the rest"
            yield Problem(SEVERAL, f"{fault}: keep one, or raise its `skill`.", lords[1][1])

    def conforms(self, rng: Random, rules: Rules, force: Force) -> Force:
        lords = [it for it in force.units if it.type.replace(" ", "-") == DARK_LORD]
        others = [it for it in force.units if it not in lords]
        return replace(force, units=(*others, *[replace(it, count=1) for it in lords[:1]]))
