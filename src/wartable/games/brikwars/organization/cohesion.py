"""A squad moves together, goes after its strays, and may merge when it is depleted (§ 7.3.1)."""

from collections.abc import Iterator

from wartable.engine import (
    Answer,
    Effect,
    Fact,
    Option,
    Place,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.field.spots import Fault
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement import formation
from wartable.games.brikwars.orders import MOST_ORDERS, Offer, Order, count_order, pick
from wartable.games.brikwars.organization import compulsion
from wartable.games.brikwars.organization.chain import Chief, assign, subordinates_of, superior_of
from wartable.games.brikwars.organization.compulsion import Urge, urge_of
from wartable.games.brikwars.organization.squads import (
    SQUADS,
    Squad,
    bars_joining,
    drill_of,
    number_of,
    outranking,
    present,
    squad_of,
)
from wartable.games.brikwars.pieces import RADIUS, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Region, ahead, within
from wartable.tabletop.measuring import rounded

TOGETHER = "brikwars.squad.together"
LOST = "brikwars.squad.lost-member"
DEPLETED = "brikwars.squad.depleted"


def parts_of(battle: Battle, members: list[str]) -> list[list[str]]:
    """The groups that are linked within themselves, and not to one another."""
    parts: list[list[str]] = []
    for name in members:
        near = [part for part in parts if any(_linked(battle, name, it) for it in part)]
        parts = [part for part in parts if part not in near]
        parts.append([*(it for part in near for it in part), name])
    return parts


def _linked(battle: Battle, one: str, other: str) -> bool:
    return within(battle.gap(one, other), drill_of(battle, one).together)


def _free_move(battle: Battle, unit: str) -> float:
    """What it could still spend on closing up. Orders are not asked, which would ask this."""
    done = battle.activation(unit)
    stuck = done.attacks or unit in battle.gone or battle.carrier(unit)
    return 0 if stuck else battle.move_left(unit)


def _companions(battle: Battle, unit: str) -> list[str]:
    return present(battle.as_it_binds(unit), unit)


def _rejoining(battle: Battle, unit: str) -> Urge | None:
    """Toward the nearest member of another part. The one that has gone farthest moves last."""
    members = _companions(battle, unit)
    parts = parts_of(battle, members) if unit in members else []
    if len(parts) < 2:
        return None
    own, link = next(part for part in parts if unit in part), drill_of(battle, unit).together
    others = [name for name in members if name not in own]
    nearest = min(others, key=lambda name: battle.gap(unit, name))
    lead = max(
        parts, key=lambda part: (max(battle.activation(it).distance for it in part), len(part))
    )
    met = own is lead and within(battle.gap(unit, nearest), link + _free_move(battle, nearest))
    able = within(battle.gap(unit, nearest), link + _free_move(battle, unit))
    reason = f"Its squad is split, and it must close on {battle.label(nearest)}."
    return Urge(LOST, reason, goal=nearest, near=link, hurries=able and not met)


def _has_own_way(battle: Battle, unit: str) -> bool:
    urge = urge_of(battle, unit)
    return urge is not None and urge.goal is not None


class Split(Trait):
    """Its squad was in parts as it activated."""

    name = "split"
    rule = LOST

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Squad split: must close up"


class MoveSquad(Order):
    name = "move-squad"
    label = "Move the squad"
    rule = TOGETHER
    takes = "nothing"
    hint = "Its members keep their formation, each going as far as it can."
    rank = 11

    def offer(self, battle: Battle, unit: str) -> Offer:
        members = marchers(battle, unit)
        if battle.rules.turn.simultaneous or len(members) < 2 or unit not in members:
            return None
        step = ahead(formation.middle(battle, members), battle.units[unit].facing, 1)
        usual = rounded(battle.table.clamp(step, 2 * RADIUS))
        return (Place("to", "To", TOGETHER, Region((battle.table,)), RADIUS, usual),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        members = marchers(battle, unit)
        for name in members:
            if name != unit:
                count_order(battle, name)
        return formation.advance(battle, {"units": members, "to": answer["to"]})

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        members = marchers(battle, unit)
        return formation.advance_preview(battle, {"units": members, "to": answer["to"]})


def marchers(battle: Battle, unit: str) -> list[str]:
    return [
        name
        for name in present(battle, unit)
        if name == unit or battle.activation(name).orders < MOST_ORDERS
        if formation.can_move(battle, name)
    ]


class Merge(Order):
    name = "merge"
    label = "Merge squads"
    rule = DEPLETED
    takes = "nothing"
    hint = "It is free. The survivors join the other squad."
    rank = 70

    def offer(self, battle: Battle, unit: str) -> Offer:
        own = squad_of(battle, unit)
        if not 0 < len(own) < drill_of(battle, unit).least:
            return None
        hosts: dict[int, str] = {}
        for name in battle.led_by(battle.units[unit].seat):
            if name not in own and battle.conscious(name) and _linked(battle, unit, name):
                hosts.setdefault(number_of(battle, name), name)
        hosts.pop(0, None)
        faults = {
            name: bars_joining(battle, own, squad_of(battle, name)) for name in hosts.values()
        }
        options = [Option(name, f"Squad {n}") for n, name in hosts.items() if not faults[name]]
        if faults and not options:
            return Refusal(DEPLETED, next(iter(faults.values())))
        return pick("with", "With", DEPLETED, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        old, new = number_of(battle, unit), number_of(battle, answer["with"])
        join(battle, squad_of(battle, unit), answer["with"])
        text = f"Squad {old} joins squad {new}."
        battle.log(DEPLETED, text, battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        size = len(squad_of(battle, unit)) + len(squad_of(battle, answer["with"]))
        return (Fact(f"Squad {number_of(battle, answer['with'])}", f"{size} strong", DEPLETED),)


def join(battle: Battle, joiners: list[str], host: str) -> None:
    """They take the number of the host's squad, and all but officers take its superior."""
    last = outranking(battle, squad_of(battle, host))[-1]
    officer = last if mark_of(battle.units[last], Chief.name) else superior_of(battle, last)
    for name in joiners:
        battle.mark(name, Mark(Squad.name, amount=number_of(battle, host)))
        commands = subordinates_of(battle, name) or mark_of(battle.units[name], Chief.name)
        if officer in battle.units and not commands:
            assign(battle, name, officer)


class Cohesion(Trait):
    name = "cohesion"
    rule = TOGETHER
    universal = True
    theme = SQUADS
    orders = (MoveSquad(), Merge())

    def confines(self, battle: Battle, unit: str) -> Fault | None:
        members = _companions(battle, unit) if compulsion.is_willing(battle, unit) else []
        if len(members) < 2 or unit not in members or _has_own_way(battle, unit):
            return None
        if mark_of(battle.units[unit], Split.name) and (urge := _rejoining(battle, unit)):
            return compulsion.bounds(battle, unit, urge)
        link = drill_of(battle, unit).together
        slack = {it: link + _free_move(battle, it) for it in members if it != unit}
        # One who is out of their reach already may at least come nearer.
        gap, nearest = min((battle.gap(unit, it), it) for it in slack)
        slack[nearest] = max(slack[nearest], gap)
        reason = f"Its squad could not close up to within {inches(link)} of it there."

        def fault(to: Point) -> Refusal | None:
            near = (within(compulsion.gap_from(battle, unit, to, it), slack[it]) for it in slack)
            return None if any(near) else Refusal(TOGETHER, reason)

        return fault

    def left_undone(self, battle: Battle, unit: str) -> Steps:
        return (_CloseUp(unit),) if len(present(battle, unit)) > 1 else ()

    def ending_facts(self, battle: Battle, unit: str) -> Iterator[Fact]:
        if _lagging(battle, unit):
            yield Fact(battle.label(unit), "will close up with its squad", TOGETHER)

    def goes_with(self, battle: Battle, unit: str) -> list[str]:
        return present(battle, unit)


def _lagging(battle: Battle, unit: str) -> Urge | None:
    urge = _rejoining(battle, unit) if battle.conscious(unit) else None
    owed = urge and not _has_own_way(battle, unit) and compulsion.owes_move(battle, unit, urge)
    return urge if owed else None


class _CloseUp(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        urge = _lagging(battle, self.unit)
        if not urge or not (way := compulsion.way_for(battle, self.unit, urge)):
            return ()
        text = f"{battle.label(self.unit)} closes up with the squad."
        battle.log(TOGETHER, text, battle.roller(self.unit))
        return compulsion.march(battle, self.unit, way)
