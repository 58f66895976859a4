import pytest

import wartable
from wartable.titles.scenario import read_scenario


def test_a_scenario_file_is_read_as_people_type_it(tmp_path):
    path = tmp_path / "grudge.toml"
    path.write_text(
        "Options.cosmoforce.time.rounds = '3'\n[[Seats]]\nName = “Ann”\nforce = 'Sample Fighter'\n"
        "[[Seats]]\nforce = {game = 'cosmoforce', unit = {type = 'cruiser', gear = 'engine'}}",
        encoding="utf-16",
    )
    for named in (path, str(path)):
        game = wartable.new("cosmoforce", named)
        assert (game.setup.scenario, game.setup.seats[0].name) == ("grudge", "Ann")
        assert game.rules.time.rounds == 3


def test_all_its_mistakes_are_reported(tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text("blurp = 'x'\nstart = 3")
    with pytest.raises(wartable.BadInput, match=r"(?s)mean 'blurb'.*seat: .*start: Give a table"):
        read_scenario(path)
