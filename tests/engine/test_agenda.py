from collections import Counter
from functools import partial
from random import Random

import pytest

from wartable import IllegalAnswer
from wartable.engine import Action, Agenda, Decision

RULE = "common.answer.legal"
END = Action("end", "End", RULE)


def decision(looked_at, open_ones=("run", "hide")):
    def action(name):
        looked_at.append(name)
        return Action(name, name.title(), RULE) if name in open_ones else None

    lazy = {name: partial(action, name) for name in ("run", "fly", "hide")}
    return Decision(0, "act", "Act.", RULE, Agenda(**lazy, swim=None, end=END))


def test_it_reads_as_the_open_actions_in_order_and_works_each_out_once():
    actions = decision(looked_at := []).actions
    assert [action.name for action in actions] == ["run", "hide", "end"]
    assert (len(actions), actions[1].name, actions[-1]) == (3, "hide", END)
    assert looked_at == ["run", "fly", "hide"]


def test_checking_an_answer_works_out_only_its_own_action():
    assert decision(looked_at := []).check({"action": "hide"}) == {"action": "hide"}
    assert looked_at == ["hide"]


@pytest.mark.parametrize("name", ["fly", "swim", "dig", ["run"], None])
def test_a_refusal_lists_only_the_open_actions(name):
    with pytest.raises(IllegalAnswer, match="is 'run', 'hide' or 'end'"):
        decision([]).check({"action": name})


def test_samples_are_uniform_among_the_open_actions():
    rng = Random(1)
    drawn = Counter(decision([]).sample(rng)["action"] for _ in range(3000))
    assert drawn.keys() == {"run", "hide", "end"}
    assert all(900 < count < 1100 for count in drawn.values())


def test_it_has_one_answer_only_if_every_other_action_is_closed():
    assert decision([], open_ones=()).only_answer() == {"action": "end"}
    assert decision([], open_ones=("hide",)).only_answer() is None
    assert decision(looked_at := []).only_answer() is None
    assert looked_at == ["run"]
