"""A whole BrikSpace battle on a real table, refereed from a phone."""

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.browser.tabletop import PHONE
from tests.browser.test_pages import serious_faults

FLEETS = {
    "Blue": """[
        { name = "Ajax", type = "cruiser", gear = ["gauss cannon", "flak", "light missile"] },
        { name = "Dart", type = "fighter", count = 2, gear = ["light laser"] },
    ]""",
    "Red": """[
        { name = "Brig", type = "frigate", gear = ["gauss cannon", "shield generator"] },
        { name = "Gnat", type = "fighter", count = 2, gear = ["light laser"] },
    ]""",
}


def test_a_battle_is_refereed_with_only_distances_and_dice(visit, tmp_path):
    files = [tmp_path / f"{name}.toml" for name in FLEETS]
    for file, units in zip(files, FLEETS.values(), strict=True):
        file.write_text(f'game = "brikspace"\nname = "{file.stem}"\nunit = {units}')
    phone = Phone(visit(PHONE))
    phone.start("BrikSpace", files)
    phone.roll(5)
    phone.roll(2)
    phone.tap("Deployed")
    phone.tap("All have moved")

    phone.taps = 0
    phone.tap("Ajax", "Gauss cannon", "Brig")
    phone.measure("7 1/2")
    expect(phone.odds).to_contain_text("58% to hit")
    assert serious_faults(phone.page) == []
    phone.send()
    phone.tap("Hold fire")
    phone.roll(4, 3)
    phone.roll(3)
    phone.expect_reading("Brig", "hull", 4)
    assert phone.taps == 6

    phone.tap("Ajax", "Flak cannon", "Gnat 1")
    phone.measure("19 cm")
    phone.send()
    phone.tap("Hold fire", "Gnat 2")
    phone.send()
    for faces in ((4, 4), (3,), (6,)):
        phone.roll(*faces)
    expect(phone.card("Gnat 2")).to_have_attribute("data-state", "out")
    phone.tap("Ajax")
    phone.measure("12")
    phone.send()
    phone.tap("Hold fire")
    phone.expect_reading("Light missile at Brig", "flying", 1)
    phone.tap("End the Attack phase", "Hold fire")

    phone.tap("All have moved", "Use an ability")
    phone.send()
    phone.tap("Hold fire")  # Brig has nothing left to do, so Blue has the last call.

    expect(phone.question).to_contain_text("Is Brig in the 90° front arc of Ajax?")
    phone.tap("Yes")
    phone.roll(6)  # The shield leaves 1D6-1, and 5 is short of Armor 6.
    phone.tap("Collision", "Ajax", "Brig")
    phone.send()
    phone.tap("All have moved", "Yes")  # Ajax is now inside the shield too.
    phone.roll(4, 4, 4, 4, 4, 2, 2)
    phone.roll(3, 3, 1)
    phone.expect_reading("Ajax", "hull", 7)
    expect(phone.result).to_contain_text("Blue")
