"""The `greedy` bot in set positions. It plays seat 0 unless a test says otherwise."""

import math
from random import Random

import pytest
from msgspec.structs import replace

import wartable
from tests.brikspace.kit import Play, ship, torpedo, unit, wreck
from wartable.bots import choose
from wartable.bots.orders import ordered_answer
from wartable.games.brikspace.craft import Part, Party
from wartable.tabletop import Circle

MISS = (1,) * 60


def advice(play):
    return choose("greedy", play.game, play.game.decision.seat, Random(0))


def follow(play, topic, dice=MISS):
    """Take the bot's answers for as long as the same seat is asked about this topic."""
    asked, answers = play.asked, []
    assert asked[1] == topic
    play.dice.faces.extend(dice)
    while not play.game.over and play.asked == asked:
        answers.append(advice(play))
        play.game.answer(answers[-1])
    play.dice.faces.clear()
    return answers


def attacking(*pieces, **keywords):
    play = Play(*pieces, **keywords)
    play.do("coast")
    return play


def enemy(name="Brig", kind="frigate", *gear, at=(30, 20), **state):
    return ship(name, kind, *gear, seat=1, at=at, **state)


def fly_alone(play, turns):
    for _ in range(turns):
        follow(play, "move")
        if play.asked != (0, "move"):
            play.skip_to(0, "move")


# Flying


def test_it_brakes_before_the_edge_though_the_enemy_is_there():
    # At 18" a turn it needs 12 + 6 = 18" to stop, and has 20.
    play = Play(
        ship("Ajax", "cruiser", "plasma", at=(52, 20), velocity=(18, 0)), enemy(at=(70, 44))
    )
    fly_alone(play, 4)
    assert "Ajax" in play


def test_it_brakes_or_swerves_before_a_rock():
    play = Play(
        ship("Ajax", "battleship", "plasma", at=(10, 24), velocity=(10, 0)),
        enemy(kind="mothership", at=(66, 24)),
        obstacles=[Circle((32, 24), 5)],
    )
    fly_alone(play, 6)
    assert not play.log("brikspace.ram.obstacle")
    assert play["Ajax"].at[0] > 32


@pytest.mark.parametrize("partial", [False, True])
@pytest.mark.parametrize("gun", [("heavy plasma", "fixed"), ("heavy laser", "180 left")])
def test_it_brings_a_narrow_arc_to_bear(gun, partial):
    play = Play(
        ship("Ajax", "frigate", gun, facing=90, velocity=(0, 3)),
        enemy(kind="battleship", at=(30, 26)),
        options={"move.partial-thrust": partial},
    )
    follow(play, "move")
    assert advice(play)["action"] == "fire"


def test_it_pivots_with_its_jets():
    # It must burn away from the edge, and the enemy is then 20° to 60° off the bow.
    ajax = ship("Ajax", "frigate", "heavy plasma", traits=["jets"], at=(70, 20), velocity=(8, 0))
    play = Play(ajax, enemy(kind="battleship", at=(65, 25)))
    assert follow(play, "move")[0]["pivot"]
    assert advice(play)["action"] == "fire"


def test_it_dodges_a_missile():
    play = attacking(ship("Ajax", "cruiser", "heavy missile"), enemy("Brig", "frigate", "gauss"))
    play.do("fire", aim="lock")
    play.do("hold")
    play.skip_to(1, "move")
    follow(play, "move")
    play.skip_to(0, "move")
    assert play.log("brikspace.missile-use.evade")


def test_it_rams_a_weaker_ship_and_not_a_stronger():
    for kind, other, rams in (("cruiser", "frigate", True), ("frigate", "battleship", False)):
        play = Play(ship("Ajax", kind, "gauss"), enemy("Brig", other, "heavy plasma", at=(26, 20)))
        follow(play, "move")
        assert bool(play.log("brikspace.ram.collision")) == rams


def test_a_battle_ram_makes_an_even_collision_worth_having():
    for gear, rams in (("battle ram", True), ("gauss", False)):
        play = Play(ship("Ajax", "frigate", gear, velocity=(0, 4)), enemy(at=(26, 20)))
        follow(play, "move")
        assert bool(play.log("brikspace.ram.collision")) == rams


def test_it_starts_no_faster_than_it_can_brake():
    game = wartable.new(
        "brikspace", "carrier-strike", 1, options={"brikspace.setup.starting-speed": 9}
    )
    while game.decision.topic != "move":
        game.answer(choose("greedy", game, game.decision.seat, Random(0)))
    speeds = {round(math.hypot(*each.velocity)) for each in game.battlefield.ships_of(0)}
    assert speeds == {2}  # The mothership's Acceleration.


# Shooting


def test_it_concentrates_on_the_weakest_ship():
    play = attacking(
        ship("Ajax", "cruiser", "gauss", "gauss"),
        ship("Bold", "frigate", "gauss", at=(20, 24)),
        enemy("Whole", "frigate", "heavy plasma", at=(31, 20)),
        enemy("Hurt", "frigate", "heavy plasma", at=(33, 24), hit_points=2),
    )
    assert [each.get("target") for each in follow(play, "attack")] == ["Hurt"] * 3


def test_it_makes_a_snap_shot_when_it_can():
    assert (
        advice(attacking(ship("Ajax", "cruiser", "light missile"), enemy(at=(27, 20))))["aim"]
        == "snap"
    )


def test_a_gun_too_light_for_the_hull_picks_off_a_turret():
    # 1D6 cannot reach a cruiser's Armor of 7, but can reach a turret's 6.
    brig = enemy("Brig", "cruiser", "flak", "anti-matter projector", at=(27, 20))
    assert advice(attacking(ship("Ajax", "frigate", "light laser"), brig))["aim"] == 1


def test_it_fires_no_blast_that_would_cost_its_friends_more():
    pieces = ship("Ajax", "cruiser", "nuclear missile"), enemy(kind="battleship", at=(26, 20))
    assert advice(attacking(*pieces))["action"] == "fire"
    assert advice(attacking(*pieces, ship("Bold", at=(26, 23)))) == {"action": "end"}


def test_it_spares_a_ship_that_its_boarders_will_probably_take():
    ajax = ship("Ajax", "cruiser", "gauss")
    assert advice(attacking(ajax, enemy(parties=[0, 0, 0]))) == {"action": "end"}
    assert advice(attacking(ajax, enemy(parties=[0, 0, 0, 1])))["action"] == "fire"


def test_it_responds_but_saves_a_gun_for_a_better_target():
    pieces = ship("Ajax", "cruiser", "gauss"), enemy("Brig", "frigate", "gauss")
    play = attacking(*pieces)
    play.do("fire", aim="hull")
    assert play.asked == (1, "respond")
    assert advice(play)["target"] == "Ajax"

    play = attacking(*pieces, ship("Bold", "frigate", "heavy plasma", at=(20, 30), hit_points=1))
    play.do("fire", aim="hull")
    assert advice(play) == {"action": "hold"}
    play.do("hold", dice=(1, 1))
    assert play.asked[1] != "respond"
    if play.asked != (1, "last-call"):
        play.do("end")
    assert advice(play)["target"] == "Bold"


def test_point_defense_fires_unless_the_target_would_explode_alongside():
    for other, action in (
        (enemy("Gnat", "fighter", at=(26, 22)), "fire"),
        (torpedo("Bomb", "anti-matter-torpedo", seat=1, at=(26, 22)), "hold"),
    ):
        ajax = ship("Ajax", "cruiser", "point defense", velocity=(10, 0))
        play = Play(ajax, other, enemy(at=(60, 40)))
        play.do("coast")
        assert (play.asked[1], advice(play)["action"]) == ("point-defense", action)


# Torpedoes


@pytest.mark.parametrize("kind", ["standard", "frag", "heavy", "anti-matter"])
def test_it_launches_a_torpedo_and_detonates_it_next_turn(kind):
    play = attacking(ship("Ajax", "frigate", f"{kind} torpedo"), enemy(at=(40, 24)))
    follow(play, "attack")
    follow(play, "torpedo")
    play.skip_to(0, "attack")
    follow(play, "attack")
    assert "catching Brig." in play.log("brikspace.torpedo-use.blast")[0]


def test_a_mine_waits_for_an_enemy_and_for_its_friends_to_leave():
    mine, ajax = torpedo("Mine", "mine", at=(40, 20)), ship("Ajax")
    assert advice(attacking(mine, ajax, enemy(at=(50, 20)))) == {"action": "end"}
    assert advice(attacking(mine, ajax, enemy(at=(43, 20))))["action"] == "detonate"
    friend = ship("Bold", at=(37, 20))
    assert advice(attacking(mine, friend, enemy(at=(43, 20)))) == {"action": "end"}


def test_it_lays_mines_near_the_enemy_but_not_while_dimmed():
    assert advice(attacking(ship("Ajax", "frigate", "mine"), enemy()))["action"] == "torpedo"
    assert (
        advice(attacking(ship("Ajax", "frigate", "mine", dimmed="end"), enemy()))["action"] == "end"
    )


# Bays


def carrier(*carries):
    return ship("Aerie", "mothership", "landing bay", carries=carries)


def test_it_launches_fighters_once_the_enemy_is_in_their_reach():
    aerie = carrier(unit("Hornet", "fighter", "bomb"))
    assert advice(Play(aerie, enemy(at=(70, 20))))["action"] == "move"
    play = Play(aerie, enemy(at=(36, 20)))
    follow(play, "move")
    assert advice(play) == {
        "action": "fire",
        "ship": "Hornet",
        "weapon": 0,
        "target": "Brig",
        "aim": "hull",
    }


def test_a_fighter_with_no_bombs_flies_home_and_docks():
    empty = Part("bomb-launcher", "gun", "Bomb launcher", 1, "360", ammo=0, magazine=2)
    hornet = ship("Hornet", "fighter", at=(32, 26), parts=(empty,))
    play = Play(carrier(), hornet, enemy(at=(60, 20)))
    follow(play, "move")
    follow(play, "recover")
    assert play.battle.docked["Hornet"].parts[0].ammo == 2


# Boarders


def test_a_pod_makes_for_the_ship_with_no_defenders_and_no_grid():
    play = Play(
        carrier(unit("Pod", "pod")),
        enemy("Manned", at=(31, 14), parties=[1]),
        enemy("Gridded", "frigate", "point defense", at=(31, 20)),
        enemy("Open", at=(31, 26)),
    )
    follow(play, "move")
    assert play.log("brikspace.pod.deliver")[0].endswith("to Open.")


def test_it_leaves_a_pod_full_of_enemies_in_the_bay():
    play = Play(carrier(unit("Pod", "pod")), enemy())
    assert advice(play)["action"] == "launch"
    play.battle.docked["Pod"] = replace(play.battle.docked["Pod"], parties=(Party(99, 1),))
    assert advice(play)["action"] == "move"


@pytest.mark.parametrize(("enemy_parties", "sent"), [((), 3), ((1,), 2)])
def test_a_rammer_boards_but_keeps_a_guard_if_the_enemy_has_parties(enemy_parties, sent):
    play = Play(
        ship("Ajax", "cruiser", "assault ram"),
        enemy(kind="cruiser", at=(26, 20)),
        enemy("Far", at=(70, 40), parties=enemy_parties),
    )
    follow(play, "move")
    assert advice(play) == {"action": "board", "parties": sent}


def test_it_draws_alongside_and_teleports():
    play = Play(ship("Ajax", "frigate", "teleporter"), enemy(kind="battleship", at=(29, 22)))
    follow(play, "move")
    assert (advice(play)["ability"], advice(play)["way"]) == ("boarding-teleporter", "send")


def test_it_fetches_a_party_from_a_wreck():
    hulk = wreck("Hulk", at=(22, 20), parties=[0])
    play = attacking(ship("Ajax", "frigate", "teleporter"), hulk, enemy(at=(60, 20)))
    assert advice(play)["way"] == "fetch"


def boarded(roll, *gear, others=(), **state):
    play = Play(
        ship("Ajax", at=(5, 5)), enemy("Brig", "cruiser", *gear, parties=[0], **state), *others
    )
    play.do("coast", dice=(roll,))
    return play


@pytest.mark.parametrize(("roll", "seat", "part"), [(3, 1, 0), (4, 0, 1), (5, 0, 1)])
def test_boarders_take_the_best_weapon_and_the_crew_give_up_the_worst(roll, seat, part):
    play = boarded(roll, "light laser", "heavy plasma", "medium laser")
    assert (play.asked[0], advice(play)["part"]) == (seat, part)


def test_it_turns_a_seized_gun_on_the_ship_s_friends():
    play = boarded(5, "gauss", others=[enemy("Cutter", at=(40, 20))])
    assert (play.asked[1], advice(play)["target"]) == ("seized", "Cutter")


def test_it_does_not_raise_a_seized_shield_over_the_enemy():
    assert advice(boarded(5, "shield")) == {"action": "deny"}


def test_it_steals_the_best_fighters():
    guns = ("light laser", "bomb", "light laser", "bomb")
    wing = [unit(f"F{n}", "fighter", gun) for n, gun in enumerate(guns)]
    play = boarded(5, "landing bay", carries=wing)
    assert advice(play) == {"action": "steal"}
    play.do("steal", dice=(2,))
    assert advice(play)["craft"] == ["F1", "F3"]


# Abilities

GUNSHIP = ("Brig", "battleship", "heavy laser", "heavy laser", "heavy laser", "heavy laser")


@pytest.mark.parametrize(
    ("ability", "gear", "useful", "useless"),
    [
        ("boost", (), 60, 26),
        ("shield-generator", (), 30, 60),
        ("ecm", (), 28, 34),
        ("stealth-field-generator", (), 36, 26),
        ("overcharge", ("heavy plasma", "heavy plasma"), 33, 60),
        ("multi-lock", ("heavy missile",), 32, 60),
    ],
)
def test_it_uses_an_ability_only_at_a_range_where_it_helps(ability, gear, useful, useless):
    ajax = ship("Ajax", "cruiser", ability, *gear)
    assert advice(attacking(ajax, enemy(*GUNSHIP, at=(useful, 20))))["ability"] == ability
    assert advice(attacking(ajax, enemy(*GUNSHIP, at=(useless, 20)))) == {"action": "end"}


def test_it_boosts_to_brake_in_time():
    # Acceleration 8 stops it from 17" a turn in 9 + 1 = 10", and it has 8.
    play = attacking(
        ship("Ajax", "frigate", "gauss", "boost", at=(47, 20), velocity=(17, 0)), enemy(at=(66, 30))
    )
    assert advice(play)["ability"] == "boost"


def test_it_prefers_good_shots_to_a_shield_against_one_gun():
    ajax = ship("Ajax", "cruiser", "shield", "plasma", "plasma", "plasma")
    assert (
        advice(attacking(ajax, enemy("Brig", "frigate", "heavy laser", at=(26, 20))))["action"]
        == "fire"
    )


def test_it_paints_first_and_shields_last():
    play = attacking(
        ship("Aegis", "cruiser", "shield", at=(20, 23)),
        ship("Ajax", "cruiser", "heavy laser", "heavy laser"),
        ship("Lamp", "frigate", "painter", at=(22, 17)),
        enemy("Brig", "cruiser", "anti-matter projector", at=(29, 20)),
    )
    deeds = [each.get("ability", each["action"]) for each in follow(play, "attack")]
    assert deeds[:4] == ["target-painter", "fire", "fire", "shield-generator"]


# Whole games


def test_it_beats_random_from_either_side():
    for seed in range(6):
        game, rng = wartable.new("brikspace", seed=seed, record=False), Random(seed)
        while not game.over:
            seat = game.decision.seat
            game.answer(choose("greedy" if seat == seed % 2 else "random", game, seat, rng))
        assert game.winners == [seed % 2]


@pytest.mark.parametrize("seed", range(6))
def test_a_standing_order_has_a_legal_answer_wherever_random_play_leads(seed):
    game, rng = wartable.new("brikspace", "random", seed, record=False), Random(seed)
    while not game.over:
        decision = game.decision
        answer = ordered_answer({decision.topic: "auto"}, game, decision.seat, rng)
        decision.check(answer)
        game.answer(answer if rng.random() < 0.5 else decision.sample(rng))
