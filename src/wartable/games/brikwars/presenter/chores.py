"""Orders about machines and buildings that a tap on one, or a button on the card, stands for."""

from collections.abc import Iterator

from wartable.engine import Answer, Choice
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.presenter import dashboard, moves
from wartable.games.brikwars.presenter.courses import at_the_wheel, verb
from wartable.games.brikwars.presenter.hand import Hand, can_move
from wartable.games.brikwars.presenter.wording import can_attack, progress
from wartable.games.brikwars.robots.brain import RUN
from wartable.scene import Hotspot
from wartable.scene.dock import Button
from wartable.scene.drafts import completed, offered, tidied

BUTTONS = {
    "rise": ("Get up", "it has fallen"),
    "break-loose": ("Wriggle", "out of the Hand"),
    "drive": ("Drive", "straight on"),
    "drop-bombs": ("Bomb", "before Combat"),
    RUN: ("Run", "its program"),
    "load-weapon": ("Reload", "the gun"),
    "load-payload": ("Load", "the Mass Driver"),
    "door": ("Door", "open or shut"),
    "work": ("Work", "the machinery"),
    "capture": ("Take over", "the computer"),
    "right": ("Heave", "it upright"),
    "board": ("Get in", "the nearest"),
    "get-out": ("Get out", "then tap where"),
    "dismount": ("Dismount", "beside the horse"),
    "robot-jump": ("Jump", "the robot"),
    "leap": ("Jump", "the robot"),
    "transform": ("Transform", "the robot"),
}
"""By order, the most pressing first. The prompt has them all, and the rarer ones too."""

TIPS = {
    "board": "It takes the controls if they are free.",
    "get-out": "Leaving a fast or high machine hurts.",
    "climb-on": "Each inch up, across or down costs an inch of Move.",
    "door": "An open door lets shots in too.",
    "rise": "It cannot walk until it is up.",
    "right": "It cannot drive until it is upright.",
    "robot-jump": "Its legs decide how far it can jump.",
    "robot-climb": "It hauls itself up by its Hands.",
    "hoist": "A Hand lifts what its Power allows.",
    "snatch": "A captive can be squeezed or thrown.",
    "break-loose": "Its Power strains against the Hand's.",
    "put-down": "That frees the Hand.",
    "transform": "Each shape has its own Limbs and drive.",
    "drop-bombs": "Bombs fall along the way that it has flown.",
    "load-weapon": "It cannot fire until it is loaded.",
    "load-crossbow": "It cannot shoot until it is wound.",
    "attach-pack": "A pack adds to one weapon's Power.",
    "detach-pack": "The weapon loses the pack's Power.",
    "unhitch": "What it tows is left behind.",
    "capture": "Its computers control the base.",
    "work": "It moves a gate, a lift or the like.",
    "crank": "Muscle does a motor's work.",
    "stop-toiling": "The machine loses this muscle.",
    "override": "This switches the Brain off or on.",
    "instruct": "The Brain obeys a spoken order.",
    "farce-float": "Tap a ringed piece to take it, and the ground for where it goes.",
    "hack": "This tampers with its program.",
}
"""For the hint, by order. The prompt has each order's own."""

_ON_A_PIECE = ("door", "work", "capture", "right", "board")
"""What a tap on a piece that is not an enemy's may mean, in the order in which it is tried."""

_AT_THE_GUN = 0.9
"""Inches from its middle."""


def buttons(hand: Hand, send: Hotspot | None) -> Iterator[Button]:
    """The first tap drafts an order, and the second gives it."""
    menu, held = hand.draft.params.get("do"), {"action": "order", "unit": hand.unit}
    mechanised = {"machines", "buildings"} & {*hand.battle.themes}
    if not isinstance(menu, Choice) or not (mechanised or hand.battle.carrier(hand.unit)):
        return
    for order, (usual, detail) in BUTTONS.items():
        title, chosen = usual, hand.draft.answer.get("do")
        stalled = order == "drive" and not at_the_wheel(hand.battle, hand.unit)
        if stalled or (chosen == "drive" != order) or not (option := offered(menu, order)):
            continue
        if order == "drive":
            title = verb(hand.battle, hand.battle.carrier(hand.unit)).capitalize()
        if chosen == order and send:
            yield Button(title, "tap to confirm", send, "chosen")
        else:
            draft = tidied(hand.decision, {**held, "do": order}, eager=True).answer
            yield Button(title, detail, Hotspot(option.label, draft, focus=""))


def on_piece(hand: Hand, piece: str) -> Answer | None:
    """What the unit in hand could do with a door, a fixture or a vehicle."""
    held = {"action": "order", "unit": hand.unit}
    for order in _ON_A_PIECE:
        draft = tidied(hand.decision, {**held, "do": order})
        for name, param in list(draft.params.items())[2:] if "do" in draft.answer else ():
            if isinstance(param, Choice) and offered(param, piece):
                return completed(hand.decision, {**held, "do": order, name: piece})
    return None


def manning(hand: Hand, gun: str) -> Answer | None:
    """Taking aim with a fixture's weapon, or else walking up to the fixture."""
    battle, unit = hand.battle, hand.unit
    held = {"action": "order", "unit": unit}
    for key, salvo in battle.profile(unit).salvos.items() if can_attack(battle, unit) else ():
        if (post := salvo.modes[0].post) and post.machine == gun and post.ready:
            return {**held, "do": "attack", "weapon": key}
    thing = battle.things[gun]
    if thing.design or not can_move(battle, unit):
        return None
    return moves.approach(hand.decision, battle, unit, thing.at, thing.z, _AT_THE_GUN)


def climbing(hand: Hand, stairs: str) -> Answer | None:
    """Up them from their foot, and down them from anywhere higher."""
    battle, steps = hand.battle, hand.battle.terrain[stairs]
    z = steps.base if level_of(battle.units[hand.unit].z) > level_of(steps.base) else steps.height
    able = can_move(battle, hand.unit)
    return (
        moves.approach(hand.decision, battle, hand.unit, battle.place(stairs), z) if able else None
    )


def next_of_crew(hand: Hand, machine: str) -> Answer | None:
    """Its driver, and with each further tap the next of its crew. Those who are done come last."""
    crew = [name for name in dashboard.crew_of(hand.battle, machine) if name in hand.ready]
    if hand.unit in crew:
        return {"action": "order", "unit": crew[(crew.index(hand.unit) + 1) % len(crew)]}
    crew.sort(key=lambda name: progress(hand.battle, name) == "done")
    return {"action": "order", "unit": crew[0]} if crew else None
