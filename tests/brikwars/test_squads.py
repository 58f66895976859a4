"""Squads and their communications (§ 7.3.1)."""

import pytest

from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.army_kit import (
    BATTALIONS,
    SQUADS,
    bears,
    column,
    kill,
    kinds,
    organized,
    put,
    settled,
    speed,
    squads,
    strip,
)
from tests.brikwars.kit import (
    END,
    NEXT,
    NORTH,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    script,
    unit,
    wall,
)
from wartable.games.brikwars.combat.casualties import Worsen
from wartable.games.brikwars.organization.squads import mode_of
from wartable.games.brikwars.pieces import Thing

SIZE, TOGETHER = "brikwars.squad.size", "brikwars.squad.together"
KNOWLEDGE = "brikwars.command.knowledge"


def entry(kind, number, count=1, **more):
    return {"type": kind, "count": count, "spec": {"squad": number}, **more}


@pytest.mark.rule("brikwars.squad.size")
@pytest.mark.parametrize(
    ("size", "legal"), [(1, False), (2, False), (3, True), (5, True), (6, False)]
)
def test_a_squad_has_three_to_five(size, legal):
    assert broken(entry("trooper", 1, size), rules=SQUADS) == ([] if legal else [SIZE])
    assert broken(entry("trooper", 1, size)) == []


@pytest.mark.rule("brikwars.squad.size")
def test_who_may_or_must_be_a_squad_of_one():
    alone = [entry(kind, n) for n, kind in enumerate(("scout", "ninja", "hero", "kamikaze"), 1)]
    assert SIZE not in broken(*alone, rules=SQUADS)
    assert SIZE in broken(entry("kamikaze", 1), entry("trooper", 1, 3), rules=SQUADS)
    assert broken(entry("hero", 1), entry("trooper", 1), rules=SQUADS) == [SIZE]


@pytest.mark.rule("brikwars.squad.size")
def test_a_problem_says_how_to_mend_it():
    (short,) = verdict(entry("trooper", 4, 2), rules=SQUADS).problems
    assert short.message.endswith("squad 4 has 2: add 1.")
    assert broken(entry("trooper", 1, 3), trooper(count=2), rules=SQUADS) == [SIZE]
    assert broken(entry("trooper", 1, 3), trooper(count=3), rules=SQUADS) == []


@pytest.mark.rule("brikwars.squad.size")
def test_an_army_that_names_no_squads_is_divided_by_where_it_stands():
    red = [fig(x, y) for y in (2, 4, 6) for x in (2, 30)]
    red += [fig(3, 8, type="hero"), fig(3, 10, type="normal-person")]
    found = squads(organized(red))
    assert found.pop(0) == ["A8"]
    assert sorted(found.values()) == [["A1", "A3", "A5"], ["A2", "A4", "A6"], ["A7"]]
    eleven = squads(organized([fig(2, 2 + 2 * n) for n in range(11)]))
    assert sorted(map(len, eleven.values())) == [3, 4, 4]


@pytest.mark.rule("brikwars.squad.together")
def test_a_member_may_not_go_where_the_rest_cannot_follow():
    game = play(organized(column(10, 10, 1)), move("A1", 15, 10), move("A2", 5, 12))
    # A1 and A2 have no Move left, so A3 must end within 5" of one of them.
    assert refusal(game, move("A3", 10, 19)) == TOGETHER
    play(game, move("A3", 13, 14))
    assert at(game, "A3") == (13, 14)


@pytest.mark.rule("brikwars.squad.together")
def test_stragglers_close_up_as_the_turn_ends():
    game = play(organized([fig(x, 10) for x in (2, 4, 6)]), move("A3", 11, 10))
    assert facts(game, END)["A2 Trooper"].rule == TOGETHER
    field = play(game, END).battlefield
    assert at(game, "A3") == (11, 10)
    assert min(field.gap("A3", "A1"), field.gap("A3", "A2")) <= 5
    free = play(battle([fig(x, 10) for x in (2, 4, 6)]), move("A3", 11, 10), END)
    assert (at(free, "A1"), at(free, "A2")) == ((2, 10), (4, 10))


@pytest.mark.rule("brikwars.squad.together")
def test_a_squad_moves_as_one():
    game = organized([*column(10, 10, 1), *column(20, 10, 2)])
    play(game, order("A2", "move-squad", to=[14, 12]))
    assert [unit(game, f"A{n}").at[0] for n in range(1, 7)] == [14] * 3 + [20] * 3


@pytest.mark.rule("brikwars.squad.together")
def test_when_units_alternate_a_squad_takes_its_goes_in_a_row():
    rules = SQUADS | {"brikwars.turn.simultaneous": True}
    game = organized([*column(10, 10, 1), *column(20, 10, 2)], rules=rules)
    play(game, move("A1", 11, 10), NEXT)
    assert game.decision.seat == 0
    assert refusal(game, move("A4", 21, 10)) == TOGETHER
    play(game, move("A2", 11, 12), NEXT, NEXT)
    assert game.decision.seat == 1


@pytest.mark.rule("brikwars.squad.lost-member")
def test_a_split_squad_may_only_close():
    red = [*column(10, 10, 1, size=2), *column(30, 10, 1, size=1)]
    game = organized(red)
    assert refusal(game, move("A1", 9, 10)) == "brikwars.squad.lost-member"
    assert refusal(game, move("A3", 31, 10)) == "brikwars.squad.lost-member"
    play(game, move("A1", 12, 10), move("A3", 28, 10))
    fallen = settled(organized(red), Worsen("A3"), Worsen("A3"))
    assert at(play(fallen, move("A1", 9, 10)), "A1") == (9, 10)


@pytest.mark.rule("brikwars.squad.depleted")
def test_a_depleted_squad_may_merge_within_five_inches_up_to_five():
    def survivors(gap, size):
        return kill(organized([*column(10, 10, 1), *column(11 + gap, 10, 2, size=size)]), "A3")

    merge = order("A1", "merge", **{"with": "A4"})
    assert squads(play(survivors(5, 3), merge)) == {2: ["A1", "A2", "A4", "A5", "A6"]}
    assert refusal(survivors(5, 4), merge) == "brikwars.squad.depleted"
    assert refusal(survivors(5.1, 3), merge)
    assert refusal(organized([*column(10, 10, 1), fig(12, 10, type="hero")]), merge)


@pytest.mark.rule("brikwars.squad.radio")
def test_one_member_has_a_free_radio_which_drops_when_he_falls():
    game = organized(column(10, 10, 1))
    assert [kinds(game, name) for name in ("A1", "A2", "A3")] == [["cb-radio"], [], []]
    assert unit(game, "A1").cp == unit(game, "A2").cp
    assert speed(settled(game, Worsen("A1")), "A2") == 5
    assert speed(settled(game, Worsen("A1")), "A2") == 2
    (radio,) = game.battlefield.things
    put(game, "A2", *game.battlefield.place(radio))
    play(game, order("A2", "pick-up", **{_pick_up_key(game): radio}))
    assert speed(game, "A3") == 2  # It was tested as it activated.
    assert speed(play(script(game, 1), END, END), "A3") == 5


def _pick_up_key(game):
    field = game.battlefield
    return field.profile("A2").orders["pick-up"].offer(field, "A2")[0].name


@pytest.mark.rule("brikwars.squad.radio")
def test_droids_and_machines_have_radios_built_in():
    game = organized([fig(10, 10), fig(10, 12), fig(10, 14, type="synthetik")])
    assert (kinds(game, "A1"), speed(game, "A1")) == ([], 5)
    for kind, tl, expected in (
        ("gun", 5, 5),
        ("computer-bank", 5, 5),
        ("gun", 3, 2),
        ("blok", 5, 2),
    ):
        game = organized(column(10, 10, 1))
        game.battlefield.add(Thing(kind, kind, (14, 10), seat=0, tl=tl))
        assert speed(strip(game, "A1"), "A2") == expected


@pytest.mark.rule("brikwars.squad.radio")
def test_a_squads_own_vehicle_is_a_radio():
    car = fig(16, 12, type="ground vehicle", spec={"length": 6, "width": 4})
    assert speed(strip(organized([*column(10, 10, 1), car]), "A1"), "A2") == 5


def without_radio(gap, *gear, **more):
    """The speed of a squad that has lost its radio, `gap` inches from one that has not."""
    game = organized([*column(2, 2, 1), *column(3 + gap, 2, 2, first=gear)], **more)
    return speed(strip(game, "A1"), "A2")


@pytest.mark.rule("brikwars.squad.signals")
def test_shouts_carry_eight_inches_and_bugles_twelve():
    assert (without_radio(8), without_radio(8.1)) == (5, 2)
    assert (without_radio(12, "bugle"), without_radio(12.1, "war drum")) == (5, 2)


@pytest.mark.rule("brikwars.squad.signals")
def test_flares_reach_whoever_sees_them_and_telepathy_is_a_radio():
    assert without_radio(30, "flares") == 5
    assert without_radio(30, "flares", walls=[wall((10, 0), (10, 12))]) == 2
    game = organized(column(2, 2, 1, telepath=True), tl=1)
    game.battlefield.unmark("A1", "division-leader")
    assert speed(settled(game), "A2") == 5


@pytest.mark.rule("brikwars.squad.signals")
def test_contact_runs_along_a_chain_and_is_tested_as_a_squad_activates():
    game = organized([*column(2, 2, 1), *column(11, 2, 2), *column(24, 2, 3)])
    strip(strip(game, "A1"), "A4")
    assert (speed(game, "A1"), speed(game, "A4")) == (2, 2)
    play(game, order("A7", "move-squad", to=[20, 4]))
    assert (speed(game, "A1"), speed(game, "A4")) == (5, 5)


def divisions(*first, gear=()):
    """TL 3: a leader's squad, and another 19 inches away."""
    red = [*column(2, 2, 1), *column(22, 2, 2, first=gear)]
    red[0] = fig(2, 2, *first, spec={"squad": 1, "leader": True})
    return organized(red, [fig(12, 6.5, facing=NORTH)], tl=3)


@pytest.mark.rule("brikwars.squad.low-tek")
def test_below_tl4_a_leader_counts_as_a_radio():
    game = divisions()
    assert (kinds(game, "A1"), speed(game, "A2"), speed(game, "A5")) == ([], 5, 2)
    assert speed(kill(game, "A1"), "A2") == 2
    assert broken(trooper(count=3, spec={"leader": True}), rules=SQUADS) == [
        "brikwars.squad.low-tek"
    ]
    unnamed = organized(column(2, 2, 1), tl=2)
    assert bears(unnamed, "A1", "division-leader")


@pytest.mark.rule("brikwars.squad.low-tek")
def test_a_runner_gives_contact_for_the_turn_he_arrives():
    game = play(divisions(), order("A2", "run-message"))
    assert speed(put(game, "A2", 12.9, 4), "A5") == 2
    assert speed(play(game, move("A2", 13.5, 4)), "A5") == 5
    assert not bears(game, "A2", "runner")
    put(game, "A2", 2, 4)
    assert speed(play(game, END, END), "A5") == 2
    assert refusal(game, order("A5", "run-message")) == "brikwars.squad.low-tek"


@pytest.mark.rule("brikwars.squad.low-tek")
def test_a_pigeon_gives_contact_for_one_turn():
    game = play(divisions("pigeon"), order("A1", "send-pigeon", addressee="A4"))
    assert (kinds(game, "A1"), speed(game, "A5")) == ([], 2)
    assert speed(play(game, END, END), "A5") == 5
    assert speed(play(game, END, END), "A5") == 2


@pytest.mark.rule("brikwars.squad.low-tek")
def test_a_wire_links_its_ends_until_it_is_cut():
    game = divisions(gear=["wire"])
    assert speed(game, "A5") == 5
    (post,) = game.battlefield.things
    assert refusal(play(game, END), order("B1", "cut-wire", wire=post))
    play(game, move("B1", 12, 2.9), order("B1", "cut-wire", wire=post), END)
    assert speed(game, "A5") == 2


def lost(*blue, **more):
    red = column(10, 10, 1, "gyro rifle")
    game = organized(red, blue, **more)
    rifle = unit(game, "A1").gear[:1]
    game.battlefield.change("A1", gear=rifle)
    return settled(game)


@pytest.mark.rule("brikwars.squad.disoriented")
def test_a_disoriented_squad_moves_at_half_speed_and_must_attack():
    game = lost(fig(18, 10, facing=NORTH), dice=None)
    assert speed(game, "A2") == 2
    assert refusal(game, attack("A1", "gyro-rifle", "A2")) == "brikwars.squad.disoriented"
    assert "will attack B1" in facts(game, END)["A1 Trooper"].value
    assert ("Attack Roll", (6,)) in rolls(play(game, END))
    calm = play(organized(column(10, 10, 1, "gyro rifle"), [fig(18, 10, facing=NORTH)]), END)
    assert rolls(calm) == []


def screened(rules, spotter_x=22, **more):
    """B1 is behind a wall from squad 1, and in plain sight of squad 2."""
    red = [*column(10, 10, 1, "gyro rifle"), *column(spotter_x, 24, 2)]
    walls = [wall((14, 4), (14, 20))]
    return organized(red, [fig(18, 10, facing=NORTH)], rules=rules, walls=walls, **more)


SHOT = attack("A2", "gyro-rifle", "B1")


@pytest.mark.rule("brikwars.command.knowledge")
def test_a_unit_may_target_only_what_it_or_a_contact_sees():
    assert "Hit" in facts(screened(SQUADS), SHOT)
    assert refusal(screened(SQUADS, spotter_x=2), SHOT) == KNOWLEDGE
    assert refusal(strip(screened(SQUADS), "A4"), SHOT) == KNOWLEDGE


@pytest.mark.rule("brikwars.squad.disoriented")
def test_disoriented_squads_tell_each_other_nothing():
    red = [*column(10, 14, 1, "gyro rifle"), *column(16, 22, 2)]
    walls = [wall((14, 4), (14, 20))]
    game = organized(red, [fig(18, 14, facing=NORTH)], walls=walls)
    assert "Hit" in facts(strip(game, "A4"), SHOT)
    assert refusal(strip(game, "A1"), SHOT) == KNOWLEDGE


@pytest.mark.rule("brikwars.command.marauders")
def test_marauders_need_nothing_and_know_everything():
    game = screened({}, spotter_x=2)
    assert "Hit" in facts(game, SHOT)
    assert kinds(game, "A1") == ["gyro-rifle"]
    assert speed(game, "A1") == speed(screened(SQUADS), "A1")


@pytest.mark.rule("brikwars.command.mode")
def test_the_players_may_switch_mode_from_the_next_round():
    game = battle([fig(2, 2 + 2 * n) for n in range(3)])
    field = game.battlefield
    assert mode_of(field) == "marauders"
    assert "reorganize" in [action.name for action in field.rulings()]
    field.apply_ruling({"action": "reorganize", "mode": "battalions"})
    assert squads(play(game, END)) == {0: ["A1", "A2", "A3"]}
    assert squads(play(game, END)) == {1: ["A1", "A2", "A3"]}
    assert bears(game, "A1", "commander-in-chief")
    assert speed(strip(game, "A1"), "A2") == 2
    game.battlefield.apply_ruling({"action": "reorganize", "mode": "marauders"})
    assert speed(play(game, END, END), "A2") == 5


@pytest.mark.rule("brikwars.equipment.communications")
@pytest.mark.parametrize("mode", [SQUADS, BATTALIONS])
def test_the_modes_replace_the_option_for_contact(mode):
    rules = mode | {"brikwars.equipment.communications.enabled": True}
    game = organized([*column(2, 2, 1), *column(30, 2, 2)], rules=rules)
    assert speed(strip(game, "A4"), "A1") == 5
    assert speed(game, "A5") == 2


@pytest.mark.rule("brikwars.squad.size")
def test_mercenaries_do_not_make_up_the_numbers_of_leftover_troopers():
    hired = {"type": "mercenary", "count": 3}
    assert broken(entry("trooper", 1, 5), trooper(count=1), hired, rules=SQUADS) == [SIZE]
    assert broken(entry("trooper", 1, 5), trooper(count=3), hired, rules=SQUADS) == []
