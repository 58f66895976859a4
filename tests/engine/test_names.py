import pytest

from wartable.engine.names import a_chance


@pytest.mark.parametrize(
    "phrase", ["a 1%", "an 8%", "an 11%", "an 18%", "a 39%", "an 81%", "a 100%", "a <1%"]
)
def test_a_chance_takes_the_article_that_it_is_spoken_with(phrase):
    assert a_chance(phrase.split()[1]) == f"{phrase} chance"
