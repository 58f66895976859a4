"""The Electronic ToolKit (§ 9.7.1)."""

from wartable.engine import Answer, Die, Fact, Option, Preview, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.buildings.doors import door_fault, doors_at, is_open, set_door
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.rios import security
from wartable.games.brikwars.civilizations.rios.gadgets import KIT, Used, gadget, onlooker_facts
from wartable.games.brikwars.hiding.camouflage import confide
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.organization.messengers import POST
from wartable.games.brikwars.pieces import NOBODY, Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import percent

RULE = "brikwars.civ-rios.electronic-kit"


def obstacles(battle: Battle, unit: str) -> list[str]:
    """The doors that keep it out, and the enemy's devices and telegraph lines, that it touches."""
    doors = [it for it in doors_at(battle, unit) if not is_open(battle, it)]
    things = security.working(battle, *security.DEVICES)
    things += [name for name, thing in battle.things.items() if thing.kind == POST]
    seat = battle.units[unit].seat
    theirs = [it for it in things if not is_privy(battle, battle.things[it].seat, seat)]
    barred = [door for door in doors if door_fault(battle, unit, door)]
    return [*barred, *[it for it in theirs if battle.touching(unit, it)]]


def _owner(battle: Battle, piece: str) -> int:
    if piece in battle.terrain:
        piece = next(iter(security.locks_on(battle, piece)), building_of(battle, piece))
    return battle.things[piece].seat if piece else NOBODY


def _defeat(battle: Battle, piece: str) -> Steps:
    """A door and its locks go together."""
    if piece in battle.things and battle.things[piece].kind == POST:
        return battle.remove(piece)
    doors = [name for name, it in battle.terrain.items() if it.role == "door"]
    doors = [it for it in doors if piece in (it, *security.locks_on(battle, it))]
    for each in {piece, *doors, *(lock for it in doors for lock in security.locks_on(battle, it))}:
        battle.mark(each, Mark(security.Defeated.name))
    for door in doors:
        set_door(battle, door, opened=True)
    return ()


class _Tamper(Roll[Battle], frozen=True):
    unit: str
    piece: str

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.unit), "the Electronic ToolKit", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, piece, table = self.unit, self.piece, battle.rules.civ_rios.electronic_kit
        trips = faces[0] <= table.alarm
        works = faces[0] >= table.roll and not trips
        result = "it gives way." if works else "bells ring!" if trips else "no luck."
        text = f"{battle.label(unit)} tampers with {battle.label(piece)}: 1d6 rolled {faces[0]}"
        dice = (Die(6, faces[0], "hit" if works else "miss"),)
        confide(battle, unit, RULE, f"{text}, needing {table.roll}: {result}", dice)
        if trips:
            return (security.Trip(unit, _owner(battle, piece), RULE),)
        return _defeat(battle, piece) if works else ()


class Tamper(Order):
    name = "tamper"
    label = "Defeat a lock or a device"
    button = "Defeat", "a lock or device"
    on_a_piece = True
    rule = RULE
    takes = "its turn"
    rank = 16

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(it, battle.label(it)) for it in obstacles(battle, unit)]
        return pick("target", "Defeat", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return Used(unit, gadget(battle, unit, KIT).id), _Tamper(unit, answer["target"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        table = battle.rules.civ_rios.electronic_kit
        works = sum(face >= table.roll and face > table.alarm for face in range(1, 7)) / 6
        trips = min(6, table.alarm) / 6
        return (
            Fact("Defeated", percent(works), RULE, works),
            Fact("Alarm", percent(trips), RULE, trips, warning=True),
            *onlooker_facts(battle, unit),
        )


class ToolKit(Trait):
    name = "electronic-toolkit"
    rule = RULE
    gear = (KIT,)
    orders = (Tamper(),)
