"""What every game must satisfy. `pytest tests/conformance --games 1000` is the thorough run."""

import json
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

import wartable
from wartable.bots import choose
from wartable.engine.dice import Seeded
from wartable.engine.reference import COMMON_RULES, read_reference
from wartable.engine.replay import verify
from wartable.library import scenario_ids, titles
from wartable.scene import Group, Viewpoint

MOST_DECISIONS = 50_000
INSPECTIONS_PER_GAME = 12
RARE = {
    "brikspace": {"opportunity", "near-miss", "counterattack", "parting-blow", "catch"},
    "brikwars": {
        *("bounce", "disarm", "grab-back", "small-target"),
        *("ker-pow-spot", "weapon-landing", "steer", "rollover", "watch"),
        *("ricochet", "veto", "defiance", "sp-protect", "sp-command"),
    },
}
"""Questions that random play seldom meets. The game's own tests bring them about."""
JUNK = (None, 7, [], {}, {"action": "no such action"}, {"action": ["x"]})


def pytest_generate_tests(metafunc):
    if "title" in metafunc.fixturenames:
        metafunc.parametrize("title", titles().values(), ids=titles())
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.config.getoption("--games")))


def rule_ids(title):
    borrowed = [rule for guest in title.guests for rule in titles()[guest].reference]
    return {rule.id for rule in (*title.reference, *read_reference(COMMON_RULES), *borrowed)}


def play_out(game, rng, each=lambda game: None):
    for _ in range(MOST_DECISIONS):
        if game.over:
            return game
        each(game)
        game.answer(game.decision.sample(rng))
    pytest.fail(f"no end in {MOST_DECISIONS} decisions")


def moments(title, seed, **keywords):
    """Copies of one `random` game at some of its decisions."""
    copies, rng = [], Random(seed)
    game = wartable.new(title.id, "random", seed, **keywords)
    play_out(game, rng, lambda game: copies.append(game.copy()))
    return rng.sample(copies, min(len(copies), INSPECTIONS_PER_GAME))


def test_a_random_game_ends_cites_its_rules_and_verifies(title, seed):
    known = rule_ids(title)

    def is_a_real_choice(game):
        assert game.decision.rule in known
        assert game.decision.only_answer() is None

    game = play_out(wartable.new(title.id, "random", seed), Random(seed), is_a_real_choice)
    assert set(game.winners) <= set(range(len(game.setup.seats)))
    assert {line["event"]["rule"] for line in game.view(0)["log"]} <= known
    verify(title, game.record)
    assert wartable.loads(game.dumps()).winners == game.winners
    bare = play_out(wartable.new(title.id, "random", seed, record=False), Random(seed))
    assert bare.battlefield == game.battlefield


@pytest.mark.parametrize("real_dice", [False, True])
def test_copies_are_independent_and_saves_restore(title, seed, real_dice):
    for game in moments(title, seed, real_dice=real_dice):
        saved, view = game.dumps(), game.view(0)
        twins = game.copy(), wartable.loads(saved)
        for twin in twins:
            assert twin.view(0) == view
            rng = Random(seed)
            for _ in range(10):
                if not twin.over:
                    twin.answer(twin.decision.sample(rng))
        assert twins[0].dumps() == twins[1].dumps()
        assert (game.dumps(), game.view(0)) == (saved, view)


def test_candidates_are_legal_and_previews_and_refusals_change_nothing(title, seed):
    known, rng = rule_ids(title), Random(seed)
    for game in moments(title, seed):
        saved, view, decision = game.dumps(), game.view(game.decision.seat), game.decision
        assert json.loads(json.dumps(view)) == view
        candidates = decision.candidates
        for answer in rng.sample(candidates, min(len(candidates), 10)):
            assert {fact.rule for fact in game.preview(answer)} <= known
            game.known_to(decision.seat).answer(json.loads(json.dumps(answer)))
        spoiled = [{**candidates[-1], key: "junk"} for key in (*candidates[-1], "extra")]
        for answer in (*JUNK, *spoiled, *(bar.match for bar in game.barred(decision.seat))):
            with pytest.raises(wartable.IllegalAnswer) as refusal:
                game.answer(answer)
            assert refusal.value.rule in known
        assert (game.dumps(), game.view(decision.seat)) == (saved, view)


def test_concessions_rulings_undos_and_expiries_may_come_at_any_moment(title, seed):
    rng = Random(seed)
    seats = len(wartable.new(title.id, "random", seed).setup.seats)
    game = wartable.new(title.id, "random", seed, seats=["human"] + ["random"] * (seats - 1))
    for _ in range(MOST_DECISIONS):
        if game.over:
            break
        if rng.random() < 0.9:
            game.answer(game.decision.sample(rng))
            continue
        ruling = {"command": "propose", "ruling": game.rulings_for(0).sample(rng), "note": "Test."}
        seat, command = rng.choices(
            [(0, ruling), (0, {"command": "undo"}), (0, {"command": "expire"}),
             (rng.randrange(seats), {"command": "concede"})],
            weights=[6, 3, 1, 1],
        )[0]  # fmt: skip
        with suppress(wartable.IllegalAnswer):
            game.submit(seat, command)
        assert wartable.loads(game.dumps()).view(0) == game.view(0)
    assert game.over
    verify(title, game.record)


def test_no_view_or_download_holds_the_seed(title):
    game = wartable.new(title.id, "random")
    seed = game.setup.luck.seed
    for seat in (None, *range(len(game.setup.seats))):
        assert seed not in json.dumps(game.view(seat)) + game.dumps_for(seat)
        assert game.known_to(seat).setup.luck.seed != seed


def test_previews_agree_with_play(title):
    """Each chance that names an event is compared with 300 plays, to 4.5 standard errors."""
    plays, compared = 300, {}
    for game in (moment for seed in range(12) for moment in moments(title, seed)):
        rng = Random(len(game.record.moves))
        for _ in range(1 if compared else 50):  # In a large menu, few answers roll any dice.
            answer = game.decision.sample(rng)
            if any(fact.event for fact in game.preview(answer)):
                break
        for fact in game.preview(answer):
            if not fact.event or compared.get(fact.event, 0) >= 2:
                continue
            compared[fact.event] = compared.get(fact.event, 0) + 1
            seen = sum(fact.event in rules_logged(game, answer, n) for n in range(plays))
            error = (fact.chance * (1 - fact.chance) / plays) ** 0.5
            assert seen / plays == pytest.approx(fact.chance, abs=4.5 * error + 1e-9), fact
    assert compared


def rules_logged(game, answer, seed):
    """The rules that an answer logs, with fresh dice, up to the next turn or decision."""
    trial = game.copy()
    trial._machine.dice = Seeded(f"trial {seed}")
    trial.answer(answer)
    for event in trial.record.moves[-1].events:
        if event.heading:
            return
        yield event.rule


def test_every_moment_can_be_shown_and_every_hotspot_leads_somewhere(title, seed):
    for game in moments(title, seed):
        decision = game.decision
        field = game.known_to(decision.seat).battlefield
        assert title.presenter.status(field)
        assert title.presenter.panels(field, decision.seat)
        answer = decision.sample(Random(seed))
        drafts = [(None, None), (answer, answer), ({key: [{}] for key in answer}, None)]
        drafts += [({**answer, key: {"junk": 1}}, None) for key in answer]
        for shape in ("wide", "tall"):
            assert not [
                spot
                for spot in hotspots(title.presenter.scene(field, Viewpoint(None, shape)).nodes)
                if spot.draft
            ]
            for draft, checked in drafts:
                viewpoint = Viewpoint(decision.seat, shape, decision, draft, checked, "junk")
                for spot in hotspots(title.presenter.scene(field, viewpoint).nodes):
                    assert spot.label
                    if spot.send:
                        decision.check(spot.draft)


def hotspots(nodes):
    for node in nodes:
        if isinstance(node, Group):
            yield from [node.hotspot] if node.hotspot else []
            yield from hotspots(node.children)


def test_greedy_finishes_every_scenario(title):
    for scenario in scenario_ids(title):
        game, rng = wartable.new(title.id, scenario, 1, record=False), Random(1)
        for _ in range(MOST_DECISIONS):
            if not game.over:
                game.answer(choose("greedy", game, game.decision.seat, rng))
        assert game.over, scenario


def test_there_is_a_guided_game_and_its_tips_are_for_real_questions(title):
    guided = [scenario for scenario in title.scenarios.values() if scenario.guide]
    assert guided
    unmet = {order.topic for order in title.standing_orders}
    unmet.update(*(scenario.guide for scenario in guided))
    unmet -= RARE.get(title.id, set())
    for scenario in guided:
        for seed in (each for each in range(20) if unmet & set(scenario.guide)):
            game = wartable.new(title.id, scenario.id, seed, record=False)
            play_out(game, Random(seed), lambda game: unmet.discard(game.decision.topic))
    for seed in range(100):
        game = wartable.new(title.id, "random", seed, record=False)
        play_out(game, Random(seed), lambda game: unmet.discard(game.decision.topic))
        if not unmet:
            break
    assert not unmet


def test_a_seed_gives_the_same_game_in_another_process(title):
    script = f"""
import random, wartable
game, rng = wartable.new({title.id!r}, "random", 7), random.Random(1)
while not game.over:
    game.answer(game.decision.sample(rng))
print(game.dumps())
"""
    elsewhere = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script], encoding="utf-8"
    )
    assert elsewhere.strip() == play_out(wartable.new(title.id, "random", 7), Random(1)).dumps()
