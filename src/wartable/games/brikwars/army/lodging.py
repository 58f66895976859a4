"""Which of an army's pieces need a place of their own before the battle, and which are in one."""

from wartable.engine import Refusal
from wartable.games.brikwars.army.kinds import KINDS, Kind, kinds
from wartable.games.brikwars.crew.aboard import company, release
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, mark_of
from wartable.games.brikwars.state import Battle


class Billeted(Trait):
    """A unit that starts in the building `of`. The mark goes when the battle starts."""

    name = "billeted"
    rule = "brikwars.setup.deployment"

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.unmark(unit, self.name)


def kind_of(battle: Battle, name: str) -> Kind | None:
    """Of a machine or a building that an army has brought."""
    thing = battle.things.get(name)
    if thing is None or thing.army == NOBODY:
        return None
    if thing.design:
        return KINDS["vehicle"]
    return next((kind for kind in kinds() if kind.owns(battle, name)), None)


def hardware(battle: Battle, seat: int) -> list[str]:
    """Its machines and buildings that stand on the table, and not on one another."""
    own = [name for name, thing in battle.things.items() if thing.army == seat]
    return [name for name in own if kind_of(battle, name) and not battle.carrier(name)]


def on_foot(battle: Battle, seat: int) -> list[str]:
    return [name for name in battle.led_by(seat) if not is_lodged(battle, name)]


def is_lodged(battle: Battle, unit: str) -> bool:
    piece = battle.units[unit]
    return bool(piece.marks and (battle.carrier(unit) or mark_of(piece, Billeted.name)))


def lodgers(battle: Battle, name: str) -> list[str]:
    """Whatever is in a machine or a building."""
    billeted = [unit for unit in battle.units if name in battle.bonds(unit, Billeted.name)]
    return [*billeted, *company(battle, name)]


def bars_start(battle: Battle, unit: str) -> Refusal | None:
    """Why a unit may not start on foot."""
    traits = battle.profile(unit).traits[Trait.bars_start]
    return next(filter(None, (trait.bars_start(battle, unit) for trait in traits)), None)


def turn_out(battle: Battle, unit: str) -> None:
    """It is no longer in anything, and is about to be given a place."""
    if is_lodged(battle, unit):
        release(battle, unit)
        battle.unmark(unit, Billeted.name)


def army_teklevel(battle: Battle, seat: int) -> int:
    units = [battle.units[name].tl for name in battle.led_by(seat)]
    return (units or [battle.things[name].tl for name in hardware(battle, seat)])[0]
