"""For each topic of decision, what the board offers and what a drag or a tap means."""

from collections.abc import Callable

from wartable.engine import Answer
from wartable.games.brikspace.presenter import crews, devices, encounters, hangar, helm, muster
from wartable.games.brikspace.presenter.gunnery import offer_guns
from wartable.games.brikspace.presenter.sketch import SIDE, Asked, Sketch
from wartable.games.brikspace.state import Battle
from wartable.scene import Pointer, Viewpoint
from wartable.scene.drafts import tidied


def _movement(sketch: Sketch, asked: Asked) -> None:
    sketch.hint = "Drag or tap one of your glowing ships"
    helm.offer_helms(sketch, asked, "move")
    hangar.offer_launches(sketch, asked)
    if asked.action == "coast":
        helm.sketch_coasting(sketch)


def _attacks(sketch: Sketch, asked: Asked) -> None:
    sketch.hint = (
        "Tap an enemy to fire on it, or a ship for its weapons"
        if asked.options("ship", action="fire")
        else "No weapon has a target. Tap a ship to see its arcs"
    )
    offer_guns(sketch, asked)
    devices.offer_launchers(sketch, asked)
    devices.offer_abilities(sketch, asked)
    helm.offer_helms(sketch, asked, "steer")
    devices.offer_detonations(sketch, asked)


def _seized(sketch: Sketch, asked: Asked) -> None:
    use = asked.decision.actions[0].name
    sketch.in_hand = str(asked.options("ship", action=use)[0].value)
    _attacks(sketch, asked)
    if asked.action != use:
        sketch.hint = "Tap what your boarders have seized to use it"


_SKETCHES: dict[str, Callable[[Sketch, Asked], None]] = {
    "deploy": muster.sketch_deployment,
    "starting-speed": muster.sketch_speeds,
    "move": _movement,
    "recover": hangar.offer_docking,
    "attack": _attacks,
    "torpedo": lambda sketch, asked: helm.offer_helms(sketch, asked, "steer"),
    "respond": encounters.offer_response,
    "last-call": _attacks,
    "ram": encounters.offer_rams,
    "point-defense": encounters.offer_point_defense,
    "board": encounters.offer_boarding,
    "sabotage": encounters.offer_parts,
    "seize": encounters.offer_parts,
    "seized": _seized,
    "steal": hangar.offer_launches,
    "crew": crews.offer_visits,
    "unmanned": crews.offer_systems,
    "hijack": _seized,
}


def sketch_decision(sketch: Sketch, viewpoint: Viewpoint) -> None:
    """Adds nothing for the engine's own questions, such as the faces of real dice."""
    decision = viewpoint.decision
    if decision and decision.topic in _SKETCHES:
        _SKETCHES[decision.topic](sketch, Asked(decision, tidied(decision, viewpoint.draft)))


def pointed(battle: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
    decision = viewpoint.decision
    if decision is None:
        return viewpoint.draft
    asked = Asked(decision, tidied(decision, viewpoint.draft))
    if pointer.handle == SIDE:
        answer = hangar.berthed(asked, pointer)
    elif decision.topic == "deploy":
        focus = (viewpoint.focus or "").partition(":")[0]
        answer = muster.deployed(battle, asked, pointer, focus)
    elif decision.topic == "starting-speed":
        answer = muster.set_going(battle, asked, pointer)
    else:
        action = "move" if decision.topic == "move" else "steer"
        answer = helm.steered(battle, asked, action, pointer)
    return answer or viewpoint.draft
