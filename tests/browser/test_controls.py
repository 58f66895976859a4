"""The prompt's controls for unusual decisions, and answers that the server refuses."""

import msgspec
from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from wartable.engine import Action, Choice, Deployment, Distance, Heading, Option, Records
from wartable.engine.measured_params import Piece
from wartable.tabletop import Rectangle, Region

RULE = "common.answer.in-turn"
TARGETS = tuple(Option(number, f"Target {number}") for number in range(40))
SHOT = Choice("target", "Target", RULE, TARGETS), Distance("range", "Range", RULE, 1, 6, 2)
PIECES = Piece("Anvil", 1, (2, 2), 90), Piece("Tongs", 1, (6, 2), 90)
PARAMS = (
    Records("shots", "Shots", RULE, SHOT, 1, 3),
    Heading("course", "Course", RULE, 350, 20),
    Deployment("fleet", "Fleet", RULE, PIECES, Region((Rectangle(0, 0, 9, 9),))),
)


def ask_for_everything(route):
    """No game asks all this at once, so it replaces the actions of a real decision."""
    screen = route.fetch().json()
    screen["decision"]["actions"] = [msgspec.to_builtins(Action("all", "All", RULE, PARAMS))]
    facts = [
        {"label": f"Line {n}", "value": "", "rule": RULE, "warning": n == 19} for n in range(20)
    ]
    route.fulfill(json={**screen, "refusal": None, "preview": facts})


def test_a_long_form_is_filled_in_on_a_phone_and_kept_when_it_is_refused(visit):
    tabletop = visit(PHONE)
    page, prompt = tabletop.page, tabletop.prompt
    page.route("**/screen", ask_for_everything)
    tabletop.start("swarm", "first-game")
    expect(tabletop.confirm_button).to_be_disabled()
    for row, target in enumerate((7, 20, 39)):
        if row:
            tabletop.press(tabletop.button("+ Add another"))
        prompt.get_by_role("combobox", name="Target").nth(row).select_option(f"Target {target}")
    expect(tabletop.button("+ Add another")).to_have_count(0)
    tabletop.press(tabletop.button("Remove number 2"))
    prompt.get_by_label("Range in inches").last.fill("99")
    for _ in range(2):
        tabletop.press(tabletop.button("Course: turn clockwise"))
    expect(tabletop.button("Course: turn clockwise")).to_be_disabled()
    prompt.get_by_role("combobox", name="Piece").select_option("Tongs")
    prompt.get_by_label("Tongs: inches south").fill("4.5")
    tabletop.ready()
    expect(prompt.get_by_text("Line 19")).to_be_in_viewport(ratio=1)
    expect(tabletop.confirm_button).to_be_in_viewport(ratio=1)

    tabletop.expected_errors.append("422")
    with page.expect_response("**/answers") as refused:
        tabletop.press(tabletop.confirm_button)
    assert refused.value.request.post_data_json["answer"] == {
        "action": "all",
        "shots": [{"target": 7, "range": 2}, {"target": 39, "range": 6}],
        "course": 10,
        "fleet": [{"at": [2, 2], "facing": 90}, {"at": [6, 4.5], "facing": 90}],
    }
    assert refused.value.status == 422
    expect(page.get_by_role("alert")).to_contain_text(refused.value.json()["message"])
    tabletop.ready()
    expect(prompt.get_by_label("Tongs: inches south")).to_have_value("4.5")


def test_an_answer_that_comes_too_late_gives_way_to_the_new_position(tabletop):
    def answer_first_from_elsewhere(route):
        route.fetch()
        route.continue_()

    tabletop.start("swarm", "first-game")
    tabletop.expected_errors.append("409")
    tabletop.page.route("**/answers", answer_first_from_elsewhere)
    before = tabletop.revision
    with tabletop.page.expect_response("**/answers") as late:
        tabletop.answer()
    assert (late.value.status, tabletop.revision) == (409, before + 1)
    expect(tabletop.page.get_by_role("alert")).to_have_count(0)
