"""From the seats' forces to units."""

from collections.abc import Sequence

from wartable.engine import BadInput, Setup
from wartable.engine.names import counted
from wartable.forces import Force, force_from_data
from wartable.games.brikwars.army import draft, parking, placing
from wartable.games.brikwars.army.crowds import crowd_for, everyone, reach_of
from wartable.games.brikwars.army.lodging import hardware, kind_of, on_foot
from wartable.games.brikwars.army.raising import raise_one
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.army.zones import RULE, mark_out, usual_zone
from wartable.games.brikwars.crew.aboard import follow
from wartable.games.brikwars.field.start import Side, Start
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Polygon

EDGES = "brikwars.setup.scenario-edges"


def muster(battle: Battle, setup: Setup, start: Start) -> None:
    """Every army stands where the scenario puts it, or in formation in its zone."""
    rules, seats = battle.rules, len(setup.seats)
    edges = rules.setup.scenario_edges
    if (player := max(edges.surprise, edges.intelligence, edges.attacker, edges.defender)) > seats:
        raise BadInput(f"Player {player} cannot have an edge in a game of {seats}. [{EDGES}]")
    if edges.surprise:  # It comes before an order that the scenario has fixed.
        first = battle.teams[edges.surprise - 1]
        battle.order = tuple(sorted(battle.order, key=lambda seat: battle.teams[seat] != first))
    for seat in setup.seats:
        if seat.force is None:
            raise BadInput(f"{seat.name} has no army. [brikwars.setup.sequence]")
    raise_armies(battle, [force_from_data(seat.force) for seat in setup.seats], start)
    if rules.setup.draft:
        draft.heap_up(battle)


def raise_armies(battle: Battle, armies: Sequence[Force], start: Start) -> None:
    """BadInput if there is no room for them."""
    rules, seats = battle.rules, len(armies)
    for seat, side in enumerate(start.sides or (Side(),) * seats):
        army = raise_army(battle, seat, armies[seat])
        parking.stow(battle, seat)
        if len(side.places) == len(army) and not rules.setup.draft:
            for name, place in zip(army, side.places, strict=True):
                if kind_of(battle, name):
                    parking.park_as_usual(battle, name, place.at, place.facing)
                    continue
                z = battle.land.on_level(place.at, place.level)
                battle.change(name, at=place.at, z=z, facing=place.facing)
                follow(battle, name)
        elif side.zone or not side.places or rules.setup.draft:
            zone = Polygon(side.zone) if side.zone else usual_zone(battle.table, seat, seats)
            mark_out(battle, seat, zone)
        else:
            has = f"{counted(len(side.places), 'place')} and no zone"
            whom = f"{battle.names[seat]}, who has {counted(len(army), 'unit')}"
            raise BadInput(f"The scenario has {has} for {whom}. [{RULE}]")
    _check_room(battle)


def raise_army(battle: Battle, seat: int, force: Force) -> list[str]:
    """The ids of those that need a place, in the order of the file."""
    roster = roster_of(battle.rules, force)
    army, hiders = [], every_trait()[Trait.musters_unseen]
    for entry in roster.entries:
        battle.covert = any(trait.musters_unseen(roster, entry) for trait in hiders)
        army += [raise_one(battle, seat, roster.tl, entry) for _ in range(entry.count)]
    battle.covert = False
    for trait in every_trait()[Trait.mustered]:
        trait.mustered(battle, seat, roster)
    return [name for name in army if battle.has(name)]


def _check_room(battle: Battle) -> None:
    ambush = battle.rules.setup.scenario_edges.ambush
    if (seat := placing.form_up(battle, ranges=not ambush)) is not None:
        army = f"The army of {battle.names[seat]}"
        if ambush or placing.form_up(battle, ranges=False) is not None:
            raise BadInput(f"{army} does not fit in its deployment zone. [{RULE}]")
        advice = f"Use a larger table, or set the option {EDGES}.ambush"
        raise BadInput(f"{army} cannot deploy out of weapon range. {advice}. [{RULE}]")
    for seat in range(len(battle.names)):
        if f"z{seat + 1}" not in battle.terrain:
            _check_places(battle, seat)


def _check_places(battle: Battle, seat: int) -> None:
    """Those that the scenario has fixed."""
    ambush, machines = battle.rules.setup.scenario_edges.ambush, hardware(battle, seat)
    if ambush and not machines:
        return
    crowd = crowd_for(battle, seat, everyone(battle))
    for name in machines:
        thing = battle.things[name]
        if fault := parking.parking_fault(battle, name, thing.at, thing.facing, crowd):
            raise BadInput(f"{thing.name} cannot start there. {fault.reason} [{RULE}]")
    for name in () if ambush else on_foot(battle, seat):
        if fault := crowd.fault(name, reach_of(battle, name), battle.units[name].at):
            raise BadInput(f"{fault.reason} Move one, or declare an ambush. [{RULE}]")
