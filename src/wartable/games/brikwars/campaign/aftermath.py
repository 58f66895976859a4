"""What a battle that was fought on the table hands back to its campaign (§ 10.2)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from wartable import forces
from wartable.engine import Action, Answer, Ask, Decision, Steps
from wartable.engine.names import counted, series
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.campaign import (
    armies,
    booty,
    characters,
    relics,
    remains,
    settling,
    terms,
)
from wartable.games.brikwars.campaign.battle import RULE, CampaignBattle
from wartable.games.brikwars.campaign.council import NOTE, add_note
from wartable.games.brikwars.campaign.marks import Special, character_in
from wartable.games.brikwars.campaign.records import Clash, Host
from wartable.games.brikwars.campaign.staging import title_of
from wartable.games.brikwars.campaign.state import BATTLE, Galaxy
from wartable.games.brikwars.missions.raid import crates_taken
from wartable.games.brikwars.pieces import NOBODY, Item, Thing, Unit, mark_of
from wartable.games.brikwars.troop_types import troop_type

_MOST_BOOTY = 12
_BACK = Action("done", "Back to the map", RULE)


class Review(Ask[Galaxy], frozen=True):
    """The table stays as the battle left it until a person has had a look."""

    seat: int

    def question(self, galaxy: Galaxy) -> Decision | None:
        if self.seat in galaxy.conceded:
            return None
        battle = galaxy.battles[BATTLE]
        winners = " & ".join(battle.names[side] for side in battle.winners or ())
        prompt = f"The battle goes to {winners}." if winners else "The battle is drawn."
        return Decision(self.seat, "aftermath", prompt, RULE, (_BACK, NOTE))

    def answered(self, galaxy: Galaxy, answer: Answer) -> Steps:
        if answer["action"] == NOTE.name:
            add_note(galaxy, self.seat, answer["text"])
        return ()


def reckon(galaxy: Galaxy, clash: Clash, battle: CampaignBattle) -> None:
    """All in one step, which also clears the table, so no result can count twice."""
    hosts, sides = galaxy.hosts, range(len(clash.sides))
    alive = [remains.survivors(battle, side) for side in sides]
    kept = [sum([piece.cp for piece in each.values()]) for each in alive]
    winners = sorted(battle.winners or (), key=lambda side: -kept[side])
    rout = bool(winners) and _is_rout(battle, winners, alive, kept)
    settling.settle(galaxy, clash, [clash.sides[side] for side in winners], rout=rout)
    spent = sum([host.cp + terms.upkeep(galaxy.rules, clash, seat) for seat, host in hosts.items()])
    dice = split(battle, settling.pool_for(galaxy, spent), winners, rout)
    settling.award(galaxy, spent, dict(zip(clash.sides, dice, strict=True)), settling.SPLIT)
    heir = clash.sides[winners[0]] if winners else NOBODY
    _pass_on_objects(galaxy, clash, battle, hosts, NOBODY if heir in galaxy.conceded else heir)
    living = {
        _character_of(galaxy, seat, piece)
        for seat, each in zip(clash.sides, alive, strict=True)
        for piece in each.values()
    }
    for key in battle.veterans:
        if key not in living:
            characters.bury(galaxy, key, clash.world)
    for side, seat in enumerate(clash.sides):
        if seat != NOBODY:
            others = [piece for piece in alive[side].values() if not character_in(piece)]
            entries = [each for it in others if (each := _entry_for(galaxy, hosts[seat], it))]
            everyone = dict.fromkeys((*galaxy.empires[seat].survivors, *entries))
            galaxy.change(seat, survivors=tuple(everyone))
            _take_booty(galaxy, clash, battle, hosts, side)


def _character_of(galaxy: Galaxy, seat: int, piece: Unit | Thing | None) -> str:
    """`brikwars.campaign.character-death`: a corpse that an enemy has put to use is not one."""
    key = character_in(piece)
    return key if key in galaxy.roster(seat) else ""


def _is_rout(
    battle: CampaignBattle,
    winners: Sequence[int],
    alive: Sequence[Mapping[str, Unit | Thing]],
    kept: Sequence[int],
) -> bool:
    """`brikwars.campaign.outcome`."""
    losers = [each for side, each in enumerate(alive) if side not in winners]
    if any(isinstance(piece, Unit) for each in losers for piece in each.values()):
        return False
    started = dict(battle.starting)[battle.teams[winners[0]]]
    return 2 * sum([kept[side] for side in winners]) >= started


def split(battle: CampaignBattle, pool: int, winners: Sequence[int], rout: bool) -> list[int]:
    """`brikwars.campaign.dice-split`: by side. If nothing was destroyed, all did equally well."""
    sides = range(len(battle.names))
    sharers = list(winners) if rout else list(sides)
    kills = {side: battle.kills.get(side, 0) for side in sharers}
    kills = kills if any(kills.values()) else dict.fromkeys(sharers, 1)
    rest = max(0, pool - len(sharers))
    due = {side: Fraction(rest * cp, sum(kills.values())) for side, cp in kills.items()}

    def claim(side: int) -> tuple[Fraction, int, bool]:
        best = max([cp for whose, cp in battle.deeds.values() if whose == side], default=0)
        return due[side] % 1, best, side in winners

    odd = sorted(sharers, key=claim, reverse=True)[: rest - sum(map(int, due.values()))]
    return [1 + int(due[side]) + (side in odd) if side in due else 0 for side in sides]


def _entry_for(galaxy: Galaxy, host: Host, piece: Unit | Thing) -> forces.Unit | None:
    """What was bought to make a piece. A unit that came some other way is one of its type."""
    rules, tl = galaxy.rules, teklevel_of(galaxy.rules, host.force)
    kind = piece.type if isinstance(piece, Unit) else None
    alike = [
        (read.title == title_of(piece), read.bought.cp == piece.cp, -place)
        for place, entry in enumerate(characters.members(host.force.units))
        if ((read := entry_of(rules, tl, entry)).line and read.line.key) == kind
        if kind or read.title == title_of(piece)
    ]
    if alike:
        entry = characters.members(host.force.units)[-max(alike)[2]]
        return characters.alone(entry) if kind else entry
    return forces.Unit(kind) if kind and troop_type(rules, kind).group else None


def _relic_key(item: Item) -> str:
    mark = mark_of(item, Special.name)
    return f"r{mark.turns}" if mark else ""


def _pass_on_objects(
    galaxy: Galaxy, clash: Clash, battle: CampaignBattle, hosts: Mapping[int, Host], heir: int
) -> None:
    """`brikwars.campaign.objects`."""
    borne = [key for character in battle.veterans for key in galaxy.borne_by(character)]
    staked, newcomers = [*galaxy.lying_on(clash.world), *borne], dict[str, str]()
    whole = {_relic_key(item) for item in remains.all_items(battle)}
    held = {
        _relic_key(item): (seat, name, remains.survivors(battle, side).get(name))
        for side, seat in enumerate(clash.sides)
        if seat in galaxy.players
        for name, item in remains.holdings(battle, side)
        if _relic_key(item)
    }
    for key in staked:
        seat, name, piece = held.get(key, (heir, "", None))
        entry = piece and _entry_for(galaxy, hosts[seat], piece)
        bearer = _character_of(galaxy, seat, piece) or newcomers.get(name)
        if not bearer and entry and characters.is_eligible(galaxy, seat, entry):
            bearer = characters.enrol(galaxy, seat, entry, characters.unused_name(galaxy))
            characters.rest(galaxy, newcomers.setdefault(name, bearer))
        if bearer:
            relics.hand_to(galaxy, key, bearer)
        elif key in whole:
            settling.leave(galaxy, key, clash.world, seat)
        else:
            galaxy.chronicle(relics.RULE, f"The {galaxy.relics.pop(key).item.name} is destroyed.")


def _take_booty(
    galaxy: Galaxy, clash: Clash, battle: CampaignBattle, hosts: Mapping[int, Host], side: int
) -> None:
    """`brikwars.campaign.booty`. What its TekLevel cannot use is of no interest."""
    rules, seat, stock = galaxy.rules, clash.sides[side], wares.wares(galaxy.rules)
    tl = characters.teklevel(galaxy, seat)
    theirs = {
        key: hosts[clash.sides[army]]
        for key, army in battle.origins
        if battle.team(army) not in (NOBODY, battle.team(side))
    }
    items = [
        it for _, it in remains.holdings(battle, side) if it.id in theirs and not _relic_key(it)
    ]
    weapons = [stock[item.kind] for item in items if item.kind in stock]
    found = [booty.bearer_of(gear) for gear in weapons if booty.is_weapon(gear)]
    for name, thing in remains.machines_held(battle, side).items():
        if name in theirs and (entry := _entry_for(galaxy, theirs[name], thing)):
            found.append(booty.recrewed(rules, tl, entry))
    found = [entry for entry in found if armies.is_sound(rules, tl, entry)][-_MOST_BOOTY:]
    crates = crates_taken(battle, side) if battle.raid else 0
    galaxy.change(seat, booty=tuple(found), crates=crates)
    names = [entry_of(rules, tl, entry).title.removesuffix(" bearer") for entry in found]
    if names := names + [counted(crates, "crate")] * bool(crates):
        galaxy.chronicle(booty.RULE, f"{galaxy.name(seat)} captures: {series(names)}.", seat)
