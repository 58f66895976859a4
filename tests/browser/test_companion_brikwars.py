"""A whole battle of BrikWars, refereed from a phone."""

import re

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.browser.tabletop import PHONE

RED = """
game = "brikwars"
name = "Red"
[[unit]]
name = "Gunner"
type = "trooper"
gear = ["gyro rifle"]
[[unit]]
name = "Tank"
type = "treaded"
spec = { length = 10, width = 6, height = 4, cabin = "enclosed" }
gear = [{ name = "mk2 laser", spec = { turret = true } }]
carries = [{ name = "Tanker", type = "pilot" }]
"""
BLUE = """
game = "brikwars"
name = "Blue"
[[unit]]
name = "Scout"
type = "trooper"
count = 2
[[unit]]
name = "Jeep"
type = "ground"
spec = { length = 6, width = 4 }
carries = [{ name = "Driver", type = "trooper" }]
"""
DEAD = 3


def test_a_battle_with_vehicles_needs_only_distances_and_dice(visit, tmp_path):
    forces = tmp_path / "red.toml", tmp_path / "blue.toml"
    for path, text in zip(forces, (RED, BLUE), strict=True):
        path.write_text(text)
    phone = Phone(visit(PHONE))
    phone.start("BrikWars", forces)
    phone.roll(6)
    phone.roll(1)

    phone.taps = 0
    phone.tap("A1 Gunner", re.compile("^Gyro Rifle$"), "B1 Scout")
    phone.measure("7 1/2")
    expect(phone.odds).to_contain_text("against UR 3")
    phone.page.set_viewport_size({"width": 390, "height": 480})  # What a keyboard leaves.
    expect(phone.odds).to_be_in_viewport(ratio=0.9)
    expect(phone.send_button).to_be_in_viewport(ratio=1)
    phone.page.set_viewport_size(PHONE["viewport"])
    phone.send()
    phone.roll(4)
    phone.roll(3)  # 1d6+3 beats an Armor of 5.
    phone.expect_reading("B1 Scout", "state", DEAD)
    assert phone.taps <= 6

    phone.tap("Move")  # Only the tank still can.
    phone.measure("2")
    phone.send()
    phone.expect_reading("AV1 Tank", "speed", 2)

    phone.tap("BV1 Jeep")
    phone.measure("30 cm")
    phone.send()
    phone.roll(5)
    phone.send()  # On the hull, and by the Vehicle table.
    phone.tap("Nobody else")
    phone.roll(7, 7)
    phone.roll(2, 2)
    phone.roll(12)  # 18 beats 8 by 10, and 12 + 10 is past the table's last row.
    phone.expect_reading("BV1 Jeep", "state", DEAD)
    phone.tap("B2 Scout")
    phone.measure("3,5", "B2")
    phone.send()
    phone.roll(3, 3)  # The driver takes all of the blast,
    phone.roll(2)  # and the scout one die less.
    expect(phone.result).to_contain_text("Red")
    phone.expect_reading("B2 Scout", "state", DEAD)
