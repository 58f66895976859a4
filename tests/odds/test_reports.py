"""Fractions, estimates, limits, forms and tables, with figures worked by hand."""

from fractions import Fraction

import pytest

from tests.odds.test_enumeration import charted, report
from wartable.engine import BadInput, exact
from wartable.engine.dice_notation import Dice
from wartable.forces import Force, Gear, Unit
from wartable.games.brikwars.civilizations.kirsiti import guard
from wartable.library import title_of, titles
from wartable.titles import odds_reports
from wartable.titles.odds_form import form_of
from wartable.titles.odds_reports import attack_report, force_table, side_by_side

BRIKWARS = title_of("brikwars")
RULES = BRIKWARS.tables.resolve()


def fractions(found):
    return {each.key: each.fraction for each in found.figures}


def test_a_rounded_float_leaves_no_fraction():
    with exact.reckoning(fractions=True):
        third = 1 / exact.whole(3)
        assert exact.fraction_of(1.0 - sum([third, third]) * 1) == Fraction(1, 3)
        assert exact.fraction_of(third * (1 / 3)) is None
        assert 1 - third / 10**30 < 1


def test_fractions_and_floats_keep_out_of_each_others_caches():
    assert type(Dice(7, 9).at_least(8)) is float
    with exact.reckoning(fractions=True):
        assert exact.fraction_of(Dice(7, 9).at_least(8)) == 1 - Fraction(1, 9**7)
        assert exact.fraction_of(Dice(7, 9).at_least(63)) == Fraction(1, 9**7)
    assert type(Dice(7, 9).at_least(63)) is float


def test_a_fraction_holds_more_digits_than_a_float():
    found = report("brikwars", "weapon=revolver skill=1d6 armor=4 attackers=30")
    assert Fraction(fractions(found)["hit"]) == 1 - Fraction(1, 3) ** 30
    assert Fraction(fractions(found)["kill"]) == 1 - Fraction(7, 9) ** 30


def test_an_endless_cascade_is_solved():
    found = fractions(report("cosmoforce", "dice=1 mass=inf weapon=laser"))
    assert (found["hit"], found["mean_damage"], found["mean_own_heat"]) == ("3/4", "6/7", "2/7")
    *counts, (last, _) = (bars := charted("cosmoforce", "dice=1 mass=inf")).items()
    # One hit is a 2 to 6, or a 1 and then a 7 or an 8.
    assert counts[1] == ("1", Fraction(5, 8) + Fraction(1, 8) * Fraction(2, 8))
    assert last.endswith("or more")
    assert sum(bars.values()) == 1


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("cosmoforce", "dice=2 mass=1000"),
        ("brikwars", "weapon=mk1-laser skill=1d6 armor=1d10 target=vehicle attackers=2"),
    ],
)
def test_an_estimate_says_so_and_has_no_fractions(game, keys):
    found = report(game, keys)
    assert found.estimate
    assert found.notes[-1].startswith("An estimate: ")
    assert not any(fractions(found).values())


def test_an_estimate_against_a_machine_states_its_bound():
    """The first laser penetrates a third of the time, and the second then hits 5 times in 6."""
    found = report("brikwars", "weapon=mk1-laser skill=1d6 armor=10 target=vehicle attackers=2")
    assert found.notes[-1].endswith("by more than 27.8 percentage points.")


def test_a_long_volley_at_a_dodger_is_exact():
    """No shot lands if each misses or is dodged, and every dodge makes the next one harder."""
    keys = "weapon=revolver skill=1d6 armor=jeteye-knight"
    lands = [
        Fraction(fractions(report("brikwars", f"{keys} defenses={n}"))["hit"]) for n in range(8)
    ]
    hit = Fraction(fractions(report("brikwars", "weapon=revolver skill=1d6 armor=4"))["hit"])

    def untouched(shots, made):
        if not shots:
            return 1
        dodged = (hit - lands[made]) * untouched(shots - 1, made + 1)
        return (1 - hit) * untouched(shots - 1, made) + dodged

    found = report("brikwars", f"{keys} attackers=8")
    assert Fraction(fractions(found)["hit"]) == 1 - untouched(8, 0)


@pytest.mark.parametrize(
    "keys",
    [
        "weapon=gyro-rifle auto=yes armor=1d6+5 cover=1d6",
        "weapon=mk1-grenade range=9 armor=5",
        "weapon=mk2-grenade distance=2 armor=hero",
        "weapon=mk2-laser target=vehicle armor=1d10",
        "weapon=katana attackers=2 cumulative=yes armor=jeteye-knight",
        "weapon=fireball sp=5 range=4 armor=5",
    ],
)
def test_fractions_survive_every_kind_of_brikwars_attack(keys):
    found = report("brikwars", f"skill=1d6 {keys}")
    pairs = dict(pair.split("=") for pair in f"skill=1d6 {keys}".split())
    in_floats = attack_report(BRIKWARS, RULES, pairs).figures
    assert [float(Fraction(each.fraction)) for each in found.figures] == pytest.approx(
        [each.value for each in in_floats]
    )
    assert {sum(Fraction(bar.fraction) for bar in chart.bars) for chart in found.charts} == {1}


def test_fractions_past_their_limit_are_refused(monkeypatch):
    monkeypatch.setattr(exact, "MOST_STEPS", 100)
    with pytest.raises(BadInput, match="too large for fractions"):
        report("cosmoforce", "dice=20 mass=40")
    with pytest.raises(BadInput, match="too large for fractions"):
        force_table(BRIKWARS, ["raiders", "police"], {}, fractions=True)


@pytest.mark.parametrize("typed", ["7.5", "7,5", "7 1/2", '7.5"', "19.05 cm"])
def test_a_distance_is_typed_as_from_a_tape(typed):
    keys = {"weapon": "revolver", "skill": "1d6", "armor": "4", "Target Moved": typed}
    assert BRIKWARS.odds.parse(keys).target_moved == 7.5


@pytest.mark.parametrize(("typed", "cause"), [("-2", "negative"), ("far", "19 cm")])
def test_a_wrong_distance_is_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        report("brikwars", f"weapon=revolver skill=1d6 armor=4 range={typed}")


@pytest.mark.parametrize("title", titles().values(), ids=titles())
def test_a_form_has_every_key_and_an_example_that_works(title):
    rules = title.tables.resolve()
    form = form_of(title.odds, rules)
    keys = {each.key for each in form.keys}
    assert keys == set(title.odds.__struct_encode_fields__)
    assert keys >= {*title.odds.distances, *(k for it in title.odds.groups.values() for k in it)}
    assert attack_report(title, rules, form.example).charts


def test_one_attack_beside_another_may_be_refused_alone():
    keys = {"Weapon": "revolver", "skill": "1d6", "armor": "4", "range": "4"}
    beside = [{"weapon": "katana"}, {"modifier": "1"}]
    first, blow, better = side_by_side(BRIKWARS, RULES, keys, beside, fractions=True)
    assert (fractions(first)["hit"], fractions(better)["hit"]) == ("2/3", "5/6")
    assert "It reaches" in blow.refusal
    with pytest.raises(BadInput, match="At most 5"):
        side_by_side(BRIKWARS, RULES, keys, beside * 3)


def test_a_brikspace_table_counts_the_targets_own_defenses():
    def fleet(*units):
        return Force("brikspace", units=units)

    ours = fleet(Unit("cruiser", "Ajax", count=2, gear=(Gear("heavy missile", 2),)))
    theirs = fleet(Unit("frigate"), Unit("frigate", "Hedge", gear=(Gear("point defense"),)))
    table = force_table(title_of("brikspace"), [ours, theirs], {}, fractions=True)
    (row,) = table.rows
    assert (row.attacker, table.targets) == ("Ajax (cruiser)", ["Frigate", "Hedge (frigate)"])
    # 2D6+2 reaches 6 in 33 throws of 36, and 12 in 6. The grid stops half.
    assert [fractions(cell)["mean_damage"] for cell in row.cells] == ["13/12", "13/24"]


@pytest.mark.parametrize(
    ("game", "ours", "theirs"),
    [
        ("swarm", "task-force", "frigate-swarm"),
        ("cosmoforce", "sample-capital", "sample-fighter"),
        ("brikwars", "mek-troop", "road-gang"),
    ],
)
def test_ready_made_forces_fill_a_table(game, ours, theirs):
    table = force_table(title_of(game), [ours, theirs], {})
    assert {len(row.cells) for row in table.rows} == {len(table.targets)}
    assert all(0 < cell.figures[0].value <= 1 for cell in table.rows[0].cells)


def test_tables_past_their_limits_are_refused(monkeypatch):
    horde = Force("brikwars", "Horde", units=(Unit("trooper"),) * 61)
    with pytest.raises(BadInput, match="Horde has more than 60 entries"):
        force_table(BRIKWARS, [horde, "police"], {})
    with pytest.raises(BadInput, match="two forces"):
        force_table(BRIKWARS, ["police"], {})
    monkeypatch.setattr(odds_reports, "MOST_CELLS", 23)
    with pytest.raises(BadInput, match="4 attacks against 6 targets"):
        force_table(title_of("sirius"), [], {})


@pytest.mark.parametrize("cumulative", ["yes", "no"])
def test_the_short_cut_at_a_dodger_keeps_within_its_bound(monkeypatch, cumulative):
    keys = f"weapon=revolver skill=1d6 armor=jeteye-knight attackers=8 cumulative={cumulative}"
    exact = report("brikwars", keys)
    monkeypatch.setattr(guard, "MOST_PATTERNS", 1)
    rough = report("brikwars", keys)
    bound = float(rough.notes[-1].split()[-3]) / 100
    errors = [abs(a.value - b.value) for a, b in zip(exact.figures, rough.figures, strict=True)]
    assert 0 < max(errors) <= bound < 1
