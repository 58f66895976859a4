"""Teams and truces (§ 10.2.3)."""

from itertools import combinations

from wartable.engine import Action, Answer, Ask, BadInput, Decision, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.campaign.records import Truce
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.civilizations.kraan.legions import NoAllies, spurns
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.campaign.treaties"


def teams_of(rules: Rules, players: int) -> tuple[int, ...]:
    teams = rules.campaign.treaties.teams or tuple(range(1, players + 1))
    if len(teams) != players:
        given = f"{counted(len(teams), 'number')} for {players} players"
        raise BadInput(f"{RULE}.teams has {given}: give one for each. [{RULE}]")
    if len(set(teams)) < 2:
        raise BadInput(f"A campaign needs at least two teams. [{RULE}]")
    return teams


def vet_teams(galaxy: Galaxy) -> None:
    for seat, other in combinations(galaxy.empires, 2):
        if galaxy.allied(seat, other) and not _may_deal(galaxy, seat, other):
            pair = f"{galaxy.name(seat)} and {galaxy.name(other)} cannot share a team"
            raise BadInput(f"{pair} while Kraan has no allies. [{NoAllies.rule}]")


def _may_deal(galaxy: Galaxy, seat: int, other: int) -> bool:
    return not spurns(galaxy.rules, galaxy.heritages.get(seat), galaxy.heritages.get(other))


def truce_between(galaxy: Galaxy, seat: int, other: int) -> Truce | None:
    return next((it for it in galaxy.truces if set(it.seats) == {seat, other}), None)


def partners_for(galaxy: Galaxy, seat: int) -> list[int]:
    """Those to whom a seat may offer a truce in this council."""
    if galaxy.is_chain or galaxy.round >= galaxy.rules.campaign.victory.rounds:
        return []
    return [
        other
        for other in sorted(galaxy.players)
        if not galaxy.allied(seat, other) and other not in galaxy.courted
        if _may_deal(galaxy, seat, other)
        if not (truce := truce_between(galaxy, seat, other)) or truce.last <= galaxy.round
    ]


def betray(galaxy: Galaxy, seat: int, victim: int) -> None:
    """A seat attacks another. If they had a truce, that is the end of it."""
    if truce := truce_between(galaxy, seat, victim):
        penalty = galaxy.rules.campaign.treaties.penalty
        galaxy.truces = tuple([each for each in galaxy.truces if each != truce])
        galaxy.score(seat, -penalty)
        traitor, lost = galaxy.name(seat), counted(penalty, "point")
        text = f"{traitor} breaks the truce and loses {lost}. {galaxy.name(victim)} has a grudge."
        galaxy.chronicle(RULE, text, seat)


class Overture(Ask[Galaxy], frozen=True):
    """`suitor` offers `seat` a truce for the next `rounds`."""

    suitor: int
    seat: int
    rounds: int

    def question(self, galaxy: Galaxy) -> Decision | None:
        if {self.suitor, self.seat} & set(galaxy.conceded):
            return None
        penalty = counted(galaxy.rules.campaign.treaties.penalty, "point")
        actions = (
            Action("accept", "Accept", RULE, hint=f"Whoever attacks the other loses {penalty}."),
            Action("decline", "Decline", RULE),
        )
        prompt = f"{galaxy.name(self.suitor)} offers a truce of {counted(self.rounds, 'round')}."
        return Decision(self.seat, "truce", prompt, RULE, actions)

    def answered(self, galaxy: Galaxy, answer: Answer) -> Steps:
        suitor, other, last = galaxy.name(self.suitor), galaxy.name(self.seat), galaxy.round
        if answer["action"] == "decline":
            galaxy.chronicle(RULE, f"{other} declines a truce with {suitor}.", self.seat)
            return ()
        last, old = last + self.rounds, truce_between(galaxy, self.suitor, self.seat)
        others = (truce for truce in galaxy.truces if truce != old)
        galaxy.truces = (*others, Truce((self.suitor, self.seat), last))
        text = f"{suitor} and {other} agree a truce, to the end of round {last}."
        galaxy.chronicle(RULE, text, self.suitor)
        return ()
