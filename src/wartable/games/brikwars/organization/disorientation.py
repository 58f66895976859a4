"""A squad that can reach no radio (`brikwars.squad.disoriented`)."""

from wartable.engine import Steps
from wartable.games.brikwars.belongings import lay_beside, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.organization.knowledge import enemies_in_reach
from wartable.games.brikwars.organization.signals import RADIO
from wartable.games.brikwars.organization.squads import BATTALIONS, SQUADS
from wartable.games.brikwars.organization.succession import tune_radio
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle

RULE = "brikwars.squad.disoriented"


class Disoriented(Compulsion):
    name = "disoriented"
    rule = RULE
    rank = 10

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Out of contact: half speed, and must attack"

    def adjust(self, profile: Profile) -> None:
        profile.halvings += 1

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        targets = enemies_in_reach(battle, unit)
        reason = "Out of contact, it must attack an enemy that its squad sees."
        return Urge(RULE, reason, targets) if targets else None


class RadioOperator(Trait):
    name = "radio-operator"
    rule = "brikwars.squad.radio"
    gear = (RADIO,)

    def worsened(self, battle: Battle, unit: str) -> Steps:
        if SQUADS in battle.themes and not battle.conscious(unit):
            if BATTALIONS in battle.themes:
                tune_radio(battle, unit)
            for item, _ in battle.profile(unit).having(RADIO):
                take(battle, unit, item.id)
                lay_beside(battle, item, unit)
            battle.log(self.rule, f"{battle.label(unit)} drops the radio.", battle.roller(unit))
        return ()
