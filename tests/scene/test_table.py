"""The drawing helpers of measured tables, against figures worked out by hand."""

from wartable.scene import table
from wartable.scene.text_map import coordinates, heading_arrow, heading_name, text_map
from wartable.tabletop import Circle, Polygon, Rectangle


def test_a_round_shadow_starts_at_the_tangents():
    # A 3-4-5 triangle: the tangents are 4 long, and touch at (3.2, ±2.4).
    shadow = table.shadows((0, 0), [Circle((5, 0), 3)], 10, "")
    assert shadow.d == "M3.2 -2.4L8 -6A10 10 0 0 1 8 6L3.2 2.4A3 3 0 0 1 3.2 -2.4Z"


def test_a_shadow_stops_at_the_reach():
    assert table.shadows((0, 0), [Circle((8, 0), 5)], 5, "").d.startswith("M4 -3L4 -3A5 5")
    assert table.shadows((0, 0), [Circle((8, 0), 3), Circle((0, 0), 1)], 5, "").d == ""
    wall = Polygon(((4, 9), (4, -9), (20, 0)))
    assert table.shadows((0, 0), [wall], 5, "").d == "M4 -3L4 -3A5 5 0 0 1 4 3L4 3Z"


def test_a_wide_sector_takes_the_long_way_round():
    assert table.sector((0, 0), 45, 90, 2, "").d == "M0 0L2 0A2 2 0 0 1 0 2Z"
    assert table.sector((0, 0), 135, 270, 2, "").d == "M0 0L2 0A2 2 0 1 1 0 -2Z"


def test_a_lane_is_as_wide_as_the_base():
    assert table.lane((0, 0), (4, 0), 1, "").d == "M0 -1L4 -1A1 1 0 0 1 4 1L0 1A1 1 0 0 1 0 -1Z"


def test_framing_keeps_to_its_bounds():
    assert table.framing([(1, 5), (4, 9)], 2) == (-1, 3, 6, 11)
    assert table.framing([(1, 5), (4, 9)], 2, (0, 0, 10, 10)) == (0, 3, 6, 10)


def test_marks_on_one_spot_of_the_text_map_are_all_shown():
    marks = [((5, 1), "A1"), ((5, 1), "B2"), ((16, 4), "C3")]
    assert text_map(16, 4, [(Rectangle(10, 0, 13, 2), "#")], marks, columns=16).splitlines() == [
        "     0       8",
        "    ┌────────────────┐",
        "   0│· B2A1  · ###   │",
        "    │              C3│",
        "    └────────────────┘",
    ]


def test_headings_and_points_in_words():
    assert [heading_name(each) for each in (270, 45, 310)] == ["N", "SE", "310°"]
    assert [heading_arrow(each) for each in (270, 350)] == ["↑", "→"]
    assert coordinates((12.0, 20.54)) == "(12, 20.5)"
