"""The armies as cards."""

from collections.abc import Iterator
from typing import Literal

from wartable.companion import Card, Track
from wartable.engine import Steps
from wartable.games.brikwars.buildings.structure import buildings, pieces_of
from wartable.games.brikwars.hazards.flames import flames
from wartable.games.brikwars.pieces import NOBODY, Feature, Piece, Thing, Unit
from wartable.games.brikwars.presenter import dashboard, wording
from wartable.games.brikwars.referee.entries import TOLD, entries
from wartable.games.brikwars.referee.fates import FATE, fate
from wartable.games.brikwars.referee.scenery import bystanders
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.wording import inches

_ROUND = "round"


def cards(battle: TapedBattle) -> list[Card]:
    lost: dict[str, Piece] = {**battle.lost_units, **battle.lost_things, **battle.lost_terrain}
    pieces = [it for it in bystanders(battle) if it not in lost and _has_card(battle, it)]
    pieces += (*buildings(battle), *[fire.piece for fire in flames(battle)])
    found = [_card(battle, name) for name in dict.fromkeys(pieces) if name not in lost]
    found += [_lost(battle, name, piece) for name, piece in lost.items()]
    if battle.round:
        most = battle.rules.victory.time_limit or max(99, battle.round)
        track = Track(_ROUND, "Round", battle.round, most, 1, "count")
        found.append(Card(_ROUND, None, "The battle", (track,)))
    return sorted(found, key=lambda card: (card.seat is None, card.seat))


def correct(battle: TapedBattle, piece: str, key: str, value: int) -> Steps:
    if piece == _ROUND:
        battle.round = value
        return ()
    if key == FATE:
        return fate(battle, piece).put(value) or ()
    return next(it for it in entries(battle, piece) if it.track.key == key).put(value) or ()


def _has_card(battle: TapedBattle, name: str) -> bool:
    """A building has dozens of pieces, and only those that have come to harm are shown."""
    feature = battle.terrain.get(name)
    return not (feature and feature.role) or len(feature.marks) > 1


def _card(battle: TapedBattle, name: str) -> Card:
    piece = battle.piece(name)
    tracks = (fate(battle, name).track, *[each.track for each in entries(battle, name)])
    figures = tuple(_figures(battle, name))
    notes = tuple(_notes(battle, name))
    seat, state = _seat(battle, piece), _state(battle, name)
    return Card(name, seat, piece.name, tracks, figures, notes, state, _sprite(piece))


def _lost(battle: TapedBattle, name: str, piece: Piece) -> Card:
    tracks = (fate(battle, name).track,)
    return Card(name, _seat(battle, piece), piece.name, tracks, state="out", sprite=_sprite(piece))


def _seat(battle: TapedBattle, piece: Piece) -> int | None:
    if isinstance(piece, Feature):
        owners = [battle.things[it.of].seat for it in piece.marks if it.of in battle.things]
        seat = owners[0] if owners else NOBODY
    else:
        seat = piece.seat
    return None if seat == NOBODY else seat


def _state(battle: TapedBattle, name: str) -> Literal["ready", "done"]:
    done = name in battle.units and wording.progress(battle, name) == "done"
    return "done" if done else "ready"


def _sprite(piece: Piece) -> str:
    if isinstance(piece, Thing) and piece.design:
        return f"brikwars-{piece.design.chassis}"
    return "" if isinstance(piece, Unit) else "brikwars-blok"


def _figures(battle: TapedBattle, name: str) -> Iterator[tuple[str, str]]:
    profile = battle.profile(name)
    if name in battle.units:
        yield from (("Move", inches(profile.allowance)), ("Skill", str(profile.skill)))
    elif drive := profile.drive:
        yield "Top speed", inches(drive.top_speed)
        yield "Acceleration", inches(drive.acceleration)
    if profile.armor:
        yield "Armor", str(profile.armor)


def _notes(battle: TapedBattle, name: str) -> Iterator[str]:
    if name in battle.units:
        yield wording.kit(battle, name)
        yield from wording.kind(battle, name)
        if battle.units[name].posture != "standing":
            yield battle.units[name].posture.capitalize()
    elif name in buildings(battle):
        yield f"{len(pieces_of(battle, name))} pieces"
    elif dashboard.is_machine(battle, name):
        yield from filter(None, [dashboard.height(battle, name)])
    yield from wording.captions(
        battle, tuple([it for it in battle.piece(name).marks if it.trait in TOLD])
    )
