"""Before the battle, each group is given its objective and may be kept back (§ 8.2).

The topic `contract` has one action, `sign`: a `task`, and the `edge` to wait off, or `none`.
"""

from collections.abc import Iterator

from wartable.engine import Action, Answer, Ask, Choice, Decision, Fact, Option, Preview, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries import objective, reserves
from wartable.games.brikwars.mercenaries.groups import THEME, amend, living
from wartable.games.brikwars.missions.edges import INWARD
from wartable.games.brikwars.state import Battle

_ON_THE_TABLE = "none"


class Sign(Ask[Battle], frozen=True):
    key: str

    def question(self, battle: Battle) -> Decision | None:
        group = battle.contracts[self.key]
        if group.seat in battle.conceded:
            return None
        edges = [Option(_ON_THE_TABLE, "On the table")]
        edges += [Option(edge, f"Waiting off the {edge} edge") for edge in INWARD]
        edge = Choice("edge", "It starts", reserves.RULE, tuple(edges), _ON_THE_TABLE)
        params = edge, objective.objective_choice(battle, group)
        action = Action("sign", "Sign the contract", objective.RULE, params)
        prompt = f"{group.name}: what are they hired for?"
        return Decision(group.seat, "contract", prompt, objective.RULE, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        group = objective.set_objective(battle, self.key, answer)
        text = f"{group.name}: hired to {objective.worded(group)}"
        if answer["edge"] != _ON_THE_TABLE:
            amend(battle, self.key, edge=answer["edge"])
            text += f", and waiting off the {answer['edge']} edge"
        battle.log(objective.RULE, f"{text}.", group.seat)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return tuple(_facts(battle, answer))


def _facts(battle: Battle, answer: Answer) -> Iterator[Fact]:
    yield objective.terms(battle)
    if answer["edge"] != _ON_THE_TABLE:
        yield Fact("Until it enters", "its turns are not counted", reserves.RULE)


class Signing(Trait):
    name = "mercenary-signing"
    rule = objective.RULE
    universal = True
    theme = THEME

    def before_battle(self, battle: Battle) -> Steps:
        for group in battle.contracts.values():
            # A group whose members are all hiding is still there, in what its enemy believes.
            present = living(battle, group) or group.seat in battle.lurking
            if not group.task and present and group.seat not in battle.conceded:
                battle.mover = group.seat
                return (Sign(group.key),)
        return ()
