"""Every player must accept a custom civilization, since the book prices none of it (§ 9)."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Decision, Fact, Preview, Setup, Steps
from wartable.engine.names import series
from wartable.engine.setup import HUMAN
from wartable.games.brikwars.civilizations.heritage import CUSTOM, Assembly, Heritage
from wartable.games.brikwars.civilizations.peoples import PEOPLES
from wartable.games.brikwars.civilizations.way import Way, all_ways

RULE = "brikwars.campaign.civ-custom"

_ACTIONS = (
    Action("accept", "Accept it", RULE),
    Action("refuse", "Call off", RULE, hint="There is no battle, and nobody wins."),
)


def name_judges(battle: Assembly, setup: Setup) -> None:
    """Bots and programs accept whatever they are set to play against."""
    people = [number for number, seat in enumerate(setup.seats) if seat.player == HUMAN]
    for army, heritage in battle.heritages.items():
        if heritage.key == CUSTOM:
            judges = tuple([seat for seat in people if seat != army])
            battle.heritages[army] = replace(heritage, judges=judges)


def next_judgement(battle: Assembly) -> Steps:
    for army, heritage in battle.heritages.items():
        for seat in heritage.judges:
            if not {seat, army} & set(battle.conceded):
                return (Judgement(seat, army),)
    return ()


def in_words(heritage: Heritage) -> str:
    if people := PEOPLES.get(heritage.key):
        return f"{people.name} ({heritage.color}). {people.blurb}"
    labels = [way.label for way in _ways(heritage)]
    return f"{heritage.name} ({heritage.color}), with {series(labels) or 'no special rules'}"


def _ways(heritage: Heritage) -> list[Way]:
    return [way for name, way in all_ways().items() if name in heritage.ways]


class Judgement(Ask[Assembly], frozen=True):
    seat: int
    army: int

    def question(self, battle: Assembly) -> Decision | None:
        if {self.seat, self.army} & set(battle.conceded):
            return None
        heritage, army = battle.heritages[self.army], battle.names[self.army]
        words, whose = in_words(heritage), "a " if army == heritage.name else f"{army}'s "
        prompt = f"Will you play against {whose}custom civilization? It is {words}."
        return Decision(self.seat, "civilization", prompt, RULE, _ACTIONS)

    def preview(self, battle: Assembly, seat: int, answer: Answer) -> Preview:
        ways = _ways(battle.heritages[self.army])
        return tuple([Fact(way.label, way.blurb, way.rule) for way in ways])

    def answered(self, battle: Assembly, answer: Answer) -> Steps:
        heritage, who = battle.heritages[self.army], battle.names[self.seat]
        others = tuple([seat for seat in heritage.judges if seat != self.seat])
        battle.heritages[self.army] = replace(heritage, judges=others)
        if answer["action"] == "accept":
            battle.log(RULE, f"{who}: accepts {heritage.name}.", self.seat)
        else:
            battle.log(RULE, f"{who}: refuses {heritage.name}. There is no battle.", self.seat)
            battle.winners = ()
        return ()
