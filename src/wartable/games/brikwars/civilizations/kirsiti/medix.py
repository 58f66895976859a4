"""Kirsiti Medix (§ 9.5.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.medikal import MedikalTraining
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.civ-kirsiti.medik"
MEDIK = "kirsiti-medik"


class Devotion(MedikalTraining):
    name = "kirsiti-medikine"
    rule = RULE
    label = "Kirsiti Medikine"
    blurb = "Revives fallen comrades, at +1"
    aliases = ()
    contains = (MedikalTraining.name,)

    def bonus(self, rules: Rules) -> int:
        return rules.civ_kirsiti.medik.bonus


class Medix(Way):
    name = "kirsiti-medix"
    rule = RULE
    rank = 5
    civilization = "kirsiti"
    label = "Kirsiti Medix"
    blurb = "Cheaper Medix, who treat the fallen at +1"
    sells = (MEDIK,)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            MEDIK,
            "Kirsiti Medik",
            RULE,
            replace(rules.troop.medik, cp=rules.civ_kirsiti.medik.cp),
            group="Kirsiti",
            blurb="Cheaper than other Medix, and better",
            aliases=("kirsiti medic",),
            traits=(Devotion.name,),
            kin=("medik",),
        )
