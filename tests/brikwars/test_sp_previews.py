"""The chance that the preview of an effect gives, against every way in which its dice can fall."""

import pytest

from tests.brikwars.army_kit import kill
from tests.brikwars.kit import alter, facts, fig, script, state
from tests.brikwars.magic import cast, duel, mage
from wartable.engine.dice import OutOfDice
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.trades.patients import SAVED


def in_play(game, answer, holds, faces=()):
    """The exact chance that something holds after an answer. Every die must be a d6."""
    twin = script(game.copy(), *faces)
    try:
        twin.answer(answer)
    except OutOfDice:
        return sum(in_play(game, answer, holds, (*faces, face)) for face in range(1, 7)) / 6
    return holds(twin)


def table():
    game = duel([mage(10, 10, 3), fig(10, 11.2), fig(8.8, 10)], [fig(14, 10), fig(40, 30)])
    return alter(kill(game, "A3"), "A2", stun=1)


@pytest.mark.rule("brikwars.sp.commit")
@pytest.mark.parametrize(
    ("answer", "label", "holds"),
    [
        (cast("A1", "bolt", "B1", 2), "Kill", lambda game: state(game, "B1") == "dead"),
        (cast("A1", "weaken", "B1", 3), "Lands", lambda game: game.battlefield.units["B1"].marks),
        (cast("A1", "heal", "A2", 2), "Recovers", lambda game: state(game, "A2") == "fine"),
        (
            cast("A1", "resurrect", "A3", 3),
            "Saved",
            lambda game: mark_of(game.battlefield.things["A3"], SAVED),
        ),
    ],
    ids=["bolt", "weaken", "heal", "resurrect"],
)
def test_a_preview_agrees_with_play(answer, label, holds):
    game = table()
    chance = facts(game, answer)[label].chance
    assert 0 < chance < 1
    assert chance == pytest.approx(in_play(game, answer, lambda it: bool(holds(it))))
