"""From the seats' forces to units."""

from wartable.engine import BadInput, Setup
from wartable.engine.names import counted
from wartable.forces import Force, force_from_data
from wartable.games.brikwars.army import draft, placing
from wartable.games.brikwars.army.enlisting import enlist
from wartable.games.brikwars.army.outfit import outfit_of, teklevel_of
from wartable.games.brikwars.army.zones import RULE, mark_out, usual_zone
from wartable.games.brikwars.field.start import Side, Start
from wartable.games.brikwars.gear.squads import Squad
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Polygon

EDGES = "brikwars.setup.scenario-edges"


def muster(battle: Battle, setup: Setup, start: Start) -> None:
    """Every army stands where the scenario puts it, or in formation in its zone."""
    rules, seats = battle.rules, len(setup.seats)
    edges = rules.setup.scenario_edges
    if (player := max(edges.surprise, edges.intelligence)) > seats:
        raise BadInput(f"Player {player} cannot have an edge in a game of {seats}. [{EDGES}]")
    if edges.surprise:  # It comes before an order that the scenario has fixed.
        first = battle.teams[edges.surprise - 1]
        battle.order = tuple(sorted(battle.order, key=lambda seat: battle.teams[seat] != first))
    sides = start.sides or (Side(),) * seats
    for seat, side in enumerate(sides):
        if setup.seats[seat].force is None:
            raise BadInput(f"{battle.names[seat]} has no army. [brikwars.setup.sequence]")
        _raise_army(battle, seat, force_from_data(setup.seats[seat].force))
        army = battle.led_by(seat)
        if len(side.places) == len(army) and not rules.setup.draft:
            for name, place in zip(army, side.places, strict=True):
                z = battle.land.surface(place.at)
                battle.change(name, at=place.at, z=z, facing=place.facing)
        elif side.zone or not side.places or rules.setup.draft:
            zone = Polygon(side.zone) if side.zone else usual_zone(battle.table, seat, seats)
            mark_out(battle, seat, zone)
        else:
            has = f"{counted(len(side.places), 'place')} and no zone"
            whom = f"{battle.names[seat]}, who has {counted(len(army), 'unit')}"
            raise BadInput(f"The scenario has {has} for {whom}. [{RULE}]")
    _check_room(battle)
    if rules.setup.draft:
        draft.heap_up(battle)


def _raise_army(battle: Battle, seat: int, force: Force) -> None:
    tl = teklevel_of(battle.rules, force)
    for entry in force.units:
        outfit = outfit_of(battle.rules, tl, entry)
        for _ in range(entry.count):
            name = enlist(battle, seat, entry.name, tl, outfit.cp - outfit.packed_cp, outfit.gear)
            if outfit.packed_cp and battle.rules.setup.budget.mode == "matched":
                battle.packed_cp[seat] = battle.packed_cp.get(seat, 0) + outfit.packed_cp
            if outfit.squad and battle.rules.equipment.communications.enabled:
                battle.mark(name, Mark(Squad.name, amount=outfit.squad))


def _check_room(battle: Battle) -> None:
    ambush = battle.rules.setup.scenario_edges.ambush
    if (seat := placing.form_up(battle, ranges=not ambush)) is not None:
        army = f"The army of {battle.names[seat]}"
        if ambush or placing.form_up(battle, ranges=False) is not None:
            raise BadInput(f"{army} does not fit in its deployment zone. [{RULE}]")
        advice = f"Use a larger table, or set the option {EDGES}.ambush"
        raise BadInput(f"{army} cannot deploy out of weapon range. {advice}. [{RULE}]")
    for seat in () if ambush else range(len(battle.names)):
        crowd = placing.crowd_for(battle, seat, battle.units)
        for name in () if f"z{seat + 1}" in battle.terrain else battle.led_by(seat):
            unit = battle.units[name]
            if fault := crowd.fault(name, placing.weapon_range(battle.rules, unit), unit.at):
                raise BadInput(f"{fault.reason} Move one, or declare an ambush. [{RULE}]")
