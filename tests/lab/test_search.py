"""Drawing and changing real forces, and a search in a made-up game whose best force is known."""

from contextlib import closing
from random import Random

import pytest

from wartable import lab
from wartable.forces.appraiser import Appraiser
from wartable.forces.tinkering import likeness
from wartable.lab.balance import search, survey
from wartable.lab.balance.arena import Bout, appraiser_for
from wartable.lab.balance.search import Plan, Score, Search
from wartable.lab.balance.survey import Survey, is_held_out
from wartable.library import title_of

GAMES = ["cosmoforce", "swarm", "brikspace", "brikwars"]


def match_of(game, **more):
    return lab.Match(game=game, bots=("greedy", "greedy"), seed=1, **more)


def rigged(monkeypatch, module, chance):
    """Games are not played: the first force wins with the chance given for the two."""

    def fight(match, forces, number):
        won = Random(match.seed_of(number)).random() < chance(*forces)
        return Bout(number, match.seed_of(number), forces, float(won))

    monkeypatch.setattr(module, "fight", fight)


def count(force, name):
    units = force.units
    return sum(
        it.count for it in (*units, *units[0].gear) if name in (it.name, getattr(it, "type", ""))
    )


def searched(game, games, budget=None):
    match = match_of(game)
    appraiser = appraiser_for(match)
    field = dict(list(appraiser.catalogue.ready_made(appraiser.rules).items())[:2])
    with closing(lab.SavedRun(None, "search", row=lambda bout: bout)) as saved:
        return Search(match, field, budget, lab.Runner(1), saved).run(Plan.of(games, 2, 2))


@pytest.mark.parametrize("game", GAMES)
def test_changes_keep_a_force_legal_and_within_its_budget(game):
    appraiser, rng = appraiser_for(match_of(game)), Random(1)
    force, spare = map(appraiser.tidied, appraiser.line_up(rng, 2))
    budget, seen = appraiser.catalogue.check(force, appraiser.rules).cost, set()
    for _ in range(15):
        force = appraiser.changed(rng, force, spare.units, budget)
        verdict = appraiser.catalogue.check(force, appraiser.rules)
        assert verdict.legal
        assert verdict.cost <= budget
        seen.add(likeness(force))
    assert len(seen) > 4


@pytest.mark.parametrize("game", ["swarm", "brikwars"])
def test_the_prices_of_the_parts_add_up_to_the_cost(game):
    appraiser = appraiser_for(match_of(game))
    for force in appraiser.line_up(Random(2), 6):
        total = sum(each.number * each.price for each in appraiser.holdings(force))
        assert total == appraiser.catalogue.check(force, appraiser.rules).cost


def test_carried_craft_and_their_weapons_are_counted():
    appraiser = appraiser_for(match_of("brikspace"))
    held = appraiser.holdings(appraiser.catalogue.ready_made(appraiser.rules)["carrier-group"])
    names = "Fighter", "Bomb launcher", "Gauss cannon", "Large signature", "Assault"
    counts = [sum(each.number for each in held if each.name == name) for name in names]
    assert counts == [6, 4, 2, 1, 0]


def test_a_game_with_no_appraiser_of_its_own_gets_its_types_and_gear():
    title = title_of("cosmoforce")
    appraiser = Appraiser(title.catalogue, rules := title.tables.resolve())
    held = appraiser.holdings(title.catalogue.ready_made(rules)["torch"])
    assert {("Type", "cruiser", 1), ("Gear", "laser", 4)} <= {each[:3] for each in held}


def test_a_survey_learns_to_make_even_matches_except_those_that_check_it(monkeypatch):
    def chance(ours, theirs):
        a, b = (
            (3 * count(it, "battleship") + 2 * count(it, "cruiser") + 0.2 * count(it, "frigate"))
            for it in (ours, theirs)
        )
        return a**6 / (a**6 + b**6)

    rigged(monkeypatch, survey, chance)
    with closing(lab.SavedRun(None, "survey", row=lambda bout: bout)) as saved:
        Survey(match_of("swarm")).run(240, lab.Runner(1), saved)
        bouts = list(saved.rows(Bout))

    def lopsided(taught):
        chosen = [
            it for it in bouts if taught == (it.number >= 100 and not is_held_out(it.number // 2))
        ]
        return sum(abs(chance(*it.forces) - 0.5) > 0.4 for it in chosen) / len(chosen)

    assert lopsided(taught=True) < lopsided(taught=False) / 2
    assert all(a.forces == b.forces for a, b in zip(bouts[::2], bouts[1::2], strict=True))


def test_a_search_finds_a_force_that_no_random_draw_would(monkeypatch):
    rigged(monkeypatch, search, lambda ours, _: 0.05 + 0.1 * min(9, count(ours, "armor")))
    best = searched("cosmoforce", 3000).finalists[0]
    assert count(best.force, "armor") >= 7


def test_the_reported_score_is_not_the_lucky_maximum(monkeypatch):
    rigged(monkeypatch, search, lambda *_: 0.5)
    best = searched("cosmoforce", 1200).finalists[0]
    assert best.in_search.score > 0.55
    assert best.fresh.low < 0.5 < best.fresh.high
    assert best.fresh.games == 148


@pytest.mark.parametrize("games", [100, 777, 2000, 100_000])
def test_a_plan_spends_the_games_that_it_is_given(games):
    plan = Plan.of(games, 9, 3)
    assert plan.games == games - games % 2
    assert plan.final % 9 == 0


def test_every_opponent_weighs_the_same():
    assert Score.of([1, 1, 1, 1, 1, 1], [0, 0], []).score == 0.5
