"""Coming onto a deck, and leaving it."""

import pytest
from msgspec.structs import replace

from tests.brikspace.deck_kit import HALL, IN_AIRLOCK, NO_CREW, deck, decked, with_airlocks
from tests.brikspace.kit import Play, attacking, enemy, off, ship


def beaming(*minifigs, plan=HALL, dice=(), options=None):
    """Ajax, which has no deck, has teleported a party to Brig."""
    brig = decked(enemy(at=off(1)), *minifigs, plan=plan)
    ajax = ship("Ajax", "frigate", "teleporter")
    play = attacking(ajax, brig, options=NO_CREW | (options or {}))
    teleport(play, "send", dice)
    return play


def teleport(play, way, dice=()):
    keys = {"ship": "Ajax", "ability": "boarding-teleporter", "target": "Brig"}
    play.do("activate", **keys, way=way, dice=dice)


def airlocks(play):
    return [each.airlock for each in deck(play).outside]


@pytest.mark.rule("brikspace.interior.enabled")
def test_boarders_on_a_deck_never_roll_on_the_table_while_those_elsewhere_do():
    brig, hoy = decked(enemy(at=off(1))), enemy("Hoy", parties=(0,))
    play = attacking(ship("Ajax", "frigate", "teleporter"), brig, hoy, options=NO_CREW)
    teleport(play, "send")
    play.do("fill", dice=(1,))
    assert play.log("brikspace.boarding.eliminated") == [
        "Boarders on Hoy: 1d6 rolled 1: the party is eliminated."
    ]
    assert (len(deck(play).units), play.parties("Brig")) == (4, [])


@pytest.mark.rule("brikspace.interior.arrival")
@pytest.mark.parametrize(
    ("count", "picks"),
    [(2, [1, 1, 1, 2, 2, 2]), (3, [1, 1, 2, 2, 3, 3]), (4, [1, 2, 3, 4]), (6, [1, 2, 3, 4, 5, 6])],
)
def test_every_airlock_is_equally_likely(count, picks):
    for face, airlock in enumerate(picks, 1):
        assert airlocks(beaming(plan=with_airlocks(count), dice=(face,))) == [airlock] * 4


@pytest.mark.rule("brikspace.interior.arrival")
def test_a_face_left_over_is_rolled_again():
    assert airlocks(beaming(plan=with_airlocks(4), dice=(5, 6, 2))) == [2] * 4


@pytest.mark.rule("brikspace.interior.arrival")
def test_all_the_parties_of_one_ramming_share_an_airlock():
    brig = decked(enemy(at=off(1)), plan=with_airlocks(2))
    play = Play(ship("Ajax", parties=(0, 0), velocity=(2, 0)), brig, options=NO_CREW)
    play.do("coast")
    play.do("board", parties=2, dice=(4,))
    assert (airlocks(play), play.asked) == ([2] * 8, (0, "airlock"))


@pytest.mark.rule("brikspace.interior.arrival", "brikspace.interior.squads")
def test_a_pod_delivers_a_squad():
    pod = ship("Pod", "pod", velocity=(2, 0))
    options = NO_CREW | {"interior.squads": 3}
    play = Play(pod, ship("Ajax", at=(5, 5)), decked(enemy(at=off(0.5))), options=options)
    play.do("coast")
    assert airlocks(play) == [1] * 3


@pytest.mark.rule("brikspace.interior.placement")
def test_boarders_are_placed_inside_the_airlock_and_apart():
    play = beaming((1, (11.3, 3.3)))
    for at in ([12, 2], [10.5, 3.6], [10, 1.5], [11, 3]):
        assert play.refusal("place", at=at) == "brikspace.interior.placement"
    play.do("place", at=[10, 2])
    assert not play.can("place", at=[10.9, 2])
    play.do("place", at=[11, 2])
    play.do("hold")
    assert (len(deck(play).led_by(0)), airlocks(play)) == (2, [1, 1])


@pytest.mark.rule("brikspace.interior.placement", "brikspace.interior.timing")
def test_those_held_back_are_safe_and_may_enter_and_act_in_a_later_step():
    play = beaming((1, (10.5, 9)))
    play.do("hold")
    assert play.asked == (1, "orders")
    assert deck(play).led_by(0) == []
    play.skip_to(0, "airlock")
    play.do("place", at=[10.5, 3])
    play.do("hold")
    assert play.can("order", unit="A1", do="attack", weapon="impact-pistol", target="B1")


@pytest.mark.rule("brikspace.interior.timing")
def test_new_arrivals_do_not_act_before_their_owners_next_turn():
    play = beaming((1, (10.5, 9)))
    play.do("fill")
    assert play.asked == (1, "orders")
    play.do("order", unit="B1", do="move", to=[10.5, 5])
    assert play.asked == (1, "orders")
    play.skip_to(0, "orders")


def sortie(*minifigs, target=None):
    """Ajax has a deck and a teleporter that came with no parties, and is in its Attack phase."""
    seat, build = ship("Ajax", "frigate", "teleporter", "gauss cannon")
    ajax = decked((seat, lambda battle: replace(build(battle), parties=())), *minifigs)
    play = Play(ajax, target or enemy(at=off(1)))
    play.do("consoles")
    play.do("coast")
    return play


@pytest.mark.rule("brikspace.interior.leave")
def test_only_those_in_an_airlock_can_leave():
    assert "activate" not in sortie((0, (10.5, 4.1))).actions
    play = sortie((0, IN_AIRLOCK), (0, (10.5, 6)))
    teleport(play, "send", dice=(6,))
    assert (deck(play, "Ajax").led_by(0), play.parties("Brig")) == (["A1", "A2", "A4"], [0])
    assert len(play["Brig"].parties[0].minifigs) == 1


@pytest.mark.rule("brikspace.interior.leave")
def test_a_party_is_a_squad_at_most_and_its_minifigs_keep_their_wounds():
    five = [(0, at) for at in ((9.6, 1.7), (11.4, 1.7), (9.6, 3.4), (11.4, 3.4), IN_AIRLOCK)]
    play = sortie(*five, target=decked(enemy(at=off(1))))
    assert play.battle.parties_on(play["Ajax"], 0) == 2
    deck(play, "Ajax").change("A3", stun=1)
    teleport(play, "send")
    play.do("fill")
    assert len(deck(play, "Ajax").in_airlocks(0)) == 1
    assert [deck(play).units[each].stun for each in deck(play).led_by(0)] == [1, 0, 0, 0]


@pytest.mark.rule("brikspace.interior.leave")
def test_those_waiting_outside_are_fetched_as_one_token():
    play = beaming()
    play.do("hold")
    for _ in range(2):
        play.skip_to(0, "airlock")
    play.skip_to(0, "attack")
    teleport(play, "fetch")
    assert (airlocks(play), play.parties("Ajax")) == ([], [0, 0, 0])
