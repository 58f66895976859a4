"""A small battle with a vehicle and a building, fought on the board."""

import math
import re

from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from tests.browser.test_brikwars import await_orders, piece, send, shortcut

SCENARIO = """
name = "Ambush"

[options]
"brikwars.setup.table" = { width = 32, depth = 20 }
"brikwars.victory.time-limit" = 1
"brikwars.ranged.near-miss" = false

[start]
order = [1, 2]
buildings = [{ at = [10, 15], gear = [{ name = "door", spec = { x = -3, open = true } }] }]
sides = [
    { places = [{ at = [5, 5] }, { at = [4, 7.5] }, { at = [5, 15] }] },
    { places = [{ at = [29, 5], facing = 180 }] },
]

[[seat]]
name = "Raiders"
force.game = "brikwars"
force.unit = [
    { type = "ground", spec = { length = 10, width = 6 }, gear = ["place", { name = "mk1 laser", spec = { turret = true } }], carries = [{ type = "pilot" }] },
    { type = "trooper", count = 2 },
]

[[seat]]
name = "Sentry"
force.game = "brikwars"
force.unit = [{ type = "trooper" }]
"""  # noqa: E501


def test_a_vehicle_is_boarded_driven_and_fired_and_a_house_entered_by_pointing(tabletop):
    tabletop.start("brikwars", {"text": SCENARIO})
    board, vehicle = tabletop.board, piece(tabletop, "AV1")
    for name in ("A2", "AV1"):
        tabletop.point_at(piece(tabletop, name))
    send(tabletop, vehicle)
    expect(tabletop.log).to_contain_text("hops into AV1")

    tabletop.drag((tabletop.point_of(vehicle), tabletop.pixel_of(14, 6)))
    tabletop.ready()
    expect(board).to_contain_text(re.compile(r"Speed \d"))
    send(tabletop, board.locator(".machine.ghost"))
    expect(tabletop.log).to_contain_text(re.compile("AV1 .* travels"))

    roof = board.locator(".is-floor").first
    tabletop.press(tabletop.button("Show the roofs"))
    expect(roof).to_be_visible()
    tabletop.press(tabletop.button("Show the ground story"))
    expect(roof).to_be_hidden()
    tabletop.point_at(piece(tabletop, "A3"))
    tabletop.tap(tabletop.pixel_of(9, 15))
    send(tabletop, board.locator(".ghost"))
    tabletop.press(tabletop.button("Show the roofs"))
    expect(piece(tabletop, "A3")).to_have_attribute("data-off-floor", "true")

    tabletop.point_at(piece(tabletop, "A1"))
    expect(board.locator(".arc.gun")).to_have_count(1)
    tabletop.point_at(piece(tabletop, "B1"))
    send(tabletop, piece(tabletop, "B1"))
    expect(tabletop.log).to_contain_text("MkI Laser")

    while await_orders(tabletop):
        before = tabletop.revision
        tabletop.point_at(shortcut(tabletop, "End turn"))
        if tabletop.revision == before:
            tabletop.move(tabletop.confirm_button)
    expect(tabletop.result).to_contain_text(re.compile("Victory to|draw"))


def test_a_tank_is_parked_by_the_driver_who_covers_it_on_a_phone(visit):
    tabletop = visit(PHONE)
    tabletop.start("brikwars", "tank-battle", ("human", "greedy"))
    tabletop.drag((tabletop.point_of(piece(tabletop, "A1")), tabletop.pixel_of(9, 27)))
    tabletop.ready()
    send(tabletop, tabletop.board.locator(".machine.ghost"))
    for name in ("AV1", "A1"):
        assert math.dist(tabletop.point_of(piece(tabletop, name)), tabletop.pixel_of(9, 27)) < 30
