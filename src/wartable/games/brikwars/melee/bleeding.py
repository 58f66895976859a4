"""A lost limb (§ 3.3.4). The players agree on the loss, and the rest follows."""

from wartable.engine import Answer, Cue, Effect, Option, Steps
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part, Wound

RULE = "brikwars.damage.bleeding"


class LoseLimb(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if unit in battle.units and battle.profile(unit).living:
            battle.mark(unit, Mark(Maimed.name))
            battle.mark(unit, Mark(Bleeding.name))
            text = f"{battle.label(unit)} loses a limb, and insists that it is only a scratch."
            battle.log(RULE, text, cue=Cue("pulse", unit, style="wreck", text="Ouch!"))
        return ()


class Maimed(Trait):
    name = "maimed"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Short of a limb: Skill −{battle.rules.damage.bleeding.skill_lost}"

    def adjust(self, profile: Profile) -> None:
        profile.skill += -profile.rules.damage.bleeding.skill_lost


class Bleeding(Trait):
    name = "bleeding"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Bleeding"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        parts = (Part(rating(battle.rules.damage.bleeding.damage)),)
        return (DamageRoll(Harm(piece, parts, "Bleeding", RULE, battle.roller(piece))),)

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        unit = wound.harm.target
        if wound.result != "destroyed" and any(part.kind == "fire" for part in wound.harm.parts):
            battle.unmark(unit, self.name)
            battle.log(RULE, f"On the bright side, {battle.label(unit)}'s wound is cauterized.")
        return ()


class Bandage(Order):
    name = "bandage"
    label = "Bandage a friend"
    rule = RULE
    takes = "its move"

    def offer(self, battle: Battle, unit: str) -> Offer:
        team = battle.team(battle.units[unit].seat)
        patients = [
            Option(name, other.name)
            for name, other in battle.units.items()
            if other.marks and name != unit and mark_of(other, Bleeding.name)
            if battle.team(other.seat) == team and battle.touching(unit, name)
        ]
        return pick("target", "Patient", RULE, patients)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        patient = answer["target"]
        battle.unmark(patient, Bleeding.name)
        text = f"{battle.label(unit)} bandages {battle.label(patient)}, who stops bleeding."
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", patient, style="heal"))
        return ()


class FirstAid(Trait):
    name = "first-aid"
    rule = RULE
    universal = True
    orders = (Bandage(),)
