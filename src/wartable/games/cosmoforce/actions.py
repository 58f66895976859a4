"""Take Actions, the last step of a turn."""

from collections.abc import Iterator

from wartable.engine import Action, Answer, Ask, Barred, Decision, Preview, Steps
from wartable.games.cosmoforce import previews
from wartable.games.cosmoforce.attack import Shoot, armament, attack_action
from wartable.games.cosmoforce.crew import heal
from wartable.games.cosmoforce.flight import BURN_RULE, burn, burn_action, ram, ram_action
from wartable.games.cosmoforce.heat import dissipate
from wartable.games.cosmoforce.repairs import ASSIGN_RULE, assign, repair_action
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.victory import CHECK_VICTORY
from wartable.games.cosmoforce.weapons import WEAPONS, Attack

RULE = "cosmoforce.turn.two-actions"
_CONSERVE = Action("conserve", "Conserve Energy", "cosmoforce.heat.conserve")
_HEAL = Action("heal", "Heal Crew", "cosmoforce.crew.heal")
_PASS = Action("pass", "End turn", "cosmoforce.turn.pass")
_BEFORE_TIME_IS_UP = {
    "attack": "Attack",
    "conserve": _CONSERVE.label,
    "heal": _HEAL.label,
    "repair": "Repair Systems",
}


class TakeAction(Ask[Battle], frozen=True):
    """Asked afresh for each action, so one may be repeated (`cosmoforce.turn.repeat`)."""

    between_actions = True
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        left = battle.actions_left
        if not left:
            return None
        ship, enemies = battle.ships[self.seat], battle.enemies(self.seat)
        actions = [burn_action(ship.speeds(battle.rules), ship.speed), ram_action(enemies)]
        if not battle.time_up:  # `cosmoforce.time.effect`
            if attack := attack_action(ship.working, battle.fired, enemies):
                actions.insert(0, attack)
            if ship.heat and "dissipator" in ship.working:
                actions.append(_CONSERVE)
            if ship.hurt and "habitat" in ship.working:
                actions.append(_HEAL)
            if repair := repair_action(ship):  # Only this one: `cosmoforce.crew.not-needed`
                actions.append(repair)
        prompt = f"Take an action: {left} left."
        return Decision(self.seat, "action", prompt, RULE, (*actions, _PASS))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat = self.seat
        battle.actions_left -= 1
        again = (self,) if battle.actions_left else ()
        match answer["action"]:
            case "attack":
                battle.fired += (answer["weapon"],)
                attack = Attack(seat, answer["weapon"], answer["count"], answer["target"])
                return (Shoot(attack), CHECK_VICTORY, *again)
            case "ram":
                return (*ram(battle, seat, answer["target"]), CHECK_VICTORY, *again)
            case "burn":
                burn(battle, seat, answer["speed"], BURN_RULE, "burns its engines")
            case "conserve":
                dissipate(
                    battle, seat, battle.rules.heat.conserve, _CONSERVE.rule, "conserves energy"
                )
            case "heal":
                heal(battle, seat)
            case "repair":
                assign(battle, seat, answer["systems"], ASSIGN_RULE)
            case _:
                battle.actions_left = 0
                battle.log(_PASS.rule, f"{battle.ships[seat].name} ends its turn.", seat)
                return ()
        return again

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return tuple(previews.action(battle, seat, answer))

    def barred(self, battle: Battle, seat: int) -> Iterator[Barred]:
        if battle.time_up:
            reason = "Time is up: ships can only Ram and Burn Engines."
            for name, label in _BEFORE_TIME_IS_UP.items():
                yield Barred({"action": name}, label, "cosmoforce.time.effect", reason)
            return
        for name, rule, reason in _lacking(battle, seat):
            yield Barred({"action": name}, _BEFORE_TIME_IS_UP[name], rule, reason)
        if armament(battle.ships[seat].working, battle.fired):
            for weapon, rule, reason in _silent_weapons(battle, seat):
                yield Barred({"action": "attack", "weapon": weapon}, weapon.title(), rule, reason)


def _lacking(battle: Battle, seat: int) -> Iterator[tuple[str, str, str]]:
    """Each action that the ship cannot take, with the rule and the reason."""
    ship = battle.ships[seat]
    if not armament(ship.working, battle.fired):
        if battle.fired:
            reason = "No working weapon type is left that has not attacked this turn."
            yield "attack", "cosmoforce.attack.once-per-type", reason
        else:
            yield "attack", "cosmoforce.attack.declare", "You have no working weapon."
    if not ship.heat:
        yield "conserve", _CONSERVE.rule, "You have no heat."
    elif "dissipator" not in ship.working:
        yield "conserve", _CONSERVE.rule, "You have no working Dissipator."
    if not ship.hurt:
        yield "heal", _HEAL.rule, "None of your crew is hurt."
    elif "habitat" not in ship.working:
        yield "heal", _HEAL.rule, "You have no working Habitat."
    if not any(ship.marks):
        yield "repair", ASSIGN_RULE, "Nothing is damaged."
    elif not ship.repairable():
        yield "repair", "cosmoforce.repair.destroyed", "A destroyed system cannot be repaired."
    elif not ship.ready:
        yield "repair", "cosmoforce.crew.not-needed", "Repairs need ready crew, and yours are hurt."


def _silent_weapons(battle: Battle, seat: int) -> Iterator[tuple[str, str, str]]:
    ship = battle.ships[seat]
    for weapon in WEAPONS:
        if weapon in battle.fired:
            reason = f"Your {weapon.title()}s have already attacked this turn."
            yield weapon, "cosmoforce.attack.once-per-type", reason
        elif weapon in ship.systems and weapon not in ship.working:
            yield weapon, "cosmoforce.damage.working", f"You have no working {weapon.title()}."
