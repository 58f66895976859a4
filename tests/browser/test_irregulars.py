"""Hiring Mercenaries, judging their contract, and leading a mutiny."""

from playwright.sync_api import expect

from tests.browser.test_brikwars import piece, send
from tests.browser.test_builder import add, arrive, expect_budget, press
from tests.browser.test_table_talk import consent


def scenario(red, options):
    return {
        "text": f"""
name = "Irregulars"
options = {{ "brikwars.setup.table" = {{ width = 32, depth = 20 }}, {options} }}
start.order = [1, 2]
start.sides = [
    {{ places = [{{ at = [5, 5] }}, {{ at = [5, 9] }}] }},
    {{ places = [{{ at = [29, 15], facing = 180 }}] }},
]
seat = [
    {{ name = "Red", force = {{ game = "brikwars", unit = [{red}] }} }},
    {{ name = "Blue", force = {{ game = "brikwars", unit = [{{ type = "trooper" }}] }} }},
]
"""
    }


def test_the_builder_holds_mercenaries_to_half_of_the_army(tabletop):
    arrive(tabletop, "/#/build/brikwars")
    add(tabletop, "Trooper")
    press(tabletop, "Mercenaries")
    add(tabletop, "Mercenary Cheap")
    expect_budget(tabletop, "9 CP Legal")
    press(tabletop, "One more Mercenary")
    expect(tabletop.page.get_by_text("add 3 CP of other troops").first).to_be_visible()
    press(tabletop, "One more Trooper")
    expect_budget(tabletop, "18 CP Legal")
    press(tabletop, "Play", "Start the game")
    tabletop.ready()


def test_a_contract_is_signed_judged_and_mended_by_agreement(tabletop):
    red = '{ type = "mercenary", spec.group = "Blitz" }, { type = "trooper" }'
    tabletop.start("brikwars", scenario(red, '"brikwars.merc.progress" = 2'))
    tabletop.expect_asked("Red", "contract")
    tabletop.choose("Waiting off the north edge", "Defend an area")
    tabletop.tap(tabletop.pixel_of(20, 14))
    tabletop.answer()
    expect(tabletop.log).to_contain_text("hired to defend the area round (20, 14)")

    tabletop.expect_asked("Red", "reserves")
    tabletop.choose("Bring them on")
    tabletop.tap(tabletop.pixel_of(12, 1))
    tabletop.answer()
    expect(tabletop.board).to_contain_text("Blitz: turn 1 of 2, would Ditch")
    for _ in range(2):
        tabletop.answer("End turn")
    expect(tabletop.log).to_contain_text("They Ditch, with no refund")

    tabletop.menu("Propose a ruling")
    for label in ("Settle a Mercenary contract", "Are satisfied, and stay"):
        tabletop.dialog.get_by_role("button", name=label).click()
    tabletop.dialog.get_by_label("Why?").fill("A bonus")
    tabletop.move(tabletop.button("Propose"))
    consent(tabletop, "Blue", "Agree")
    expect(tabletop.log).to_contain_text("They stay")


def test_the_enemy_leads_a_mutiny_by_pointing(tabletop):
    red = '{ type = "captain" }, { type = "matey", gear = ["revolver"] }'
    certain = '"brikwars.pirate" = { aboard = false, mutiny = 6, captain.skill = "1" }'
    tabletop.start("brikwars", scenario(red, certain))
    tabletop.expect_asked("Blue", "orders")
    expect(tabletop.log).to_contain_text("Blue leads it")
    for name in ("A2", "A1"):
        tabletop.point_at(piece(tabletop, name))
    send(tabletop, piece(tabletop, "A1"))
    expect(tabletop.log).to_contain_text("A2 Matey fires at A1")
