"""Whole campaigns: by bots, at random, through a restart of the server, and in the terminal."""

import json
from contextlib import closing, suppress
from random import Random

import pytest

import wartable
from tests.brikwars.campaign_kit import DONE, RETREAT, campaign, hero, offered, world
from tests.conformance.test_conformance import hotspots, rule_ids
from tests.server.driving import Server
from wartable.bots import choose
from wartable.cli.terminal.composing import compose
from wartable.engine.replay import verify
from wartable.games.brikwars import TITLE
from wartable.library import title_for
from wartable.scene import Viewpoint

SHORT = {"brikwars.campaign.victory.rounds": 2, "brikwars.campaign.equal-budget": 100}


def advice(game, seat=0):
    return choose("greedy", game, seat, Random(0))


def test_bots_finish_a_four_player_campaign_unaided():
    game = wartable.new("brikwars", "galactic-war", 1, seats=["greedy"] * 4, record=False)
    rng = Random(1)
    while not game.over:
        game.answer(choose("greedy", game, game.decision.seat, rng))
    field = game.battlefield
    assert (game.round, bool(game.winners)) == (8, True)
    assert field.worlds["nexus"].owner >= 0
    assert any(each.figures.skill.bonus for each in field.characters.values())


def test_greedy_takes_the_richest_world_keeps_a_truce_and_spends_its_dice():
    game = campaign(arrange=lambda field: world(field, "amber", owner=0))
    assert advice(game) == {"action": "invade", "world": "nexus"}

    def arrange(field):
        for key in ("amber", "bask", "nexus"):
            world(field, key, owner=0)

    game = campaign(phase="council", arrange=arrange)
    game.answer({"action": "truce", "rounds": 1})
    assert advice(game, 1) == {"action": "decline"}
    game.answer({"action": "accept"})
    game.answer(DONE)
    game.answer(DONE)
    assert (advice(game)["action"], bool(offered(game, 0, "invade"))) == ("fortify", True)

    def rich(field):
        field.change(0, dice=2)
        for name in "ABC":
            hero(field, 0, name)

    assert advice(campaign(phase="council", arrange=rich))["action"] == "improve"


def inspect(game, rng):
    """What the conformance suite asks of any moment of an ordinary game."""
    decision, presenter = game.decision, title_for(game.setup).presenter
    seat, known, answer = decision.seat, rule_ids(TITLE), decision.sample(rng)
    view = game.view(seat)
    assert json.loads(json.dumps(view)) == wartable.loads(game.dumps()).view(seat)
    assert {decision.rule, *(fact.rule for fact in game.preview(answer))} <= known
    field = game.known_to(seat).battlefield
    assert presenter.status(field)
    assert presenter.panels(field, seat)
    junk = {key: {"junk": 1} for key in answer}
    for shape, focus in (("wide", "junk"), ("tall", "sheet:history:99"), ("tall", "world:amber")):
        for draft, checked in ((answer, answer), (junk, None)):
            scene = presenter.scene(field, Viewpoint(seat, shape, decision, draft, checked, focus))
            assert all(spot.label for spot in hotspots(scene.nodes))
        onlooker = presenter.scene(field, Viewpoint(None, shape))
        assert not [spot for spot in hotspots(onlooker.nodes) if spot.draft]
    assert game.view(seat) == view


def played_at_random(scenario, players, seed, inspected=0.1, **more):
    """With concessions, undos and rulings thrown in."""
    seats, rng = ["human", *["random"] * (players - 1)], Random(seed)
    game = wartable.new("brikwars", scenario, seed, seats=seats, **{"options": SHORT} | more)
    while not game.over:
        if rng.random() < inspected:
            inspect(game, rng)
        if rng.random() < 0.95:
            game.answer(game.decision.sample(rng))
            continue
        ruling = {"command": "propose", "ruling": game.rulings_for(0).sample(rng), "note": "Test."}
        commands = [
            (0, ruling),
            (0, {"command": "undo"}),
            (rng.randrange(players), {"command": "concede"}),
        ]
        with suppress(wartable.IllegalAnswer):
            game.submit(*rng.choices(commands, (6, 3, 1))[0])
    assert {line["event"]["rule"] for line in game.view(0)["log"]} <= rule_ids(TITLE)
    verify(TITLE, game.record)
    return game


@pytest.mark.parametrize(("scenario", "players"), [("galactic-war", 3), ("grudge-match", 2)])
def test_a_random_campaign_ends_and_can_be_saved_and_shown_on_the_way(scenario, players):
    assert played_at_random(scenario, players, seed=1).winners


@pytest.mark.rule("brikwars.campaign.history")
def test_stopping_the_server_between_a_battle_and_its_aftermath_counts_it_once(tmp_path):
    with closing(Server(tmp_path / "data", client_folder=tmp_path / "client")) as server:
        options = {"brikwars.campaign.events": False}
        red, blue, _ = server.start("brikwars", scenario="short-campaign", options=options)
        red.play(DONE)
        blue.play(DONE, {"action": "wait"})
        red.play({"action": "raid", "world": "bolt"})
        for seat in (red, blue):
            seat.play({"action": "muster", "how": "hand"})
        for seat in (red, blue):
            seat.play(DONE)
        red.play(RETREAT)
        over = red.state()
        assert over["decision"]["topic"] == "aftermath"

        server.restart()
        assert red.state() == over
        red.play(DONE)
        server.restart()
        assert red.send(DONE, over["revision"]).status_code == 409
        field = wartable.loads(json.dumps(red.record())).battlefield
        assert [each.wins for each in field.empires.values()] == [0, 1]
        assert sum("goes to Blue" in line.text for line in field.history.values()) == 1
        assert field.empires[1].dice == 1


def test_names_and_notes_are_typed_in_the_terminal():
    decision = campaign(phase="council").decision
    assert compose(decision, (), ["note", "Well, well"]) == {"action": "note", "text": "Well, well"}
    assert compose(decision, (), ["name 1"]).label == "Name"
    assert compose(decision, (), ["name 1", ""])["name"] == "Ada Studd"
    assert compose(decision, (), ["name 1 Big Al"])["name"] == "Big Al"
