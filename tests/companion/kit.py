"""Refereeing a real table in tests."""

from random import Random
from typing import Any

import wartable
from wartable.companion import Card
from wartable.engine import Game


def table(game: str, **more: Any) -> Game:
    return wartable.new(game, "table", real_dice=True, **more)


def do(game: Game, action: str, **params: Any) -> None:
    game.answer({"action": action, **params})


def roll(game: Game, *faces: int) -> None:
    do(game, "dice", faces=list(faces))


def correct(game: Game, card: str, track: str, value: int) -> None:
    ruling = {"action": "correct", "card": card, "track": track, "value": value}
    game.submit(0, {"command": "propose", "ruling": ruling, "note": ""})


def undo(game: Game) -> None:
    game.submit(0, {"command": "undo"})


def card(game: Game, id: str) -> Card:
    found: Card = next(each for each in game.battlefield.cards() if each.id == id)
    return found


def reading(game: Game, id: str, track: str) -> int:
    return next(each.value for each in card(game, id).tracks if each.key == track)


def log(game: Game) -> list[str]:
    return [event.text for move in game.record.moves for event in move.events]


def play_out(game: Game, seed: int, corrections: float = 0) -> None:
    """Random entries to the end, of which this share are corrections."""
    rng = Random(seed)
    for _ in range(20_000):
        if not game.decision:
            return
        if rng.random() < corrections:
            ruling = game.rulings_for(0).sample(rng)
            game.submit(0, {"command": "propose", "ruling": ruling, "note": ""})
        else:
            game.answer(game.decision.sample(rng))
    raise AssertionError("The game did not end.")
