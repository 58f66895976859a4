"""The tools whose figures the docs quote."""

import ast

from tools.mutation.mutants import SWITCH, mutants_in, planted
from tools.unfired import RandomGames

RULE = """
LIMIT = 3

def hits(field, faces, need):
    field.log("rule", f"{len(faces) + 1} dice")
    return sum(face >= need for face in faces)
"""


def test_a_mutant_changes_one_rule_and_only_while_it_is_on(tmp_path):
    (tmp_path / "fire.py").write_text(RULE)
    (tmp_path / "presenter.py").write_text(RULE)
    ((_, place, _, wrong),) = mutants_in(tmp_path)
    assert ast.unparse(wrong()) == "face > need"
    field = type("Field", (), {"log": lambda *_: None})()
    for on, hits in ((None, 2), (7, 1)):
        module = {SWITCH: lambda number, on=on: number == on}
        exec(compile(planted(RULE, {place: 7}), "fire.py", "exec"), module)
        assert module["hits"](field, (3, 4, 5), 4) == hits


def test_a_random_game_cites_what_is_logged_and_what_is_asked():
    cited = RandomGames("cosmoforce").item(1)
    assert {"cosmoforce.order.rounds", "cosmoforce.turn.two-actions"} <= set(cited)
    assert "cosmoforce.build.slots" not in cited
