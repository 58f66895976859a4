"""Turn order, the steps of a turn, and the time limit."""

import pytest

import wartable
from tests.cosmoforce.arena import Arena, hulk, ship


def order(arena):
    return arena.game.battlefield.order


@pytest.mark.rule("cosmoforce.order.rounds")
def test_each_ship_has_one_turn_a_round_fastest_first():
    arena, seats = Arena(hulk(speed=1), hulk(speed=5), hulk(speed=3), ordered=False), []
    for _ in range(6):
        seats.append((arena.game.battlefield.round, arena.asked[0]))
        arena.skip()
    assert seats == [(1, 1), (1, 2), (1, 0), (2, 1), (2, 2), (2, 0)]


@pytest.mark.rule("cosmoforce.order.mass")
def test_at_equal_speed_the_lower_real_mass_goes_first():
    adrift = ship("cruiser", "armor", speed=2)
    assert order(Arena(hulk(), adrift, ordered=False, dice=(7, 7, 7))) == (1, 0)


@pytest.mark.rule("cosmoforce.order.tie-roll", "cosmoforce.dice.every-roll")
def test_a_tie_is_rolled_with_one_die_more_than_present_thrust():
    lame = ship("cruiser", "engine engine", {0: 1})
    arena = Arena(lame, ship("cruiser", "engine engine"), ordered=False, dice=(6, 6, 1, 2, 7, 3))
    assert arena.throws == [(0, 2), (1, 3), (1, 1)]
    assert order(arena) == (1, 0)


@pytest.mark.rule("cosmoforce.order.tie-repeat")
def test_a_second_roll_cannot_overtake_a_settled_place():
    first, second = (7, 7, 7, 7, 2, 7), (2, 7, 1, 1, 2, 2)
    arena = Arena(hulk(), hulk(), hulk(), ordered=False, dice=first + second)
    assert [seat for seat, _ in arena.throws] == [0, 1, 2, 0, 1, 1]
    assert order(arena) == (2, 1, 0)


@pytest.mark.rule("cosmoforce.order.tie-scope")
def test_winning_a_tie_does_not_make_a_ship_faster():
    twin = ship("cruiser", "engine railgun")
    arena = Arena(twin, twin, ordered=False, dice=(2, 2, 7, 7, 7)).attack("railgun")
    assert (arena.throws[-1], arena[0].speed) == ((0, 1), 2)


@pytest.mark.rule("cosmoforce.order.recompute")
def test_a_change_of_speed_counts_from_the_next_round():
    arena = Arena(hulk(speed=4), hulk(speed=3), hulk(speed=2), ordered=False, dice=(7,) * 6)
    arena.do("ram", target=2).do("evade", speed=4).do("burn", speed=2)
    assert (order(arena), arena.asked) == ((0, 1, 2), (1, "action"))
    assert order(arena.skip(2)) == (2, 1, 0)


@pytest.mark.rule("cosmoforce.order.recompute")
def test_ties_are_rolled_again_each_round():
    arena = Arena(hulk(), hulk(), ordered=False, dice=(2, 2, 7, 7, 7, 7, 2, 2))
    assert order(arena) == (0, 1)
    assert order(arena.skip(2)) == (1, 0)


@pytest.mark.rule("cosmoforce.turn.steps")
def test_the_five_steps_come_in_order_in_the_first_round():
    crippled = ship("cruiser", "dissipator habitat armor", {0: 1}, [0], heat=2)
    arena = Arena(crippled, hulk(), dice=(7, 7, 7))
    steps = ["repair.resolve", "heat.manage", "heat.damage", "collision.trigger", "collision.roll"]
    assert [event.rule for event in arena.events[-5:]] == [f"cosmoforce.{each}" for each in steps]
    assert (arena.throws, arena.asked) == ([(0, 1), (0, 2)], (0, "action"))


@pytest.mark.rule("cosmoforce.turn.two-actions")
def test_two_actions_of_six_kinds_and_the_first_is_resolved_before_the_second():
    able = ship(
        "cruiser", "engine laser dissipator habitat armor", {4: 1}, heat=2, standby=2, hurt=1
    )
    arena = Arena(able, hulk(), dice=(7, 2))
    assert arena.actions == {"attack", "burn", "conserve", "heal", "ram", "repair", "pass"}
    assert arena.attack("laser").asked == (1, "damage")
    assert arena.mark(1).asked == (0, "action")
    assert arena.game.battlefield.actions_left == 1


@pytest.mark.rule("cosmoforce.turn.repeat", "cosmoforce.turn.two-actions")
def test_the_same_action_twice_ends_the_turn():
    arena = Arena(hulk(), hulk()).do("burn", speed=4).do("burn", speed=6)
    assert (arena[0].speed, arena.asked) == (6, (1, "action"))


@pytest.mark.rule("cosmoforce.turn.pass")
def test_a_turn_may_end_with_one_or_both_actions_unused():
    assert Arena(hulk(), hulk()).skip().asked == (1, "action")
    assert Arena(hulk(), hulk()).do("burn", speed=3).skip().asked == (1, "action")


@pytest.mark.rule("cosmoforce.turn.eliminated")
def test_a_ship_killed_by_its_heat_neither_collides_nor_acts():
    doomed = ship("cruiser", "armor", heat=2)
    arena = Arena(doomed, hulk(), hulk(), dice=(2, 2))
    assert (arena.throws, arena.asked) == ([(0, 2)], (1, "action"))


@pytest.mark.rule("cosmoforce.turn.eliminated")
def test_a_ship_lost_in_its_first_action_has_no_second():
    arena = Arena(ship("cruiser", "engine"), hulk(), hulk(), dice=(2, 7, 7)).ram().mark(1)
    assert (arena[0].eliminated, arena.asked) == (True, (1, "action"))


@pytest.mark.rule("cosmoforce.time.effect")
def test_when_time_is_up_only_ram_and_burn_remain():
    able = ship("cruiser", "engine laser dissipator habitat armor", {4: 1}, [4], heat=2, hurt=1)
    arena = Arena(able, hulk(), dice=(7,), timing="rounds", time_rounds=0)
    assert (arena[0].marks[4], arena[0].heat) == (0, 1)
    assert arena.actions == {"ram", "burn", "pass"}
    assert arena.refusal("attack", weapon="laser") == "cosmoforce.time.effect"
    assert arena.do("ram").do("evade", speed=3).asked == (0, "action")


@pytest.mark.rule("cosmoforce.time.mode", "cosmoforce.time.minutes")
@pytest.mark.parametrize(
    ("seats", "options", "timing", "seconds"),
    [
        (["human", "greedy"], {}, "clock", 600),
        (["human", "greedy"], {"cosmoforce.time.minutes": 3}, "clock", 180),
        (["random", "greedy"], {}, "rounds", None),
        (["human", "human"], {"cosmoforce.time.mode": "rounds"}, "rounds", None),
        (["human", "human"], {"cosmoforce.time.mode": "off"}, "off", None),
        (["random", "greedy"], {"cosmoforce.time.mode": "clock"}, "clock", 600),
    ],
)
def test_the_clock_runs_by_default_only_for_people(seats, options, timing, seconds):
    game = wartable.new("cosmoforce", seed=1, seats=seats, options=options)
    assert (game.battlefield.timing, game.time_limit()) == (timing, seconds)


@pytest.mark.rule("cosmoforce.time.clock-check")
def test_an_expiry_restricts_the_next_turn_and_survives_a_save():
    game = wartable.new("cosmoforce", seed=1, seats=["human", "human"])
    game.submit(0, {"command": "expire"})
    for each in (wartable.loads(game.dumps()), game):
        assert each.time_limit() is None
        assert "attack" in [action.name for action in each.decision.actions]
        each.answer({"action": "pass"})
        assert [action.name for action in each.decision.actions] == ["burn", "ram", "pass"]


@pytest.mark.rule("cosmoforce.time.rounds", "cosmoforce.time.mode")
@pytest.mark.parametrize(("timing", "allowed"), [("rounds", False), ("clock", True), ("off", True)])
def test_by_rounds_time_is_up_from_round_eleven(timing, allowed):
    armed = ship("cruiser", "engine laser")
    arena = Arena(armed, hulk(), timing=timing).skip(18)
    assert "attack" in arena.actions
    assert ("attack" in arena.skip(2).actions) == allowed


@pytest.mark.rule("cosmoforce.time.round-cap")
def test_fifty_rounds_without_a_winner_are_a_draw():
    arena = Arena(hulk(speed=3), hulk()).skip(99)
    assert not arena.game.over
    assert (arena.skip().game.over, arena.game.winners) == (True, [])
