"""Moving boarding parties between ships.

Topic "board", asked in a collision: `{"action": "board", "parties": n}` or `{"action": "stay"}`.
"""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Number, Steps
from wartable.engine.names import counted
from wartable.games.brikspace.interiors.airlocks import Arrive, muster_parties
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import naming


def move_parties(battle: Battle, seat: int, source: str, to: str, count: int, rule: str) -> Steps:
    """The one way onto a ship. A party that is about to capture its ship is the last to go."""
    leaving = muster_parties(battle, seat, source, count)
    old, new = battle.craft[source], battle.craft[to]
    going = sorted(old.parties_of(seat), key=lambda party: party.capturing)[:count]
    battle.change(source, parties=tuple(each for each in old.parties if each not in going))
    battle.change(to, parties=(*new.parties, *(replace(it, capturing=False) for it in going)))
    parties = counted(len(going), "boarding party", "boarding parties")
    text = f"{battle.names[seat]} moves {parties} from {old.name} to {new.name}."
    battle.log(rule, text, seat, cue=Cue("shot", to, source, "boarders"))
    return (*leaving, Arrive(seat, to)) if battle.decks else ()


class SendParties(Ask[Battle], frozen=True):
    """Lets a seat move parties across in a collision, up to `most` if there is a limit."""

    seat: int
    source: str
    to: str
    rule: str
    most: int | None = None

    def question(self, battle: Battle) -> Decision | None:
        source, to = battle.present(self.source), battle.live_ship(self.to)
        held = battle.parties_on(source, self.seat) if source else 0
        most = held if self.most is None else min(held, self.most)
        if not (source and to and most):
            return None
        parties = Number("parties", "Parties", self.rule, 1, most, most)
        about = naming("ship", source, self.rule), naming("target", to, self.rule)
        actions = (
            Action("board", f"Board {to.name}", self.rule, (*about, parties)),
            Action("stay", "Stay aboard", self.rule),
        )
        prompt = f"Send boarding parties from {source.name} to {to.name}?"
        return Decision(self.seat, "board", prompt, self.rule, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "stay":
            return ()
        return move_parties(battle, self.seat, self.source, self.to, answer["parties"], self.rule)
