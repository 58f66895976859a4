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
        actions = uses(battle, self.seat, ship, [self.part])
        if not actions:
            return None
        prompt = f"Use {ship.name}'s {ship.parts[self.part].label}?"
        deny = Action("deny", "Only deny it to the crew", _SEIZE)
        return Decision(self.seat, "seized", prompt, actions[0].rule, (*actions, deny))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return () if answer["action"] == "deny" else use(battle, self.seat, answer)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return use_facts(battle, seat, answer)


def uses(battle: Battle, seat: int, ship: Craft, numbers: list[int]) -> list[Action]:
    """What boarders could do now with these parts of a ship that is not theirs."""
    targets = [each.id for each in battle.targets_for(seat) if each is not ship]
    attacks, launchers, abilities = [], [], []
    for number in numbers:
        part = ship.parts[number]
        if part.kind in aiming.AIMED and part.ammo != 0:
            attacks += aiming.attacks_with(battle, seat, ship, number, targets)
        elif part.kind == "torpedo" and part.ammo:
            launchers.append(number)
        elif part.kind == "ability" and ABILITIES[part.name].serves_boarders:
            abilities.append(number)
    actions, lone = [], len(numbers) == 1
    if attacks:
        shot = shot_choice(battle, attacks, _WEAPON)
        actions.append(Action("fire", "Fire it" if lone else "Fire a weapon", _WEAPON, (shot,)))
    if launchers and (option := torpedoes.launch_option(battle, seat, ship, launchers)):
        launcher = Choice("ship", "Ship", _WEAPON, (option,))
        actions.append(Action("torpedo", "Launch a torpedo", _WEAPON, (launcher,)))
    if option := activation.ability_option(battle, seat, ship, abilities):
        ability = Choice("ship", "Ship", _ABILITY, (option,))
        actions.append(
            Action("activate", "Use it" if lone else "Use an ability", _ABILITY, (ability,))
        )
    return actions


def part_used(ship: Craft, answer: Answer) -> int:
    if answer["action"] == "activate":
        return activation.ability_number(ship, answer["ability"])
    return int(answer["weapon"])


def use(battle: Battle, seat: int, answer: Answer) -> Steps:
    """Carry out one of `uses`."""
    ship = battle.craft[answer["ship"]]
    number = part_used(ship, answer)
    text = f"The boarders use {ship.name}'s {ship.parts[number].label}."
    battle.log(_ABILITY if answer["action"] == "activate" else _WEAPON, text, seat)
    if answer["action"] == "fire":
        return (Fire(attack_in(answer, seat)),)
    if answer["action"] == "torpedo":
        return (torpedoes.Launch(seat, ship.id, number, answer["side"]),)
    return activation.switch_on(battle, seat, answer)


def use_facts(battle: Battle, seat: int, answer: Answer) -> Preview:
    return attack_facts(battle, [attack_in(answer, seat)]) if answer["action"] == "fire" else ()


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
