"""Feats and specialties, used by pointing."""

from playwright.sync_api import expect

from tests.browser.tabletop import on_both_devices
from tests.browser.test_brikwars import piece, send, shortcut

SCENARIO = """
name = "Over the wall"

[options]
"brikwars.setup.table" = { width = 32, depth = 20 }
"brikwars.setup.scenario-edges.ambush" = true

[start]
order = [1, 2]
walls = [{ points = [[11, 1], [11, 9]], height = 5 }]
sides = [
    { places = [{ at = [8, 5] }, { at = [12, 15] }] },
    { places = [{ at = [20, 15], facing = 0 }] },
]

[[seat]]
name = "Red"
force.game = "brikwars"
force.unit = [{ type = "hero" }, { type = "scout" }]

[[seat]]
name = "Blue"
force.game = "brikwars"
force.unit = [{ type = "trooper" }]
"""


@on_both_devices
def test_a_hero_leaps_a_wall_when_nobody_objects(visit, device):
    tabletop = visit(device)
    tabletop.start("brikwars", {"text": SCENARIO})
    tabletop.point_at(piece(tabletop, "A1"))
    tabletop.point_at(shortcut(tabletop, "Stupendous Feat"))
    tabletop.tap(tabletop.pixel_of(18, 5))
    expect(tabletop.board).to_contain_text("58% feat")
    expect(tabletop.page.get_by_text("Try to leap")).to_be_visible()
    send(tabletop, shortcut(tabletop, "Go ahead"))

    tabletop.expect_asked("Blue", "feat")
    expect(tabletop.prompt).to_contain_text("A1 Hero tries to leap")
    tabletop.answer("Allow it")
    x, _ = tabletop.point_of(piece(tabletop, "A1"))
    assert x > tabletop.pixel_of(16, 5)[0]
    tabletop.point_at(piece(tabletop, "A1"))
    expect(shortcut(tabletop, "Stupendous Feat")).to_have_count(0)


def test_a_scout_tags_an_enemy_from_its_card(tabletop):
    tabletop.start("brikwars", {"text": SCENARIO})
    tabletop.point_at(piece(tabletop, "A2"))
    tabletop.point_at(shortcut(tabletop, "Tag a target"))
    send(tabletop, piece(tabletop, "B1"))
    expect(tabletop.log).to_contain_text("A2 Scout tags B1")
