"""The two ship cards, and the rules of a turn."""

from wartable.cards import Card, Deck, Note, Table, Track
from wartable.engine.names import counted
from wartable.forces import Force
from wartable.games.sirius.geometry import SIDES
from wartable.games.sirius.tables import Rules


def deck(force: Force, rules: Rules) -> Deck:
    sides = tuple(Track.scale(side.capitalize(), 0, rules.ship.power) for side in SIDES)
    kind = f"Keep each side's Power with a token. It starts at {rules.setup.power}."
    ships = tuple(Card(name, kind, sides=sides) for name in ("Emerald", "Ruby"))
    return Deck(ships, _reference(rules), colour="#1d6b57")


def _reference(rules: Rules) -> tuple[Card, ...]:
    reaction, sentry = rules.reaction, rules.sentry
    turn = (
        Note(
            "1. Maneuver",
            "Stay put, rotate, or move to any of the eight places round the enemy, for free. "
            f"To rotate and move costs {rules.maneuver.both} Power from any side.",
        ),
        Note("2. Lock", "The lane between you or, from a corner, one lane or both."),
        Note("3. Reaction", "The defender does nothing, rotates or gives sentry fire."),
        Note("4. Fire", "One volley down each locked lane, or hold fire."),
    )
    reactions = (
        Note(
            "Rotate",
            f"90° costs {reaction.quarter_turn} Power and 180° costs {reaction.half_turn}, from "
            "any sides. The lock stays on its lane.",
        ),
        Note(
            "Sentry fire",
            f"One die down a locked lane, paid from a locked side: {sentry.square} Power in square "
            f"position, nothing for one lane of a corner and {sentry.corner_double} for both. "
            "It never repairs.",
        ),
    )
    costs = tuple((str(weapons), str(cost)) for weapons, cost in enumerate(rules.fire.cost, 1))
    firing = (
        Note("Hits", "Roll a d6 for each weapon. Each that reaches the Shield takes 1 Power."),
        Note("Shield", "A side's Power as it stood before the volley."),
        Note(
            "Repairs",
            "Each die that repeats a face in its volley gives 1 Power to any of your sides, up to "
            f"{rules.ship.power}.",
        ),
    )
    ending = (
        Note("Win", "Have a side at 0 locked as you begin to fire, or give sentry fire at one."),
        Note("Draw", f"{counted(rules.end.draw, 'turn')} in a row with no shot."),
    )
    return (
        Card("A turn", notes=turn),
        Card("Firing", table=Table(("Weapons", "Power from the firing side"), costs), notes=firing),
        Card("Reactions", notes=reactions),
        Card("The end", notes=ending),
    )
