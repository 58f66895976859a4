"""Real dice in every title, and whole sessions of the three simpler referees."""

import os
import random
import secrets
from random import Random
from typing import NoReturn

import pytest

import wartable
from tests.companion.kit import correct, play_out, reading, table
from wartable.engine.dice import Seeded
from wartable.engine.replay import verify
from wartable.library import titles


@pytest.mark.rule("common.dice.real")
@pytest.mark.parametrize("title", list(titles()))
def test_a_game_with_real_dice_ends_without_any_other_luck(
    title: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    def used(*_: object) -> NoReturn:
        raise AssertionError("The game drew a random number.")

    game, player = wartable.new(title, real_dice=True, record=False), Random(1)
    monkeypatch.setattr(Seeded, "roll", used)
    monkeypatch.setattr(Random, "seed", used)  # So no other generator can be made.
    for module, name in ((os, "urandom"), (secrets, "token_hex"), (random, "random")):
        monkeypatch.setattr(module, name, used)
    rolls = 0
    while game.decision:
        rolls += game.decision.topic == "dice"
        game.answer(game.decision.sample(player))
    assert rolls


@pytest.mark.parametrize("title", ["sirius", "cosmoforce", "swarm"])
def test_a_session_with_corrections_ends_and_its_record_holds(title: str) -> None:
    game = table(title)
    play_out(game, seed=3, corrections=0.1)
    verify(game.ruleset, game.record)
    assert wartable.loads(game.dumps()).battlefield.cards() == game.battlefield.cards()


@pytest.mark.parametrize("title", ["sirius", "cosmoforce", "swarm"])
def test_every_track_can_be_corrected(title: str) -> None:
    game = table(title)
    while game.decision and game.decision.topic == "dice":
        game.answer(game.decision.sample(Random(len(game.record.moves))))
    for card in game.battlefield.cards():
        for track in card.tracks:
            value = track.value - 1 if track.value > track.least else track.value + 1
            twin = game.copy()
            correct(twin, card.id, track.key, value)
            assert reading(twin, card.id, track.key) == value
