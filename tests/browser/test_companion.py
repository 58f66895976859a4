"""The table companion on a phone."""

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.browser.tabletop import PHONE


def test_an_attack_is_refereed_across_a_dropped_signal_and_a_second_phone_joins(visit):
    tabletop = visit(PHONE)
    tabletop.expected_errors += ["ERR_INTERNET_DISCONNECTED"]
    phone = Phone(tabletop)
    phone.start("Space Swarm")
    phone.tap("Deployed: roll for scenery")
    for face in (1, 2, 5):  # One object, which North places, so South has the first turn.
        phone.roll(face)
    phone.tap("Asteroid field")

    phone.taps = 0
    phone.tap("S1 Battleship", "N4 Frigate")
    for typed, refusal in (("-2", "cannot be negative"), ("21 cm", "the most is 8″")):
        phone.question.get_by_label("Distance").fill(typed)
        expect(phone.hand.get_by_role("alert")).to_contain_text(refusal)
        expect(phone.send_button).to_be_disabled()
    phone.measure("7 1/2")
    expect(phone.odds).to_contain_text("Attack 4 against Defense 1")
    phone.send()
    phone.roll(6, 2, 4, 1)

    phone.page.context.set_offline(True)
    phone.question.locator(".wt-keypad button").nth(2).click()
    phone.send_button.click()
    expect(phone.hand).to_contain_text("Your entry is waiting to be sent")
    phone.expect_reading("N4 Frigate", "hull", 3)
    phone.page.context.set_offline(False)
    # The 3 cancels the 2, which leaves the 4 and the 6.
    phone.expect_reading("N4 Frigate", "hull", 1)
    expect(phone.log).to_contain_text("at 7.5″, Extended range")
    phone.tap("Moved clear")
    assert phone.taps <= 6

    phone.hand.get_by_role("button", name="Menu").click()
    phone.dialog.get_by_role("button", name="Add a phone").click()
    other = Phone(visit(PHONE))
    other.page.goto(phone.dialog.get_by_role("textbox").input_value())
    phone.dialog.get_by_role("button", name="Close").click()
    other.correct("N4 Frigate", "Hull", 2)
    phone.expect_reading("N4 Frigate", "hull", 2)
    phone.undo()
    other.expect_reading("N4 Frigate", "hull", 1)
    other.tap("N1 Battleship", "S1 Battleship")
    other.measure("3")
    other.send()
    other.roll()
    expect(phone.log).to_contain_text("N1 Battleship attacks S1 Battleship at 3″")


def test_a_spectator_sees_the_rosters_and_nothing_that_makes_an_entry(visit):
    player, spectator = visit(PHONE), visit(PHONE)
    setup = {"game": "sirius", "scenario": "table", "seats": ["human"] * 2, "real_dice": True}
    created = player.page.request.post("/api/games", data=setup).json()
    spectator.page.goto(f"/#/join/{created['id']}/{created['watch_token']}")
    phone = Phone(spectator)
    expect(phone.hand).to_contain_text("You are watching.")
    expect(phone.card("Ruby")).to_contain_text("Starboard")
    expect(phone.card("Ruby").get_by_role("button")).to_have_count(0)
    expect(phone.question.or_(spectator.button("Undo"))).to_have_count(0)
    spectator.press(spectator.button("Menu"))
    offered = phone.dialog.locator(".wt-extras").get_by_role("button")
    expect(offered).to_have_text(["The whole log", "Download the record"])
