"""A hero's feats on the board: the buttons on his card, and what a tap means for each."""

from collections.abc import Iterator
from dataclasses import replace

from wartable.engine import Answer, Choice, Decision
from wartable.games.brikwars.feats.again import AttackAgain, MoveAgain, fresh
from wartable.games.brikwars.feats.climb import Climb
from wartable.games.brikwars.feats.contest import CHANCE
from wartable.games.brikwars.feats.feat import FEAT, feats_left
from wartable.games.brikwars.feats.leap import Leap
from wartable.games.brikwars.feats.stupendous import MENU
from wartable.games.brikwars.feats.terrain import outline_at
from wartable.games.brikwars.presenter import attacks, general, moves
from wartable.games.brikwars.presenter.hand import Hand
from wartable.games.brikwars.presenter.sketch import PICK, TABLE, Sketch
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import percent
from wartable.scene import Hotspot, table
from wartable.scene.dock import Button
from wartable.scene.drafts import completed, offered, tidied
from wartable.tabletop import Point

_BUTTONS = {
    "attack-again": ("Attack", "again"),
    "move-again": ("Move", "again"),
    "leap": ("Leap", "far and high"),
    "climb": ("Climb", "a sheer face"),
    "punch-wall": ("Punch", "the wall"),
    "strength": ("Heave", "or hurl"),
    "move-terrain": ("Shift", "the terrain"),
    "grab-vehicle": ("Grab", "the vehicle"),
    "fix-vehicle": ("Fix", "the vehicle"),
    "first-aid": ("Revive", "a comrade"),
    "inspire": ("Inspire", "civilians"),
}

_NEAR = 5
"""Inches within which pieces are ringed for a feat."""

_ON_A_PIECE = (
    ("first-aid", "patient"),
    ("fix-vehicle", "machine"),
    ("grab-vehicle", "vehicle"),
    ("punch-wall", "wall"),
    ("move-terrain", "feature"),
)
"""What a tap on a piece may mean before a feat is chosen, and the parameter that takes it."""


def _held(hand: Hand, **more: object) -> Answer:
    return {"action": "order", "unit": hand.unit, "do": FEAT, **more}


def buttons(hand: Hand, send: Hotspot | None) -> Iterator[Button]:
    """One that opens the feats, and then one for each that is possible."""
    orders, menu = hand.draft.params.get("do"), hand.draft.params.get(FEAT)
    if isinstance(menu, Choice):
        for name, (title, detail) in _BUTTONS.items():
            if name == hand.draft.answer.get(FEAT) and send:
                yield Button(title, "tap to confirm", send, "chosen")
            elif option := offered(menu, name):
                draft = tidied(hand.decision, _held(hand, feat=name), eager=name == "strength")
                yield Button(title, detail, Hotspot(option.label, draft.answer, focus=""))
    elif isinstance(orders, Choice) and (option := offered(orders, FEAT)):
        detail = f"{feats_left(hand.battle, hand.unit)} left"
        yield Button("Feat", detail, Hotspot(option.label, _held(hand), focus=""))


def sketch_feat(sketch: Sketch, hand: Hand, send: Hotspot | None) -> None:
    battle, unit, answer = sketch.battle, hand.unit, hand.draft.answer
    feat = MENU.get(answer.get(FEAT, ""))
    if feat is None or isinstance(feat, AttackAgain):
        attack = tidied(hand.decision, _held(hand, feat=AttackAgain.name)).answer
        if attack.get(FEAT) == AttackAgain.name:
            attacks.label_targets(replace(sketch, battle=fresh(battle, unit)), unit, "")
    else:
        general.offer_pieces(sketch, hand.draft, but=("unit",))
        general.offer_measures(sketch, hand.draft, send)
    if feat is None:
        for name in filter(lambda it: _on_piece(hand, it), _near(battle, unit)):
            hotspot = Hotspot(f"A feat on {battle.label(name)}", focus="", handle=PICK + name)
            sketch.hotspots[name], sketch.styles[name] = hotspot, "offered"
        sketch.hint = "Pick a feat, or tap an enemy, the ground or a ringed piece."
        return
    if send is None:
        sketch.hint = sketch.hint or "Tap an enemy."
        return
    if isinstance(feat, MoveAgain | Leap | Climb):
        route = feat.route(battle, unit, answer)
        sketch.below.append(moves.trail([point.at for point in route.points]))
        moves.threats(sketch, unit, route)
    elif "feature" in answer:
        outline = outline_at(battle, answer["feature"], tuple(answer["to"]))
        sketch.above.append(table.outline(outline, "range"))
    if target := feat.target(answer):
        sketch.styles[target], sketch.hotspots[target], sketch.focus = "aimed", send, ""
    sketch.notes[unit] = [(f"{percent(CHANCE)} feat", "odds aimed")]
    stakes = feat.stakes(battle, unit, answer)
    sketch.hint = f"Try to {stakes.aim}? If it fails, {stakes.failure}."


def _near(battle: Battle, unit: str) -> list[str]:
    return [name for name in battle.near(unit, _NEAR) if name not in battle.units]


def _on_piece(hand: Hand, piece: str) -> Answer | None:
    wanted = [_held(hand, feat=feat, **{key: piece}) for feat, key in _ON_A_PIECE]
    wanted += [
        _held(hand, feat="strength", deed="lift", load=piece),
        _held(hand, feat="strength", deed="push", thing=piece),
    ]
    return next(filter(None, (completed(hand.decision, each) for each in wanted)), None)


def _attack(decision: Decision, battle: Battle, held: Answer, target: str) -> Answer | None:
    best = attacks.best_shot(fresh(battle, held["unit"]), held["unit"], target)
    wanted = {**held, FEAT: AttackAgain.name, "weapon": best.salvo.key} if best else None
    return completed(decision, {**wanted, "target": target}) if wanted else None


def tapped(hand: Hand, piece: str) -> Answer | None:
    """With the order `feat` in hand, or for an enemy that only a feat could attack."""
    chosen = hand.draft.answer.get(FEAT)
    if not feats_left(hand.battle, hand.unit) or piece == hand.unit:
        return None
    if chosen not in (None, AttackAgain.name):
        wanted = general.picked(hand.decision, hand.draft, piece)
        return wanted if wanted and wanted["unit"] == hand.unit else None
    if piece in hand.ready:
        return None
    on_piece = None if chosen else _on_piece(hand, piece)
    return on_piece or _attack(hand.decision, hand.battle, _held(hand), piece)


def on_ground(hand: Hand, point: Point) -> Answer | None:
    """Before a feat is chosen it means moving again, or a leap if that is too far."""
    if hand.draft.answer.get(FEAT) not in (None, AttackAgain.name):
        answer = general.measured(hand.battle, hand.draft, TABLE, point)
        return answer and {key: value for key, value in answer.items() if key != "level"}
    to = [round(point[0], 1), round(point[1], 1)]
    for name in (MoveAgain.name, Leap.name):
        answer = tidied(hand.decision, _held(hand, feat=name, to=to)).answer
        if answer.get("to") == to:
            return answer
    leap = tidied(hand.decision, _held(hand, feat=Leap.name))
    return general.measured(hand.battle, leap, TABLE, point)
