"""Choosing a shot, a volley or a response by pointing at ships and their weapons."""

from wartable.engine import Answer
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.phase import volley
from wartable.games.brikspace.combat.responses import chosen, responses_to
from wartable.games.brikspace.combat.shots import attack_in
from wartable.games.brikspace.craft import ENGINES, Attack
from wartable.games.brikspace.forecast.attacks import forecast_shot
from wartable.games.brikspace.presenter import reach
from wartable.games.brikspace.presenter.marks import note_harms, odds, odds_note
from wartable.games.brikspace.presenter.sketch import Asked, Sketch, proposal
from wartable.games.brikspace.presenter.wording import part_figures
from wartable.games.brikspace.state import Battle
from wartable.scene import Hotspot, table
from wartable.scene.dock import Button
from wartable.tabletop import bearing


def offer_guns(sketch: Sketch, asked: Asked) -> None:
    """For any decision that has the actions "fire", "volley" or "all"."""
    answer = asked.answer
    ship = answer.get("ship", "") if asked.action in ("fire", "volley") else ""
    ship = "" if ship == "all" else ship
    for option in asked.options("ship", action="fire"):
        name = str(option.value)
        if name != ship:
            first, *others = asked.options("weapon", action="fire", ship=name)
            draft = (
                {"action": "fire", "ship": name} if others else _aiming(asked, name, first.value)
            )
            sketch.hotspots[name] = proposal(f"Choose a weapon of {option.label}", draft)
        sketch.styles.setdefault(name, "waiting")
    if ship:
        sketch.in_hand, sketch.styles[ship] = ship, "active"
    if shown := sketch.focus or sketch.in_hand:
        _offer_weapons(sketch, asked, shown)
    if ship and "weapon" in answer:
        _offer_shots(sketch, asked, ship, answer["weapon"])
    else:
        _offer_volleys(sketch, asked, ship)


def _offer_weapons(sketch: Sketch, asked: Asked, ship: str) -> None:
    battle = sketch.battle
    for weapon in asked.options("weapon", action="fire", ship=ship):
        firer, number = battle.craft[ship], int(weapon.value)
        held = (asked.answer.get("ship"), asked.answer.get("weapon")) == (ship, number)
        sketch.parts[ship, number] = Button(
            firer.parts[number].label,
            part_figures(battle, firer, number),
            proposal(f"Aim {weapon.label}", _aiming(asked, ship, number)),
            "ready" + " chosen" * held,
        )


def _aiming(asked: Asked, ship: str, weapon: str | int) -> Answer:
    """The draft for a weapon. It is whole if there is one target, or the one in hand will do."""
    keys = {"action": "fire", "ship": ship, "weapon": weapon}
    targets = [each.value for each in asked.options("target", **keys)]
    target = targets[0] if len(targets) == 1 else asked.answer.get("target")
    return asked.whole(**keys, target=target) or keys


def _offer_volleys(sketch: Sketch, asked: Asked, ship: str) -> None:
    """Tapping an enemy fires all that bears on it: one ship's weapons, or else the fleet's."""
    battle, seat, action = sketch.battle, asked.decision.seat, asked.action
    own_turn = asked.decision.topic == "attack"
    if ship:
        firer = battle.craft[ship]
        weapons = [int(each.value) for each in asked.options("weapon", action="fire", ship=ship)]
        sketch.below.append(reach.arcs(battle, firer, weapons, ""))
        sketch.hint = "Tap a weapon, or an enemy to fire all that bears"
    quiet = action not in ("", "fire", "volley", "all", "respond")
    for name in _targets(asked):
        target, firers = battle.craft[name], ship if own_turn and ship else "all"
        keys = {"ship": firers} if own_turn else {}
        draft = asked.whole(action="volley", target=name, **keys)
        if not own_turn:
            draft = draft or asked.whole(action="all")
        if draft is None:
            continue
        aimed = asked.answer == draft
        if not aimed:
            sketch.hotspots[name] = proposal(f"Fire all that bears on {target.name}", draft)
        if quiet:
            continue
        if target.kind != "wreck":
            sketch.styles[name] = "target"
        if aimed and not ship:
            sketch.in_hand, sketch.brief = name, True
            sketch.hint = "Confirm, or tap one of your ships to choose a weapon"
        if aimed or target.kind == "ship" or asked.decision.topic == "respond":
            shots = (
                volley(battle, seat, name, firers) if own_turn else responses_to(battle, seat, name)
            )
            if action == "respond":
                shots, aimed = chosen(shots, asked.answer), True
            if shots:
                sketch.notes[name].append(odds_note(battle, shots, aimed=aimed))
            if aimed:
                _draw_shots(sketch, shots)


def _targets(asked: Asked) -> list[str]:
    """All that any weapon bears on."""
    found = (
        str(target.value)
        for ship in asked.options("ship", action="fire")
        for weapon in asked.options("weapon", action="fire", ship=ship.value)
        for target in asked.options("target", action="fire", ship=ship.value, weapon=weapon.value)
    )
    return list(
        dict.fromkeys([str(o.value) for o in asked.options("target", action="volley")] or found)
    )


def _offer_shots(sketch: Sketch, asked: Asked, ship: str, number: int) -> None:
    battle, seat, answer = sketch.battle, asked.decision.seat, asked.answer
    keys = {"action": "fire", "ship": ship, "weapon": number}
    sketch.below.append(reach.arcs(battle, battle.craft[ship], [number], ""))
    sketch.hint = "Tap a target"
    for option in asked.draft.options("target"):
        name = str(option.value)
        aimed = name == answer.get("target")
        draft = asked.whole(**(answer if aimed else {**keys, "target": name}))
        assert draft
        attack = attack_in(draft, seat)
        note = odds_note(battle, [attack], aimed=aimed)
        sketch.notes[name].append(note)
        sketch.styles[name] = "target"
        if draft != answer:
            sketch.hotspots[name] = proposal(f"Fire at {option.label}: {note.text}", draft)
        if aimed:
            _draw_shots(sketch, [attack])
            _offer_aims(sketch, asked, attack)


def _offer_aims(sketch: Sketch, asked: Asked, attack: Attack) -> None:
    """A missile's two ways go on the firer's card, and a gun's on the target's."""
    battle, aims = sketch.battle, asked.draft.options("aim")
    missile = aiming.weapon_of(battle, attack).kind == "missile"
    if len(aims) == 1:
        return
    sketch.hint = "Snap shots strike now, locks next turn" if missile else _aiming_hint(sketch)
    for aim in aims:
        draft = {**asked.answer, "aim": aim.value}
        shot = attack_in(draft, attack.seat)
        hotspot = Hotspot(aim.label if missile else f"Aim at the {aim.label}", draft)
        button = Button(aim.label, odds(battle, [shot]), hotspot, "ready")
        if shot.component in (None, ENGINES):
            sketch.buttons[attack.ship if missile else attack.target].append(button)
        else:
            sketch.parts[attack.target, int(aim.value)] = button


def _aiming_hint(sketch: Sketch) -> str:
    return "Tap the part to aim at" if sketch.focus else "Tap the target again to aim at a part"


def _draw_shots(sketch: Sketch, shots: list[Attack]) -> None:
    """The lines of fire, and all else that the shots would catch."""
    battle = sketch.battle
    for shot in dict.fromkeys(shots):
        ends = battle.craft[shot.ship].at, battle.craft[shot.target].at
        sketch.styles[shot.target] = "aimed"
        sketch.below.append(table.line(ends, "line-of-fire"))
        _draw_spread(sketch, battle, shot)
    stray = [harm for shot in shots for harm in forecast_shot(battle, shot).harms[1:]]
    if stray:
        note_harms(sketch, shots[0].seat, stray)


def _draw_spread(sketch: Sketch, battle: Battle, shot: Attack) -> None:
    weapon = aiming.weapon_of(battle, shot)
    ship, target = battle.craft[shot.ship], battle.craft[shot.target]
    if weapon.sweeps:
        way, length = bearing(ship.at, target.at), ship.radius + weapon.range
        sketch.below.append(table.sector(ship.at, way, battle.rules.blast.cone, length, "blast"))
    elif radius := weapon.blast_radius(target):
        sketch.below.append(table.ring(target.at, target.radius + radius, "blast"))
