"""Hiding under a cloak or under water, and finding by scanner (§ 6.4.2, § RV.2.1)."""

from collections.abc import Iterable

from wartable.engine import Steps
from wartable.games.brikwars.armory import WORN_CLOAK
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.crew.submarines import hidden_by_water, submerged
from wartable.games.brikwars.flying.heights import medium_of
from wartable.games.brikwars.hiding.stealth import sneaks_past
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.devices import cloaked, decloak, scanned_by
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING

_CLOAKS = (WORN_CLOAK, stock.VEHICLE_CLOAK, stock.BASE_CLOAK)
_SUBMARINE = "submarine"


def _kinds(battle: Battle, piece: str) -> set[str]:
    return {item.kind for item in (battle.units.get(piece) or battle.things[piece]).gear}


class CloakedFromView(Trait):
    name = "cloaked-from-view"
    rule = "brikwars.siege.cloak"
    universal = True
    theme = HIDING

    def may_hide(self, battle: Battle, piece: str) -> bool:
        return not _kinds(battle, piece).isdisjoint(_CLOAKS)

    def hides(self, battle: Battle, piece: str) -> bool:
        return "machines" in battle.themes and cloaked(battle, piece)

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return sneaks_past(battle, piece, observer)

    def between_actions(self, battle: Battle) -> Steps:
        """A grab and a ram are attacks with no Strike."""
        if "machines" in battle.themes:
            for name, done in list(battle.activations.items()):
                if done.target and name in battle.hidden and battle.is_acting(name):
                    decloak(battle, battle.roller(name), name)
        return ()


class FoundCloak(Trait):
    """One that is unpacked, picked up or handed out by a ruling is not there at the muster."""

    name = "found-cloak"
    rule = CloakedFromView.rule
    gear = (WORN_CLOAK,)

    def enlisted(self, battle: Battle, piece: str, entry: object) -> None:
        if piece in battle.units and WORN_CLOAK in _kinds(battle, piece):
            battle.bring_in("machines")

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        battle.bring_in("machines")
        battle.bring_in(HIDING)
        return ()


class Submerged(Trait):
    name = "submerged"
    rule = "brikwars.boat.submarine"
    universal = True
    theme = HIDING

    def may_hide(self, battle: Battle, piece: str) -> bool:
        if piece not in battle.things or not battle.things[piece].design:
            return False
        return _SUBMARINE in (medium_of(battle, piece), *_kinds(battle, piece))

    def hides(self, battle: Battle, piece: str) -> bool:
        return bool(battle.land.pools) and piece in battle.things and submerged(battle, piece)

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return hidden_by_water(battle, observer, piece)


class Scanned(Trait):
    name = "scanned"
    rule = "brikwars.siege.scanner"
    universal = True
    theme = HIDING

    def shows(self, battle: Battle, piece: str) -> Iterable[str]:
        return scanned_by(battle, piece) if "machines" in battle.themes else ()

    def unmasks(self, battle: Battle, observer: str, piece: str) -> bool:
        """A scanner's users are aboard its machine, or work a weapon of the same base."""
        own = {battle.carrier(observer), *[it.machine for it in battle.units[observer].posts]}
        own.intersection_update(battle.things)
        if not own:
            return False
        bases = {building_of(battle, machine) for machine in own} - {""}
        return any(
            scanner in own or building_of(battle, scanner) in bases
            for scanner in scanned_by(battle, piece)
        )
