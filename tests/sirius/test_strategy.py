"""`search` for Sirius: its arrays against the solved rules, and its play in plain positions."""

from random import Random

import numpy as np
import pytest

import wartable
from tests.sirius.table import HOLD, LOCK_BOTH, NOTHING, STAY, fire, lock, sentry, start
from tests.sirius.test_solver import DEAR, FREE, SUDDEN, THREE
from tools.tuning import sirius as tuning
from wartable.bots import choose
from wartable.games.sirius import TITLE
from wartable.games.sirius.solver import cache
from wartable.games.sirius.solver.chances import answer_chances
from wartable.games.sirius.solver.table import start_plane
from wartable.games.sirius.strategy import nodes
from wartable.games.sirius.strategy.lookahead import Lookahead
from wartable.games.sirius.strategy.reading import Reader
from wartable.search import Budget

STRATEGIST = TITLE.strategist


def searched(game):
    return choose("search", game, game.decision.seat, Random(1), Budget(nodes=200))


class Omniscient(Lookahead):
    """Searches to the end of the turn, where it reads the solved table in place of the network."""

    def _guess(self, these):
        values, (moment, own, theirs, quiet, _) = self.results(these), nodes.parts(these)
        ended, digits = np.isnan(values) & (moment >= nodes.ENDED), self._rules.ship.power + 1
        own, theirs = (
            nodes.POWER[n[ended]] @ digits ** np.arange(3, -1, -1) for n in (own, theirs)
        )
        planes = start_plane(moment[ended] - nodes.ENDED, quiet[ended])
        values[ended] = 1 - cache.table_for(self._rules)._planes[planes, theirs, own]
        waiting = np.flatnonzero(np.isnan(values))
        for some, choices, step in self.opened(these[waiting]):
            values[waiting[some]] = self._best(choices, step, 1)
        return values


@pytest.mark.parametrize(
    "rules", [THREE, FREE, DEAR, SUDDEN], ids=["book", "free", "dear", "sudden"]
)
def test_with_true_values_at_its_leaves_the_search_is_exact(rules):
    game, rng = wartable.new("sirius", seed=2, house_rules=rules, record=False), Random(2)
    for _ in range(7):
        if game.over:
            break
        reader = Reader(game, game.decision.seat)
        reader._lookahead = Omniscient(game.rules, None)
        answers, chances = zip(*answer_chances(game), strict=True)
        assert reader.worths(answers, 0) == pytest.approx(chances, abs=1e-5)
        assert reader.chance() == pytest.approx(chances[0], abs=1e-5)
        game.answer(rng.choice(answers[:3]))


def test_it_never_opens_the_table(monkeypatch):
    monkeypatch.setattr(cache, "path_for", lambda rules: pytest.fail("The table was looked for."))
    game = wartable.new("sirius", "knife-fight", seed=1, record=False)
    while not game.over:
        seat, answer = game.decision.seat, searched(game)
        assert STRATEGIST.reason(game, seat, answer).endswith(".")
        game.answer(answer)
    assert game.winners


def test_it_opens_without_spending_power():
    game = start("square 6666 6666 0", STAY)
    assert searched(game) == NOTHING
    game.answer(NOTHING)
    assert searched(game) == fire(1)
    assert STRATEGIST.worth(game, 0, fire(1)) > STRATEGIST.worth(game, 0, fire(4)) + 0.1
    assert "free shot hits Ruby's bow (6) 17%" in STRATEGIST.reason(game, 0, fire(1))


def test_it_turns_a_breach_out_of_the_lane():
    game = start("square 4444 0444 0", STAY)
    assert searched(game)["action"].startswith("rotate")
    assert STRATEGIST.worth(game, 1, NOTHING) == 0


def test_it_does_not_lock_down_its_own_breach_and_punishes_one_who_does():
    game = start("corner 0555 5555 0", STAY)
    assert searched(game) == lock("b")
    game.answer(LOCK_BOTH)
    assert STRATEGIST.chance(game, 1) == STRATEGIST.worth(game, 1, sentry("a")) == 1
    assert STRATEGIST.reason(game, 1, searched(game)).startswith("Wins at once")


@pytest.mark.parametrize(("ships", "draws"), [("2222 6666", True), ("6666 3333", False)])
def test_it_takes_a_draw_only_when_behind(ships, draws):
    assert (searched(start(f"square {ships} 1", STAY, NOTHING)) == HOLD) == draws


def test_it_plays_with_volleys_that_the_solver_cannot_take():
    game = wartable.new("sirius", "broadsides", seed=1, record=False)
    for _ in range(12):
        answer = searched(game)
        assert game.decision.check(answer) == answer
        game.answer(answer)


def test_every_wait_for_real_dice_has_a_chance():
    game, rng = wartable.new("sirius", "knife-fight", real_dice=True, record=False), Random(4)
    assert STRATEGIST.chance(game, 0) == 0.5
    while not game.over:
        assert STRATEGIST.chance(game, 0) + STRATEGIST.chance(game, 1) == pytest.approx(1)
        game.answer(game.decision.sample(rng))


def test_the_tuning_script_runs(monkeypatch):
    monkeypatch.setattr(tuning, "_GAMES", 8)
    (network,) = tuning.train(1)
    assert all(np.isfinite(layer.weights).all() for layer in network.layers)
