from pathlib import Path

PLAY = "play sirius --option sirius.ship.power=2 --seed 1 --save game.json"


def test_a_finished_game_is_reviewed(run):
    winners = run(f"{PLAY} --seats random,greedy --json").json["winners"]
    found = run("review game.json --json").json
    assert found["exact"]
    assert [side["seats"][0] for side in found["sides"] if side["end"] == 1] == winners
    assert "Better: " in run("review game.json").out
    assert "Chance to win, estimated" in run("review game.json --estimate").out


def test_a_hint_is_played_only_if_wanted_and_an_unfinished_game_has_no_review(run):
    declined = run(f"{PLAY} --seats human,human --json", ["hint", "", "quit"])
    assert "Play it?" in declined.err
    assert declined.json["decisions"] == 0
    Path("game.json").unlink()
    assert run(f"{PLAY} --seats human,human --json", ["hint", "y", "quit"]).json["decisions"] == 1
    refusal = run("review game.json")
    assert refusal.status == 2
    assert "game.json: Only a finished game" in refusal.err
