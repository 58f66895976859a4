"""The wizards' duel, played by pointing."""

from playwright.sync_api import expect

from tests.browser.test_brikwars import piece, send, shortcut


def test_a_wizard_keeps_an_effect_and_casts_it_again_until_the_duel_is_over(tabletop):
    rounds = {"brikwars.victory.time-limit": 2}
    tabletop.start("brikwars", "wizards-duel", options=rounds)
    expect(tabletop.prompt).to_contain_text("Your wizard, A1, has SuperPower")
    favourites = tabletop.page.get_by_role("group", name="Favorite effects")

    tabletop.point_at(piece(tabletop, "A1"))
    tabletop.point_at(shortcut(tabletop, "Fireball"))
    expect(tabletop.prompt).to_contain_text("8 of 8 SP, leaving 0, and its attack")
    expect(tabletop.board).to_contain_text("% kill")
    tabletop.point_at(shortcut(tabletop, "Choose another effect"))
    tabletop.point_at(shortcut(tabletop, "Ward"))
    tabletop.point_at(shortcut(tabletop, "Change the SP"))
    expect(tabletop.prompt).to_contain_text("7 of 8 SP, leaving 1")
    tabletop.press(tabletop.button("Keep as a favorite"))
    send(tabletop, piece(tabletop, "A1"))

    tabletop.expect_asked("White Tower", "sp-attack")
    tabletop.answer("Let it happen")
    expect(tabletop.log).to_contain_text("A1 Pyromancer now has Armor 8d6+7")
    tabletop.answer("End turn")

    tabletop.page.reload()
    tabletop.ready()
    tabletop.point_at(piece(tabletop, "B1"))
    ward = favourites.get_by_role("button", name="Ward")
    tabletop.press(ward)
    expect(ward).to_have_attribute("aria-pressed", "true")
    tabletop.move(ward)
    tabletop.answer("Let it happen")
    expect(tabletop.log).to_contain_text("B1 Frost Witch puts 7 SP into Ward on itself")
    for _ in range(3):
        tabletop.answer("End turn")
    expect(tabletop.page.locator(".wt-ending")).to_be_visible()
