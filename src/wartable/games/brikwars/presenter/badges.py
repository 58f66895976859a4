"""The signs that say what state a piece is in."""

from collections.abc import Iterator

from wartable.games.brikwars.hiding.describing import is_unseen
from wartable.games.brikwars.hiding.targeting import TAGS, is_tagged
from wartable.games.brikwars.organization.chain import Chief
from wartable.games.brikwars.pieces import ABOARD, LENT
from wartable.games.brikwars.presenter.figures import LEAST_ZOOM, part
from wartable.games.brikwars.presenter.wording import captions
from wartable.games.brikwars.state import Battle
from wartable.scene import Group, Shape

_BADGES = {
    "bleeding": "bleeding",
    "disoriented": "no-contact",
    "incommunicado": "cut-off",
    "split": "split",
    "lying-in-wait": "ambush",
    "runner": "message",
    "abed": "patient",
    LENT: "mutiny",
    Chief.name: "chief",
    "division-leader": "chief",
}
"""By mark. Any other that has a caption shows as `marked`, unless it is quiet."""

_QUIET = (
    *("sp-armor", "sp-duration"),
    *("burning", "entangled", "flight-potion", ABOARD, "squad", "tagging", "harnessed"),
    *("obeying", "hed", "courier", "undercover", "rios-agents"),
    *("subordinate", "informed", "successor", "independent", "telepath"),
    *("order-hold", "order-attack", "order-guard", "order-head", "neutral", "dealt", "home"),
)
"""Marks that are drawn some other way, or that so many bear that they would say nothing."""

_MOST = 3


def badges(battle: Battle, name: str, stage: str) -> tuple[str, ...]:
    """A unit's. `stage` is its progress in the turn."""
    found = [stage] * (stage in ("moved", "done"))
    if name in battle.hidden and not is_unseen(battle, name):
        found.append("spotted")
    for mark in battle.units[name].marks:
        if mark.trait not in _QUIET and captions(battle, (mark,)):
            found.append(_BADGES.get(mark.trait, "marked"))
    return tuple(sorted(dict.fromkeys(found), key=lambda each: each == "marked")[:_MOST])


def reticles(battle: Battle, shape: Shape) -> Iterator[Group]:
    """Over whatever is tagged."""
    for name in (*battle.units, *battle.machines()) if TAGS in battle.themes else ():
        if is_tagged(battle, name):
            sights = part("tagged", 0, 0.55 * (name in battle.things), 2.9)
            at, zoom = battle.place(name), LEAST_ZOOM[shape]
            yield Group((sights,), *at, id=f"{name} tag", least_zoom=zoom, rides=name)
