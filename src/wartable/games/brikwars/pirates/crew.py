"""The types of Table 8.9, as the chapter has them (`brikwars.pirate.chart-erratum`)."""

from collections.abc import Iterator
from typing import Any

from wartable.engine import Refusal
from wartable.games.brikwars.folk.people import HANDLESS
from wartable.games.brikwars.hiding.targeting import Targeting
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.rows import TroopRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.medikal import MedikalTraining
from wartable.games.brikwars.troop_types import TroopType, from_row

FORCE, ABOARD = "brikwars.pirate.force", "brikwars.pirate.aboard"
ROVING = "roving"
"""The Note, on the number of a seat and until play begins, that it is away from its base."""

PIRATE = "pirate"
"""The trait of every type here, and the theme of a battle that has one."""
CAPTAIN, FIRST_MATE, MATEY = "captain", "first-mate", "matey"
PARROT, MONKEY = "parrot", "monkey"
"""The keys of those types, and the traits of their bodies."""


def _pirate(
    rules: Rules, name: str, rule: str, row: TroopRow, *traits: str, **more: Any
) -> TroopType:
    """`brikwars.pirate.close-combat`."""
    more |= {"close_bonus": row.close_bonus + rules.pirate.close_combat, "group": "Pirates"}
    return from_row(rule.rpartition(".")[2], name, rule, row, traits=(PIRATE, *traits), **more)


def is_pirate(line: TroopType | None) -> bool:
    return line is not None and PIRATE in line.traits


class Pirate(Trait):
    name = PIRATE
    rule = FORCE
    rank = 3
    clannish = True

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(PIRATE)

    def bars_start(self, battle: Battle, unit: str) -> Refusal | None:
        if not battle.noted(ROVING, str(battle.units[unit].army)):
            return None
        return Refusal(ABOARD, "Pirates start aboard their vehicles, except at their own base.")

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        rows = rules.pirate
        yield _pirate(
            rules,
            "Cap'n",
            "brikwars.pirate.captain",
            rows.captain,
            blurb="Every Pirate army needs one, and leaves when the last is dead",
            aliases=("capn", "pirate captain"),
        )
        yield _pirate(
            rules,
            "First Mate",
            "brikwars.pirate.first-mate",
            rows.first_mate,
            blurb="A hero who helps to shout down a mutiny",
        )
        yield _pirate(
            rules,
            "Matey",
            "brikwars.pirate.matey",
            rows.matey,
            "piloting",
            blurb="Fights, steers and mutinies",
            aliases=("pirate", "maties"),
        )
        yield _pirate(
            rules,
            "Doc",
            "brikwars.pirate.doc",
            rows.doc,
            Kicking.name,
            blurb="Kicks the fallen to see whether they wake up",
        )
        yield _pirate(
            rules,
            "Parrot",
            "brikwars.pirate.parrot",
            rows.parrot,
            Squawking.name,
            PARROT,
            HANDLESS,
            blurb="Flies over anything to find targets, and never fights",
            nature="animal",
            hands=0,
        )
        yield _pirate(
            rules,
            "Monkey",
            "brikwars.pirate.monkey",
            rows.monkey,
            Squawking.name,
            MONKEY,
            "scout-kit",
            blurb="A climbing scout with a weapon in each of four hands",
            nature="animal",
            hands=4,
        )
        yield _pirate(
            rules,
            "MateDroid",
            "brikwars.pirate.mate-droid",
            rows.mate_droid,
            "robot-brain",
            blurb="A strong droid with the brain of a monkey",
            aliases=("pirate droid",),
            nature="droid",
        )


class Kicking(MedikalTraining):
    name = "pirate-medikine"
    rule = "brikwars.pirate.doc"
    label = "Pirate Medikine"
    blurb = "Revives fallen comrades on a smaller die, with no kit"
    aliases = ()
    contains = (MedikalTraining.name,)
    needs_kit = False

    def die(self, rules: Rules) -> int:
        return rules.pirate.doc.die


class Squawking(Targeting):
    name = "pirate-targeting"
    label = "Targeting, with no radio"
    contains = (Targeting.name,)
    needs_signal = False
