import pytest

from wartable.engine import BadInput
from wartable.engine.dice_notation import Dice


@pytest.mark.parametrize(
    ("typed", "text"), [("2D6+1", "2d6+1"), ("d10", "1d10"), ("2d6 - 1", "2d6−1"), ("7", "7")]
)
def test_an_expression_reads_back(typed, text):
    assert str(Dice.parse(typed)) == text
    assert Dice.parse(text) == Dice.parse(typed)


@pytest.mark.parametrize("typed", ["", "2d", "2d0", "1000d6", "2d6+"])
def test_anything_else_is_refused(typed):
    with pytest.raises(BadInput, match="not a roll of dice"):
        Dice.parse(typed)


def test_chances_are_exact():
    assert Dice(2, 6, 1).at_least(8) == 21 / 36
    assert Dice(1, 6, 3).with_dice(-2).chances() == ((3, 1.0),)
