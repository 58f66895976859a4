"""Composing an effect on the board: its buttons, its reach, its Area and its odds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from wartable.engine import Answer, Decision, Heading, Menu, Number, Option, Place
from wartable.games.brikwars.combat.targeting import SPOT
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.powers import assigning
from wartable.games.brikwars.powers.composing import CAST, EFFECT, spell_in, suggested, usual_spell
from wartable.games.brikwars.powers.forecast import bystanders, headline, landings
from wartable.games.brikwars.powers.funding import DIE, Funds, casting_of, funds_for
from wartable.games.brikwars.powers.kinds import KINDS, kinds, kinds_of, parts_of, title_of
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.powers.reactions import Reactors
from wartable.games.brikwars.powers.spells import RANGE, Spell
from wartable.games.brikwars.powers.striking import strike_of
from wartable.games.brikwars.presenter import attacks, general
from wartable.games.brikwars.presenter.hand import Hand
from wartable.games.brikwars.presenter.marvels import planned_nodes
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.sketch import PICK, TABLE, Sketch
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches, percent
from wartable.scene import Favourite, Hotspot, Pointer, Shelf, table
from wartable.scene.dock import Button
from wartable.scene.drafts import Draft, offered, tidied
from wartable.tabletop import Point, ahead

_MEAN = (DIE + 1) / 2
_MOST_LABELLED = 8
_MOST_BUTTONS = 10
_AT_HAND = 2
"""The effects that have a button before casting is asked for."""
_SO_FAR = {assigning.REACH: (RADIUS, "range spell"), assigning.RADIUS: (0, "band spell")}
_WHO = ("action", "unit", "do")
_KEPT = (EFFECT, "with", "area", "cover", "duration", "assign", "sp")
"""What a favourite has. Its target is the usual one until another is tapped."""


def blank_in(draft: Draft) -> Spell | None:
    """The caster and the occasion, if the draft is of an effect."""
    units, unit = draft.params.get("unit"), draft.answer.get("unit")
    if unit and isinstance(units, Reactors):
        return replace(units.blank, caster=unit)
    return Spell(unit) if unit and draft.answer.get("do") == CAST else None


def _begun(decision: Decision, answer: Answer, **more: object) -> Draft:
    """With nothing but the caster, and `more`."""
    who = {key: answer[key] for key in _WHO if key in answer}
    return tidied(decision, {**who, **({"do": CAST} if who["action"] == "order" else {}), **more})


def _open_effects(draft: Draft) -> Iterator[Option]:
    menu = draft.params.get(EFFECT)
    if isinstance(menu, Menu):
        yield from filter(None, (offered(menu, name) for name in menu.values))


def _button(decision: Decision, answer: Answer, option: Option) -> Button:
    draft = _begun(decision, answer, effect=option.value).answer
    detail = f"{draft['sp']} SP" if "sp" in draft else "at what?"
    return Button(option.label, detail, Hotspot(option.label, draft, focus=""), "spell")


def _in_hand(hand: Hand) -> Draft | None:
    """The start of an effect, for a unit in hand that could make one."""
    begun = _begun(hand.decision, hand.draft.answer) if sp_left(hand.battle, hand.unit) else None
    return begun if begun and blank_in(begun) else None


def buttons(hand: Hand) -> Iterator[Button]:
    """For a unit in hand that has been given no order."""
    if begun := _in_hand(hand):
        for option in islice(_open_effects(begun), _AT_HAND):
            yield _button(hand.decision, begun.answer, option)
        hotspot = Hotspot("Cast an effect", {key: begun.answer[key] for key in _WHO}, focus="")
        yield Button("Cast…", f"{sp_left(hand.battle, hand.unit)} SP left", hotspot, "spell")


def offer(sketch: Sketch, hand: Hand) -> None:
    """Its favourites, and its odds on the enemies against whom an effect beats its weapons."""
    if begun := _in_hand(hand):
        sketch.shelf = _shelf(begun, None)
        for foe, (_, chance) in _best_effects(Position(hand.battle), hand.unit).items():
            sketch.styles[foe], sketch.notes[foe] = "offered", [(percent(chance), "odds spell")]


@lru_cache(maxsize=64)
def _best_effects(position: Position, unit: str) -> dict[str, tuple[str, float]]:
    """By enemy, the deadliest effect and its chance, where no weapon in hand is as good."""
    battle, found = position.battle, {}
    foes = [name for name in battle.units if battle.hostile(unit, name)]
    for foe in sorted(foes, key=lambda name: battle.gap(unit, name))[:_MOST_LABELLED]:
        plain = [kind for kind in kinds() if kind.attacks and not kind.on_spots]
        spells = (
            usual_spell(battle, Spell(unit), {EFFECT: it.name, "target": foe}) for it in plain
        )
        facts = [(it.kinds[0], headline(battle, it)) for it in spells if it and not it.area]
        kills = [(name, fact.chance or 0) for name, fact in facts if fact.label == "Kill"]
        shot = attacks.best_shot(battle, unit, foe, spare=True)
        best = max(kills, key=lambda each: each[1], default=None)
        if best and best[1] > (shot.odds.kill if shot else 0):
            found[foe] = best
    return found


def at_enemy(hand: Hand, foe: str) -> Answer | None:
    """What a tap on an enemy means, if an effect would do more than a weapon."""
    if not sp_left(hand.battle, hand.unit) or "do" in hand.draft.answer:
        return None
    best = _best_effects(Position(hand.battle), hand.unit).get(foe)
    draft = _begun(hand.decision, hand.draft.answer, effect=best[0], target=foe) if best else None
    return draft.answer if draft and draft.answer.get("target") == foe else None


def tapped(decision: Decision, draft: Draft, piece: str) -> Answer | None:
    """Another target keeps the rest of the effect."""
    if EFFECT not in draft.answer:
        return None
    later = list(draft.params.values())[list(draft.params).index("target") + 1 :]
    key = next((it.name for it in later if general.names(it, piece)), "target")
    answer = tidied(decision, {**draft.answer, key: piece}).answer
    return answer if answer.get(key) == piece else None


def on_ground(battle: Battle, decision: Decision, draft: Draft, point: Point) -> Answer | None:
    """It moves the effect's place or its heading, or else makes the ground its target."""
    measures = general.last_of(draft, Place) or general.last_of(draft, Heading)
    if EFFECT in draft.answer and not measures:
        plan = {key: it for key, it in draft.answer.items() if it or key != "area"}
        draft = tidied(decision, {**plan, "target": SPOT})
    answer, blank = general.measured(battle, draft, TABLE, point), blank_in(draft)
    if answer and blank and "sp" in answer and general.last_of(draft, Place):
        spell = replace(spell_in(battle, blank, answer), sp=0)
        funds = funds_for(battle, spell)
        if isinstance(funds, Funds) and kinds_of(spell)[0].most(battle, spell) is not None:
            return {**answer, "sp": suggested(battle, spell, funds)}  # For the new Range.
    return answer


def replied(
    battle: Battle, decision: Decision, given: Answer | None, pointer: Pointer
) -> Answer | None:
    """In a reaction. A tap on a unit that may react begins one."""
    draft, piece = tidied(decision, given), pointer.handle.removeprefix(PICK)
    if not blank_in(draft):
        begun = tidied(decision, {"action": CAST, "unit": piece}).answer
        return begun if begun.get("unit") == piece else None
    if pointer.handle.startswith(PICK):
        return tapped(decision, draft, piece)
    return on_ground(battle, decision, draft, (pointer.x, pointer.y))


def sketch_effect(sketch: Sketch, decision: Decision, draft: Draft, send: Hotspot | None) -> None:
    battle, answer, blank = sketch.battle, draft.answer, blank_in(draft)
    assert blank
    unit, spell = blank.caster, spell_in(battle, blank, answer) if send else None
    sketch.in_hand, sketch.styles[unit], sketch.focus = unit, "active", ""
    sketch.shelf, sketch.buttons = _shelf(draft, spell), _buttons(decision, draft, send)
    sketch.hint = f"Pick an effect. It has {sp_left(battle, unit)} SP."
    if EFFECT not in answer:
        return
    general.offer_pieces(sketch, draft, but=("unit", "target"))
    general.offer_measures(sketch, draft, send)
    _offer_targets(sketch, draft, blank)
    sketch.tap, sketch.hint = TABLE, "Tap a ringed target."
    if spell and send:
        _sketch_spell(sketch, spell, send)
    elif "target" in answer:
        sketch.hint = "It cannot be cast like that. Change the SP, or tap another target."


def sketch_assignment(sketch: Sketch) -> None:
    """What has been rolled so far, of an effect whose SP are assigned by hand."""
    for note in sketch.battle.notes:
        if note.kind in _SO_FAR and note.amount and sketch.battle.has(note.piece):
            edge, style = _SO_FAR[note.kind]
            sketch.below.append(
                table.ring(sketch.battle.place(note.piece), note.amount + edge, style)
            )


def _buttons(decision: Decision, draft: Draft, send: Hotspot | None) -> list[Button]:
    """Each effect; or once one is chosen, a way back and its main figures to step through."""
    answer = draft.answer
    if EFFECT not in answer:
        return [_button(decision, answer, it) for it in islice(_open_effects(draft), _MOST_BUTTONS)]

    def setting(title: str, detail: str, label: str, **change: object) -> Button:
        changed = tidied(decision, {**answer, **change}).answer
        return Button(title, detail, Hotspot(label, changed, focus=""), "spell")

    who = {key: answer[key] for key in _WHO if key in answer}
    found = [Button("‹ Effects", "choose again", Hotspot("Choose another effect", who, focus=""))]
    if isinstance(total := draft.params.get("sp"), Number) and total.low < total.high:
        sp = min(max(answer["sp"], total.low), total.high)
        fewer = sp - 1 if sp > total.low else total.high
        found.append(setting(f"{sp} SP", f"tap for {fewer}", "Change the SP", sp=fewer))
    for key in ("area", "duration"):
        if options := draft.options(key):
            now, following = (options[(answer[key] + n) % len(options)] for n in (0, 1))
            label = f"Change the {key.title()}"
            found.append(setting(key.title(), now.label, label, **{key: following.value}))
    if send:
        found.append(Button(KINDS[answer[EFFECT]].label, "tap to cast", send, "chosen"))
    return found


def _offer_targets(sketch: Sketch, draft: Draft, blank: Spell) -> None:
    """Scenery can be tapped too, but only units are ringed, and only likely ones have odds."""
    battle, menu, kind = sketch.battle, draft.params["target"], KINDS[draft.answer[EFFECT]]
    assert isinstance(menu, Menu)
    pieces = [it for it in map(str, menu.values) if it != SPOT and kind.suits(battle, it)]
    for piece in [it for it in pieces if it not in battle.units or offered(menu, it)]:
        label = f"Target: {battle.label(piece)}"
        sketch.hotspots[piece] = Hotspot(label, focus="", handle=PICK + piece)
    units = [it for it in pieces if it in battle.units and offered(menu, it)]
    meant = [it for it in units if battle.hostile(blank.caster, it) == kind.unwelcome]
    for unit in meant[:_MOST_LABELLED]:
        sketch.styles[unit] = "offered" if unit != blank.caster else "active"
        kept = {key: draft.answer[key] for key in _KEPT if key in draft.answer}
        spell = spell_in(battle, blank, {**kept, "target": unit})
        if kind.attacks and spell.sp and isinstance(funds_for(battle, spell), Funds):
            sketch.notes[unit] = [(headline(battle, spell).value, "odds spell")]


def _sketch_spell(sketch: Sketch, spell: Spell, send: Hotspot) -> None:
    battle, unit, target = sketch.battle, spell.caster, spell.target
    funds = funds_for(battle, spell)
    assert isinstance(funds, Funds)
    start, here, there = casting_of(battle, spell, funds), battle.place(unit), battle.place(target)
    if start.gaps[0]:
        dice = spell.sp - funds.least + sum([it.sp for it in funds.needs if it.rule == RANGE])
        sketch.below.append(table.ring(here, dice * _MEAN + RADIUS, "range spell"))
        sketch.below.append(table.line((here, there), "line-of-fire spell"))
    if odds := landings(battle, start):
        way = max(odds, key=lambda each: each[0])[1]
        usual = replace(way, radius=round(way.area_dice * _MEAN))
        sketch.below += planned_nodes(battle, way)
        if explosive(parts_of(way)):
            attacks.sketch_blast(sketch, [strike_of(battle, usual)])
        elif way.area_dice:
            _sketch_area(sketch, there, way.area_dice)
            for chance, piece in bystanders(battle, start, way):
                _mark_bystander(sketch, spell, piece, chance)
    fact = headline(battle, spell)
    text = f"{percent(fact.chance or 0)} {fact.label.lower()}"
    if isinstance(target, str):
        sketch.styles[target], sketch.hotspots[target] = "aimed", send
        sketch.notes[target] = [(text, "odds aimed")]
    again = "Tap the target again" if isinstance(target, str) else "Tap its button again"
    sketch.hint = f"{spell.sp} of {sp_left(battle, unit)} SP. {again} or Confirm to cast."
    sketch.spotlight += here, there


def _sketch_area(sketch: Sketch, centre: Point, dice: int) -> None:
    """Filled to the average roll, and outlined at the best."""
    sketch.below.append(table.ring(centre, dice * DIE, "range spell"))
    sketch.below.append(table.ring(centre, dice * _MEAN, "band spell"))
    rim = sketch.battle.table.clamp(ahead(centre, 90, dice * _MEAN), 1)
    sketch.above.append(table.label(rim, f"{inches(dice * _MEAN)} on average", size=10))


def _mark_bystander(sketch: Sketch, spell: Spell, piece: str, chance: float) -> None:
    battle = sketch.battle
    if piece not in battle.units:
        return
    if kinds_of(spell)[0].unwelcome and not battle.hostile(spell.caster, piece):
        sketch.styles[piece] = "endangered"
        sketch.notes[piece] = [(f"⚠ Friend {percent(chance)}", "danger")]
    else:
        sketch.notes[piece] = [(f"{percent(chance)} in", "odds spell")]


def _shelf(draft: Draft, spell: Spell | None) -> Shelf:
    base = {key: draft.answer[key] for key in _WHO if key in draft.answer}
    needs = {EFFECT: [option.value for option in _open_effects(draft)]}
    return Shelf("effects", "Favorite effects", base, needs, _favourite(spell) if spell else None)


def _favourite(spell: Spell) -> Favourite:
    plan = [f"{spell.area}d6″ Area"] * bool(spell.area) + ["unblocked"] * spell.unblocked
    plan += [f"{spell.duration}d6 Duration"] * spell.enduring + ["by hand"] * spell.by_hand
    values = {key: spell.given[key] for key in _KEPT if key in spell.given}
    return Favourite(title_of(spell), ", ".join([f"{spell.sp} SP", *plan]), values)
