"""A Knight turns the Farce only on those who have struck first (§ 9.5.1)."""

from wartable.engine import Refusal
from wartable.games.brikwars.combat import aggression
from wartable.games.brikwars.feats.feat import WEIGHED
from wartable.games.brikwars.hazards.falloff import bands
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.ranged.landings import has_area
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike

RULE = "brikwars.civ-kirsiti.code"


def scruple(battle: Battle, unit: str, piece: Target) -> Refusal | None:
    """Why a unit will not harm a piece with the Farce. Only a Knight has any."""
    if Code.name not in battle.profile(unit).traits.names:
        return None
    if aggression.is_provoked(battle, unit, piece):
        return None
    whose = f"the side of {battle.label(piece)} has attacked neither its team nor a civilian"
    return Refusal(RULE, f"A Knight uses the Farce only in defense, and {whose}.")


class ByTheFarce(Trait):
    """It acts on a strike that the Farce makes."""

    name = "by-the-farce"
    rule = RULE


class Code(Specialty):
    name = "knights-code"
    rule = RULE
    label = "The Knight's Code"
    blurb = "Harms with the Farce or a feat only a side that has struck first"

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(aggression.THEME)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit, mode = strike.attacker, strike.mode
        if ByTheFarce.name not in mode.traits.names and not battle.noted(WEIGHED, unit):
            return None
        victims = [strike.target]
        if has_area(mode):
            reach = bands(battle.rules.blast.falloff, mode.parts)[-1].reach
            own = aggression.side_of(battle, unit)
            near = battle.near(strike.target, reach)
            victims += [it for it in near if aggression.side_of(battle, it) != own]
        return next(filter(None, (scruple(battle, unit, it) for it in victims)), None)
