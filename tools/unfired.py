"""Lists the rules that random play never cites: `python -m tools.unfired GAME [GAMES [JOBS]]`.

A rule has fired if the log cites it, or a question that was asked, an action that was offered or
the preview of an answer that was given. One that only limits or prices things is never cited.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from wartable.engine import Game
from wartable.engine.machine import Machine
from wartable.engine.setup import Luck
from wartable.lab import Runner, pulse
from wartable.library import title_of
from wartable.titles.preparing import prepare

PREVIEWED = 0.1
"""The share of answers whose previews and bars are read too. They cost more than play does."""


class _Listener:
    def __init__(self, cited):
        self.cited = cited

    def event(self, event):
        self.cited.add(event.rule)

    def roll(self, roll):
        pass

    def turn_begins(self, root):
        pass


@dataclass(frozen=True)
class RandomGames:
    game: str

    def item(self, seed):
        title, rng = title_of(self.game), Random(seed)
        setup = prepare(title, "random", Luck("seeded", str(seed)))
        machine = Machine(setup, title.begin(setup), setup.luck.source())
        machine.observe(_Listener(cited := set()))
        machine.run(())
        game = Game(title, machine, None)
        while decision := game.decision:
            pulse()
            answer = decision.sample(rng)
            cited.update([decision.rule, *(action.rule for action in decision.actions)])
            if rng.random() < PREVIEWED:
                cited.update(each.rule for each in game.preview(answer))
                cited.update(each.rule for each in game.barred(decision.seat))
            game.answer(answer)
        return sorted(cited)

    def failed(self, seed, error):
        return f"Seed {seed} failed: {error}"


@dataclass
class Fired:
    games: Counter = field(default_factory=Counter)
    failures: list = field(default_factory=list)

    def add(self, cited):
        self.failures.append(cited) if isinstance(cited, str) else self.games.update(cited)


def main(game, games="1000", jobs="0"):
    fired = Runner(int(jobs) or None).run(RandomGames(game), int(games), Fired())
    rules = title_of(game).reference
    unfired = [rule.id for rule in rules if not fired.games[rule.id]]
    print(*unfired, *fired.failures, sep="\n")
    print(f"{len(unfired)} of {len(rules)} rules never fired in {games} games.")
    sys.exit(bool(fired.failures))


if __name__ == "__main__":
    main(*sys.argv[1:])
