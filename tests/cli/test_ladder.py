import pytest

from wartable import bots

LADDER = "ladder cosmoforce --seed 1 --jobs 1 --bots"


def test_every_pair_plays_the_games_that_simulate_would(run):
    result = run(f"{LADDER} random,greedy,beginner --games 6 --json").json
    assert result["games"] == 18
    for pair in result["pairs"]:
        seats = ",".join(pair["bots"])
        alone = run(f"simulate cosmoforce --seed 1 --jobs 1 --games 6 --seats {seats} --json").json
        assert [pair["wins"], pair["losses"], pair["draws"]] == [*alone["wins"], alone["draws"]]
    assert result["ratings"][-1]["bot"] == "random"
    assert all(each["low"] < each["rating"] < each["high"] for each in result["ratings"])


def test_a_crash_is_reported_and_rates_nobody(run, monkeypatch):
    monkeypatch.setitem(bots.BOTS, "greedy", lambda *_: 1 / 0)
    result = run(f"{LADDER} random,greedy --games 2")
    assert (result.status, result.out.count("+0 ")) == (1, 2)
    assert "2 games crashed" in result.out
    assert "--seats greedy,random" in result.err


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("greedy", "2 to 16 bots"),
        (",", "2 to 16 bots"),
        ("greedy,Greedy", "more than once"),
        ("greedy,serch", "Did you mean 'search'"),
        ("greedy,random --think 0", "--think cannot be 0"),
        ("greedy,random --think nan", "--think cannot be nan"),
    ],
)
def test_a_ladder_that_cannot_be_played_says_why(run, rest, cause):
    result = run(f"{LADDER} {rest}")
    assert result.status == 2
    assert cause in result.err
