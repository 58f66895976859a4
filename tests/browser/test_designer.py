"""Designing BrikWars machines and buildings on their pictures."""

from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from tests.browser.test_builder import add, arrive, expect_budget, press
from tests.browser.test_pages import serious_faults

_PIXEL_OF = """(view, place) => {
    const {x, y} = new DOMPoint(...place).matrixTransform(view.getScreenCTM());
    return [x, y];
}"""


def settle(tabletop):
    expect(tabletop.page.locator("[aria-busy=true]")).to_have_count(0)


def drag(tabletop, name, place):
    """A grip, to a place in inches from the middle of the design."""
    settle(tabletop)
    picture = tabletop.page.get_by_role("application", name="The picture")
    grip = picture.get_by_role("button", name=name, exact=True)
    tabletop.drag((grip.evaluate(_PIXEL_OF, [0, 0]), picture.evaluate(_PIXEL_OF, list(place))))
    settle(tabletop)
    return grip


def number(tabletop, name):
    return tabletop.dialog.get_by_role("spinbutton", name=name).first


def test_a_vehicle_is_armed_crewed_and_programmed(tabletop):
    page, dialog = tabletop.page, tabletop.dialog
    arrive(tabletop, "/#/build/brikwars")
    add(tabletop, "Trooper")
    page.get_by_label("Search the units").fill("trucks")
    add(tabletop, "Ground Vehicle")
    number(tabletop, "Length").fill("12")
    press(tabletop, "Add gear")
    page.get_by_label("Search the list").fill("machine gun")
    page.get_by_role("button", name="Add Machine Gun").click()
    grip = drag(tabletop, "Machine Gun", (1, -1 / 3))
    expect(number(tabletop, "Ahead of the middle")).to_have_value("3")
    expect(number(tabletop, "Right of the middle")).to_have_value("-1")
    grip.press("ArrowRight")
    expect(number(tabletop, "Ahead of the middle")).to_have_value("4")

    press(tabletop, "Aboard", "Put Trooper aboard")
    expect(dialog.get_by_role("alert")).to_contain_text("1 place for the 2 minifigs")
    press(tabletop, "Undo")
    expect(dialog.get_by_role("button", name="Put Trooper aboard")).to_be_visible()
    press(tabletop, "Redo", "Add Place")
    expect(dialog.get_by_role("alert")).to_have_count(0)

    press(tabletop, "Add Robot Brain", "Program", "Add a line", "Add a line")
    dialog.get_by_role("combobox", name="If").select_option("enemy in range")
    dialog.get_by_role("combobox", name="Then").select_option("attack")
    press(tabletop, "Move line 2 up")
    expect(dialog.locator(".wt-program header")).to_have_text(
        ["1. If an enemy is in range, attack the nearest enemy.", "2. Hold still."]
    )
    assert serious_faults(page) == []
    press(tabletop, "Done")
    expect(page.get_by_role("article")).to_have_count(1)
    expect(page.get_by_role("status", name="Budget")).to_contain_text("Legal")


def test_a_building_is_fitted_a_story_at_a_time_on_a_phone(visit):
    tabletop = visit(PHONE)
    page, dialog = tabletop.page, tabletop.dialog
    arrive(tabletop, "/#/build/brikwars")
    add(tabletop, "Trooper")
    press(tabletop, "Buildings")
    add(tabletop, "Building")
    drag(tabletop, "Door", (-1, 2))
    expect(number(tabletop, "Ahead of the middle")).to_have_value("-1")
    expect(number(tabletop, "Right of the middle")).to_have_value("2")
    press(tabletop, "Add Story")
    expect(dialog.get_by_role("button", name="Story 2", pressed=True)).to_be_visible()
    press(tabletop, "Add Stairs")
    grips = page.get_by_role("application").get_by_role("button")
    expect(grips).to_have_text(["Stairs"])
    drag(tabletop, "Stairs", (4, 0))
    expect(dialog.get_by_role("alert")).to_contain_text("not clear inside story 2")
    expect(dialog.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    press(tabletop, "Undo", "Done")
    # Each story is 6" by 4", so 8" across when rounded up, at 10 CP an inch. The Trooper is 5.
    expect_budget(tabletop, "165 CP Legal")
