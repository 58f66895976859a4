"""The JetBoard, a flying manta ray for one rider (§ 9.1.1)."""

from random import Random
from typing import ClassVar

from wartable import forces
from wartable.forces import Part
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.models import Model

RULE = "brikwars.civ-johar.jetboard"
JETBOARD = "jetboard"


class JetBoards(Model):
    noun = "JetBoard"
    key = JETBOARD
    rule = RULE
    blurb = "A cheap, quick Hover Flyer for one, which any wound kills"
    chassis = "hover"
    usual: ClassVar[Spec] = {"length": 3, "width": 3, "height": 1, "propulsion": "jets"}
    starter = forces.Unit(JETBOARD, carries=(forces.Unit("trooper", "Rider"),))
    fixed = True

    def sells(self, part: Part) -> bool:
        return False

    def finishes(
        self, rules: Rules, build: Build, bill: Bill, lines: list[Line], spec: Spec
    ) -> Build:
        bill.prices = [(self.noun, rules.civ_johar.jetboard)]
        return build

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        return forces.Unit(JETBOARD)


class JetBoard(Way):
    name = JETBOARD
    rule = RULE
    civilization = "johar"
    label = "JetBoards"
    blurb = "22″ Hover Flyers for 5 CP"
    sells = (JetBoards.noun,)

    def adjust(self, profile: Profile) -> None:
        """It is flesh, so it has no Ker-Pow roll, no parts to mend and no wreck."""
        profile.machine = False
