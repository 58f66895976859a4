"""The quick reference: a topic is printed only if the fleet has a use for it."""

from collections.abc import Iterator, Sequence

from wartable.cards import Card, Note, Table
from wartable.engine.dice_notation import signed
from wartable.games.brikspace.cards.ships import weapons_of
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.words import inches

_BOARDING = (
    ("1–2", "The party is lost."),
    ("3", "The defender picks a weapon or ability to be destroyed."),
    ("4", "The boarder picks one to be destroyed."),
    ("5", "The boarder seizes one for the turn, or steals 1D6 fighters."),
    ("6", "The ship is captured at the start of the boarder's next turn."),
)


def reference(rules: Rules, fleet: Sequence[Craft]) -> Iterator[Card]:
    weapons = [weapon for craft in fleet for _, weapon in weapons_of(rules, craft)]
    parts = [part for craft in fleet for part in craft.parts]
    kinds, names = {part.kind for part in parts}, {part.name for part in parts}
    topics = (
        ("A turn", True, _turn),
        ("Damage", True, _damage),
        ("Guns", bool(kinds & {"gun", "special"}), _guns),
        ("Missiles", "missile" in kinds, _missiles),
        ("Torpedoes", "torpedo" in kinds, _torpedoes),
        ("Disabled and dimmed", "special" in kinds, _status),
        ("Rams", "contact" in kinds, _rams),
        ("Active abilities", any(not ABILITIES[n].passive for n in names & {*ABILITIES}), _active),
        ("Landing bays", any(craft.capacity for craft in fleet), _bays),
        ("Blasts", any(each.blast or each.conical for each in weapons), _blasts),
        ("Wrecks", rules.wreck.enabled, _wrecks),
    )
    yield from (Card(name, notes=tuple(notes(rules))) for name, used, notes in topics if used)
    if any(craft.parties for craft in fleet):
        defenders = f"{signed(rules.boarding.defenders)} for each of its side's parties aboard."
        yield Card(
            "Boarding",
            table=Table(("1D6", "For each party aboard an enemy"), _BOARDING),
            notes=(Note("Defenders", f"The ship's player may apply {defenders}"),),
        )


def _turn(rules: Rules) -> Iterator[Note]:
    thrust = "up to" if rules.move.partial_thrust else "all of"
    yield Note("Cards", "Their figures already count perks and flaws.")
    yield Note("Phases", "Missile, Movement, Attack, Boarding.")
    yield Note(
        "Moving",
        f"Drift the whole vector, face any way, then coast or thrust {thrust} the Acceleration. "
        "The line from start to end is the path, and the new vector.",
    )
    yield Note("Measuring", "Between the edges of bases. Arcs and sight run between centres.")
    if rules.table.leaving == "lost":
        yield Note("The edge", "A craft whose centre ends a move off the table is lost.")


def _damage(rules: Rules) -> Iterator[Note]:
    yield Note("Hit points lost", "The damage roll divided by Armor, rounded down.")
    yield Note("Collisions", "Each craft rolls a die per hit point, as one damage roll.")
    yield Note("Obstacles", f"Striking one does {rules.ram.obstacle}, and stops the craft.")


def _guns(rules: Rules) -> Iterator[Note]:
    stats = rules.component.stats
    yield Note("To hit", "In range, arc and sight, roll Accuracy to reach the Silhouette.")
    yield Note(
        "Components",
        f"A gun may aim at one, at Silhouette {signed(stats.silhouette)} and Armor "
        f"{signed(stats.armor)}. The hull is not harmed.",
    )
    yield Note(
        "Responses",
        "A gun that did not fire in your turn may fire once in an enemy's Attack phase. Roll off "
        "with 1D6 to see who is first; the active player wins a tie.",
    )


def _missiles(rules: Rules) -> Iterator[Note]:
    use = rules.missile_use
    yield Note("Lock", "The target's Silhouette is no higher than the Accuracy. Nothing is rolled.")
    yield Note(
        "Strike", f"In your next Missile phase, if it is still in the launcher's {use.arc:g}° arc."
    )
    yield Note(
        "Snap shot",
        f"Within 1/{use.snap_shot} of the range it strikes at once, at Accuracy "
        f"{signed(use.snap_penalty)}.",
    )


def _torpedoes(rules: Rules) -> Iterator[Note]:
    yield Note("Flight", "It moves like a ship when launched, then once in each Attack phase.")
    yield Note("Detonation", "In any of your later Attack phases, with no Accuracy roll.")
    if rules.torpedo_use.impact_fuse:
        yield Note("Impact fuse", "An armed one detonates when it collides with an enemy ship.")


def _status(rules: Rules) -> Iterator[Note]:
    yield Note("Disabled", "It coasts without turning, and uses no weapon or ability.")
    yield Note(
        "Dimmed",
        f"Accuracy {signed(rules.status.dimmed)}, boarding rolls aboard "
        f"{signed(rules.status.dimmed_boarders)}, and its torpedoes detonate.",
    )


def _rams(rules: Rules) -> Iterator[Note]:
    yield Note("Striking", "With no Accuracy roll, before boarders cross and ramming dice.")
    yield Note("Striking back", f"If ready, and hit in the front {rules.contact_use.response:g}°.")


def _active(rules: Rules) -> Iterator[Note]:
    yield Note("Use", "From your Attack phase until your next, and never in two turns running.")
    yield Note("Cost", "The ship fires no guns that turn, and responds only with rams.")


def _bays(rules: Rules) -> Iterator[Note]:
    yield Note("Docking", f"A fighter or pod must be within {inches(rules.bay.recover)}.")
    yield Note("Loss", "What is inside is lost with the bay.")


def _blasts(rules: Rules) -> Iterator[Note]:
    yield Note("Victims", "Friend or foe, each takes its own roll of the full damage.")
    yield Note("Misses", "They make no blast.")


def _wrecks(rules: Rules) -> Iterator[Note]:
    yield Note("Drifting", "A destroyed ship keeps its vector, and blocks sight.")
    yield Note("Exploding", "If damaged: its class number in dice, and in inches of blast.")
