"""The end of a factory raid, by pointing: a DropShip cranes up the loot and leaves."""

from playwright.sync_api import expect

from tests.browser.test_brikwars import piece, shortcut


def give(tabletop, label):
    """By the button on the card of the unit in hand."""
    tabletop.point_at(shortcut(tabletop, label))
    tabletop.move(tabletop.confirm_button)


def test_a_dropship_is_called_down_and_takes_a_crate_to_orbit(tabletop):
    quick = {"raid.cp-a-crate": 100, "maniak-burst.least": 0, "dropship-crane.reach": 6}
    options = {f"brikwars.civ-johar.{key}": value for key, value in quick.items()}
    tabletop.start("brikwars", "factory-raid", options=options)
    for _ in range(2):
        tabletop.answer("Ready")
    expect(tabletop.page.get_by_text("Loot 0 of 1").first).to_be_visible()
    tabletop.point_at(piece(tabletop, "AV1"))
    give(tabletop, "Summon a DropShip")
    for _ in range(2):
        tabletop.answer("End turn")

    tabletop.expect_asked("Raiders", "dropship")
    tabletop.tap(tabletop.pixel_of(30, 11.5))
    tabletop.answer()
    expect(tabletop.log).to_contain_text("DropShip drops out of orbit")
    tabletop.point_at(piece(tabletop, "AV12"))
    give(tabletop, "Load with the crane")
    expect(tabletop.log).to_contain_text("winches Crate 1 aboard")
    tabletop.point_at(piece(tabletop, "AV12"))
    give(tabletop, "Return to orbit")
    tabletop.answer("End turn")
    tabletop.answer("End turn")
    expect(tabletop.result).to_contain_text("Raiders")
