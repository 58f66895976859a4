"""What an answer achieves, in a player's words."""

from wartable.engine import Answer
from wartable.engine.names import counted, series
from wartable.games.cosmoforce.attack import prospect
from wartable.games.cosmoforce.chances import at_least, effective_dice, mean
from wartable.games.cosmoforce.damage import endurance
from wartable.games.cosmoforce.flight import can_escape, catches, ram_dice
from wartable.games.cosmoforce.risks import upkept
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.weapons import Attack

_WORTH_TELLING = 0.05
"""A smaller chance of eliminating the target is not the reason for anything."""


def reason(battle: Battle, seat: int, answer: Answer) -> str:
    rules, ship = battle.rules, battle.ships[seat]
    match answer["action"]:
        case "attack":
            return _attack(
                battle, Attack(seat, answer["weapon"], answer["count"], answer["target"])
            )
        case "ram":
            return _ram(battle, ship, battle.ships[answer["target"]])
        case "burn":
            return _burn(battle, seat, answer["speed"])
        case "evade":
            assert battle.active is not None
            if catches(battle.ships[battle.active].speed, answer["speed"]):
                return f"You are still struck, but reach Speed {answer['speed']} without an action."
            return f"Escapes the ram, and leaves you at Speed {answer['speed']}."
        case "stand":
            return "Spares you the heat of a burn, and the rammer must take its recoil."
        case "conserve":
            heat = ship.cooled(rules.heat.conserve).heat
            return f"Brings your heat down to {heat}, to spare your crew."
        case "heal":
            healed = ship.healed(rules).ready - ship.ready
            return f"Makes {healed} hurt crew ready, to repair and to outlast heat."
        case "repair" | "stay" if answer["systems"]:
            posts = series(ship.label(slot) for slot in dict.fromkeys(answer["systems"]))
            return f"Has your crew mend {posts} at the start of your next turn."
        case "repair" | "return":
            return "Takes your crew off systems where damage would hurt them."
        case "mark":
            return _mark(ship, answer["system"])
        case "harm" | "lose":
            if answer["crew"] == "hurt":
                return "Gives up a hurt crew, and keeps the ready ones for repairs."
            if answer["action"] == "harm":
                return "Kills nobody: a hurt crew can still be healed."
            return "Gives up the crew that you will miss least."
        case "pass":
            return "No other action would be worth its heat or its risk."
    return "The dice leave nothing to choose."


def _attack(battle: Battle, attack: Attack) -> str:
    target, odds = battle.ships[attack.target], prospect(battle, attack)
    roll = f"Rolls {counted(odds.dice, 'die', 'dice')} at {target.name}"
    if (fatal := odds.more_than(endurance(battle.rules, target))) >= _WORTH_TELLING:
        return f"{roll}, which eliminates it {fatal:.0%} of the time."
    heat = ", and heats it" if attack.weapon == "laser" else ""
    return f"{roll} for {odds.mean_damage:.1f} damage on average{heat}."


def _ram(battle: Battle, ship: Ship, target: Ship) -> str:
    rules = battle.rules
    if can_escape(rules, ship, target):
        return f"Makes {target.name} choose between the impact and the heat of evading."
    damage = effective_dice(rules, ram_dice(rules, ship))
    if (fatal := at_least(damage, endurance(rules, target) + 1)) >= _WORTH_TELLING:
        return f"{target.name} cannot escape, and is eliminated {fatal:.0%} of the time."
    return f"{target.name} cannot escape, and takes {mean(damage):.1f} damage on average."


def _burn(battle: Battle, seat: int, speed: int) -> str:
    ship, enemies = battle.ships[seat], [battle.ships[n] for n, _ in battle.enemies(seat)]
    if speed < ship.speed:
        if upkept(battle.rules, ship).collides(battle.rules):
            return f"Slows to Speed {speed}, so that collisions do you less damage."
        return f"Slows to Speed {speed}, where a ram would cost you less recoil."
    armed = not battle.time_up
    if passed := [each.name for each in enemies if ship.speed <= each.speed < speed]:
        guns = armed and "railgun" in ship.working
        gain = "your Railguns roll more dice" if guns else "you take your turn first"
        return f"Outruns {series(passed)} at Speed {speed}, so that {gain}."
    level = [each for each in enemies if each.speed == speed and "railgun" in each.working]
    if level and armed:
        return f"Matches {level[0].name}'s Speed, which takes the extra dice from its Railguns."
    return f"Reaches Speed {speed}, which is harder to outrun and adds dice to a ram."


def _mark(ship: Ship, slot: int) -> str:
    label, marks = ship.label(slot), ship.marks[slot] + 1
    if ship.systems[slot] == "armor":
        return f"{label} takes it, and nothing that you use stops working."
    if marks > 1:
        return f"{label} is already out of action, so nothing more stops working."
    return f"{label} is the system that you can best do without for now."
