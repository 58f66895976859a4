"""The questions about ships with decks that are answered on the space table."""

from wartable.games.brikspace.craft import ENGINES
from wartable.games.brikspace.interiors.unmanned import systems
from wartable.games.brikspace.presenter.sketch import Asked, Sketch, proposal
from wartable.scene.dock import Button


def offer_visits(sketch: Sketch, asked: Asked) -> None:
    sketch.hint = "Work the consoles, or tap a glowing ship to give orders aboard"
    for option in asked.options("ship", action="visit"):
        name, draft = str(option.value), {"action": "visit", "ship": option.value}
        sketch.hotspots[name] = proposal(f"Give orders aboard {option.label}", draft)
        sketch.styles[name] = "active" if draft == asked.answer else "waiting"


def offer_systems(sketch: Sketch, asked: Asked) -> None:
    """A tap adds to those that are given up or takes one back. The oldest choice gives way."""
    whole = asked.whole(action="give-up")
    assert whole
    ship, taken, count = (
        sketch.battle.craft[whole["ship"]],
        asked.answer["systems"],
        len(whole["systems"]),
    )
    sketch.in_hand, sketch.styles[ship.id] = ship.id, "active"
    sketch.hint = f"Tap what to do without: {len(taken)} of {count} chosen"
    for number in systems(ship):
        title, chosen = ship.component_label(number), number in taken
        then = [each for each in taken if each != number] if chosen else [*taken, number][-count:]
        hotspot = proposal(f"{'Keep' if chosen else 'Give up'} {title}", {**whole, "systems": then})
        button = Button(
            title, "given up" if chosen else "keep", hotspot, "chosen" if chosen else ""
        )
        if number == ENGINES:
            sketch.buttons[ship.id].append(button)
        else:
            sketch.parts[ship.id, number] = button
