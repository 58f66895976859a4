"""Reading the table at the end of a battle: who lives, and what they hold (§ 10.2)."""

from collections.abc import Iterator

from wartable.games.brikwars.campaign.battle import CampaignBattle
from wartable.games.brikwars.missions.parties import withdrawn
from wartable.games.brikwars.pieces import UNCONSCIOUS, Item, Thing, Unit, mark_of
from wartable.games.brikwars.trades.patients import ABED, SAVED, STABLE


def _absent(battle: CampaignBattle) -> dict[str, Unit | Thing]:
    """What has left the table alive, or never came on."""
    found: dict[str, Unit | Thing] = {}
    for party in battle.away:
        found |= dict(party.units) | dict(party.things)
    for group in battle.contracts.values():
        found |= dict(group.reserves)
    return found


def has_lost(battle: CampaignBattle, side: int) -> bool:
    return side in battle.conceded or bool(battle.winners and side not in battle.winners)


def survivors(battle: CampaignBattle, side: int) -> dict[str, Unit | Thing]:
    """`brikwars.campaign.character-death`: a side's units and machines, by id."""
    beaten, absent = has_lost(battle, side), _absent(battle)
    kidnapped = {
        name
        for party in battle.away
        if battle.team(party.seat) != battle.team(side)
        for name in party.names
    }
    found = {name: it for name, it in absent.items() if name not in kidnapped}
    for name, unit in battle.units.items():
        if not beaten or (unit.stun < UNCONSCIOUS and not mark_of(unit, ABED)):
            found[name] = unit
    for name, thing in battle.things.items():
        if thing.was and not beaten and (mark_of(thing, STABLE) or mark_of(thing, SAVED)):
            found[name] = thing.was
        elif thing.design and battle.team(thing.seat) == battle.team(side):
            found[name] = thing
    return {
        name: it
        for name, it in found.items()
        if it.army == side and (isinstance(it, Unit) or it.design)
    }


def holdings(battle: CampaignBattle, side: int) -> Iterator[tuple[str, Item]]:
    """Each item that a side's survivors have, with who has it; with no one, if it was cargo."""
    for name, piece in survivors(battle, side).items():
        if isinstance(piece, Unit):
            yield from ((name, each) for item in piece.gear for each in (item, *item.contents))
    for _, thing in withdrawn(battle, side):
        if isinstance(thing, Thing) and thing.item:
            yield "", thing.item


def all_items(battle: CampaignBattle) -> Iterator[Item]:
    """Those that were not destroyed, wherever they are."""
    pieces: list[Unit | Thing] = [*battle.units.values(), *battle.things.values()]
    for piece in (*pieces, *_absent(battle).values()):
        loose = (piece.item,) if isinstance(piece, Thing) and piece.item else ()
        yield from (each for item in (*piece.gear, *loose) for each in (item, *item.contents))


def machines_held(battle: CampaignBattle, side: int) -> dict[str, Thing]:
    """Whoever bought them."""
    driven = {name: it for name, it in battle.things.items() if it.seat == side}
    held = driven | {name: it for name, it in withdrawn(battle, side) if isinstance(it, Thing)}
    return {name: thing for name, thing in held.items() if thing.design}
