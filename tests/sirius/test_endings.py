"""The quiet count, and a transcript of each way that a duel ends."""

import pytest

from tests.sirius.table import (
    HOLD,
    LOCK_BOTH,
    NOTHING,
    STAY,
    both,
    events,
    fire,
    half_turn,
    play,
    position,
    repair,
    rotate,
    sentry,
    start,
)


def transcript(game):
    assert game.over
    return [event["text"] for event in events(game)]


@pytest.mark.rule("sirius.end.quiet-turn", "sirius.end.quiet-count")
@pytest.mark.parametrize(
    ("before", "answers", "after"),
    [
        (0, (STAY, NOTHING, HOLD), 1),
        (0, (both("east", 90, "bow"), half_turn("bow", "bow"), HOLD), 1),
        (1, (STAY, NOTHING, fire(1)), 0),
        (1, (STAY, sentry(), HOLD), 0),
    ],
)
def test_any_shot_even_a_miss_resets_the_quiet_count(before, answers, after):
    game = start(f"square 6666 6666 {before}", *answers, dice=(1,))
    assert (game.battlefield.quiet, game.over) == (after, False)


@pytest.mark.rule("sirius.end.draw")
def test_a_draw():
    game = start(
        None, STAY, NOTHING, HOLD, rotate(180), NOTHING, HOLD, dice=(3, 4, 5, 2, 1, 2, 6, 6)
    )
    assert game.winners == []
    assert transcript(game) == [
        "Emerald rolls for priority: 3 + 4 = 7.",
        "Ruby rolls for priority: 5 + 2 = 7.",
        "A tie: both roll again.",
        "Emerald rolls for priority: 1 + 2 = 3.",
        "Ruby rolls for priority: 6 + 6 = 12.",
        "Ruby has priority.",
        "Turn 1: Ruby",
        "Ruby stays put.",
        "Ruby locks Emerald's port.",
        "Emerald does not react.",
        "Ruby holds fire.",
        "Nobody shot: quiet turn 1 of 2.",
        "Turn 2: Emerald",
        "Emerald rotates 180°.",
        "Emerald locks Ruby's starboard.",
        "Ruby does not react.",
        "Emerald holds fire.",
        "Nobody has shot for 2 turns: the game is drawn.",
    ]


@pytest.mark.rule("sirius.end.win", "sirius.fire.no-overflow")
def test_a_kill_in_the_fire_step():
    game = start("square 6566 2666 0", dice=(5, 1, 5, 1))
    play(game, STAY, NOTHING, fire(3), repair("port"))
    play(game, rotate(90), NOTHING, fire(1))
    play(game, position("north-east"), LOCK_BOTH, NOTHING)
    assert game.winners == [0]
    assert transcript(game) == [
        "Turn 1: Emerald",
        "Emerald stays put.",
        "Emerald locks Ruby's bow.",
        "Ruby does not react.",
        "Emerald fires 3 weapons from the stern, paying 2 Power from the stern.",
        "3d6 rolled 5, 1 and 5 against Ruby's bow, Shield 2: 2 hits, Power 2 → 0.",
        "Ruby's bow is unshielded.",
        "Matching dice earn 1 repair point.",
        "Emerald restores 1 Power to the port.",
        "Turn 2: Ruby",
        "Ruby rotates 90° clockwise.",
        "Ruby locks Emerald's stern.",
        "Emerald does not react.",
        "Ruby fires 1 weapon from the port.",
        "1d6 rolled 1 against Emerald's stern, Shield 4: no hits.",
        "Turn 3: Emerald",
        "Emerald moves north-east of Ruby.",
        "Emerald locks Ruby's bow and port.",
        "Ruby does not react.",
        "Emerald fires on the unshielded bow: Ruby is destroyed.",
        "Victory to Emerald.",
    ]


@pytest.mark.rule("sirius.end.win", "sirius.sentry.kill")
def test_a_kill_by_sentry_fire_spares_the_defender():
    game = start("square 0666 1666 0", STAY, sentry())
    assert [ship.destroyed for ship in game.battlefield.ships.values()] == [True, False]
    assert transcript(game) == [
        "Turn 1: Emerald",
        "Emerald stays put.",
        "Emerald locks Ruby's bow.",
        "Ruby gives sentry fire, paying 1 Power from the bow.",
        "Sentry fire finds the unshielded stern: Emerald is destroyed.",
        "Victory to Ruby.",
    ]


def test_a_concession():
    game = start("square 6666 6666 0")
    game.submit(1, {"command": "concede"})
    assert game.winners == [0]
    assert transcript(game) == ["Turn 1: Emerald", "Ruby concedes.", "Victory to Emerald."]
