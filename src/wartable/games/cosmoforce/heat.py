"""Shedding heat, and suffering from what is left."""

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted
from wartable.games.cosmoforce.crew import HarmCrew
from wartable.games.cosmoforce.dice import effective, shown, throw, told
from wartable.games.cosmoforce.state import Battle, ship_id
from wartable.games.cosmoforce.victory import CHECK_VICTORY

RULE = "cosmoforce.heat.damage"


class ManageHeat(Effect[Battle], frozen=True):
    seat: int

    def apply(self, battle: Battle) -> Steps:
        if battle.ships[self.seat].eliminated:
            return ()
        dissipate(battle, self.seat, battle.rules.heat.manage, "cosmoforce.heat.manage", "cools")
        return (SufferHeat(self.seat),) if battle.ships[self.seat].heat else ()


class SufferHeat(Roll[Battle], frozen=True):
    """The roll removes no heat (`cosmoforce.heat.stays`)."""

    seat: int

    def throw(self, battle: Battle) -> Throw | None:
        ship = battle.ships[self.seat]
        return None if ship.eliminated else throw(self.seat, "heat damage", RULE, ship.heat)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        seat, harm = self.seat, effective(battle.rules, faces)
        ship = battle.ships[seat] = replace(battle.ships[seat], harm_owed=len(harm))
        if battle.listener:
            text = f"{ship.name} has {ship.heat} heat. {told(faces)}: {len(harm) or 'no'} harm."
            cue = Cue("pulse", ship_id(seat), style="heat", text="Overheating")
            battle.log(RULE, text, seat, dice=shown(faces, harm), cue=cue)
        return (HarmCrew(seat), CHECK_VICTORY) if harm else ()


def dissipate(battle: Battle, seat: int, per_dissipator: int, rule: str, verb: str) -> None:
    before = battle.ships[seat]
    ship = battle.ships[seat] = before.cooled(per_dissipator)
    if battle.listener and ship.heat < before.heat:
        dissipators = counted(ship.working.count("dissipator"), "Dissipator")
        text = f"{ship.name} {verb} with {dissipators}: heat {before.heat} → {ship.heat}."
        battle.log(rule, text, seat)
