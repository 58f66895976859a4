"""Setting the table for a battle of a campaign, with its Characters and objects (§ 10.2)."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from wartable.engine import BadInput, Setup
from wartable.engine.pieces import plain
from wartable.engine.setup import Luck, Seat
from wartable.games.brikwars import victory
from wartable.games.brikwars.army.enlisting import issue
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.army.zones import middle
from wartable.games.brikwars.belongings import change_item, lay
from wartable.games.brikwars.campaign import armies, terms
from wartable.games.brikwars.campaign.battle import THEME, CampaignBattle
from wartable.games.brikwars.campaign.booty import PROTOTYPE_TL
from wartable.games.brikwars.campaign.characters import embody, members
from wartable.games.brikwars.campaign.marks import Special
from wartable.games.brikwars.campaign.records import Clash, Host
from wartable.games.brikwars.campaign.state import BATTLE, Galaxy
from wartable.games.brikwars.field.writing import start_data
from wartable.games.brikwars.hiding.detection import awaken
from wartable.games.brikwars.missions.edges import brief
from wartable.games.brikwars.pieces import NOBODY, Mark, Thing, Unit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

_NEUTRAL_TEAM = 0
"""The players' teams are numbered from 1."""


def battle_rules(galaxy: Galaxy, clash: Clash) -> Rules:
    return terms.terms(galaxy.rules, clash, galaxy.worlds[clash.world].site)


def stage(galaxy: Galaxy, clash: Clash) -> None:
    """Every side has its Host. BadInput if nothing that they could leave behind would do."""
    battle = _with_room(galaxy, clash)
    battle.raid = clash.mission == "raid"
    battle.bring_in(THEME)
    for side, (seat, edge) in enumerate(zip(clash.sides, terms.edges_of(clash), strict=True)):
        brief(battle, side, edge=edge)
        _take_places(galaxy, battle, side, galaxy.hosts[seat])
        cp = galaxy.hosts[seat].cp + terms.upkeep(galaxy.rules, clash, seat)
        galaxy.log(armies.RULE, f"{galaxy.name(seat)}: {cp} CP take the field.", seat)
    battle.origins = tuple(_possessions(battle))
    for key in galaxy.lying_on(clash.world):
        item = replace(galaxy.relics[key].item, id=battle.next_number(), marks=_badge(key))
        lay(battle, item, middle(battle.table))
    points = victory.surviving_points(battle)
    battle.starting = tuple(points.items())
    awaken(battle)
    galaxy.battles = {BATTLE: battle}


def _with_room(galaxy: Galaxy, clash: Clash) -> CampaignBattle:
    """An army that does not fit in its zone leaves some of itself behind."""
    with suppress(BadInput):
        return _begun(galaxy, clash, clash.sides)
    for seat in clash.sides:
        while not _fits_alone(galaxy, clash, seat):
            lighter = _lightened(galaxy, clash, galaxy.hosts[seat])
            if lighter == galaxy.hosts[seat]:
                break
            galaxy.hosts[seat] = lighter
    return _begun(galaxy, clash, clash.sides)


def _fits_alone(galaxy: Galaxy, clash: Clash, seat: int) -> bool:
    try:
        _begun(galaxy, clash, (seat,))
    except BadInput:
        return False
    return True


def _begun(galaxy: Galaxy, clash: Clash, present: tuple[int, ...]) -> CampaignBattle:
    """A side that is not `present` has one Trooper to stand for it."""
    rules, site = battle_rules(galaxy, clash), galaxy.worlds[clash.world].site or "plain"
    start = terms.field_of(rules, clash, site, galaxy.luck("terrain", clash.world))
    teams = [_NEUTRAL_TEAM if seat == NOBODY else galaxy.team(seat) for seat in clash.sides]
    token = armies.rabble(armies.militia(rules))
    seats = (
        Seat(galaxy.name(seat), force=plain(galaxy.hosts[seat].force if seat in present else token))
        for seat in clash.sides
    )
    opening = start_data(replace(start, teams=tuple(teams)))
    setup = Setup("brikwars", "campaign", tuple(seats), {}, opening, Luck("asked"))
    return CampaignBattle.begin(setup, rules)


def _lightened(galaxy: Galaxy, clash: Clash, host: Host) -> Host:
    """With fewer of its machines or, once it has none, of its minifigs."""
    rules, units = battle_rules(galaxy, clash), host.force.units
    tl, spare = (
        teklevel_of(rules, host.force),
        range(len(host.characters), len(units) - host.prototype),
    )
    places = [place for place in spare if not entry_of(rules, tl, units[place]).line] or spare
    counts = [each.count for each in units]
    for place in places:
        counts[place] -= counts[place] // 4
    if places and counts == [each.count for each in units] and sum(counts) > 1:
        counts[max(places, key=lambda place: armies.price(rules, tl, units[place]))] -= 1
    force = armies.recounted(host.force, counts)
    return replace(host, force=force, cp=min(host.cp, armies.cost(rules, force)))


def title_of(piece: Unit | Thing) -> str:
    """Its name, without its id."""
    return piece.name.partition(" ")[2]


def _take_places(galaxy: Galaxy, battle: CampaignBattle, side: int, host: Host) -> None:
    pieces: dict[str, Unit | Thing] = {**battle.units, **battle.things}
    free = [name for name, piece in pieces.items() if piece.army == side]
    for key in host.characters:
        character = galaxy.characters[key]
        piece = next((name for name in free if title_of(pieces[name]) == character.name), None)
        if piece is None:  # Its own rules keep it off the table at first, and so it stays home.
            continue
        free.remove(piece)
        embody(battle, piece, key, character)
        battle.veterans += (key,)
        for relic in galaxy.borne_by(key):
            issue(battle, piece, galaxy.relics[relic].item, 0)
            change_item(battle, piece, battle.units[piece].gear[-1].id, marks=_badge(relic))
    if host.prototype:
        title = members(host.force.units)[-1].name
        bearers = [name for name in free if title_of(pieces[name]) == title]
        battle.change(bearers[-1], tl=PROTOTYPE_TL)


def _badge(relic: str) -> tuple[Mark, ...]:
    return (Mark(Special.name, turns=int(relic[1:])),)


def _possessions(battle: Battle) -> Iterator[tuple[str | int, int]]:
    units = [*battle.units.values(), *(it for party in battle.away for _, it in party.units)]
    for unit in units:
        yield from ((item.id, unit.army) for item in unit.gear)
    for name, thing in (*battle.things.items(), *(it for p in battle.away for it in p.things)):
        if thing.design:
            yield name, thing.army
