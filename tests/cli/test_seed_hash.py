import hashlib
from pathlib import Path
from random import Random

import wartable


def test_a_replay_checks_the_seed_against_the_hash_that_was_published(run):
    game, rng = wartable.new("sirius"), Random(1)
    Path("early.json").write_text(game.dumps_for(0))
    while not game.over:
        game.answer(game.decision.sample(rng))
    Path("game.json").write_text(game.dumps_for(0))
    published = hashlib.sha256(game.setup.luck.seed.encode()).hexdigest()

    checked = run(f"replay game.json --verify --seed-hash {published} --json").json
    assert (checked["verified"], checked["seed_hash"]) == (True, published)
    assert checked["rolls_checked"] == checked["rolls"] == len(game.record.rolls)
    other = run(f"replay game.json --seed-hash {'0' * 64} --json")
    assert (other.status, other.json["verified"]) == (1, False)
    assert run(f"replay early.json --seed-hash {published}").status == 2
    assert run("replay early.json --verify --json").json["rolls_checked"] == 0
