"""Pieces in words, for the card, the tooltips and the terminal."""

from collections import Counter
from typing import Literal

from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.driving.speed import UNDER_WAY, has_moved
from wartable.games.brikwars.feats.feat import feats_left
from wartable.games.brikwars.hiding.describing import concealment
from wartable.games.brikwars.hooks import trait_named
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import RADIUS, Feature, Mark, Unit, without
from wartable.games.brikwars.powers.pools import pools_of, sp_left
from wartable.games.brikwars.presenter import dashboard
from wartable.games.brikwars.presenter.terrain import brix
from wartable.games.brikwars.siege.stock import BOMB
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Salvo
from wartable.games.brikwars.troops.describing import particulars
from wartable.games.brikwars.wording import inches

Progress = Literal["", "fresh", "moved", "done"]
"""Of a unit's turn. It is empty when it is not the unit's turn."""

IN_PLAY = ("orders", "movement", "combat")

_ATTACK = Attack()
_STUN = ("", "Stunned", "Unconscious")
_FLAGS = {"steep": "steep slope", "nailed": "", "wall": ""}


def can_attack(battle: Battle, unit: str) -> bool:
    return bool(battle.profile(unit).salvos) and not hindrance(battle, unit, _ATTACK)


def progress(battle: Battle, name: str) -> Progress:
    if battle.phase not in IN_PLAY or not battle.is_acting(name):
        return ""
    done = battle.activation(name)
    if name in battle.gone or not battle.conscious(name):
        return "done"
    if battle.phase == "movement":
        return "done" if battle.move_left(name) < RADIUS else "moved" if done.spent else "fresh"
    if not done.orders:
        return "fresh"
    driven = bool(carrier := battle.carrier(name)) and has_moved(battle, carrier)
    if done.attacks or done.busy or battle.phase == "combat":
        return "moved" if can_attack(battle, name) or feats_left(battle, name) else "done"
    return "moved" if done.spent or done.halted or driven else "fresh"


def captions(battle: Battle, marks: tuple[Mark, ...]) -> list[str]:
    return [text for mark in marks if (text := trait_named(mark.trait).caption(battle, mark))]


def condition(battle: Battle, name: str) -> list[str]:
    return [*concealment(battle, name), *_condition(battle, name)]


def _condition(battle: Battle, name: str) -> list[str]:
    piece = battle.piece(name)
    said = captions(battle, piece.marks)
    if dashboard.is_machine(battle, name):
        said = captions(battle, without(piece.marks, UNDER_WAY))
        return [*filter(None, [dashboard.height(battle, name)]), *said]
    if not isinstance(piece, Unit):
        return said
    if battle.carrier(name):
        return [*filter(None, [_STUN[piece.stun]]), *said]
    posture = "" if piece.posture == "standing" else piece.posture
    height = f"{brix(piece.z)} Brix up" if piece.z > 0.01 else "under water" * (piece.z < -0.01)
    return [*filter(None, (_STUN[piece.stun], posture, height)), *said]


def figures(battle: Battle, name: str) -> str:
    piece, profile = battle.piece(name), battle.profile(name)
    armor = f"Armor {profile.armor}" if profile.armor else "cannot be damaged"
    if isinstance(piece, Unit):
        move = inches(profile.allowance)
        if progress(battle, name) and battle.move_left(name) < profile.allowance:
            move = f"{inches(battle.move_left(name))} of {move}"
        return f"Move {move} · Skill {profile.skill} · {armor}{_superpower(battle, name)}"
    if dashboard.is_machine(battle, name):
        return dashboard.figures(battle, name)
    base = piece.base if isinstance(piece, Feature) else 0
    said = [f"{brix(piece.height - base)} Brix high"] if piece.height != base else []
    if isinstance(piece, Feature):
        said += [f"{brix(piece.depth)} Brix deep"] if piece.depth else []
        said += filter(None, (_FLAGS.get(flag, flag) for flag in piece.flags))
    elif piece.tangible:
        said.append(f"{profile.mass} {'Blok' if profile.mass == 1 else 'Blox'}")
    return " · ".join([*said, armor] if profile.armor or piece.height else said)


def _superpower(battle: Battle, unit: str) -> str:
    if not (pools := pools_of(battle, unit)):
        return ""
    left, rating = sp_left(battle, unit), sum([pool.sp for pool in pools])
    return f" · SP {left}" + f" of {rating}" * (left < rating)


def kit(battle: Battle, name: str) -> str:
    """`Gyro Rifle · stowed: 2 MkI Grenade`."""
    held, stowed = Counter[str](), Counter[str]()
    for item, gear in battle.profile(name).items:
        notes = ", ".join(captions(battle, item.marks))
        ready = item.held or not gear.hands
        (held if ready else stowed)[f"{gear.name} ({notes})" if notes else gear.name] += 1
    first, second = (
        ", ".join(f"{count} × {what}" if count > 1 else what for what, count in each.items())
        for each in (held, stowed)
    )
    return (first or "Empty-handed") + (f" · stowed: {second}" if second else "")


def salvo_name(salvo: Salvo) -> str:
    """Short enough for a button."""
    name = salvo.label.removesuffix(", cumulative")
    return name.replace(", as a bludgeon", "") if len(salvo.modes) > 1 else name


def salvo_figures(salvo: Salvo) -> str:
    mode, count = salvo.modes[0], len(salvo.modes)
    damage = " + ".join(map(described, mode.parts))
    if count > 1:
        alike = all(each.parts == mode.parts for each in salvo.modes)
        damage = f"{count} × {damage}" if alike else f"{count} attacks"
    reach = "" if mode.gear.group == BOMB else inches(salvo.reach)
    return " · ".join(filter(None, (reach, f"UR {mode.ur}", damage)))


def kind(battle: Battle, unit: str) -> list[str]:
    """Its type and abilities, which an opponent may know (`brikwars.troop.disclosure`)."""
    return particulars(battle.profile(unit), battle.label(unit))


def summary(battle: Battle, name: str) -> str:
    """A piece's tooltip."""
    said = condition(battle, name)
    said[:0] = kind(battle, name) if name in battle.units else [figures(battle, name)]
    if name in battle.units and (stage := progress(battle, name)) in ("moved", "done"):
        said.append({"moved": "has moved", "done": "done for this turn"}[stage])
    return ", ".join(filter(None, (battle.label(name), *said)))
