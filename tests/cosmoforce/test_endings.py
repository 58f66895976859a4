"""Elimination, victory, conceding and agreed rulings."""

from random import Random

import pytest

import wartable
from tests.cosmoforce.arena import Arena, hulk, ship, shot_at


def ending(arena, lines):
    return [event.text for event in arena.events[-lines:]]


def frail():
    return ship("cruiser", "engine")


@pytest.mark.rule("cosmoforce.end.crew", "cosmoforce.end.victory")
def test_a_ship_lives_on_with_hurt_crew_and_is_lost_with_the_last():
    assert not Arena(hulk(heat=1), hulk(), dice=(2,)).game.over
    arena = Arena(hulk(heat=1), hulk(), dice=(1, 4))
    assert arena.game.winners == [1]
    assert ending(arena, 5) == [
        "Ajax has 1 heat. 1d8 rolled 1, cascading into 4: 2 harm.",
        "A ready crew on Ajax is hurt, leaving 1 hurt.",
        "A hurt crew on Ajax is killed, leaving no crew.",
        "Ajax has no living crew, and is eliminated.",
        "Victory to Boreas.",
    ]


@pytest.mark.rule("cosmoforce.end.systems", "cosmoforce.end.armor")
def test_one_mark_on_every_system_eliminates_armor_and_repairs_notwithstanding():
    arena = shot_at(ship("cruiser", "engine laser armor", {1: 1}, [1]), 2).mark(0, 2)
    assert arena.game.winners == [0]
    assert ending(arena, 7) == [
        "Ajax attacks Boreas with 2 Railguns, at 1 die each.",
        "2d8 rolled 2, 2; 2 + 2 fits Mass 6: 2 hits.",
        "Boreas takes 2 damage.",
        "Boreas marks Engine: damaged, 1 of 2 boxes.",
        "Boreas marks Armor: damaged, 1 of 3 boxes.",
        "Boreas has every system damaged, and is eliminated.",
        "Victory to Ajax.",
    ]


@pytest.mark.rule("cosmoforce.end.removed", "cosmoforce.order.recompute")
def test_an_eliminated_ship_has_no_turn_and_is_no_target():
    arena = Arena(ship("cruiser", "engine laser"), frail(), hulk(), dice=(2,)).attack("laser")
    assert arena.refusal("ram", target=1) == "cosmoforce.ram.declare"
    assert arena.skip().asked == (2, "action")
    assert arena.skip().game.battlefield.order == (0, 2)


@pytest.mark.rule("cosmoforce.end.victory")
def test_a_team_wins_with_its_eliminated_members():
    arena = Arena(frail(), frail(), hulk(), dice=(2, 7, 7), setup_teams=[1, 2, 1]).ram()
    assert (arena.game.winners, ending(arena, 1)) == ([0, 2], ["Victory to Ajax and Castor."])


@pytest.mark.rule("cosmoforce.end.draw", "cosmoforce.end.victory")
def test_a_ram_that_destroys_both_ships_is_a_draw():
    arena = Arena(frail(), frail(), dice=(2, 7, 7)).ram()
    assert (arena.game.over, arena.game.winners) == (True, [])
    assert ending(arena, 9) == [
        "Ajax moves to ram Boreas.",
        "Boreas does not evade.",
        "At Speed 2, 3d8 rolled 2, 7, 7: Boreas takes 1 damage.",
        "Ajax takes 1 damage, for the effective dice other than 1s.",
        "Boreas marks Engine: damaged, 1 of 2 boxes.",
        "Boreas has every system damaged, and is eliminated.",
        "Ajax marks Engine: damaged, 1 of 2 boxes.",
        "Ajax has every system damaged, and is eliminated.",
        "No ship survives: a draw between Boreas and Ajax.",
    ]


@pytest.mark.rule("cosmoforce.end.draw", "cosmoforce.missile.depleted")
def test_a_last_missile_that_depletes_as_it_kills_is_a_draw():
    arena = Arena(ship("cruiser", "missile"), frail(), dice=(7, 7, 8, 8, 2)).attack("missile")
    assert (arena.game.over, arena.game.winners) == (True, [])


def test_the_round_cap_names_the_survivors():
    arena = Arena(hulk(), hulk(), **{"time_round-cap": 1}).skip(2)
    assert ending(arena, 1) == ["Undecided after 1 round: a draw between Ajax and Boreas."]


def test_conceding_ends_a_duel():
    assert ending(Arena(hulk(), hulk()).command(1, "concede"), 3) == [
        "Boreas concedes.",
        "Boreas leaves the battle, and is eliminated.",
        "Victory to Ajax.",
    ]


@pytest.mark.parametrize(
    ("quitter", "asked"), [(0, (1, "action")), (1, (0, "action")), (2, (1, "evade"))]
)
def test_a_ram_lapses_if_either_ship_concedes(quitter, asked):
    assert (
        Arena(hulk(), hulk(), hulk()).do("ram", target=1).command(quitter, "concede").asked == asked
    )


def test_the_rammer_still_pays_if_its_victim_concedes_while_placing_damage():
    arena = Arena(hulk(), hulk(), hulk(), dice=(2, 2, 7)).ram().command(1, "concede")
    assert (arena.asked, arena[0].damage_owed) == ((0, "damage"), 2)


def test_conceding_cannot_snatch_a_draw():
    arena = Arena(hulk(), frail(), dice=(2, 2, 7)).ram().command(0, "concede")
    assert arena.game.winners == [1]


def test_a_tie_is_settled_without_a_ship_that_concedes_before_rolling():
    arena = Arena(hulk(), hulk(), hulk(), ordered=False, real_dice=True).command(0, "concede")
    assert arena.do("dice", faces=[7, 7]).do("dice", faces=[2, 7]).asked == (2, "action")


@pytest.mark.parametrize("seed", range(30))
def test_concessions_and_rulings_at_any_moment_keep_the_rosters_sound(seed):
    game = wartable.new("cosmoforce", "random", seed, real_dice=seed % 2, seats=["random"] * 5)
    rng = Random(seed)
    while not game.over:
        battle, luck = game.battlefield, rng.random()
        assert not battle.ships[game.decision.seat].eliminated or game.decision.topic == "dice"
        for each in battle.ships.values():
            assert set(each.repairing) <= set(each.repairable())
            assert each.eliminated or (each.working and each.crew > 0 and each.standby >= 0)
        seat = rng.choice(battle.survivors())
        if luck < 0.02:
            game.submit(seat, {"command": "concede"})
        elif luck < 0.08:
            ruling = game.rulings_for(seat).sample(rng)
            game.submit(seat, {"command": "propose", "ruling": ruling, "note": "Agreed."})
        else:
            game.answer(game.decision.sample(rng))
    assert not set(game.winners) & set(game.battlefield.conceded)


def ruled(arena, action, **params):
    arena.command(0, "propose", ruling={"action": action, "ship": 1, **params}, note="Agreed.")
    for seat in arena.game.proposal.waiting:
        arena.command(seat, "consent", agree=True)
    return arena[1]


def test_rulings_set_the_figures_of_a_roster():
    arena = Arena(hulk(), ship("cruiser", "engine habitat missile", {0: 1}, [0]))
    assert ruled(arena, "heat", heat=5).heat == 5
    assert ruled(arena, "speed", speed=9).speed == 9
    assert (ruled(arena, "marks", system=0, marks=0).thrust, arena[1].standby) == (1, 3)
    assert ruled(arena, "marks", system=2, marks=1).damage_owed == 0
    assert (ruled(arena, "crew", ready=0, hurt=3).standby, arena[1].hurt) == (0, 3)
    assert ruled(arena, "marks", system=1, marks=2).crew == 1
    assert (ruled(arena, "crew", ready=0, hurt=0).eliminated, arena.game.winners) == (True, [0])


def test_a_ruling_removes_a_ship_and_another_brings_it_back():
    arena = Arena(hulk(), frail(), hulk())
    assert ruled(arena, "remove").eliminated
    assert not ruled(arena, "return", system=0).eliminated
    assert ruled(arena, "marks", system=0, marks=1).eliminated
    assert ruled(arena, "return", system=0).working == ("engine",)
    assert arena.skip().asked == (1, "action")


@pytest.mark.rule("cosmoforce.end.victory", "cosmoforce.ram.sequence")
@pytest.mark.parametrize(("slots", "winners"), [((1, 1), [0]), ((1, 0), [])])
def test_a_bystander_who_concedes_does_not_spare_the_rammer_its_recoil(slots, winners):
    rammer = ship("cruiser", "engine armor", speed=1)
    arena = Arena(rammer, frail(), hulk(), dice=(2, 2)).ram().command(2, "concede")
    assert arena.asked == (0, "damage")
    arena.mark(*slots)
    assert (arena.game.over, arena.game.winners) == (True, winners)
