"""BrikWars for the lab. Its units are the troops and machines of an army."""

from collections.abc import Iterator

from wartable.games.brikwars.pieces import NOBODY, Thing, Unit
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.troop_types import line_of
from wartable.titles.analyst import Analyst, Fighter

_CAUSES = {
    "brikwars.crash.flyer": "A crashing flyer",
    "brikwars.crash.crushed": "Being run over",
    "brikwars.object.drop": "A falling object",
    "brikwars.feat.strength": "A failed feat",
    "brikwars.feat.punch-wall": "A failed feat",
}
"""For the rules that name the very piece as the source, which would make a row of each."""


class BrikWarsAnalyst(Analyst[Battle]):
    damage = "the points rolled that reach the Armor of a unit or a machine"

    def first_mover(self, root: Battle) -> int | None:
        return root.acting[0] if root.round and root.acting else None

    def at_limit(self, root: Battle, ending: str) -> bool:
        """A mission gives its own verdict when time is up, so the rule does not tell."""
        last = root.phase == "round" and root.round == root.rules.victory.time_limit
        return last and ending != "brikwars.victory.last-team"

    def standing(self, root: Battle) -> list[str]:
        return [name for name, _ in _in_armies(root)]

    def fighter(self, root: Battle, unit: str) -> Fighter:
        piece = next(piece for name, piece in _in_armies(root) if name == unit)
        kind = line_of(root.rules, piece).name if isinstance(piece, Unit) else _make(piece)
        weapons = {item.id: gear_of(root.rules, item).name for item in piece.gear}
        return Fighter(piece.army, kind, weapons)


def report_wound(battle: Battle, wound: Wound) -> None:
    """Pooled damage is shared among its weapons by what each rolled."""
    harm = wound.harm
    if harm.target not in battle.units and not battle.profile(harm.target).machine:
        return
    shares: dict[tuple[str, int], int] = {}
    for part, faces in zip(harm.parts, wound.faces, strict=False):
        rolled = part.total(part.rating.total(faces))
        shares[part.by, part.item] = shares.get((part.by, part.item), 0) + rolled
    whole, cause = sum(shares.values()) or 1, _CAUSES.get(harm.rule, harm.source)
    # The largest share comes last, and so has the kill.
    for (by, item), share in sorted(shares.items(), key=lambda pair: pair[1]):
        battle.report_hit(harm.target, wound.fresh * share / whole, cause, by or None, item)


def _in_armies(battle: Battle) -> Iterator[tuple[str, Unit | Thing]]:
    pools = [(battle.units.items(), battle.things.items())]
    pools += [(dict(it.units).items(), dict(it.things).items()) for it in battle.away]
    pools += [(dict(it.units).items(), dict(it.things).items()) for it in battle.contracts.values()]
    for units, things in pools:
        yield from ((name, it) for name, it in units if it.army != NOBODY)
        yield from (
            (name, it) for name, it in things if it.army != NOBODY and (it.design or it.gear)
        )


def _make(machine: Thing) -> str:
    chassis = machine.design.chassis if machine.design else "fixture"
    return chassis.capitalize() + " vehicle" * (chassis in ("ground", "treaded", "hover"))
