"""Who leads a campaign, and how it ends (§ 10.1)."""

from fractions import Fraction

from wartable.engine.names import series
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import NOBODY

RULE, CHAIN = "brikwars.campaign.victory", "brikwars.campaign.linked-battles"


def worth(galaxy: Galaxy, world: str) -> int:
    points: int = getattr(galaxy.rules.campaign.victory, galaxy.worlds[world].kind)
    return points


def score(galaxy: Galaxy, seat: int) -> int:
    """In a chain of battles, only wins count."""
    empire = galaxy.empires[seat]
    if galaxy.is_chain:
        return empire.wins
    return empire.points + sum([worth(galaxy, world) for world in galaxy.held_by(seat)])


def teams(galaxy: Galaxy) -> dict[int, list[int]]:
    """The members of each that have not conceded."""
    found: dict[int, list[int]] = {}
    for seat in sorted(galaxy.players):
        found.setdefault(galaxy.team(seat), []).append(seat)
    return found


def standing(galaxy: Galaxy, members: list[int]) -> tuple[Fraction, int]:
    """A team's score, and the battles won that break a tie."""
    total = sum([score(galaxy, seat) for seat in members])
    return Fraction(total, len(members)), sum([galaxy.empires[seat].wins for seat in members])


def conqueror(galaxy: Galaxy) -> int | None:
    """The team that holds every Home, if one does."""
    homes = {galaxy.team(it.owner) for it in galaxy.worlds.values() if it.kind == "home"}
    return homes.pop() if len(homes) == 1 and NOBODY not in homes else None


def check(galaxy: Galaxy) -> None:
    """At the end of a round."""
    if (team := conqueror(galaxy)) is not None:
        finish(galaxy, "Every Home is in the same hands.", teams(galaxy)[team])
    elif galaxy.round >= galaxy.rules.campaign.victory.rounds:
        table = [(standing(galaxy, members), members) for members in teams(galaxy).values()]
        best = max(table)[0]
        scores = series(f"{_called(galaxy, who)} {float(it[0]):.3g}" for it, who in table)
        tied = sum([it[0] == best[0] for it, _ in table]) > 1 and not galaxy.is_chain
        news = f"Round {galaxy.round} was the last. {'Wins' if galaxy.is_chain else 'Scores'}:"
        news += f" {scores}." + " Battles won break the tie." * tied
        finish(galaxy, news, [seat for it, who in table if it == best for seat in who])


def finish(galaxy: Galaxy, news: str, winners: list[int]) -> None:
    galaxy.winners = tuple(sorted(winners))
    text = f"{news} The campaign goes to {_called(galaxy, winners)}!"
    galaxy.chronicle(CHAIN if galaxy.is_chain else RULE, text)


def _called(galaxy: Galaxy, seats: list[int]) -> str:
    return " & ".join(galaxy.names[seat] for seat in seats)
