"""A campaign in words, for the terminal and for the sheets beside the map."""

from collections.abc import Iterator

from wartable.engine.names import counted, series
from wartable.games.brikwars.campaign import characters, orders, scoring
from wartable.games.brikwars.campaign.records import Line
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.scene import Panel

_MOST_LINES = 15


def tally(galaxy: Galaxy, seat: int) -> str:
    """What a player's score is made of."""
    empire = galaxy.empires[seat]
    if seat in galaxy.conceded:
        return "Has left the campaign"
    held = len(galaxy.held_by(seat))
    words = [counted(held, "world") if held else "In exile"] * (not galaxy.is_chain)
    words += [f"{counted(empire.wins, 'battle')} won"]
    words += [f"{empire.points:+} raids and truces".replace("-", "−")] * bool(empire.points)
    team = scoring.teams(galaxy)[empire.team]
    if len(team) > 1:
        words += [f"team {empire.team} averages {float(scoring.standing(galaxy, team)[0]):.3g}"]
    return ", ".join(words)


def truces(galaxy: Galaxy) -> list[str]:
    return [
        f"{series(map(galaxy.name, truce.seats))}, to the end of round {truce.last}"
        for truce in galaxy.truces
    ]


def stores(galaxy: Galaxy, seat: int) -> str:
    empire = galaxy.empires[seat]
    words = [f"{counted(empire.dice, 'd10')} to spend"] * bool(empire.dice)
    words += [counted(len(empire.booty), "captured item")] * bool(empire.booty)
    words += [counted(empire.crates, "crate")] * bool(empire.crates)
    return ", ".join(words + ["a TL 6 item"] * empire.prototype)


def roster(galaxy: Galaxy, seat: int) -> Iterator[tuple[str, str, str]]:
    """Each Character's key, its name and type, and its figures and objects."""
    for key, character in galaxy.roster(seat).items():
        objects = [galaxy.relics[each].item.name for each in galaxy.borne_by(key)]
        details = characters.in_figures(character) + f". Has the {series(objects)}" * bool(objects)
        yield key, f"{character.name}, {characters.kind_of(galaxy, character)}", details


def when(line: Line) -> str:
    return f"Round {line.round}" if line.round else "Before the war"


def panels(galaxy: Galaxy) -> tuple[Panel, ...]:
    worlds = [(world.name, _world(galaxy, key)) for key, world in galaxy.worlds.items()]
    worlds += [("Truce", each) for each in truces(galaxy)]
    lines = [(when(line), line.text) for line in [*galaxy.history.values()][-_MOST_LINES:]]
    history = [Panel("Things That Happened", tuple(lines))] * bool(lines)
    return Panel("Worlds", tuple(worlds)), *(_empire(galaxy, it) for it in galaxy.empires), *history


def _world(galaxy: Galaxy, key: str) -> str:
    links = [galaxy.worlds[each].name for each in galaxy.worlds[key].links]
    worth = f"; {counted(scoring.worth(galaxy, key), 'point')}" * (not galaxy.is_chain)
    return orders.described(galaxy, key) + worth + f"; linked to {series(links)}" * bool(links)


def _empire(galaxy: Galaxy, seat: int) -> Panel:
    rows = [("Score", f"{scoring.score(galaxy, seat)}: {tally(galaxy, seat)}")]
    rows += [("Has", has)] if (has := stores(galaxy, seat)) else []
    rows += [(title, details) for _, title, details in roster(galaxy, seat)]
    return Panel(galaxy.name(seat), tuple(rows), seat=seat)
