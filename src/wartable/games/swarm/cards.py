"""A card for each ship, the rules of a round, and the gauges."""

from collections.abc import Iterator

from wartable.cards import Card, Deck, Fan, Gauge, Note, Track
from wartable.engine.names import counted, series
from wartable.forces import Force
from wartable.games.swarm.catalogue import fleet_of
from wartable.games.swarm.tables import Rules, ShipType, profile
from wartable.games.swarm.wording import figures, inches, whose_figures


def deck(force: Force, rules: Rules) -> Deck:
    fleet = list(fleet_of(rules, force))
    kinds = [kind for kind, _ in fleet]
    cards = tuple(
        _card(rules, kind, name or f"{kind.capitalize()} {kinds[: place + 1].count(kind)}")
        for place, (kind, name) in enumerate(fleet)
    )
    used = list(dict.fromkeys(kinds))
    return Deck(cards, _reference(rules, used), tuple(_templates(rules, used)), "#a04a12")


def _card(rules: Rules, kind: ShipType, name: str) -> Card:
    ship = profile(rules, kind)
    shown = [each for each in figures(rules, kind) if each[0] != "Hull"]
    return Card(
        name,
        f"{kind.capitalize()}, on a {inches(2 * ship.radius)} base",
        counted(ship.points, "point"),
        (*shown, ("Shunt", inches(ship.shunt))),
        tracks=(Track.countdown("Hull", ship.hull),),
        notes=tuple(_specials(rules, kind)),
    )


def _specials(rules: Rules, kind: ShipType) -> Iterator[Note]:
    brace = rules.special.brace
    if kind in brace.ships:
        dice = counted(brace.dice, "more defence die", "more defence dice")
        yield Note("Brace", f"{dice} until its next turn.")
    if kind in rules.special.claim.ships and rules.end.objectives:
        yield Note("Claim", f"Take an objective base within {inches(rules.range.short)}.")


def _reference(rules: Rules, kinds: list[ShipType]) -> tuple[Card, ...]:
    results, angles = rules.attack.results, series([f"{it}°" for it in rules.turn.rotate], "or")
    specials = dict.fromkeys(note for kind in kinds for note in _specials(rules, kind))
    turn = (
        Note("Order", "Roll off from round 2, then take turns with one unmarked ship each."),
        Note("1. Move", "Straight ahead up to the first Move figure, or shunt in any direction."),
        Note("2. Turn", f"By exactly {angles}, or not at all." if angles else "No ship may."),
        Note("3. Act", series(["Attack", *[note.label for note in specials]], "or") + "."),
        Note("4. Move on", "The whole second Move figure, straight ahead. This is compulsory."),
    )
    attack = (
        Note("Target", "In range, edge to edge, in any direction. Scenery blocks sight."),
        Note("Hits", f"Roll a d6 for each point of Attack. Each {results.hit} or more is a hit."),
        Note(
            "Defence",
            "Each Defense die cancels one hit with a lower number. Nothing cancels a "
            f"{results.automatic} or more.",
        ),
        Note("Damage", "Each hit that is left costs 1 Hull."),
    )
    scenery = counted(rules.collision.scenery, "die", "dice")
    collisions = (
        Note("Scenery", f"Each object that a base crosses attacks it with {scenery}."),
        Note("Ships", "Pass through them, but stop short rather than end on one."),
        Note("The edge", "Stop there, unharmed."),
    )
    winning = (
        Note("At once", "Destroy every enemy ship."),
        Note(
            f"After round {rules.end.round_limit}",
            "Score the points of the enemy ships destroyed, and "
            f"{rules.end.objectives} for each objective base held.",
        ),
        Note("", f"The ships have {whose_figures(rules)}."),
    )
    return (
        Card("A ship's turn", notes=(*turn, *specials)),
        Card("Attacking", notes=attack),
        Card("Collisions", notes=collisions),
        Card("Winning", notes=winning),
    )


def _templates(rules: Rules, kinds: list[ShipType]) -> Iterator[Fan | Gauge]:
    bands = {rules.range.extended: "Extended", rules.range.short: "Short"}
    reach = max(rules.range.short, *[profile(rules, kind).reach for kind in kinds])
    marks = tuple((far, f"{name} {inches(far)}") for far, name in sorted(bands.items()))
    yield Gauge("Range", "From base edge to base edge.", tuple(m for m in marks if m[0] <= reach))
    use = "Put its centre on the ship's, with the middle line straight ahead."
    yield Fan("Turning", use, 360, ((1.5, ""),), (0, *rules.turn.rotate))
    for kind in kinds:
        radius = profile(rules, kind).radius
        yield Fan(f"{kind.capitalize()} base", "", 360, ((radius, inches(2 * radius)),))
