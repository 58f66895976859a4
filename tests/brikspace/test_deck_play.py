"""Decks on the board, in the terminal, and in the hands of `greedy`."""

from random import Random

import pytest

import wartable
from tests.brikspace.deck_kit import AT_CONSOLE, AT_HELM, NO_CREW, deck, decked, storming
from tests.brikspace.kit import Play, enemy, hulk, ship
from tests.brikspace.screen import Screen
from wartable.bots import choose
from wartable.cli.reference import lookup
from wartable.engine import IllegalAnswer
from wartable.games.brikspace import TITLE
from wartable.scene import Group, Pointer


def advice(play):
    return choose("greedy", play.game, play.game.decision.seat, Random(0))


def shown(screen):
    return [view.label for view in screen.scene.views if view.shown]


def test_the_board_follows_play_and_any_table_can_be_looked_at():
    play = storming((0, AT_HELM))
    screen = Screen(play.game)
    assert (shown(screen), screen.scene.guest) == (["Brig"], "brikwars")
    screen.focus = screen.scene.views[0].focus
    screen.tap("Ajax")
    assert (shown(screen), screen.scene.guest) == (["Space"], "")
    assert "Ajax · Frigate" in screen.card
    play.do("end")
    screen = Screen(play.game)
    assert shown(screen) == ["Space"]
    screen.focus = screen.scene.views[1].focus
    assert shown(screen.tap("A1")) == ["Brig"]
    assert "A1 Marine" in screen.card
    assert not [node for node in screen.nodes if isinstance(node, Group) and node.handle]


def test_a_console_is_worked_and_systems_are_given_up_by_tapping():
    ajax = decked(ship("Ajax", "frigate", "heavy laser"), (0, AT_HELM))
    play = Play(ajax, enemy(), options=NO_CREW)
    play.do(**Screen(play.game).tap("Ajax").answer)
    play.do(**Screen(play.game).tap("helm").answer)
    assert play.preview("end")["Consoles"].warning
    play.do("end")
    assert Screen(play.game).tap("Give up Heavy", "Give up Engines").answer["systems"] == [-1]


def test_a_hijacked_weapon_is_aimed_from_the_ships_card():
    play = storming((0, AT_CONSOLE), gear=["gauss cannon"], others=[hulk("Consort", at=(46, 20))])
    play.do("consoles")
    play.skip_to(0, "hijack")
    assert Screen(play.game).tap("Aim Gauss").answer["target"] == "Consort"
    assert advice(play)["action"] == "fire"


def test_the_terminal_has_the_deck_and_the_rules_that_it_borrows():
    play = storming((0, AT_HELM))
    panels = {panel.title: panel for panel in TITLE.presenter.panels(play.battle, 0)}
    assert "A1" in panels["Deck of Brig"].picture
    assert ("Helm", "at (20, 6), unmanned") in panels["Deck of Brig"].rows
    assert "Player 0, aboard Brig" in panels
    assert [rule.id for rule in lookup(TITLE, "brikwars.action.long")] == ["brikwars.action.long"]


def test_greedy_walks_round_a_wall_to_the_helm_and_takes_it():
    play = storming((0, (10, 6)))
    while play["Brig"].controller == 1:
        play.game.answer(advice(play))
    assert play.battle.round == 3


def test_greedy_mans_an_empty_console_and_gives_up_its_worst_weapon_meanwhile():
    ajax = ship("Ajax", "frigate", "heavy laser", "light laser cannon")
    play = Play(decked(ajax, (0, AT_HELM), (0, (7, 6))), enemy(), options=NO_CREW)
    while play.asked[1] != "unmanned":
        play.game.answer(advice(play))
    assert advice(play)["systems"] == [1]
    play.game.answer(advice(play))
    play.skip_to(0, "crew")
    assert advice(play) == {"action": "consoles"}
    play.do("consoles")
    assert deck(play, "Ajax").unmanned() == []


def test_greedy_takes_the_flagship():
    game, rng = wartable.new("brikspace", "flagship", 1, record=False), Random(1)
    (flagship,) = game.battlefield.decks
    while not game.over:
        game.answer(choose("greedy", game, game.decision.seat, rng))
    assert (game.winners, game.battlefield.craft[flagship].controller) == ([0], 0)


def test_some_random_games_have_decks():
    games = (wartable.new("brikspace", "random", seed, record=False) for seed in range(12))
    assert {bool(game.battlefield.decks) for game in games} == {True, False}


@pytest.mark.parametrize("seed", range(2))
def test_pointing_at_random_in_a_boarding_action_always_draws(seed):
    game, rng = wartable.new("brikspace", "flagship", seed, record=False), Random(seed)
    while game.decision.topic != "airlock":
        game.answer(choose("greedy", game, game.decision.seat, rng))
    for _ in range(25):
        screen = Screen(game, rng.choice(["wide", "tall"]))
        for _ in range(3):
            screen.focus = rng.choice([screen.focus] * 6 + [it.focus for it in screen.scene.views])
            spots = [it.hotspot for it in screen.nodes if isinstance(it, Group) and it.hotspot]
            screen.press(spot := rng.choice(spots))
            pointer = Pointer(spot.handle or "table", rng.uniform(-3, 35), rng.uniform(-3, 20))
            screen.draft = TITLE.presenter.pointed(game.battlefield, screen.viewpoint, pointer)
        try:
            game.answer(screen.answer)
        except IllegalAnswer:
            game.answer(game.decision.sample(rng))
