"""Every kind of parameter, from typed lines to an answer."""

import pytest

from wartable.cli.terminal.composing import compose
from wartable.engine import Action, BadInput, Barred, Decision, IllegalAnswer
from wartable.engine.measured_params import Deployment, Distance, Heading, Piece, Place
from wartable.engine.params import Choice, Faces, Item, Number, Option, Records, Subset
from wartable.tabletop import Region
from wartable.tabletop.shapes import Rectangle

RULE = "toy.rule"
TABLE = Region((Rectangle(0, 0, 48, 48),))

WIND = Choice("to", "To", RULE, (Option("n", "North"), Option("ne", "North-east")))
TURN = Choice("turn", "Turn", RULE, (Option(90, "90° clockwise"), Option(180, "180°")))
GUNS = Choice("guns", "Guns", RULE, (Option(2, "2"), Option(3, "3")))
LANE = Choice("lane", "Lane", RULE, (Option("a", "Port side", (GUNS,)),))
CREW = Number("crew", "Crew", RULE, 1, 5, default=2)
PAY = Subset("pay", "Pay", RULE, (Item("bow", "Bow", 2), Item("port", "Port")), 2, 2)
EXTRAS = Subset("extras", "Extras", RULE, PAY.items, 0, 3)
FACES = Faces("faces", "Dice", RULE, (6, 6, 8))
ROWS = Records("rows", "Squad", RULE, (WIND, CREW), 1, 2)
FAR = Distance("far", "Distance", RULE, 0, 6, 4)
FACING = Heading("facing", "Facing", RULE, 0, 135)
SPOT = Place("at", "Where", RULE, TABLE, 1, (5, 5))
FLEET = Deployment(
    "fleet", "Deploy", RULE, (Piece("One", 1, (5, 5), 0), Piece("Two", 1, (9, 5), 90)), TABLE
)

ACTIONS = Decision(
    0,
    "toy",
    "Go.",
    RULE,
    (
        Action("rotate", "Rotate", RULE, (TURN,)),
        Action("both", "Rotate and Position", RULE, (WIND, TURN)),
        Action("fire", "Open fire", RULE, (LANE,)),
    ),
)


def asking(*params):
    return Decision(0, "toy", "Go.", RULE, (Action("go", "Go", RULE, params),))


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["1", "2"], {"action": "rotate", "turn": 180}),
        (["ROTATE 180"], {"action": "rotate", "turn": 180}),
        (["rotate clock"], {"action": "rotate", "turn": 90}),
        (["rotate and north east 90"], {"action": "both", "to": "ne", "turn": 90}),
        (["both, north, 1"], {"action": "both", "to": "n", "turn": 90}),
        (["f 2"], {"action": "fire", "lane": "a", "guns": 2}),
        (["open fire port side 3"], {"action": "fire", "lane": "a", "guns": 3}),
    ],
)
def test_actions_go_by_number_name_or_beginning(lines, answer):
    assert compose(ACTIONS, (), lines) == answer


@pytest.mark.parametrize(
    ("param", "lines", "value"),
    [
        (CREW, ["4"], 4),
        (CREW, [""], 2),
        (Number("crew", "Crew", RULE, 3, 3), [], 3),
        (PAY, ["bow port"], ["bow", "port"]),
        (PAY, ["1 x2"], ["bow", "bow"]),
        (PAY, ["port", "1"], ["port", "bow"]),
        (EXTRAS, [""], []),
        (EXTRAS, ["none"], []),
        (EXTRAS, ["all"], ["bow", "bow", "port"]),
        (FACES, ["6, 1 8"], [6, 1, 8]),
        (FACES, ["61", "8"], [6, 1, 8]),
        (Faces("faces", "Dice", RULE, (20, 6)), ["12 3"], [12, 3]),
        (ROWS, ["2", "north 3", "2", ""], [{"to": "n", "crew": 3}, {"to": "ne", "crew": 2}]),
        (FAR, ['2.5"'], 2.5),
        (FAR, [""], 4),
        (FACING, ["south-east"], 45),
        (FACING, ["N"], 270),
        (FACING, ["-30"], 330),
        (SPOT, ["12,30"], [12, 30]),
        (SPOT, ["[12, 30.5]"], [12, 30.5]),
        (SPOT, [""], [5, 5]),
        (FLEET, ["1"], [{"at": [5, 5], "facing": 0}, {"at": [9, 5], "facing": 90}]),
        (
            FLEET,
            ["each", "20 20 w", "", ""],
            [{"at": [20, 20], "facing": 180}, {"at": [9, 5], "facing": 90}],
        ),
    ],
)
def test_each_kind_of_parameter(param, lines, value):
    decision = asking(param)
    assert decision.check(compose(decision, (), lines)) == {"action": "go", param.name: value}


def test_one_line_runs_on_from_a_full_subset():
    answer = compose(asking(PAY, CREW), (), ["1 2 5"])
    assert answer == {"action": "go", "pay": ["bow", "port"], "crew": 5}


def test_an_unfinished_answer_gives_the_next_question():
    assert compose(ACTIONS, (), ["both"]).label == "To"
    assert compose(ACTIONS, (), ["fire"]).keys == ["2", "3"]
    assert compose(asking(ROWS), (), ["2 north 1"]).label == "Squad 2 of 2: To"


@pytest.mark.parametrize(
    ("decision", "line", "cause"),
    [
        (ACTIONS, "rot", "could be Rotate or Rotate and Position"),
        (ACTIONS, "rotaet", "Did you mean 'Rotate'"),
        (ACTIONS, "4", "type 1, 2 or 3"),
        (ACTIONS, "fire 1", "type 2 or 3"),
        (ACTIONS, "1 1 now", "complete before 'now'"),
        (asking(CREW), "6", "from 1 to 5"),
        (asking(CREW), "²", "from 1 to 5"),
        (asking(PAY), "port port", "Port can be picked only once"),
        (asking(PAY), "all", "the most is 2"),
        (asking(FACES), "7 1 1", "from 1 to 6"),
        (asking(FAR), "nan", "not a number"),
        (asking(FAR), "7", "from 0 to 6"),
        (asking(FACING), "west", "within 135"),
        (asking(SPOT), "12", "two numbers"),
        (asking(SPOT), "60 5", "outside"),
        (asking(FLEET), "each 20 20 0 20 21", "overlaps"),
    ],
)
def test_a_mistake_names_its_cause(decision, line, cause):
    with pytest.raises((BadInput, IllegalAnswer), match=cause):
        compose(decision, (), [line])


def test_what_is_barred_is_shown_and_refused_where_it_would_have_been():
    ram = Barred({"action": "ram"}, "Ram", "toy.ram", "Too slow.")
    south = Barred({"action": "both", "to": "s"}, "South", "toy.south", "It is taken.")
    assert compose(ACTIONS, (ram, south), []).barred == (ram,)
    assert compose(ACTIONS, (ram, south), ["both"]).barred == (south,)
    assert compose(ACTIONS, (ram, south), ["rotate"]).barred == ()
    with pytest.raises(IllegalAnswer, match=r"It is taken. \[toy.south\]"):
        compose(ACTIONS, (ram, south), ["both south"])


def test_enter_takes_a_subset_that_leaves_no_choice():
    pair = Subset("pair", "Pair", RULE, (Item("bow", "Bow"), Item("port", "Port")), 2, 2)
    assert compose(asking(pair), (), [""]) == {"action": "go", "pair": ["bow", "port"]}
