"""The orders of chapter 7 and after, as buttons on a unit's card and as taps on the table.

An order is one of them by its rule, so a new one has a button without being listed here.
"""

from collections.abc import Iterator

from wartable.engine import Answer, Choice, Menu, Option, Refusal
from wartable.games.brikwars.civilizations.peoples import PEOPLES
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.movement.moving import Move
from wartable.games.brikwars.orders import Order, hindrance
from wartable.games.brikwars.presenter import chores
from wartable.games.brikwars.presenter.hand import Hand
from wartable.games.brikwars.presenter.sketch import PICK, Sketch
from wartable.games.brikwars.specialty import specialties_in
from wartable.scene import Hotspot
from wartable.scene.dock import Button
from wartable.scene.drafts import completed, offered, tidied

_TOPICS = (
    *("troop", "specialty", "feat", "squad", "command"),
    *("civilian", "animal", "merc", "pirate", "irregular"),
    *("sp", "campaign", "mission", *(f"civ-{key}" for key in PEOPLES)),
)
"""The second word of a rule's id."""

_BUTTONS = {
    "move-squad": ("Squad", "move as one"),
    "merge": ("Merge", "the squads"),
    "standing-order": ("Orders", "if cut off"),
    "appoint": ("Appoint", "a successor"),
    "run-message": ("Run", "a message"),
    "send-pigeon": ("Pigeon", "send word"),
    "lay-wire": ("Lay wire", "from here"),
    "cut-wire": ("Cut wire", "the enemy's"),
    "tag": ("Tag", "a target"),
    "lie-in-wait": ("Ambush", "lie in wait"),
    "treat": ("Treat", "the fallen"),
    "unplug": ("Unplug", "a SickBed"),
    "discard-patient": ("Clear", "a SickBed"),
    "repair": ("Repair", "a machine"),
    "salvage": ("Salvage", "wreckage"),
    "load-bin": ("Load bin", "with wreckage"),
    "turn-by-hand": ("Turn it", "by hand"),
    "make-blok": ("Spray", "a new Blok"),
    "weld": ("Weld", "a pile"),
    "pile": ("Pile", "the Blok"),
    "lay-out": ("Lay out", "a site"),
    "rebuild": ("Put up", "a wall"),
    "mount": ("Mount", "a horse"),
    "harness": ("Harness", "to a machine"),
    "unharness": ("Unharness", "the horse"),
    "take-over": ("Take over", "a body"),
    "consume": ("Consume", "the host"),
    "climb": ("Climb", "a sheer face"),
    "leap-aboard": ("Leap", "onto a flyer"),
    "detonate": ("Detonate", "the bomb"),
    "parley": ("Parley", "truce or shelter"),
    "stretch": ("Stretch", "across a gap"),
}
"""By order. Any other has the first word of its label for a title, and the rest under that."""

_IDLE = {
    "treat": "Nobody has fallen within its Move.",
    "repair": "No damaged machine is within its Move.",
    "salvage": "No wreckage is within its Move.",
}
"""For a specialist's order that has nothing to work on."""

_ON_A_PIECE = (
    *("treat", "repair", "salvage", "load-bin", "rebuild", "lay-out", "weld", "unplug"),
    *("mount", "harness"),
)
"""What a tap on a piece may mean, in the order in which it is tried."""

_OFFERED_ELSEWHERE = ("ride", "feat", "cast", *chores.BUTTONS)
_BASICS = Move(), Attack()


def buttons(hand: Hand, send: Hotspot | None) -> Iterator[Button]:
    """The first tap drafts an order, and the second gives it."""
    for order, found in _standing(hand):
        if not isinstance(found, Option) or order.name in _OFFERED_ELSEWHERE:
            continue
        title, detail = _words(order)
        if hand.draft.answer.get("do") == order.name and send:
            yield Button(title, "tap to confirm", send, "chosen")
        else:
            wanted = {"action": "order", "unit": hand.unit, "do": order.name}
            draft = tidied(hand.decision, wanted, eager=True).answer
            yield Button(title, detail, Hotspot(order.label, draft, focus=""), "talent")


def _words(order: Order) -> tuple[str, str]:
    return order.button or _BUTTONS.get(order.name) or order.label.partition(" ")[::2]


def barred(hand: Hand) -> list[str]:
    """What the unit in hand cannot do now, and why. Orders with one reason share a line."""
    battle, profile = hand.battle, hand.battle.profile(hand.unit)
    own = {it.name for each in specialties_in(profile.traits) for it in each.orders}
    reasons: dict[str, list[str]] = {}
    for order, found in _standing(hand):
        # An order that anyone may be given is hindered whether or not there is any call for it.
        if isinstance(found, Refusal):
            if order.name in own or not hindrance(battle, hand.unit, order):
                reasons.setdefault(found.reason, []).append(order.label)
        elif found is None and order.name in _IDLE:
            reasons.setdefault(_IDLE[order.name], []).append(order.label)
    for order in _BASICS if not battle.carrier(hand.unit) else ():
        if refusal := hindrance(battle, hand.unit, order):
            reasons.setdefault(refusal.reason, []).append(order.label)
    return [f"{', '.join(labels)}: {reason}" for reason, labels in reasons.items()]


def offer_jobs(sketch: Sketch, hand: Hand) -> list[str]:
    """Rings what the unit in hand could work on, and returns the verbs."""
    verbs = []
    for piece, (order, _) in _jobs(hand).items():
        verbs.append(verb := _words(hand.battle.profile(hand.unit).orders[order])[0])
        label = f"{verb}: {hand.battle.label(piece)}"
        sketch.hotspots[piece] = Hotspot(label, focus="", handle=PICK + piece)
        sketch.styles[piece], sketch.notes[piece] = "offered", [(verb, "job")]
    return list(dict.fromkeys(verbs))


def on_piece(hand: Hand, piece: str) -> Answer | None:
    """The job that a tap on a piece stands for."""
    if not (job := _jobs(hand).get(piece)):
        return None
    order, param = job
    return completed(
        hand.decision, {"action": "order", "unit": hand.unit, "do": order, param: piece}
    )


def _jobs(hand: Hand) -> dict[str, tuple[str, str]]:
    """By piece, an order and the parameter that names the piece."""
    menu, found = hand.draft.params.get("do"), dict[str, tuple[str, str]]()
    orders = hand.battle.profile(hand.unit).orders
    for order in (*_ON_A_PIECE, *(name for name, it in orders.items() if it.on_a_piece)):
        option = offered(menu, order) if isinstance(menu, Choice) else None
        if option and isinstance(choice := option.params[0], Choice):
            for each in choice.listed().options:
                if isinstance(each.value, str) and hand.battle.has(each.value):
                    found.setdefault(each.value, (order, choice.name))
    return found


def _standing(hand: Hand) -> Iterator[tuple[Order, Option | Refusal | None]]:
    menu = hand.draft.params.get("do")
    for order in hand.battle.profile(hand.unit).orders.values():
        if isinstance(menu, Menu) and order.rule.split(".")[1] in _TOPICS:
            yield order, menu.option(order.name)
