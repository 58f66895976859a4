"""What an action would cost and achieve, in a player's words."""

from collections.abc import Iterator

from wartable.engine import Answer, Fact
from wartable.engine.names import counted
from wartable.games.cosmoforce.attack import prospect
from wartable.games.cosmoforce.chances import mean
from wartable.games.cosmoforce.crew import muster
from wartable.games.cosmoforce.damage import endurance
from wartable.games.cosmoforce.flight import burn_facts, can_escape, impact_facts
from wartable.games.cosmoforce.repairs import repair_facts
from wartable.games.cosmoforce.risks import WORTH_A_WARNING, next_turn
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import Rules
from wartable.games.cosmoforce.weapons import WEAPONS, Attack


def action(battle: Battle, seat: int, answer: Answer) -> Iterator[Fact]:
    rules = battle.rules
    ship = after = battle.ships[seat]
    match answer["action"]:
        case "attack":
            yield from _attack(
                battle, Attack(seat, answer["weapon"], answer["count"], answer["target"])
            )
        case "ram":
            yield from _ram(rules, ship, battle.ships[answer["target"]])
        case "burn":
            after = ship.burned(rules, answer["speed"])
            yield from burn_facts(ship, after)
        case "conserve":
            after = ship.cooled(rules.heat.conserve)
            yield Fact("Heat", f"{ship.heat} → {after.heat}", "cosmoforce.heat.conserve")
        case "heal":
            after = ship.healed(rules)
            yield Fact("Crew", muster(after), "cosmoforce.crew.heal")
        case "repair":
            after = ship.assigned(answer["systems"])
            yield from repair_facts(rules, ship, answer["systems"])
        case _:
            yield Fact("Unused", counted(battle.actions_left, "action"), "cosmoforce.turn.pass")
    yield from next_turn(rules, after)


def _attack(battle: Battle, attack: Attack) -> Iterator[Fact]:
    rules, weapon, target = battle.rules, WEAPONS[attack.weapon], battle.ships[attack.target]
    odds = prospect(battle, attack)
    mass = "infinite mass" if target.sitting else f"Mass {target.mass}"
    yield Fact("Roll", f"{counted(odds.dice, 'die', 'dice')} against {mass}", weapon.dice_rule)
    average = f"{odds.mean_damage:.2f} damage on average"
    if odds.each > 1:
        average += f", at {odds.each} a hit"
    yield Fact("Hit", average, weapon.damage_rule, odds.more_than(0), weapon.damage_rule)
    if (fatal := odds.more_than(endurance(rules, target))) >= WORTH_A_WARNING:
        label = f"{target.name} is eliminated"
        yield Fact(label, "wherever the damage goes", "cosmoforce.end.systems", fatal)
    yield from weapon.facts(rules, odds.dice, odds.hits)
    depletion = weapon.figures(rules, odds.dice, mean(odds.hits)).get("depletion")
    if depletion and attack.count == len(battle.ships[attack.seat].working):
        risk, rule = "nothing else of yours works", "cosmoforce.missile.depleted"
        yield Fact("Depletion eliminates you", risk, rule, depletion, warning=True)


def _ram(rules: Rules, rammer: Ship, target: Ship) -> Iterator[Fact]:
    best, rule = target.speeds(rules)[-1], "cosmoforce.ram.contact"
    if not can_escape(rules, rammer, target):
        yield Fact("They cannot escape", f"their best Speed is {best}", rule)
    else:
        heat = target.burned(rules, best).heat - target.heat
        yield Fact("They can evade", f"for {heat} heat. If they do not:", rule, warning=True)
    yield from impact_facts(rules, rammer, target, certain=False)
