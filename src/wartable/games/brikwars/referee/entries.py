"""Each value on a card, with the way to set it by hand (`common.table.correct`)."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from wartable.companion import Track
from wartable.engine import Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import change_item, give, mark_item, take, unmark_item
from wartable.games.brikwars.buildings.structure import BUILDING, PART
from wartable.games.brikwars.combat.permanent import Cracked
from wartable.games.brikwars.crew import aboard
from wartable.games.brikwars.driving.speed import UNDER_WAY, set_speed, speed_of
from wartable.games.brikwars.feats.feat import FEAT
from wartable.games.brikwars.hazards.flames import BURNING, Fire, burn_level, set_level
from wartable.games.brikwars.hooks import trait_named
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.kerpow.faults import Fault, mend
from wartable.games.brikwars.kerpow.stumps import sever
from wartable.games.brikwars.pieces import ABOARD, Item, Mark, mark_of, without
from wartable.games.brikwars.powers.pools import Pool, Spent, pools_of
from wartable.games.brikwars.presenter.components import original, wear
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.referee.plots import Leave
from wartable.games.brikwars.referee.state import TapedBattle

TOLD = (ABOARD, aboard.LADEN, aboard.FERRYING, BUILDING, PART)
"""Marks that a card only tells of."""

_COUNTED = (BURNING, Cracked.name, UNDER_WAY, states.STUNNED, states.DAMAGED, states.DISABLED)
_WEAR = ("", "dented", "broken", "gone")
_MOST = 999


class Entry(NamedTuple):
    track: Track
    put: Callable[[int], Steps | None]


def entries(battle: TapedBattle, piece: str) -> Iterator[Entry]:
    """All but its state, of a piece that is on the table."""
    profile, marks = battle.profile(piece), battle.piece(piece).marks
    level = burn_level(battle, piece)
    if level or profile.flammable:
        track = Track(
            "burn", "Burn Level", level, max(level, battle.rules.fire.burning), 0, "count"
        )
        yield Entry(track, partial(set_level, battle, Fire(piece)))
    cracks = mark_of(battle.piece(piece), Cracked.name)
    if cracks or (profile.armor and profile.armor.points > battle.rules.damage.permanent):
        track = _count("permanent", "Permanent Damage", cracks.amount if cracks else 0)
        yield Entry(track, partial(set_amount, battle, piece, Cracked.name))
    if piece in battle.units:
        yield from _of_unit(battle, piece)
    elif piece in battle.things:
        yield from _of_machine(battle, piece)
    for number, mark in enumerate(marks):
        if mark.trait not in (*TOLD, *_COUNTED) and (caption := _caption(battle, mark)):
            put = partial(_clear, partial(battle.unmark, piece, mark.trait, mark.of))
            yield Entry(Track.flag(f"mark-{number}", caption, True), put)


def _of_unit(battle: TapedBattle, unit: str) -> Iterator[Entry]:
    done, profile = battle.activation(unit), battle.profile(unit)
    attacked = Track.flag("attacked", "Has attacked", bool(done.attacks or done.busy))
    yield Entry(attacked, lambda it: battle.tally(unit, attacks=it, busy=False, target=""))
    moved = _count("moved", "Inches moved", done.travelled)
    yield Entry(moved, partial(_set_moved, battle, unit))
    if profile.feats:
        used = min(profile.feats, done.used.count(FEAT))
        others = tuple([it for it in done.used if it != FEAT])
        track = Track("feats", "Feats used", used, profile.feats)
        yield Entry(track, lambda it: battle.tally(unit, used=(*others, *[FEAT] * it)))
    for number, pool in enumerate(pools_of(battle, unit)):
        spent = pool.home.find(battle, Spent.name, pool.number)
        used = min(pool.sp, int(spent.amount)) if spent else 0
        track = Track(f"sp-{number}", f"SP used, {pool.name}", used, pool.sp)
        yield Entry(track, partial(_spend, battle, pool))
    rounds = Counter(item.kind for item, gear in profile.items if _is_round(gear))
    for kind, count in rounds.items():
        name = gear_of(battle.rules, Item(0, kind)).name
        track = Track(f"stock-{kind}", name, count, max(count, 20), 0, "count")
        yield Entry(track, partial(_restock, battle, unit, kind))
    for item, gear in profile.items:
        yield from _item_marks(battle, unit, item, gear.name)
    if rides := _rides(battle, unit):
        carrier = battle.carrier(unit)
        names = "On foot", *map(battle.label, rides)
        place = rides.index(carrier) + 1 if carrier in rides else 0
        yield Entry(Track.state("aboard", "Aboard", place, names), partial(_seat, battle, unit))


def _of_machine(battle: TapedBattle, machine: str) -> Iterator[Entry]:
    if drive := battle.profile(machine).drive:
        speed = round(speed_of(battle, machine))
        most = max(abs(speed), round(drive.top_speed))
        track = Track("speed", "Speed", speed, most, -most, "count")
        yield Entry(track, partial(set_speed, battle, machine))
    seen = Counter[str]()
    for item in battle.things[machine].gear:
        part = original(item)
        gear = gear_of(battle.rules, part)
        seen[gear.name] += 1
        name = gear.name + f" {seen[gear.name]}" * (seen[gear.name] > 1)
        names = "Sound", "Damaged", "Disabled", "Gone"
        track = Track.state(f"part-{part.id}", name, _WEAR.index(wear(item)), names)
        yield Entry(track, partial(_set_wear, battle, machine, item))
        if cracks := mark_of(item, Cracked.name):
            track = _count(f"permanent-{part.id}", f"{name}: Permanent Damage", cracks.amount)
            yield Entry(track, partial(_crack, battle, machine, item))
        if item.kind != states.STUMP:
            yield from _item_marks(battle, machine, item, name)


def _item_marks(battle: TapedBattle, piece: str, item: Item, name: str) -> Iterator[Entry]:
    for mark in item.marks:
        counted = mark.trait in _COUNTED and mark.trait != BURNING
        if not counted and (caption := _caption(battle, mark)):
            flag = Track.flag(f"item-{item.id}-{mark.trait}", f"{name}: {caption}", True)
            put = partial(_clear, partial(unmark_item, battle, piece, item, mark.trait))
            yield Entry(flag, put)


def _caption(battle: TapedBattle, mark: Mark) -> str:
    return trait_named(mark.trait).caption(battle, mark)


def _count(key: str, label: str, value: float) -> Track:
    return Track(key, label, round(value), max(_MOST, round(value)), look="count")


def _is_round(gear: Gear) -> bool:
    return gear.group in ("grenade", "missile", "bomb", "charge")


def _clear(unmark: Callable[[], None], raised: int) -> None:
    if not raised:
        unmark()


def set_amount(battle: TapedBattle, piece: str, trait: str, amount: int) -> None:
    battle.unmark(piece, trait)
    if amount:
        battle.mark(piece, Mark(trait, amount=amount))


def _set_moved(battle: TapedBattle, unit: str, far: int) -> None:
    battle.tally(unit, travelled=far, spent=far, displaced=bool(far), halted=False)
    battle.change(unit, still=not far)


def _spend(battle: TapedBattle, pool: Pool, sp: int) -> None:
    pool.home.put(battle, Mark(Spent.name, amount=sp, turns=pool.number))


def _crack(battle: TapedBattle, machine: str, item: Item, amount: int) -> None:
    mark_item(battle, machine, item, Mark(Cracked.name, amount=amount))


def _restock(battle: TapedBattle, unit: str, kind: str, count: int) -> None:
    items = [item for item in battle.units[unit].gear if item.kind == kind]
    for item in items[count:]:
        take(battle, unit, item.id)
    for _ in range(count - len(items)):
        give(battle, unit, Item(battle.next_number(), kind), held=False)


def _rides(battle: TapedBattle, unit: str) -> list[str]:
    """The machines that it is in or could be put in."""
    if (mark := mark_of(battle.units[unit], ABOARD)) and mark.turns < 0:
        return []
    machines = [name for name in battle.machines() if battle.things[name].design]
    return [it for it in machines if it == battle.carrier(unit) or aboard.free_places(battle, it)]


def _seat(battle: TapedBattle, unit: str, place: int) -> Steps:
    if place:
        return aboard.embark(battle, unit, _rides(battle, unit)[place - 1])
    aboard.release(battle, unit)
    battle.change(unit, z=0)
    return (Leave(unit),)


def _set_wear(battle: TapedBattle, machine: str, item: Item, value: int) -> None:
    part, wanted = original(item), _WEAR[value]
    if wanted == "gone":
        if item.kind != states.STUMP:
            sever(battle, machine, item, "fallen-off", 0)
        return
    mend(battle, machine, Fault("", 0, states.DISABLED, item.id), spare=True)
    marks = without(without(part.marks, states.DAMAGED), states.DISABLED)
    faults = {"dented": (Mark(states.DAMAGED),), "broken": (Mark(states.DISABLED),)}
    change_item(battle, machine, part.id, marks=(*marks, *faults.get(wanted, ())))
