"""The types that the book prints (§ 7.1.1, § 7.2), at `brikwars.troop.printed-costs`."""

from collections.abc import Iterator
from functools import partial

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType, from_row

_soldier = partial(from_row, group="Soldiers")
_specialist = partial(from_row, group="Specialists")
_officer = partial(from_row, group="Officers")


class PrintedTypes(Trait):
    name = "printed-types"
    rule = "brikwars.troop.baseline"
    rank = -1

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        rows = rules.troop
        yield _soldier(
            TROOPER,
            "Trooper",
            "brikwars.troop.trooper",
            rules.setup.trooper,
            blurb="The common soldier, and the start of every design",
            aliases=("minifig", "blitztrooper"),
        )
        yield _soldier(
            "amazon",
            "Amazon",
            "brikwars.troop.amazon",
            rows.amazon,
            blurb="A shock troop for close combat",
        )
        yield _soldier(
            "synthetik",
            "Synthetik",
            "brikwars.troop.synthetik",
            rows.synthetik,
            blurb="A strong and steady droid",
            aliases=("synthetix", "synthetic", "droid", "android"),
            traits=("robot-brain",),
            nature="droid",
        )
        yield _soldier(
            "kamikaze",
            "Kamikaze",
            "brikwars.troop.kamikaze",
            rows.kamikaze,
            blurb="A bomb on legs",
            aliases=("freakonutcase",),
            traits=("kamikaze-bomb",),
        )
        yield _soldier(
            "ninja",
            "Ninja",
            "brikwars.troop.ninja",
            rows.ninja,
            blurb="An unseen assassin",
            aliases=("specialop",),
            traits=(
                "no-ranged-weapons",
                "stealth",
                "spider-gymnastics",
                "backstab",
                "ninja-reflexes",
            ),
        )
        yield _specialist(
            "scout",
            "Scout",
            "brikwars.troop.scout",
            rows.scout,
            blurb="Runs ahead and finds targets",
            traits=("targeting", "scout-kit"),
        )
        yield _specialist(
            "pilot",
            "Pilot",
            "brikwars.troop.pilot",
            rows.pilot,
            blurb="Every armed vehicle needs one",
            aliases=("spacedriver", "navaltrooper"),
            traits=("piloting",),
        )
        yield _specialist(
            "mechanik",
            "Mechanik",
            "brikwars.troop.mechanik",
            rows.mechanik,
            blurb="Keeps machines running",
            aliases=("mechanix", "mechanic"),
            traits=("mechanikal-ability", "mechaniks-tool"),
        )
        yield _specialist(
            "medik",
            "Medik",
            "brikwars.troop.medik",
            rows.medik,
            blurb="Gets the fallen back on their feet",
            aliases=("medix", "medic"),
            traits=("medikal-training",),
        )
        yield _specialist(
            "technik",
            "Technik",
            "brikwars.troop.technik",
            rows.technik,
            blurb="Builds and rebuilds",
            aliases=("technix", "technic", "engineer"),
            traits=("technikal-training", "techniks-can"),
        )
        yield _specialist(
            "laborer",
            "Laborer",
            "brikwars.troop.laborer",
            rows.laborer,
            blurb="Lifts and carries",
            aliases=("labourer", "slave"),
            traits=("pacifism",),
        )
        yield _officer(
            "hero",
            "Hero",
            "brikwars.troop.hero",
            rows.hero,
            blurb="Leads from the front",
            aliases=("heroes", "officer"),
        )
        yield _officer(
            "champion",
            "Champion",
            "brikwars.troop.champion",
            rows.champion,
            blurb="The best that an army has",
            aliases=("high commander",),
        )
