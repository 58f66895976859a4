"""The order of play, and the ways in which it ends."""

import pytest

from tests.brikspace.kit import (
    WRECKS,
    Play,
    attacking,
    enemy,
    hulk,
    off,
    ship,
    torpedo,
    unit,
    wreck,
)

THIRD = enemy("Cutter", seat=2, at=(80, 80))
GUNNER = ship("Ajax", "frigate", "plasma cannon", "plasma cannon")


@pytest.mark.rule("brikspace.turn.phases", "brikspace.turn.missile-phase")
def test_a_turn_is_missiles_then_movement_then_attacks_then_boarding():
    ajax = ship("Ajax", "cruiser", "heavy missile", "light missile", "gauss cannon")
    play = Play(ajax, hulk(at=off(12)), enemy("Cutter", parties=[0]))
    assert play.refusal("fire", weapon=2, aim="hull") == "brikspace.turn.phases"
    play.do("coast")
    assert play.refusal("move", facing=0, engines="on") == "brikspace.turn.phases"
    play.do("fire", weapon=1, aim="lock")
    play.do("fire", weapon=0, aim="lock")
    play.do("end", dice=(3,))
    assert (play.asked, play.lost("Brig")) == ((1, "move"), 0)
    play.skip_to(0, "move", dice=(1, 1, 6, 6))
    assert play.lost("Brig") == 1 + 14
    assert play.log("brikspace.damage.roll")[0].startswith("Light missile")


@pytest.mark.rule("brikspace.turn.round")
def test_a_round_is_a_turn_for_everyone_still_in():
    play, turns = Play(ship("Ajax"), enemy(), THIRD), []
    for turn in range(6):
        turns.append((play.game.round, play.asked[0]))
        if turn == 3:
            play.game.submit(1, {"command": "concede"})
        play.do("coast")
    assert turns == [(1, 0), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0)]


@pytest.mark.rule("brikspace.turn.movement-phase")
def test_each_ship_and_pod_moves_once_in_any_order_and_the_rest_coast():
    drifting = {"velocity": (1, 0), "facing": 70}
    play = Play(
        ship("Ajax", **drifting), ship("Pod", "pod", **drifting), ship("Ally"), enemy(**drifting)
    )
    play.do("move", craft="Ally", facing=0, engines="on")
    assert (
        play.refusal("move", craft="Ally", facing=0, engines="on")
        == "brikspace.turn.movement-phase"
    )
    play.do("coast")
    assert [play[name].at for name in ("Ajax", "Pod", "Ally", "Brig")] == [
        (21, 20),
        (21, 20),
        (28, 20),
        (60, 40),
    ]
    assert play["Ajax"].facing == play["Pod"].facing == 70


@pytest.mark.rule("brikspace.turn.attack-phase")
def test_attacks_come_one_at_a_time_in_any_order():
    play = attacking(
        ship("Ajax", "cruiser", "plasma cannon", "light missile", "mine"),
        ship("Ally", "frigate", "boost", at=(5, 5)),
        torpedo("Eel", at=(40, 5)),
        hulk(at=off(5)),
    )
    play.do("steer", facing=0, engines="off")
    play.shoot(1, 1, 2, 3, weapon=0)
    assert play.lost("Brig") == 5
    play.do("activate")
    play.do("torpedo", side=180)
    play.do("detonate")
    assert play.asked == (0, "attack")
    play.do("fire", aim="lock")
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.turn.attack-phase")
def test_a_volley_stops_when_its_target_is_destroyed():
    play = attacking(
        GUNNER, hulk(at=off(3), hit_points=2), hulk("Cutter", at=off(3, 90)), options=WRECKS
    )
    play.do("volley", target="Brig", ship="all", dice=(1, 1, 1, 1))
    assert play.can_shoot(weapon=1, target="Cutter")


@pytest.mark.rule("brikspace.turn.boarding-phase")
def test_only_the_active_players_parties_roll():
    play = Play(ship("Ajax", parties=[1]), enemy(parties=[0, 2]), THIRD)
    play.do("coast", dice=(1,))
    assert (play.parties("Ajax"), play.parties("Brig")) == ([1], [2])


@pytest.mark.rule("brikspace.victory.elimination")
def test_a_player_is_out_at_the_end_of_the_turn_with_their_torpedoes_and_missiles():
    play = Play(
        GUNNER,
        hulk("Brig", "light missile", at=off(3), facing=180),
        torpedo("Eel", seat=1, at=off(3, 90)),
        THIRD,
    )
    play.skip_to(1, "attack")
    play.do("fire", aim="lock")
    play.skip_to(2, "move")
    play.battle.change("Brig", hit_points=1)
    play.skip_to(0, "attack")
    play.shoot(1, 1, 1, 1, weapon=0, target="Brig")
    assert ("Eel" in play, len(play.battle.missiles), play.battle.out) == (True, 1, ())
    play.do("end")
    assert ("Eel" in play, play.battle.missiles, play.asked) == (False, (), (2, "move"))


@pytest.mark.rule("brikspace.victory.elimination", "brikspace.victory.last-side")
@pytest.mark.parametrize(
    ("last", "over"),
    [
        (enemy("Pod", "pod"), False),
        (ship("Ally", at=(5, 5), parties=[1]), False),
        (wreck("Husk", seat=1, at=(5, 5), parties=[1]), True),
        (torpedo("Eel", seat=1), True),
    ],
)
def test_a_pod_or_a_boarder_keeps_a_player_in(last, over):
    play = attacking(ship("Ajax", "frigate", "plasma cannon"), hulk(at=off(3), hit_points=1), last)
    play.dice.faces.extend((1, 1, 1, 1, 3))
    play.game.answer({"action": "fire", "target": "Brig", "aim": "hull"})
    assert (play.game.over, play.game.winners) == (over, [0] * over)


@pytest.mark.rule("brikspace.victory.last-side")
def test_a_team_wins_together_and_mutual_destruction_is_a_draw():
    play = Play(ship("Ajax"), enemy(), THIRD, options={"setup.players.teams": [1, 2, 1]})
    play.game.submit(1, {"command": "concede"})
    assert play.game.winners == [0, 2]
    play = Play(ship("Dart", "fighter", velocity=(9, 0)), enemy("Wasp", "fighter", at=(25, 20)))
    play.do("coast", dice=(4, 4))
    assert (play.game.over, play.game.winners) == (True, [])


@pytest.mark.rule("brikspace.victory.round-limit")
@pytest.mark.parametrize(("left", "winners"), [(6, [0]), (7, []), (8, [1])])
def test_after_round_30_the_most_hit_points_win(left, winners):
    """Seat 0 has 5, a docked fighter's 1 and a prize's 1. Pods and torpedoes are not ships."""
    carrier = ship(
        "Ajax", "frigate", "hangar", carries=[unit("Wasp", "fighter"), unit("Pod", "pod")]
    )
    prize = ship("Prize", at=(5, 5), owner=1, hit_points=1)
    play = Play(
        carrier, prize, enemy("Brig", "cruiser", hit_points=left), torpedo("Eel", at=(40, 5))
    )
    while not play.game.over:
        play.game.answer({"action": "coast" if "coast" in play.actions else "end"})
    assert (play.game.round, play.game.winners) == (30, winners)


@pytest.mark.rule("brikspace.victory.round-limit")
def test_a_limit_of_0_is_none():
    play = Play(ship("Ajax"), enemy(), options={"victory.round-limit": 0})
    for _ in range(80):
        play.do("coast")
    assert play.game.round == 41


@pytest.mark.rule("brikspace.victory.concede")
def test_conceding_removes_everything_quietly_and_ends_the_game_at_once():
    bomb = torpedo("Eel", "anti-matter-torpedo", seat=1, at=off(1))
    play = Play(ship("Ajax", parties=[1]), enemy(), bomb, THIRD, options=WRECKS)
    play.game.submit(1, {"command": "concede"})
    assert (set(play.battle.craft), play.parties("Ajax")) == ({"Ajax", "Cutter"}, [])
    assert not play.game.over
    play.game.submit(0, {"command": "concede"})
    assert play.game.winners == [2]
