"""The marvels can be typed in."""

import pytest

from tests.brikwars.army_kit import kill
from tests.brikwars.kit import fig, play
from tests.brikwars.magic import cast, duel, mage
from wartable.cli.terminal.composing import compose
from wartable.engine import BadInput
from wartable.games.brikwars.powers.kinds import KINDS

NEEDS_A_CAUSE = ("uncreate", "dispel", "resist")
MARVELS = [name for name, kind in KINDS.items() if ".marvels." in type(kind).__module__]


def typed(game, *lines):
    """Each further question gets its default, or else its first choice."""
    lines = list(lines)
    while not isinstance(answer := compose(game.decision, (), lines), dict):
        try:
            compose(game.decision, (), [*lines, ""])
            lines.append("")
        except BadInput:
            lines.append("1")
    return answer


@pytest.mark.parametrize("effect", [it for it in MARVELS if it not in NEEDS_A_CAUSE])
def test_an_effect_is_cast_with_the_usual_answers(effect):
    game = duel([mage(10, 10, 12), mage(10, 12, 2), fig(8, 10)], [fig(14, 10)], dice=None)
    answer = typed(kill(game, "A3"), "order", "A1", "cast", effect)
    assert answer["effect"] == effect
    game.answer(answer)


def test_a_command_is_typed_like_an_order():
    game = play(duel([mage(10, 10, 4)], [fig(11.2, 10)]), cast("A1", "influence", "B1", 4))
    answer = typed(game, "order", "move", "14 10")
    assert (answer["unit"], answer["to"]) == ("B1", [14, 10])
