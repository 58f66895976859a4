"""Home, set-up and replay, and the accessibility of every page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import DESKTOP, PHONE, ROOT

MARKUP = "<b>Bold</b> & <i>brave"
FORCE = f"""
game = "cosmoforce"
name = "{MARKUP}"

[[unit]]
type = "cruiser"
gear = ["engine", "dissipator", "habitat", "armor", "laser"]
"""


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_set_up_with_teams_options_and_a_force_file(tabletop):
    page = tabletop.page
    tabletop.expected_errors += ["status of 400", "status of 422"]
    page.get_by_role("article", name="Cosmoforce").get_by_role("link", name="Set up").click()
    tabletop.button("Add a seat").click()
    seats = [page.get_by_role("group", name=f"Seat {number}") for number in (1, 2, 3)]
    for seat in seats:
        seat.get_by_label("Player").select_option("human")

    seats[0].get_by_label("Force file").set_input_files(
        file("a.toml", FORCE.replace("laser", "lazer"))
    )
    expect(seats[0].get_by_role("alert")).to_contain_text("lazer")
    seats[0].get_by_label("Force file").set_input_files(file("a.toml", FORCE))
    expect(seats[0].locator(".wt-seat")).to_have_text(MARKUP)

    minutes = page.locator("[id='cosmoforce.time.minutes']")
    minutes.fill("45")
    design = page.locator(".wt-option", has_text="Sample Cruiser")
    design.get_by_role("button", name="Remove laser").click()
    design.get_by_role("combobox").select_option("armor")
    page.locator("[id='cosmoforce.time.mode']").select_option("clock")
    page.get_by_role("checkbox", name="Teams").check()
    seats[1].get_by_label("Team").select_option("1")
    tabletop.button("Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("one team")
    expect(minutes).to_have_value("45")

    seats[2].get_by_label("Team").select_option("2")
    tabletop.button("Start the game").click()
    tabletop.ready()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"4[45]:\d\d"))
    expect(tabletop.board).to_contain_text(MARKUP)
    tabletop.menu("Details")
    expect(tabletop.dialog.get_by_role("region", name="Defiant")).to_contain_text("Armor 3")
    expect(tabletop.dialog.get_by_role("heading", name="team 1")).to_have_count(2)
    expect(tabletop.dialog.get_by_role("heading", name=MARKUP)).to_contain_text("team 1")


def test_a_record_is_exported_and_imported_unless_it_is_cut_short(visit):
    first, second = visit(), visit()
    first.start("sirius", "first-game")
    first.answer("Stay Put")
    with first.page.expect_download() as saving:
        first.menu("Export")
    record = saving.value.path().read_text(encoding="utf-8")

    second.expected_errors += ["status of 400", "status of 422"]
    importer = second.page.get_by_label("Import a record")
    importer.set_input_files(file("game.json", record[: len(record) // 2]))
    expect(second.page.get_by_role("alert")).to_contain_text(re.compile("cut short|truncated"))
    importer.set_input_files(file("game.json", record))
    second.ready()
    second.expect_asked("Ruby", "reaction")


def test_a_game_continues_after_a_reload_until_it_is_deleted(tabletop):
    page = tabletop.page
    tabletop.start("sirius", "first-game")
    tabletop.answer("Stay Put")
    page.reload()
    tabletop.expect_asked("Ruby", "reaction")

    page.get_by_role("link", name="All games").click()
    saved = page.get_by_role("link", name="Ruby to play")
    saved.click()
    tabletop.expect_asked("Ruby", "reaction")

    page.go_back()
    tabletop.button("Delete this game").click()
    tabletop.button("Cancel").click()
    expect(saved).to_be_visible()
    tabletop.button("Delete this game").click()
    tabletop.button("Delete").click()
    expect(saved).to_have_count(0)


def test_a_returning_player_is_shown_what_happened_meanwhile(tabletop):
    page = tabletop.page
    tabletop.start("sirius", "first-game")
    table, revision = page.url, tabletop.revision
    page.get_by_role("link", name="All games").click()
    [game] = page.request.get("/api/games").json()
    page.request.post(
        f"/api/games/{game['id']}/answers",
        headers={"Authorization": f"Bearer {game['tokens'][0]}"},
        data={"revision": revision, "answer": {"action": "position", "to": "south"}},
    )
    page.goto(table)
    expect(page.locator(".wt-caption")).to_contain_text("Emerald moves south")
    missed = tabletop.log.get_by_role("listitem").filter(has_text="Since your last visit")
    expect(missed).to_contain_text("Emerald moves south")


def test_a_replay_steps_both_ways(tabletop):
    page = tabletop.page
    tabletop.start("sirius", "first-game")
    tabletop.answer("Position", "South")
    tabletop.concede()
    expect(tabletop.result).to_contain_text("Victory to Emerald")
    tabletop.result.get_by_role("link", name="Replay").click()

    def shown(move):
        expect(page.locator(".wt-table")).to_have_attribute("data-move", str(move))
        return tabletop.board.inner_html()

    opening = shown(0)
    expect(tabletop.log).not_to_contain_text("moves south")
    tabletop.button("Step forward").click()
    assert shown(1) != opening
    expect(tabletop.log).to_contain_text("moves south")
    page.keyboard.press("ArrowLeft")
    shown(0)
    expect(tabletop.log).not_to_contain_text("moves south")
    page.get_by_role("slider").fill("1")
    shown(1)
    tabletop.button("Play").click()
    shown(2)
    expect(page.get_by_role("region", name="Replay")).to_contain_text("Victory to Emerald")


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    results = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [
        (fault["id"], node["html"][:200], node["failureSummary"])
        for fault in results["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_axe_finds_nothing_serious(visit, device, scheme):
    tabletop = visit(device, color_scheme=scheme)
    page = tabletop.page
    tabletop.start("swarm", "first-game")
    tabletop.press(tabletop.button("Ruler"))
    assert serious_faults(page) == []
    for game in ("brikspace", "brikwars"):
        tabletop.start(game, "first-game")
        assert serious_faults(page) == []
    for game in ("cosmoforce", "sirius"):
        tabletop.start(game, "first-game")
        assert serious_faults(page) == []
        tabletop.point_at(tabletop.board.locator("[data-action]").first)
        assert serious_faults(page) == []
    for item in ("Details", "Propose a ruling"):
        tabletop.menu(item)
        assert serious_faults(page) == []
        tabletop.button("Close").click()
    tabletop.concede()
    assert serious_faults(page) == []
    for address, landmark in [
        (page.url.replace("/play/", "/replay/"), "[data-move]"),
        ("/#/", ".wt-saved li"),
        ("/#/new/cosmoforce", ".wt-setup"),
        ("/#/rules/sirius", ".wt-reference li"),
    ]:
        page.goto(address)
        page.locator(landmark).first.wait_for()
        assert serious_faults(page) == []


def test_a_link_followed_while_the_page_is_starting_is_not_missed(tabletop):
    follow = "addEventListener('DOMContentLoaded', () => { location.hash = '#/rules/sirius'; })"
    tabletop.page.add_init_script(follow)
    tabletop.page.reload()
    expect(tabletop.page.get_by_role("searchbox")).to_be_visible()
