"""What the players may agree about a contract (`brikwars.merc.contract`)."""

from collections.abc import Iterator

from wartable.engine import Action, Answer, Choice, Option
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.ditching import Ditched, ditch
from wartable.games.brikwars.mercenaries.groups import amend, living
from wartable.games.brikwars.mercenaries.review import stay
from wartable.games.brikwars.organization import chain, squads
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.victory import standing

RULE = "brikwars.merc.contract"


def contract_action(battle: Battle) -> Action | None:
    groups = [
        Option(key, it.name, (Choice("outcome", "They", RULE, tuple(_outcomes(battle, it))),))
        for key, it in battle.contracts.items()
        if any(battle.is_public(name) for name in living(battle, it))
    ]
    params = (Choice("group", "Group", RULE, tuple(groups)),)
    return Action("contract", "Settle a Mercenary contract", RULE, params) if groups else None


def _outcomes(battle: Battle, group: Contract) -> Iterator[Option]:
    if group.status != "ditched":
        yield Option("ditch", "Ditch now")
        yield Option("agreed", "Take an objective that the players will judge")
    if group.status != "stayed":
        yield Option("stay", "Are satisfied, and stay")
    seats = [seat for seat in standing(battle) if battle.team(seat) != battle.team(group.seat)]
    if seats:
        armies = tuple([Option(seat, battle.names[seat]) for seat in seats])
        yield Option("betray", "Change sides", (Choice("army", "To", RULE, armies),))


def settle_contract(battle: Battle, ruling: Answer) -> None:
    group = battle.contracts[ruling["group"]]
    if ruling["outcome"] == "ditch":
        ditch(battle, group, RULE, "This is not what they signed for")
        return
    if ruling["outcome"] == "agreed":
        amend(battle, group.key, task="agreed", target="", status="hired")
        battle.log(RULE, f"{group.name}: their objective is now for the players to judge.")
        return
    for name in living(battle, group):
        battle.unmark(name, Ditched.name)
    amend(battle, group.key, grudges=(), truces=())
    if ruling["outcome"] == "betray":
        _change_sides(battle, group, ruling["army"])
    else:
        stay(battle, group, RULE, "They give their employer the benefit of the doubt")


def _change_sides(battle: Battle, group: Contract, seat: int) -> None:
    """Their squads are numbered after those of their new army."""
    taken = max([squads.number_of(battle, name) for name in battle.led_by(seat)], default=0)
    for name in filter(battle.has, group.pieces):
        if (battle.units.get(name) or battle.things[name]).seat == group.seat:
            battle.change(name, army=seat, seat=seat)
    for name in living(battle, group):
        if number := squads.number_of(battle, name):
            battle.mark(name, Mark(squads.Squad.name, amount=taken + number))
        if chain.superior_of(battle, name) not in group.members:
            battle.unmark(name, chain.Subordinate.name)
    amend(battle, group.key, seat=seat, employer=seat, status="stayed", task="agreed", target="")
    battle.log(RULE, f"{group.name}: they go over to {battle.names[seat]}!", seat)
