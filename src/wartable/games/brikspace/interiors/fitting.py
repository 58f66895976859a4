"""Giving ships their decks, crews and boarders before the battle."""

from itertools import chain

from msgspec.structs import replace

from wartable.engine import Setup
from wartable.forces import Force
from wartable.games.brikspace.craft import Craft, Party
from wartable.games.brikspace.interiors.checking import Flaw, flaws, misfits
from wartable.games.brikspace.interiors.choosing import chosen_plan
from wartable.games.brikspace.interiors.deck import Deck, Minifig, Outside
from wartable.games.brikspace.interiors.plan import Plan
from wartable.games.brikspace.interiors.reading import DeckReader, shipped_plans
from wartable.games.brikspace.interiors.walkways import walkways
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules, Troops
from wartable.games.brikwars.guest import minifig


def fit_out(battle: Battle, setup: Setup, fleets: list[Force], drawn: object) -> None:
    """`brikspace.interior.enabled`. Every ship is still in reserve, in the order of its fleet."""
    rules, plans = battle.rules, dict[str, Plan]()
    if rules.interior.enabled == "off":
        return
    ships = [[it for it in battle.reserve.values() if it.owner == n] for n in range(len(fleets))]
    for fleet, own in zip(fleets, ships, strict=True):
        chosen = [chosen_plan(unit) for unit in fleet.units for _ in range(unit.count)]
        plans |= {ship.id: shipped_plans()[ship.type] for ship in _refitted(rules, own)}
        plans |= {ship.id: plan for ship, plan in zip(own, chosen, strict=True) if plan}
    if drawn:
        plans |= _drawn_plans(rules, DeckReader(setup), drawn, ships)
    for ship in [each for each in battle.reserve.values() if each.id in plans]:
        fit(battle, ship, plans[ship.id])
        battle.reserve[ship.id] = replace(ship, parties=())


def fit(battle: Battle, ship: Craft, plan: Plan) -> None:
    """A deck with its crew, and with minifigs for the ship's parties. The caller removes those."""
    table = battle.rules.interior
    deck = battle.decks[ship.id] = Deck.of(plan, battle.names, battle.sides, table.operate)
    deck.holder, ways = ship.controller, walkways(plan)
    for _ in range(table.crew):  # `brikspace.interior.crew`
        for console in plan.stations().values():
            places = chain(ways.posts(console, table.operate), ways.from_airlocks())
            if at := next(deck.vacant(places), None):
                deck.stand(_recruit(ship.controller, "Crew", table.troopers.crew), at, console)
    airlocks = [ways.in_airlock(n) for n in range(1, len(plan.airlocks) + 1)]
    room = deck.vacant(chain(*airlocks, ways.from_airlocks()))
    for each in [each for party in ship.parties for each in squad(battle.rules, party)]:
        if at := next(room, None):
            deck.stand(each, at)
        else:
            deck.outside += (Outside(1, each),)


def squad(rules: Rules, party: Party) -> tuple[Minifig, ...]:
    """`brikspace.interior.squads`."""
    table = rules.interior
    fresh = _recruit(party.owner, "Marine", table.troopers.boarders)
    return party.minifigs or (fresh,) * table.squads


def _recruit(seat: int, title: str, troops: Troops) -> Minifig:
    """`brikspace.interior.troopers`."""
    return minifig(seat, title, troops.type, troops.weapon.replace(" ", "-"))


def _refitted(rules: Rules, fleet: list[Craft]) -> list[Craft]:
    """Those to which the option gives the plan of their class. A flagship is the largest."""
    if rules.interior.enabled == "as chosen":
        return []
    plans = shipped_plans()
    able = [
        ship
        for ship in sorted(fleet, key=lambda ship: -ship.class_number)
        if ship.type in plans and not any(misfits(rules, plans[ship.type], ship.type))
    ]
    return able if rules.interior.enabled == "every ship" else able[:1]


def _drawn_plans(
    rules: Rules, reader: DeckReader, drawn: object, ships: list[list[Craft]]
) -> dict[str, Plan]:
    """BadInput lists all their faults."""
    plans: dict[str, Plan] = {}
    for each in reader.decks(drawn):
        if (plan := reader.plan(each)) is None:
            continue
        found, fleet = list(flaws(rules, plan)), ships[each.seat]
        if each.ship >= len(fleet):
            message = f"It is for ship {each.ship + 1} of a fleet of {len(fleet)}."
            found.append(Flaw("brikspace.interior.enabled", message))
        elif (ship := fleet[each.ship]).id in plans:
            found.append(Flaw("brikspace.interior.enabled", f"{ship.name} has two plans."))
        else:
            found += misfits(rules, plan, ship.type)
            plans[ship.id] = plan
        for flaw in found:
            reader.flaw(each.place, flaw)
    if reader.faults:
        raise reader.refusal()
    return plans
