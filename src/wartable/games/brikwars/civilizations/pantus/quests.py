"""The odd goal that Pantus may fight for (§ 9.8.2).

The question's topic is `quest`. Its actions are `none`, and `seize` and `kill` with a `piece`.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Decision, Option, Steps
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.pantus.lords import LORD
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.folk.control import is_neutral
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Ending, Objective, Verdict
from wartable.games.brikwars.missions.edges import brief, briefing, depth_from, own_edge
from wartable.games.brikwars.missions.parties import withdrawn
from wartable.games.brikwars.missions.records import Quest
from wartable.games.brikwars.missions.withdrawal import allow_withdrawal
from wartable.games.brikwars.physics.loads import bearers
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.pieces import NOBODY, RADIUS, TOUCH, Unit, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

RULE = "brikwars.civ-pantus.objective"
THEME = "quests"

_RING = 1.2
"""Inches."""


def _is_done(battle: Battle, seat: int, quest: Quest) -> bool:
    if quest.done or not quest.piece:
        return quest.done
    if quest.kill:
        return quest.piece not in battle.units and not any(
            name == quest.piece for name, _ in withdrawn(battle)
        )
    ours = [name for name, unit in battle.units.items() if unit.army == seat]
    if any(item.id == quest.item for name in ours for item in battle.units[name].gear if item.id):
        return True
    return battle.has(quest.piece) and not set(ours).isdisjoint(bearers(battle, quest.piece))


def _has_escaped(battle: Battle, seat: int) -> bool:
    """A Lord who left aboard something is judged by where that was."""
    edge = own_edge(battle, seat)
    for party in battle.away:
        lords = [it for _, it in party.units if it.type == LORD and it.army == seat]
        if lords and party.why == "withdrawn":
            gaps = [depth_from(battle.table, edge, it.at) - RADIUS for _, it in party.units]
            gaps += [depth_from(battle.table, edge, it.at) - it.radius for _, it in party.things]
            if within(min(gaps), TOUCH):
                return True
    return False


def quests(battle: Battle) -> dict[int, Quest]:
    """Those that name something, by seat."""
    return {seat: it.quest for seat, it in battle.briefings.items() if it.quest and it.quest.piece}


class NameQuest(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision:
        prizes = [
            name
            for name, thing in battle.things.items()
            if thing.army == NOBODY and not thing.design and is_loose(battle, name)
            if not mark_of(thing, "unwieldy")
        ]
        prey = [name for name in battle.units if is_neutral(battle, name)]
        actions = [
            Action(name, label, RULE, (Choice("piece", "Which", RULE, options),))
            for name, label, pieces in (
                ("seize", "Seize an object", prizes),
                ("kill", "Kill a bystander", prey),
            )
            if (options := tuple([Option(it, battle.label(it)) for it in pieces]))
        ]
        prompt = "What has Lord Pantus set his heart on? Nobody else is told."
        plain = Action("none", "Nothing: fight as usual", RULE)
        return Decision(self.seat, "quest", prompt, RULE, (*actions, plain))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        quest = Quest()
        if piece := answer.get("piece"):
            it = battle.piece(piece)
            item = None if isinstance(it, Unit) else battle.things[piece].item
            quest = Quest(piece, it.name, answer["action"] == "kill", item.id if item else 0)
        brief(battle, self.seat, quest=quest)
        battle.log(RULE, f"{battle.names[self.seat]} receives sealed orders.", self.seat)
        return ()


class OddGoals(Way):
    name = "pantus-objective"
    rule = RULE
    civilization = "pantus"
    label = "Odd goals"
    blurb = "If that option is on, it may win by a secret errand and its Pants Lord's escape"

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        if battle.rules.civ_pantus.objective:
            battle.secretive = True
            battle.bring_in(THEME)
            allow_withdrawal(battle, seat)


class Quests(Trait):
    name = "quests"
    rule = RULE
    universal = True
    theme = THEME

    def before_battle(self, battle: Battle) -> Steps:
        seekers = [seat for seat in battle.order if follows(battle, seat, OddGoals)]
        unasked = [
            it for it in seekers if not briefing(battle, it).quest and it not in battle.conceded
        ]
        return list(map(NameQuest, unasked[:1]))

    def between_actions(self, battle: Battle) -> Steps:
        for seat, quest in quests(battle).items():
            if not quest.done and _is_done(battle, seat, quest):
                brief(battle, seat, quest=replace(quest, done=True))
        return ()

    def verdict(self, battle: Battle, ending: Ending) -> Verdict | None:
        for seat, quest in quests(battle).items():
            if _has_escaped(battle, seat) and _is_done(battle, seat, quest):
                deed = "dead" if quest.kill else "found"
                news = f"{quest.name} is {deed}, which is all that Pantus came for."
                return Verdict(battle.teams[seat], RULE, news)
        return None

    def objectives(self, battle: Battle) -> Iterator[Objective]:
        for seat, quest in quests(battle).items():
            if quest.done:
                yield Objective(seat, "Done: get a Pants Lord out")
            else:
                at = battle.place(quest.piece) if battle.has(quest.piece) else None
                yield Objective(
                    seat, f"{'Kill' if quest.kill else 'Seize'} {quest.name}", at, _RING
                )

    def keeps_secret(self, known: Battle, seat: int | None) -> None:
        for seeker in quests(known) if known.winners is None else ():
            if seat is None or known.teams[seat] != known.teams[seeker]:
                known.briefings[seeker] = replace(known.briefings[seeker], quest=Quest())
