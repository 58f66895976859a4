"""Response attacks.

Topic "respond", when an enemy declares an attack:
- `{"action": "all"}`: every weapon that bears, at the hull.
- `{"action": "respond", "weapons": ["s4:0", ...]}`: some of them, each as ship id and part.
- `{"action": "fire", ...}` with the keys of `shots`: one weapon, perhaps at a component. The
  question then comes again for the others.
- `{"action": "hold"}`: no more.

Topic "last-call", when an enemy ends the Attack phase, asked until "all" or "hold":
- `{"action": "all"}`: every ready weapon, each at the nearest thing that it bears on, ships first.
- `{"action": "volley", "target": id}`, `{"action": "fire", ...}` and `{"action": "hold"}`.
"""

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Effect,
    Item,
    Option,
    Preview,
    Roll,
    Rolled,
    Step,
    Steps,
    Subset,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.brikspace.combat.aiming import open_attacks
from wartable.games.brikspace.combat.firing import Fire, describe
from wartable.games.brikspace.combat.shots import attack_in, grouped, shot_choice
from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.forecast.facts import attack_facts
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import shown

_TRIGGER = "brikspace.response.trigger"
_ROLL_OFF = "brikspace.response.roll-off"
_LAST_CALL = "brikspace.response.last-call"


def responses_to(battle: Battle, seat: int, craft: str) -> list[Attack]:
    """The weapons that a seat could turn on a craft (`brikspace.response.normal-attack`)."""
    target = battle.present(craft)
    return open_attacks(battle, seat, (target,), responding=True) if target else []


def responders(battle: Battle, craft: str) -> list[int]:
    """The active player's enemies who could respond to this craft (`brikspace.response.phase`)."""
    return [seat for seat in battle.enemies_of(battle.active) if responses_to(battle, seat, craft)]


def provoke(battle: Battle, craft: str, deed: str, act: Step) -> Steps:
    """The steps of an act that enemies may respond to. `deed` names it in a sentence."""
    seats = responders(battle, craft)
    if not seats:
        return (act,)
    if isinstance(act, Fire):
        battle.declared = act.attack
    battle.log(_TRIGGER, f"{battle.names[battle.active]} declares {deed}.", battle.active)
    return (
        *(Respond(seat, craft, deed) for seat in seats),
        *(RollOff(seat) for seat in seats),
        _FireResponses(quicker=True),
        act,
        _FireResponses(quicker=False),
    )


def use_as_response(battle: Battle, attack: Attack, rule: str) -> None:
    battle.change(attack.ship, responded=(*battle.craft[attack.ship].responded, attack.part))
    if battle.listener:
        battle.log(rule, f"Response: {describe(battle, attack)}.", attack.seat)


def weapon_key(attack: Attack) -> str:
    return f"{attack.ship}:{attack.part}"


def group_actions(battle: Battle, attacks: list[Attack], rule: str) -> list[Action]:
    """Responding with all of these attacks on one target or, if there are several, with some."""
    label = f"Respond with {'all ' * (len(attacks) > 1)}{counted(len(attacks), 'weapon')}"
    actions = [Action("all", label, rule)]
    if len(attacks) > 1:
        items = []
        for attack in attacks:
            ship = battle.craft[attack.ship]
            items.append(Item(weapon_key(attack), f"{ship.name}: {ship.parts[attack.part].label}"))
        weapons = Subset("weapons", "Weapons", rule, tuple(items), 1, len(items))
        actions.append(Action("respond", "Respond with some", rule, (weapons,)))
    return actions


def chosen(attacks: list[Attack], answer: Answer) -> list[Attack]:
    """Those that an answer to `group_actions` picks, in the order given."""
    if answer["action"] == "all":
        return attacks
    by_key = {weapon_key(attack): attack for attack in attacks}
    return [by_key[key] for key in answer.get("weapons", ())]


class Respond(Ask[Battle], frozen=True):
    seat: int
    craft: str
    deed: str

    def question(self, battle: Battle) -> Decision | None:
        attacks = responses_to(battle, self.seat, self.craft)
        if not attacks:
            return None
        actions = (
            *group_actions(battle, attacks, _TRIGGER),
            Action("fire", "Aim one weapon", _TRIGGER, (shot_choice(battle, attacks, _TRIGGER),)),
            Action("hold", "Hold fire", _TRIGGER, hint="Unused weapons can still respond later"),
        )
        prompt = f"{battle.names[battle.active]} declares {self.deed}. Respond?"
        return Decision(self.seat, "respond", prompt, _TRIGGER, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        for attack in self._attacks(battle, answer):
            use_as_response(battle, attack, _TRIGGER)
            battle.responses += (attack,)
        return (self,) if answer["action"] == "fire" else ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return attack_facts(battle, self._attacks(battle, answer))

    def _attacks(self, battle: Battle, answer: Answer) -> list[Attack]:
        if answer["action"] == "fire":
            return [attack_in(answer, self.seat)]
        return chosen(responses_to(battle, self.seat, self.craft), answer)


class RollOff(Roll[Battle], frozen=True):
    """The active player's die, against a seat that has declared responses."""

    responder: int

    def throw(self, battle: Battle) -> Throw | None:
        if all(attack.seat != self.responder for attack in battle.responses):
            return None
        label = f"roll-off against {battle.names[self.responder]}"
        return Throw(battle.roller(battle.active), label, _ROLL_OFF, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        return (_AnswerRollOff(self.responder, faces[0]),)


class _AnswerRollOff(Roll[Battle], frozen=True):
    responder: int
    to_beat: int

    def throw(self, battle: Battle) -> Throw:
        label = f"roll-off against {battle.names[battle.active]}'s {self.to_beat}"
        return Throw(battle.roller(self.responder), label, _ROLL_OFF, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        active, responder = battle.names[battle.active], battle.names[self.responder]
        wins = faces[0] > self.to_beat
        if wins:
            battle.quicker += (self.responder,)
        text = (
            f"Roll-off: {active} {self.to_beat}, {responder} {faces[0]}. "
            f"{responder if wins else active} goes first."
        )
        battle.log(_ROLL_OFF, text, self.responder, dice=shown((self.to_beat, *faces)))
        return ()


class _FireResponses(Effect[Battle], frozen=True):
    """Fires the responses that go before the attack, or all that are left after it."""

    quicker: bool

    def apply(self, battle: Battle) -> Steps:
        due = [each for each in battle.responses if each.seat in battle.quicker or not self.quicker]
        battle.responses = tuple(each for each in battle.responses if each not in due)
        battle.quicker = ()
        if not self.quicker:
            battle.declared = None
        return [Fire(attack) for attack in due]


def last_call_attacks(battle: Battle, seat: int) -> list[Attack]:
    active = battle.active
    targets = [c for c in battle.craft.values() if c.controller == active and c.kind != "wreck"]
    return open_attacks(battle, seat, targets, responding=True)


class LastCall(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        attacks = last_call_attacks(battle, self.seat)
        if not attacks:
            return None
        targets = tuple(
            Option(target, battle.craft[target].name, hint=counted(len(shots), "weapon"))
            for target, shots in grouped(attacks, lambda attack: attack.target).items()
        )
        target = Choice("target", "Target", _LAST_CALL, targets)
        shot = shot_choice(battle, attacks, _LAST_CALL)
        actions = (
            Action("all", "Fire all that bear", _LAST_CALL, hint="Each at its nearest target"),
            Action("volley", "Fire all at one target", _LAST_CALL, (target,)),
            Action("fire", "Fire one weapon", _LAST_CALL, (shot,)),
            Action("hold", "Hold fire", _LAST_CALL),
        )
        prompt = f"{battle.names[battle.active]} has finished attacking. Fire your ready weapons?"
        return Decision(self.seat, "last-call", prompt, _LAST_CALL, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        shots = [_LastShot(attack) for attack in self._attacks(battle, answer)]
        return shots if answer["action"] in ("all", "hold") else (*shots, self)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return attack_facts(battle, self._attacks(battle, answer))

    def _attacks(self, battle: Battle, answer: Answer) -> list[Attack]:
        def remoteness(attack: Attack) -> tuple[bool, float]:
            return battle.craft[attack.target].kind != "ship", battle.gap(
                attack.ship, attack.target
            )

        match answer["action"]:
            case "fire":
                return [attack_in(answer, self.seat)]
            case "volley":
                return responses_to(battle, self.seat, answer["target"])
            case "all":
                weapons = grouped(last_call_attacks(battle, self.seat), weapon_key)
                return [min(attacks, key=remoteness) for attacks in weapons.values()]
        return []


class _LastShot(Effect[Battle], frozen=True):
    """A weapon whose target has fallen to an earlier shot stays ready."""

    attack: Attack

    def apply(self, battle: Battle) -> Steps:
        attack = self.attack
        plain = Attack(attack.seat, attack.ship, attack.part, attack.target)
        if attack.target in battle.wrecks:
            return ()
        if plain not in responses_to(battle, attack.seat, attack.target):
            return ()
        use_as_response(battle, attack, _LAST_CALL)
        return (Fire(attack),)
