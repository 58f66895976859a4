"""A record that no battle could have produced is refused."""

import json

import pytest

import wartable
from tests.brikspace.kit import attacking, enemy, off, ship, torpedo, unit, wreck
from wartable.engine import BadInput

SHOT = {"seat": 0, "ship": "Ajax", "part": 0, "target": "Brig"}


@pytest.fixture(scope="module")
def saved():
    ajax = ship("Ajax", "cruiser", "light missile", "ecm", "hangar", carries=[unit("Pod", "pod")])
    play = attacking(ajax, enemy(at=off(9)), torpedo("Eel", at=(5, 5)), wreck("Husk", at=(5, 40)))
    play.do("fire", target="Brig", aim="lock")
    play.do("activate")
    play.do("end")
    assert wartable.loads(play.game.dumps()).view(0) == play.game.view(0)
    return play.game


def spoiled(game, path, value, *, checkpoint):
    """A dict is merged into the piece."""
    record = json.loads(game.dumps())
    old = game.record.pieces(len(record["moves"]) - 1).get(path)
    move = record["moves"][-1]
    changes = (checkpoint and move["checkpoint"]["changes"]) or move["changes"]
    changes["put"][path] = old | value if isinstance(old, dict) else value
    return json.dumps(record)


@pytest.mark.parametrize("checkpoint", [False, True])
@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("craft/Ajax", {"hit_points": 10**9, "full_hit_points": 10**9}, "hit_points"),
        ("craft/Ajax", {"hit_points": 999, "full_hit_points": 999}, "impossible hit points"),
        ("craft/Ajax", {"hit_points": 0}, "impossible hit points"),
        ("craft/Ajax", {"armor": 0}, "armor"),
        ("craft/Ajax", {"at": [float("nan"), 0]}, "JSON|damaged"),
        ("craft/Ajax", {"velocity": [1e300, 0]}, "velocity"),
        ("craft/Ajax", {"gun_shots": 10**9}, "gun_shots"),
        ("craft/Husk", {"class_number": 10**6}, "class_number"),
        ("craft/Ajax", {"id": "Brig"}, "misnumbered"),
        ("craft/Ajax", {"controller": 2}, "seat that is not there"),
        ("craft/Ajax", {"parties": [{"id": 1, "owner": -1}]}, "seat that is not there"),
        ("craft/Ajax", {"side": 1}, "wrong side"),
        ("craft/Eel", {"type": "cruiser"}, "no known design"),
        ("craft/Ajax", {"fired": [3]}, "that it lacks"),
        ("craft/Ajax", {"passives": [0]}, "that it lacks"),
        (
            "craft/Brig",
            {"parts": [{"name": "ray", "kind": "gun", "label": "", "hit_points": 1}]},
            "unknown weapon",
        ),
        ("docked/Pod", {"carrier": "Ghost"}, "not in a landing bay"),
        ("wrecks", ["Ghost"], "wrecks"),
        ("exploding", ["Ajax"], "exploding"),
        ("running", [{"name": "ecm", "ship": "Ghost", "part": 1, "seat": 0}], "no ship has"),
        (
            "missiles",
            [{"attack": SHOT | {"part": 1}, "name": "light-missile", "crew": 0}],
            "no launcher",
        ),
        ("responses", [SHOT | {"component": 9}], "no weapon"),
        ("order", [0, 0], "turn order"),
        ("waiting", [5], "seat that is not there"),
        ("out", [0, 1], "two sides"),
        ("sides", [0, 0], "teams"),
        ("names", ["Alone"], "seats"),
        ("round", -(10**12), "round"),
    ],
)
def test_absurd_figures_and_dangling_ids_are_refused_with_their_cause(
    saved, path, value, cause, checkpoint
):
    with pytest.raises(BadInput, match=cause):
        wartable.loads(spoiled(saved, path, value, checkpoint=checkpoint))
