"""A boarding roll of 5.

Topic "seize": `{"action": "seize", "part": n}` or `{"action": "steal"}`.
Topic "seized": `{"action": "deny"}`, or "fire", "torpedo" or "activate" as in `combat.phase`.
Topic "steal": `{"action": "launch", "craft": [ids], "side": degrees}` as in `movement.phase`.
"""

from collections.abc import Container

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Heading,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikspace.combat import activation, aiming, torpedoes
from wartable.games.brikspace.combat.firing import Fire
from wartable.games.brikspace.combat.shots import attack_in, shot_choice, weapon_label
from wartable.games.brikspace.craft import Craft, Party
from wartable.games.brikspace.forecast.facts import attack_facts
from wartable.games.brikspace.movement import bays
from wartable.games.brikspace.movement.berths import berth_heading
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.words import naming, shown

_SEIZE = "brikspace.boarding.seize"
_WEAPON = "brikspace.boarding.seized-weapon"
_ABILITY = "brikspace.boarding.seized-ability"
_STEAL = "brikspace.boarding.steal-fighters"


def part_choice(ship: Craft, taken: Container[tuple[str, int]] = ()) -> Choice | None:
    options = tuple(
        Option(number, weapon_label(part))
        for number, part in enumerate(ship.parts)
        if part.hit_points and (ship.id, number) not in taken
    )
    rule = "brikspace.boarding.choices"
    return Choice("part", "Weapon or ability", rule, options) if options else None


def _getaway(battle: Battle, seat: int, carrier: str) -> tuple[list[Craft], Heading] | None:
    """The fighters that could be stolen, and where they may be put."""
    ship = battle.live_ship(carrier)
    fighters = [each for each in battle.aboard(carrier) if each.kind == "ship"]
    if not (ship and fighters) or seat in battle.out:
        return None
    side = berth_heading(battle, seat, ship, fighters[0].radius, _STEAL)
    return (fighters, side) if side else None


class Seize(Ask[Battle], frozen=True):
    party: Party
    ship: str

    def question(self, battle: Battle) -> Decision | None:
        seat, ship = self.party.owner, battle.live_ship(self.ship)
        if ship is None or seat in battle.out:
            return None
        actions, about = [], naming("ship", ship, _SEIZE)
        if part := part_choice(ship, battle.seizures):
            hint = "Use it now, and deny it to the crew for their next turn"
            actions.append(Action("seize", "Seize", _SEIZE, (about, part), hint))
        if _getaway(battle, seat, ship.id):
            hint = "The party leaves in 1d6 of them"
            actions.append(Action("steal", "Steal fighters", _STEAL, (about,), hint))
            if not part:
                actions.append(Action("stay", "Stay aboard", _STEAL))
        prompt = f"Choose what your boarders seize on {ship.name}."
        return Decision(seat, "seize", prompt, _SEIZE, tuple(actions)) if actions else None

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat, ship = self.party.owner, battle.craft[self.ship]
        if answer["action"] == "stay":
            return ()
        if answer["action"] == "steal":
            battle.change(ship.id, parties=tuple(p for p in ship.parties if p.id != self.party.id))
            return (RollPilots(seat, ship.id),)
        number = answer["part"]
        battle.put(ship.with_part(number, seized=True))
        battle.switch_off(ship.id, number)
        battle.seizures += ((ship.id, number),)
        battle.log(_SEIZE, f"Boarders seize {ship.name}'s {ship.parts[number].label}.", seat)
        return (UseSeized(seat, ship.id, number),)


class UseSeized(Ask[Battle], frozen=True):
    """It draws no responses."""

    seat: int
    ship: str
    part: int

    def question(self, battle: Battle) -> Decision | None:
        ship = battle.live_ship(self.ship)
        if ship is None or ship.disabled or self.seat in battle.out:
            return None
        use = self._use(battle, ship)
        if use is None:
            return None
        prompt = f"Use {ship.name}'s {ship.parts[self.part].label}?"
        deny = Action("deny", "Only deny it to the crew", _SEIZE)
        return Decision(self.seat, "seized", prompt, use.rule, (use, deny))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "deny":
            return ()
        ship = battle.craft[self.ship]
        text = f"The boarders use {ship.name}'s {ship.parts[self.part].label}."
        battle.log(_ABILITY if answer["action"] == "activate" else _WEAPON, text, self.seat)
        if answer["action"] == "fire":
            return (Fire(attack_in(answer, self.seat)),)
        if answer["action"] == "torpedo":
            return (torpedoes.Launch(self.seat, self.ship, self.part, answer["side"]),)
        activation.switch_on(battle, self.seat, answer)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return attack_facts(battle, [attack_in(answer, seat)]) if answer["action"] == "fire" else ()

    def _use(self, battle: Battle, ship: Craft) -> Action | None:
        seat, part = self.seat, ship.parts[self.part]
        if part.kind in aiming.AIMED and part.ammo != 0:
            targets = [each.id for each in battle.targets_for(seat) if each is not ship]
            if attacks := aiming.attacks_with(battle, seat, ship, self.part, targets):
                return Action("fire", "Fire it", _WEAPON, (shot_choice(battle, attacks, _WEAPON),))
        elif part.kind == "torpedo" and part.ammo:
            if option := torpedoes.launch_option(battle, seat, ship, [self.part]):
                launcher = Choice("ship", "Ship", _WEAPON, (option,))
                return Action("torpedo", "Launch a torpedo", _WEAPON, (launcher,))
        elif part.kind == "ability" and ABILITIES[part.name].serves_boarders:
            option = activation.ability_option(battle, seat, ship, [self.part])
            if option:
                ability = Choice("ship", "Ship", _ABILITY, (option,))
                return Action("activate", "Use it", _ABILITY, (ability,))
        return None


class RollPilots(Roll[Battle], frozen=True):
    seat: int
    carrier: str

    def throw(self, battle: Battle) -> Throw | None:
        if _getaway(battle, self.seat, self.carrier):
            return Throw(self.seat, "fighters stolen", _STEAL, (6,))
        return None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        text = f"The boarders make for the fighters: 1d6 rolled {faces[0]}."
        battle.log(_STEAL, text, self.seat, dice=shown(faces))
        return (Steal(self.seat, self.carrier, faces[0]),)


class Steal(Ask[Battle], frozen=True):
    seat: int
    carrier: str
    pilots: int

    def question(self, battle: Battle) -> Decision | None:
        getaway = _getaway(battle, self.seat, self.carrier)
        if getaway is None:
            return None
        fighters, side = getaway
        count = min(self.pilots, len(fighters))
        craft = bays.some_of(fighters, _STEAL, count, count)
        carrier = naming("carrier", battle.craft[self.carrier], _STEAL)
        action = Action("launch", "Launch them", _STEAL, (carrier, craft, side))
        return Decision(self.seat, "steal", "Choose the fighters to steal.", _STEAL, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat, carrier = self.seat, battle.craft[self.carrier]
        for name in answer["craft"]:
            fighter = battle.docked[name]
            battle.docked[name] = replace(
                fighter,
                controller=seat,
                side=battle.sides[seat],
                ignores=(carrier.id,),
                responded=tuple(range(len(fighter.parts))),  # They first fire in the next turn.
            )
        bays.launch(battle, seat, carrier, answer["craft"], answer["side"])
        battle.change(carrier.id, ignores=(*carrier.ignores, *answer["craft"]))
        return ()
