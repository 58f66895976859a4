"""Exact odds and previews, against hand-worked figures, icepool and the engine itself."""

import json
from collections import Counter

import icepool
import pytest

from tests.cosmoforce.arena import RULES, Arena, hulk, ship, shot_at
from wartable.engine import BadInput
from wartable.games.cosmoforce import TITLE


def odds(**keys):
    return TITLE.odds.parse({key: str(value) for key, value in keys.items()}).odds(RULES)


@pytest.mark.parametrize(
    ("keys", "hit", "mean"),
    [
        # A die is worth e = 6/8 + e/8, so 6/7.
        ({"dice": 1, "mass": "inf"}, 3 / 4, 6 / 7),
        ({"dice": 60, "mass": "inf"}, 1, 360 / 7),
        ({"dice": 60, "mass": 10**9}, 1, 360 / 7),
        ({"dice": 3, "mass": 2, "sitting": "yes"}, 63 / 64, 18 / 7),
        # Only a 1 fits Mass 1, and only one of them.
        ({"dice": 2, "mass": 1}, 15 / 64, 15 / 64),
        # A 1 or a 2 hits, and a 1 followed by a 1 hits twice.
        ({"dice": 1, "mass": 2}, 1 / 4, 1 / 4 + 1 / 64),
        ({"dice": 1, "mass": 2, "weapon": "hangar"}, 1 / 4, 3 / 4 + 3 / 64),
        ({"dice": 1, "mass": 16, "weapon": "hangar", "sitting": "yes"}, 3 / 4, 6 / 7),
    ],
)
def test_hand_worked_figures(keys, hit, mean):
    found = odds(**keys)
    assert (found.figures["hit"], found.figures["mean_damage"]) == pytest.approx(
        (hit, mean), abs=1e-9
    )
    assert sum(found.damage) == pytest.approx(1)
    json.dumps([found.figures, found.damage], allow_nan=False)


def test_side_effects():
    # Each die's run of 1s ends on an 8 one time in seven.
    depletion = 1 - (6 / 7) ** 3 - 3 * (1 / 7) * (6 / 7) ** 2
    assert odds(dice=3, mass=9, weapon="missile").figures["depletion"] == pytest.approx(depletion)
    assert odds(dice=2, mass=9, weapon="laser").figures["mean_own_heat"] == pytest.approx(4 / 7)


@pytest.mark.parametrize(("dice", "mass"), [(3, 6), (4, 9), (3, 14)])
def test_against_icepool(dice, mass):
    """Runs of 1s are cut off at the Mass, past which more of them change nothing."""
    die = icepool.Die([(face,) for face in range(1, 9)])
    for _ in range(mass):
        die = icepool.Die(
            [die.map(lambda run: (1, *run), star=False), *[(n,) for n in range(2, 9)]]
        )

    def hits(faces):
        return max(n for n in range(len(faces) + 1) if sum(faces[:n]) <= mass)

    def joined(kept, run):
        faces = sorted(face for face in (*kept, *run) if face < 7)
        return tuple(faces[: hits(faces)])

    roll = icepool.Die([()])
    for _ in range(dice):
        roll = icepool.map(joined, roll, die, star=False)
    expected, found = roll.map(len, star=False), odds(dice=dice, mass=mass).damage
    assert found == pytest.approx(
        [float(expected.probability(n)) for n in range(len(found))], abs=1e-12
    )


def test_against_every_roll_played_through_the_engine():
    shooter, target = (
        ship("cruiser", "engine railgun railgun"),
        ship("fighter", "engine armor armor"),
    )
    damage = Counter()

    def explore(game, chance, ones):
        if game.decision.topic != "dice":
            damage[game.battlefield.ships[1].damage_owed] += chance
            return
        answers = list(game.decision.answers())
        # Three 1s fill Mass 3, so one further roll stands for them all.
        for answer in answers if ones < 3 else answers[:1]:
            after = game.copy()
            after.answer(answer)
            share = 1 / len(answers) if ones < 3 else 1
            explore(after, chance * share, ones + answer["faces"].count(1))

    explore(Arena(shooter, target, real_dice=True).attack("railgun", 2).game, 1, 0)
    assert odds(dice=2, mass=3).damage == pytest.approx([damage[n] for n in range(4)])


@pytest.mark.parametrize(
    "keys",
    [{"dice": 61}, {"dice": 0}, {"mass": 0}, {"mass": "nan"}, {"mass": 2.5}, {"mass": "big"}],
)
def test_impossible_questions_are_refused(keys):
    with pytest.raises(BadInput, match=next(iter(keys))):
        odds(**{"dice": 1, "mass": 5, **keys})


def test_an_attacks_preview_gives_the_chance_to_hit_and_to_eliminate():
    facts = Arena(ship("cruiser", "engine laser"), ship("cruiser", "engine")).facts(
        "attack", count=1
    )
    assert facts["Hit"].chance == facts["Boreas is eliminated"].chance == pytest.approx(1 / 4)
    assert facts["You gain heat"].chance == pytest.approx(2 / 7)


def test_a_burns_preview_warns_of_heat_and_collision():
    arena = Arena(ship("cruiser", "engine dissipator", speed=10), hulk())
    facts = arena.facts("burn", speed=11)
    assert facts["Heat next turn"].chance == pytest.approx(3 / 4)
    # The one crew dies of a 1 followed by another effective die.
    assert facts["Fatal heat next turn"].chance == pytest.approx(1 / 8 * 3 / 4)
    assert facts["Collision next turn"].value.startswith("12 dice")
    assert "Collision next turn" not in arena.facts("burn", speed=9)


def test_a_rams_preview_says_whether_the_target_can_escape():
    assert "They can evade" in Arena(hulk(speed=4), hulk()).facts("ram")
    assert "They cannot escape" in Arena(hulk(speed=5), hulk()).facts("ram")
    facts = Arena(hulk(speed=0), hulk()).do("ram").facts("stand")
    chances = facts["Damage to Boreas"].chance, facts["Damage to Ajax"].chance
    assert chances == pytest.approx((3 / 4, 5 / 7))


def test_a_marks_preview_warns_of_what_it_sets_off():
    arena = shot_at(ship("cruiser", "missile habitat engine", {1: 1, 2: 1}, [1]), 1)
    assert {"Detonation", "Last working system"} <= set(arena.facts("mark", system=0))
    facts = arena.facts("mark", system=1)
    assert (facts["Repair crew"].value, facts["Habitat lost"].value) == ("1 hurt", "2 crew killed")


def test_a_preview_warns_when_depletion_would_leave_nothing_working():
    arena = Arena(ship("cruiser", "missile missile"), hulk(), dice=(7, 7))
    assert "Depletion eliminates you" in arena.facts("attack", count=2)
    assert "Depletion eliminates you" not in arena.facts("attack", count=1)
