"""The chain of command (§ 7.3.1)."""

import pytest

from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.army_kit import (
    BATTALIONS,
    IDLE,
    bears,
    column,
    kill,
    organized,
    put,
    settled,
    speed,
    strip,
)
from tests.brikwars.kit import (
    END,
    NORTH,
    at,
    attack,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    unit,
    volley,
    wall,
)
from wartable.games.brikwars.belongings import give
from wartable.games.brikwars.combat.casualties import Worsen
from wartable.games.brikwars.organization.chain import knows_of, superior_of
from wartable.games.brikwars.organization.contact import shares_with

CHAIN, CUT_OFF = "brikwars.command.chain", "brikwars.command.cut-off"
CHAMPION, ANN, BOB, ANNS, BOBS = "A1", "A2", "A3", "A4", "A7"
PEN = wall((17, 0), (17, 5), (23, 5), (23, 0))
"""It hides Ann from everyone."""


def battalion(*gear, blue=IDLE, **more):
    """A Champion, two Heroes and a squad for each, none within shouting of another."""
    red = [
        fig(2, 2, type="champion"),
        fig(20, 2, type="hero", name="Ann"),
        fig(2, 14, type="hero", name="Bob"),
        *column(20, 20, 1, *gear, reports_to="ann"),
        *column(2, 26, 2, *gear, reports_to="Bob"),
    ]
    return organized(red, blue, rules=BATTALIONS, **more)


def boss(game, name):
    return superior_of(game.battlefield, name)


def knows(game, name, officer=ANN):
    return knows_of(game.battlefield, name, officer)


def cut_off(game, name):
    return bears(game, name, "incommunicado")


@pytest.mark.rule("brikwars.command.chain")
def test_the_list_gives_the_chain_and_the_rest_is_filled_in():
    game = battalion()
    assert bears(game, CHAMPION, "commander-in-chief")
    assert [boss(game, it) for it in ("A1", "A2", "A3", "A5", "A8")] == ["", "A1", "A1", ANN, BOB]
    red = [fig(2, 2, type="champion"), fig(30, 2, type="hero"), fig(2, 30, type="hero")]
    unnamed = organized([*red, *column(4, 20, 1)], rules=BATTALIONS)
    assert boss(unnamed, "A4") == "A3"
    privates = organized([*column(2, 2, 1), *column(30, 2, 2)], rules=BATTALIONS)
    assert [boss(privates, it) for it in ("A1", "A2", "A5")] == ["", "A1", "A1"]


@pytest.mark.rule("brikwars.command.chain")
def test_a_vehicle_has_a_superior_too():
    spec = {"length": 6, "width": 4, "reports-to": "Bob"}
    car = fig(30, 20, type="ground vehicle", spec=spec, carries=[{"type": "pilot"}])
    red = [fig(2, 2, type="champion"), fig(2, 30, type="hero", name="Bob"), fig(30, 2, type="hero")]
    game = organized([*red, car], rules=BATTALIONS)
    assert (boss(game, "A4"), cut_off(game, "A4")) == ("A2", False)
    play(game, order("A4", "standing-order", task="hold", at=[30, 22]), END, END)
    play(strip(game, "A2"), END, END)
    assert refusal(game, order("A4", "drive", speed=2)) == CUT_OFF


def officer(kind, name, **spec):
    return {"type": kind, "name": name, "spec": {k.replace("_", "-"): v for k, v in spec.items()}}


@pytest.mark.rule("brikwars.command.chain")
def test_a_broken_chain_is_refused():
    def faults(*entries):
        return broken(officer("champion", "Max"), *entries, rules=BATTALIONS)

    assert faults(officer("hero", "Ann", reports_to="MAX")) == []
    assert faults(officer("hero", "Ann"), officer("hero", "Bob", reports_to="Ann")) == [CHAIN]
    assert (
        faults(officer("hero", "Ann", commander=True), officer("hero", "Bob", reports_to="Ann"))
        == []
    )
    assert faults(*[officer("hero", it, commander=True) for it in "AB"]) == [CHAIN]
    assert faults(officer("hero", "Ann", commander=True, reports_to="Max")) == [CHAIN]
    torn = [trooper(count=2, spec={"squad": 1, "reports-to": it}) for it in ("Max", "Ann")]
    assert set(faults(officer("hero", "Ann"), *torn)) == {CHAIN}
    (missing,) = verdict(trooper(count=3, spec={"reports-to": "Zed"}), rules=BATTALIONS).problems
    assert (missing.rule, "Zed" in missing.message) == (CHAIN, True)


@pytest.mark.rule("brikwars.command.chain", "brikwars.command.cut-off")
def test_a_radio_links_only_a_direct_superior():
    game = battalion()
    assert not cut_off(game, ANNS)
    assert BOBS in shares_with(game.battlefield, ANNS)
    strip(game, ANN)
    assert (cut_off(game, ANNS), cut_off(game, BOBS)) == (True, False)
    assert set(shares_with(game.battlefield, ANNS)) == {"A4", "A5", "A6"}
    assert (speed(game, ANNS), speed(strip(game, ANNS), ANNS)) == (5, 2)


def ordered(*gear, blue=IDLE, dice=(), **task):
    """Ann's squad is given an order, and then loses her."""
    game = battalion(*gear, blue=blue, dice=dice, walls=[PEN])
    play(game, *[order(ANNS, "standing-order", **task)] if task else [], END, END)
    return kill(game, ANN)


@pytest.mark.rule("brikwars.command.orders")
def test_a_linked_unit_acts_freely_and_may_change_its_order_each_turn():
    change = order(ANNS, "standing-order", task="hold", at=[40, 20])
    game = play(battalion(), change, move(ANNS, 16, 20))
    assert refusal(game, change) == "brikwars.command.orders"
    play(game, END, END, change)
    assert refusal(ordered(), change) == CUT_OFF


@pytest.mark.rule("brikwars.command.orders", "brikwars.command.cut-off")
def test_the_default_order_is_to_hold_where_it_stands():
    game = play(ordered(), END, END)
    assert at(game, ANNS) == (20, 20)
    play(game, move(ANNS, 24, 20), END, END)
    assert refusal(game, move(ANNS, 26, 20)) == CUT_OFF


@pytest.mark.rule("brikwars.command.orders", "brikwars.command.cut-off")
@pytest.mark.parametrize(
    ("task", "end"),
    [
        ({"task": "hold", "at": [40, 20]}, (25, 20)),
        ({"task": "head", "heading": 180}, (15, 20)),
        ({"task": "guard", "whom": BOBS}, (20 - 15 / 10**0.5, 20 + 5 / 10**0.5)),
        ({"task": "attack", "whom": "B1"}, (25, 20)),
    ],
)
def test_a_unit_that_is_cut_off_follows_its_last_order(task, end):
    game = ordered(blue=[fig(45, 20, facing=NORTH)], **task)
    assert refusal(game, move(ANNS, 20 - (end[0] - 20) / 2, 19)) == CUT_OFF
    assert unit(play(game, END), ANNS).at == pytest.approx(end, abs=0.3)


@pytest.mark.rule("brikwars.command.cut-off")
def test_it_attacks_enemies_who_come_into_range():
    game = ordered("gyro rifle", dice=None)
    assert rolls(play(game, END, END)) == []
    game.battlefield.change("B1", at=(26, 20))
    assert ("Attack Roll", (6,)) in rolls(play(settled(game), END))


@pytest.mark.rule("brikwars.command.cut-off")
def test_its_subordinates_are_bound_by_the_same_order():
    game = play(battalion(), order(ANN, "standing-order", task="head", heading=0), END, END)
    strip(game, CHAMPION)
    assert refusal(game, move(ANNS, 18, 20)) == CUT_OFF
    assert unit(play(game, END), ANNS).at == pytest.approx((25, 20), abs=0.01)


@pytest.mark.rule("brikwars.command.news")
def test_a_death_is_known_to_those_who_see_it_or_find_the_body():
    assert knows(kill(battalion(), ANN), ANNS)
    game = play(kill(battalion(walls=[PEN]), ANN), END, END)
    assert not any(knows(game, it) for it in (CHAMPION, BOB, ANNS, BOBS))
    put(game, BOB, 22, 2)
    assert not knows(game, BOB)
    play(game, END, END)
    assert [knows(game, it) for it in (BOB, CHAMPION, BOBS, ANNS)] == [True, True, True, False]


@pytest.mark.rule("brikwars.command.news")
@pytest.mark.parametrize(("gap", "told"), [(8, True), (8.1, False)])
def test_news_is_shouted_eight_inches(gap, told):
    game = play(put(kill(battalion(walls=[PEN]), CHAMPION, ANN), BOB, 22, 2), END, END)
    play(put(game, BOB, 19 - gap, 20), END, END)
    assert knows(game, ANNS) == told


@pytest.mark.rule("brikwars.command.reassign")
def test_a_superior_appoints_a_successor_and_orphans_are_retuned_in_person():
    game = kill(battalion(), ANN)
    assert bears(game, CHAMPION, "successor")
    play(game, order(CHAMPION, "appoint", fallen=ANN, heir=BOB))
    assert boss(put(game, BOBS, 10.9, 24), ANNS) == ANN
    assert [boss(put(game, BOBS, 11, 24), it) for it in ("A4", "A5", "A6")] == [BOB] * 3
    assert not bears(game, ANNS, "independent")
    unseen = kill(battalion(walls=[PEN]), ANN)
    assert refusal(unseen, order(CHAMPION, "appoint", fallen=ANN, heir=BOB))


def collect(game, name):
    field = game.battlefield
    radio = next(it for it, thing in field.things.items() if thing.item)
    give(field, name, field.things.pop(radio).item, held=False)
    return settled(game)


@pytest.mark.rule("brikwars.command.take-over")
def test_an_equal_who_collects_the_radio_gains_every_unit_at_once():
    assert boss(collect(kill(battalion(), ANN), BOB), ANNS) == BOB
    assert boss(collect(kill(battalion(), ANN), BOBS), ANNS) == ANN
    assert boss(collect(kill(battalion(), CHAMPION), BOB), ANN) == CHAMPION


@pytest.mark.rule("brikwars.command.take-over")
def test_an_equal_may_send_someone_to_retune_them():
    game = kill(battalion(), CHAMPION, ANN)
    assert refusal(game, order(BOBS, "appoint", fallen=ANN, heir=BOBS))
    assert boss(put(game, BOBS, 11, 24), ANNS) == ANN
    assert boss(play(game, order(BOB, "appoint", fallen=ANN, heir=BOB)), ANNS) == BOB


@pytest.mark.rule("brikwars.command.independent")
def test_losing_the_commander_in_chief_splits_the_army():
    game = kill(battalion(), CHAMPION)
    assert set(shares_with(game.battlefield, ANNS)) == {ANN, "A4", "A5", "A6"}
    assert bears(game, ANNS, "independent")
    assert not cut_off(game, ANNS)
    play(game, order(ANNS, "move-squad", to=[24, 22]), END, END, move(ANNS, 28, 20))


@pytest.mark.rule("brikwars.command.independent")
@pytest.mark.parametrize(("split", "damage_rolls"), [(False, 1), (True, 2)])
def test_separate_groups_share_no_cumulative_damage(split, damage_rolls):
    blue = [fig(11, 24, facing=NORTH, spec={"armor": "30"})]
    game = battalion("gyro rifle", blue=blue, dice=[5] * 40)
    kill(game, *[CHAMPION] * split)
    shots = volley("B1", ANNS, BOBS)
    assert ("Uncoordinated" in facts(game, shots)) == split
    labels = [label for label, _ in rolls(play(game, shots))]
    assert sum("Damage" in label for label in labels) == damage_rolls


@pytest.mark.rule("brikwars.command.independent", "brikwars.squad.disoriented")
def test_tags_help_only_those_in_contact():
    red = [fig(2, 2, type="champion"), fig(30, 14, type="scout"), *column(16, 20, 1, "gyro rifle")]
    game = organized(red, [fig(24, 20, facing=NORTH)], rules=BATTALIONS)
    play(game, order("A2", "tag", target="B1"))
    shot = attack("A4", "gyro-rifle", "B1")
    assert "Tagged target" in facts(game, shot)
    assert "Tagged target" not in facts(kill(game, "A1"), shot)


@pytest.mark.rule("brikwars.command.take-over")
def test_a_radio_that_an_officer_dropped_before_he_died_is_still_his():
    game = battalion()
    settled(game, Worsen(ANN), Worsen(ANN))
    assert boss(collect(kill(game, ANN), BOB), ANNS) == BOB
