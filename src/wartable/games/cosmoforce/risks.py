"""Warnings for previews: what a ship would face if its turn ended as it now stands."""

from collections.abc import Iterator

from wartable.engine import Fact
from wartable.engine.names import counted
from wartable.games.cosmoforce.chances import Chances, at_least, effective_dice, mean
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.tables import Rules

WORTH_A_WARNING = 0.005
"""A smaller chance of elimination would be shown as 0%, so previews leave it out."""


def repaired(rules: Rules, ship: Ship) -> Ship:
    """The ship once its assigned crew have worked (`cosmoforce.repair.resolve`)."""
    for slot in ship.repairing:
        ship = ship.with_marks(rules, slot, max(0, ship.marks[slot] - rules.repair.resolve))
    return ship


def upkept(rules: Rules, ship: Ship) -> Ship:
    """The ship after the two steps of its next turn that need no dice."""
    return repaired(rules, ship).cooled(rules.heat.manage)


def heat_harm(rules: Rules, ship: Ship) -> tuple[Chances, float]:
    """The harm that the ship's heat would do, and the chance that it kills the whole crew."""
    harm = effective_dice(rules, ship.heat)
    return harm, at_least(harm, 2 * ship.ready + ship.hurt)


def collision_dice(rules: Rules, ship: Ship) -> int:
    """`cosmoforce.collision.roll`."""
    return ship.speed + rules.collision.roll if ship.collides(rules) else 0


def next_turn(rules: Rules, ship: Ship) -> Iterator[Fact]:
    if ship.sitting:
        risk = f"with no {'Thrust' if ship.speed else 'Speed'}, every effective die hits you"
        yield Fact("Sitting target", risk, "cosmoforce.attack.sitting-target", warning=True)
    ship = upkept(rules, ship)
    if ship.heat:
        harm, fatal = heat_harm(rules, ship)
        risk = f"{ship.heat} left after Dissipators, to harm crew"
        yield Fact(
            "Heat next turn", risk, "cosmoforce.heat.damage", at_least(harm, 1), warning=True
        )
        if fatal >= WORTH_A_WARNING:
            risk = "the whole crew dies"
            yield Fact("Fatal heat next turn", risk, "cosmoforce.end.crew", fatal, warning=True)
    if dice := collision_dice(rules, ship):
        damage = effective_dice(rules, dice)
        risk = f"{counted(dice, 'die', 'dice')}, {mean(damage):.2f} damage on average"
        rule = "cosmoforce.collision.trigger"
        yield Fact("Collision next turn", risk, rule, at_least(damage, 1), warning=True)
