"""`wartable odds brikwars` for siege weapons and vehicles, against figures worked out by hand."""

import pytest

from tests.brikwars.test_odds import near, odds
from wartable.engine import BadInput

LASER = "weapon=mk1-laser skill=1d6 armor=10"


@pytest.mark.rule("brikwars.ker-pow.penetration")
def test_penetration_and_each_result_of_the_vehicle_table():
    """Only a 1 misses. 1d10+4 beats 10 by 1, 2, 3 or 4, each a tenth of the time."""
    found = odds(f"{LASER} target=vehicle")
    assert (found["hit"], found["penetrate"]) == (near("5/6"), near("1/3"))
    assert found["ker_pow_1"] == near("1/60")
    assert found["ker_pow_3"] == near("5/1200")
    assert found["ker_pow_12"] == near("20/1200")
    assert [found["ker_pow_20"], found["kill"]] == [near(f"{5 * (2 + 3 + 4 + 5)}/1200")] * 2
    assert sum(found[key] for key in found if key.startswith("ker_pow")) == near("1/3")


def test_the_subsystem_table_never_destroys_a_vehicle():
    found = odds(f"{LASER} target=vehicle table=subsystem")
    assert (found["ker_pow_6"], found["kill"]) == (near(f"{5 * (2 + 3 + 4 + 5)}/360"), 0)


def test_two_gunners_penetrate_more_often():
    assert odds(f"{LASER} target=vehicle attackers=2")["penetrate"] == near("5/9")


@pytest.mark.parametrize(
    ("keys", "hit", "kill"),
    [
        ("weapon=MkI-Mortar armor=15", "2/6", "1/12"),
        ("weapon=mk1-mortar armor=15 hidden=yes", "1/6", "1/24"),  # No cover stops it.
        ("weapon=mk3-missile armor=0 modifier=2", "1/6", "99/600"),
        ("weapon=mk3-missile armor=0 modifier=2 mounted=yes", "2/6", "99/300"),
        ("weapon=mk1-bomb armor=8 mounted=yes", "4/6", "1/3"),
        ("weapon=mk2-mass-driver armor=60", "1/6", "7/60"),  # (1d10+3) x 10
        ("weapon=mk2-mass-driver armor=60 blox=1", "1/6", "1/60"),
        ("weapon=knife scale=3 armor=9", "2/6", "1/9"),  # UR 2+3, and (1d6-1) x 3
    ],
)
def test_siege_weapons(keys, hit, kill):
    found = odds(f"skill=1d6 {keys}")
    assert (found["hit"], found["kill"]) == (near(hit), near(kill))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("weapon=mk9-laser", "no mounted weapon"),
        ("weapon=scanner", "not a weapon"),
        ("weapon=mk1-laser scale=2", "close combat"),
        ("weapon=mk1-mass-driver blox=2", "at most 1 Blox"),
        ("weapon=revolver blox=1", "no payload"),
        ("weapon=mk1-laser table=limb", "Only a vehicle"),
        ("weapon=mk1-laser target=vehicle cover=3", "bursts on the cover"),
        ("weapon=mk1-laser range=21", 'reaches 20"'),
    ],
)
def test_keys_that_make_no_sense_are_refused(keys, cause):
    with pytest.raises(BadInput, match=cause):
        odds(f"skill=1d6 armor=5 {keys}")
