"""The objectives of Mercenaries on the board, and their contracts in words."""

from collections.abc import Iterator

from wartable.games.brikwars.mercenaries import objective
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.groups import living, radioman
from wartable.games.brikwars.mercenaries.membership import state_of
from wartable.games.brikwars.missions.edges import strip
from wartable.games.brikwars.state import Battle
from wartable.scene import Node, table

_VERDICTS = {"progress": "would stay", "unclear": "would roll", "failure": "would Ditch"}


def contract_nodes(battle: Battle) -> Iterator[Node]:
    radius = battle.rules.merc.objective.area
    for number, group in enumerate(_current(battle)):
        if group.status == "waiting":
            yield table.outline(strip(battle.table, group.edge), f"zone seat-{group.seat}")
        if group.status in ("waiting", "hired") and objective.has_area(group):
            x, y = battle.place(objective.centre(battle, group))
            yield table.ring((x, y), radius, f"zone seat-{group.seat}")
            top = x, max(y - radius, 1)
            yield table.label(top, _heading(battle, group), below=16 * number, size=10)


def contract_rows(battle: Battle, seat: int) -> Iterator[tuple[str, str]]:
    for group in _current(battle):
        if group.seat == seat:
            said = [state_of(battle, group)]
            if group.status == "hired" and group.turns:
                outlook, why = objective.outlook(battle, group)
                said.append(f"{_VERDICTS[outlook]} now: {why}")
            if battle.round and group.status != "waiting":
                bearer = radioman(battle, group)
                said.append(f"{bearer} has the TacOps radio" if bearer else "no TacOps radio")
            yield group.name, "; ".join(said)


def _current(battle: Battle) -> list[Contract]:
    groups = [it for it in battle.contracts.values() if it.seat not in battle.conceded]
    return [it for it in groups if it.status == "waiting" or living(battle, it)]


def _heading(battle: Battle, group: Contract) -> str:
    if not group.turns:
        return group.name
    clock = f"turn {group.turns} of {battle.rules.merc.progress}"
    return f"{group.name}: {clock}, {_VERDICTS[objective.outlook(battle, group)[0]]}"
