"""For each topic of decision, what the board offers and what a drag or a tap means."""

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Decision, Place
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.kerpow.spots import HULL
from wartable.games.brikwars.kerpow.stumps import place_of
from wartable.games.brikwars.presenter import attacks, casting, courses, general
from wartable.games.brikwars.presenter.deploying import deployed, sketch_deployment
from wartable.games.brikwars.presenter.hand import Hand
from wartable.games.brikwars.presenter.orders import sketch_orders
from wartable.games.brikwars.presenter.pointing import ordered
from wartable.games.brikwars.presenter.sketch import PICK, TABLE, Sketch
from wartable.games.brikwars.ranged.near_miss import Landing, strayed
from wartable.games.brikwars.state import Battle
from wartable.scene import Hotspot, Pointer, Viewpoint, table
from wartable.scene.dock import Button
from wartable.scene.drafts import Draft, tidied
from wartable.tabletop import Circle

_MOST_SHORTCUTS = 2


def sketch_decision(sketch: Sketch, viewpoint: Viewpoint) -> None:
    if decision := viewpoint.decision:
        sketches = {"orders": sketch_orders, "deploy": sketch_deployment}
        sketches.get(decision.topic, _sketch_question)(sketch, viewpoint, decision)


def pointed(battle: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
    decision, answer = viewpoint.decision, None
    if decision and decision.topic == "orders":
        answer = ordered(Hand(battle, viewpoint, decision), pointer)
    elif decision and decision.topic == "deploy":
        answer = deployed(battle, viewpoint, decision, pointer)
    elif decision:
        answer = _replied(battle, viewpoint, decision, pointer)
    return answer or viewpoint.draft


def _sketch_question(sketch: Sketch, viewpoint: Viewpoint, decision: Decision) -> None:
    """Any reaction. The units that its prompt names are the ones that it is about."""
    for name, unit in sketch.battle.units.items():
        if unit.name in decision.prompt:
            sketch.styles[name] = "active" if unit.seat == decision.seat else "aimed"
            sketch.spotlight.append(unit.at)
    if machine := _machine_of(sketch.battle, decision):
        sketch.styles[machine], sketch.in_hand = "aimed", machine
        sketch.spotlight.append(sketch.battle.place(machine))
    if casting.blank_in(effect := tidied(decision, viewpoint.draft)):
        send = Hotspot("Go ahead", viewpoint.answer, send=True) if viewpoint.answer else None
        casting.sketch_effect(sketch, decision, effect, send)
        return
    drafts = _readings(decision, viewpoint.draft)
    for draft in reversed(drafts):
        general.offer_pieces(sketch, draft)
    place = next(filter(None, (general.last_of(each, Place) for each in drafts)), None)
    if decision.topic == "steer":
        sketch.tap = TABLE
    elif place and len(drafts) > 1:
        general.offer_area(sketch, place)
        area = "ring" if isinstance(place.region.inside[0], Circle) else "outline"
        pieces = ", or a ringed piece" * bool(sketch.hotspots)
        sketch.hint = f"Tap a place inside the {area}{pieces}."
    elif sketch.hotspots and len(drafts) > 1:
        sketch.hint = "Pick an answer, or tap a ringed piece."
    if tidied(decision, viewpoint.draft).action:
        general.offer_measures(sketch, drafts[0], about=machine)
    else:
        _offer_shortcuts(sketch, decision)
    if viewpoint.answer:
        _sketch_landing(sketch, decision, viewpoint.answer)
    if decision.topic == "sp-assign":
        casting.sketch_assignment(sketch)
    elif decision.topic == "steer":
        courses.sketch_steering(sketch, decision, viewpoint.answer)
    elif machine and decision.topic.startswith("ker-pow"):
        _offer_parts(sketch, decision, viewpoint.answer)
    sketch.hint = sketch.hint or decision.prompt


def _machine_of(battle: Battle, decision: Decision) -> str:
    """The one that a question's prompt names."""
    return next((it for it in battle.machines() if battle.things[it].name in decision.prompt), "")


def _offer_parts(sketch: Sketch, decision: Decision, answer: Answer | None) -> None:
    """Each component that may be named is a button on the machine's card."""
    battle, hull = sketch.battle, sketch.battle.things[sketch.in_hand]
    for action in decision.actions:
        (choice,) = action.params
        options = choice.options if isinstance(choice, Choice) else ()
        if decision.topic == "ker-pow-spot":
            whole = action.name == "vehicle"
            options = options[:1] if whole else tuple([it for it in options if it.value != HULL])
        for option in options:
            draft = {"action": action.name, choice.name: option.value}
            label, chosen = f"{action.label}: {option.label}", draft == answer
            hotspot = Hotspot(label, draft, send=chosen, focus="")
            detail = "tap to confirm" if chosen else action.label
            sketch.buttons.append(Button(option.label, detail, hotspot, "chosen" * chosen))
    if answer and (item := item_of(battle, sketch.in_hand, answer.get("part", 0))):
        sketch.above.append(table.grip(place_of(hull, item), general.CROSSHAIR, "overlay"))
    if decision.topic == "ker-pow-spot":
        sketch.hint = "A hit! Gamble on the whole machine, or pick one part to break."


def _readings(decision: Decision, given: Answer | None) -> list[Draft]:
    """The draft first. Where a place is one answer, a tap may still change to another action."""
    drafts, blank = general.readings(decision, given), general.readings(decision, None)
    if len(drafts) == 1 and any(general.last_of(each, Place) for each in blank):
        return drafts + [each for each in blank if each.action != drafts[0].action]
    return drafts


def _offer_shortcuts(sketch: Sketch, decision: Decision) -> None:
    """Once play has begun, a question is a reaction, whose first answer is the sensible one."""
    advised = decision.actions[0] if sketch.battle.round else None
    quick = [action for action in decision.actions if action is advised or not action.params]
    for action in quick[:_MOST_SHORTCUTS]:
        hotspot = Hotspot(action.label, next(iter(action.answers())), send=True)
        detail = "as advised" if action.params else "at once"
        sketch.shortcuts.append(Button(action.label, detail, hotspot))


def _sketch_landing(sketch: Sketch, decision: Decision, answer: Answer) -> None:
    """The blast of a near miss, with the chooser's units as its friends."""
    where = (answer["at"][0], answer["at"][1]) if "at" in answer else answer.get("target")
    for param in (each for action in decision.actions for each in action.params):
        if isinstance(param, Landing) and where:
            landed = replace(strayed(sketch.battle, param.strike, where), seat=decision.seat)
            attacks.sketch_blast(sketch, [landed])


def _replied(
    battle: Battle, viewpoint: Viewpoint, decision: Decision, pointer: Pointer
) -> Answer | None:
    if decision.action_named("cast"):
        return casting.replied(battle, decision, viewpoint.draft, pointer)
    for draft in _readings(decision, viewpoint.draft):
        if pointer.handle.startswith(PICK):
            answer = general.picked(decision, draft, pointer.handle.removeprefix(PICK))
        else:
            point, about = (pointer.x, pointer.y), _machine_of(battle, decision)
            answer = general.measured(battle, draft, pointer.handle, point, about)
        if answer:
            return answer
    return None
