"""A Commando's first aid, for a comrade or for itself (§ 9.3.2)."""

from collections.abc import Iterator
from functools import partial

from wartable.engine import Answer, Die, Fact, Option, Preview, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.civilizations.meikon.teamwork import (
    SURVIVAL,
    comrades,
    d6_chance,
    set_to_work,
)
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, whole_attack
from wartable.games.brikwars.physics.crews import crew_in
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import errands
from wartable.games.brikwars.trades.patients import (
    FALLEN,
    Treated,
    corpses,
    turns_left,
    untreatable,
)
from wartable.games.brikwars.troop_types import line_of
from wartable.games.brikwars.wording import percent

RULE = "brikwars.civ-meikon.commando-aid"
_TRIED = "treated itself"
"""The Note on a corpse."""


class FirstAid(Order):
    name = "first-aid"
    label = "Give first aid"
    button = "First aid", "to the fallen"
    on_a_piece = True
    rule = RULE
    takes = "its attack"
    hint = "It walks to the patient first. Each other Commando there adds 1. There is one try."
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = errands.within_a_move(battle, unit, corpses(battle))
        offer = one_of("patient", "Patient", RULE, near, partial(self._patient, battle, unit))
        return offer and (whole_attack(battle, unit, RULE) or offer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        corpse, helpers = answer["patient"], len(set_to_work(battle, unit, self, answer)) - 1
        return (*errands.walk_up(battle, unit, corpse), _Bandage(corpse, helpers, unit))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        needs = battle.rules.civ_meikon.commando_aid.needs - len(crew_in(unit, answer)) + 1
        text = f"{percent(d6_chance(needs))}: {needs} or more on 1d6"
        saved = Fact("Saved", text, RULE, d6_chance(needs))
        return (*errands.walk_facts(battle, unit, answer["patient"]), saved)

    def _patient(self, battle: Battle, unit: str, corpse: str) -> Option | Refusal:
        def at_hand(helper: str) -> bool:
            return battle.touching(helper, corpse) and not whole_attack(battle, helper, RULE)

        refusal = untreatable(battle, unit, corpse) or errands.out_of_reach(battle, unit, corpse)
        return refusal or Option(
            corpse, battle.label(corpse), comrades(battle, unit, self, at_hand)
        )


class _Bandage(Roll[Battle], frozen=True):
    corpse: str
    bonus: int
    unit: str = ""
    """Empty if the patient treats itself."""

    def throw(self, battle: Battle) -> Throw | None:
        unit, corpse = self.unit, self.corpse
        if corpse not in battle.things or (unit and not errands.arrived(battle, unit, corpse)):
            return None
        return Throw(battle.roller(unit or corpse), "first aid", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, corpse, face = self.unit, self.corpse, faces[0]
        needs, patient = (
            battle.rules.civ_meikon.commando_aid.needs - self.bonus,
            battle.label(corpse),
        )
        if unit:
            give_up_attack(battle, unit)
        else:
            battle.note(_TRIED, corpse)
        deed = f"{battle.label(unit)} bandages {patient}" if unit else f"{patient} bandages itself"
        dice = (Die(6, face, "hit" if face >= needs else "miss"),)
        text = f"{deed}: 1d6 rolled {face}, needing {needs}."
        battle.log(RULE, text, battle.roller(unit or corpse), dice=dice)
        return (Treated(corpse, face >= needs),) if unit or face >= needs else ()


def _just_down(battle: Battle, seat: int) -> Iterator[str]:
    """The Commandos for whom this is the first turn since they fell."""
    for name in corpses(battle):
        body = battle.things[name]
        was, mark = body.was, mark_of(body, FALLEN)
        ours = was and was.army == seat and SURVIVAL in line_of(battle.rules, was).traits
        if ours and mark and turns_left(battle, mark, seat) == battle.rules.specialty.medikal.turns:
            yield name


class SelfHelp(Trait):
    name = "commando-self-help"
    rule = RULE
    universal = True
    theme = SURVIVAL

    def between_actions(self, battle: Battle) -> Steps:
        down = () if battle.interlude or battle.suspended else _just_down(battle, battle.mover)
        own = battle.rules.civ_meikon.commando_aid.own
        return [_Bandage(name, own) for name in down if not battle.noted(_TRIED, name)]
