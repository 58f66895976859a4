"""BrikSpace on a real table. Craft are known by their names, and Blue has the first turn."""

from random import Random

import pytest

import wartable
from tests.companion import kit
from wartable.engine import IllegalAnswer
from wartable.engine.replay import verify
from wartable.games.brikspace.soundness import flaws

PASSES = ("moved", "end", "hold", "stay", "deny")
CRAFT_KEYS = ("ship", "target", "piece", "struck", "carrier", "craft")


def ship(name, kind="frigate", *gear, **more):
    return {"name": name, "type": kind, "gear": list(gear), **more}


class Table:
    def __init__(self, blue, red, **options):
        options = {"setup.fleet-size.least": 1} | options
        self.game = kit.table(
            "brikspace",
            forces=[
                {"game": "brikspace", "name": n, "unit": u}
                for n, u in (("Blue", blue), ("Red", red))
            ],
            options={f"brikspace.{key}": value for key, value in options.items()},
        )
        self.roll(6)
        self.roll(1)
        self.do("deployed")

    def id(self, name):
        if isinstance(name, list):
            return [self.id(each) for each in name]
        return next((it.id for it in self.game.battlefield.cards() if it.name == name), name)

    def answer(self, action, **keys):
        named = {key: self.id(keys[key]) for key in CRAFT_KEYS if key in keys}
        return {"action": action, **keys, **named}

    def do(self, action, **keys):
        self.game.answer(self.answer(action, **keys))

    def odds(self, action, **keys):
        return " ".join(fact.value for fact in self.game.preview(self.answer(action, **keys)))

    def roll(self, *faces):
        kit.roll(self.game, *faces)

    def until(self, seat, topic):
        """Everyone passes until then."""
        while (self.game.decision.seat, self.game.decision.topic) != (seat, topic):
            self.do(next(name for name in PASSES if self.game.decision.action_named(name)))

    def reading(self, name, track="hull"):
        return kit.reading(self.game, self.id(name), track)

    def correct(self, name, track, value):
        kit.correct(self.game, self.id(name), track, value)

    @property
    def prompt(self):
        return self.game.decision.prompt

    def ticks(self):
        """The value and label of each tick of the first shot on offer."""
        param = self.game.decision.actions[0].params[0]
        while param.name != "ticks":
            param = param.options[0].params[-1]
        assert param.checklist
        return {item.label.partition(":")[0]: item.value for item in param.items}


def test_a_shot_takes_its_range_from_the_tape_and_may_pick_a_component():
    table = Table([ship("Ajax", "cruiser", "spinal mass driver")], [ship("Brig", "cruiser")])
    table.do("moved")
    for typed, refusal in ((5.9, "least is 6″"), ("62 cm", "most is 24″"), (-1, "negative")):
        with pytest.raises(IllegalAnswer, match=refusal):
            table.do("fire", distance=typed)
    assert "67% to hit" in table.odds("fire", distance=24)  # 1D6+3 against 6.
    assert "33% to hit" in table.odds("fire", distance=24, aim="engines")  # Against 8.
    table.do("fire", distance="7 1/2", aim="engines")
    table.roll(5)
    table.roll(3, 3, 3, 3)  # 2D6, and two dice for a cruiser, against Armor 7 - 1.
    assert (table.reading("Brig"), table.reading("Brig", "engines")) == (8, 2)


def test_ticks_bring_in_ecm_and_a_shield_and_the_roster_brings_in_the_painter():
    blue = [ship("Ajax", "frigate", "plasma cannon"), ship("Lamp", "frigate", "target painter")]
    red = [ship("Brig"), ship("Jam", "frigate", "ecm"), ship("Dome", "frigate", "shield generator")]
    table = Table(blue, red)
    table.until(1, "attack")
    table.do("activate", ship="Jam")
    table.do("activate", ship="Dome")
    table.until(0, "attack")
    ecm, shield = table.ticks()["ECM"], table.ticks()["Shield generator"]
    shot = {"target": "Brig", "distance": 5}
    assert "58% to hit" in table.odds("fire", **shot, ticks=[])  # 21 in 36 reach 7.
    assert "42% to hit" in table.odds("fire", **shot, ticks=[ecm])  # 15 in 36 reach 8.
    assert "42% to hit" in table.odds("fire", target="Jam", distance=6, ticks=[])
    table.do("activate", target="Brig")
    assert "58% to hit" in table.odds("fire", **shot, ticks=[ecm])
    table.do("fire", **shot, ticks=[ecm, shield])
    table.roll(3, 4)
    table.roll(6)  # The shield takes one of the two dice.
    assert table.reading("Brig") == 4


def test_a_stealth_field_shortens_the_tape():
    table = Table(
        [ship("Ajax", "frigate", "gauss cannon")], [ship("Brig", "frigate", "stealth field")]
    )
    table.until(1, "attack")
    table.do("activate")
    table.until(0, "attack")
    assert table.odds("fire", distance=7.9)
    with pytest.raises(IllegalAnswer) as refusal:
        table.do("fire", distance=8)
    assert refusal.value.rule == "brikspace.ability.stealth-field-generator"


def test_a_missile_waits_a_turn_then_asks_for_its_arc_and_its_victims():
    red = [ship("Brig", "frigate", "point defense"), ship("Near"), ship("Far")]
    table = Table([ship("Ajax", "frigate", "frag missile")], red)
    table.do("moved")
    table.do("fire", target="Brig", distance=18)
    assert table.reading("Frag missile at Brig", "flying") == 1
    assert table.reading("Ajax", "ammo:0") == 3
    table.until(0, "look")
    assert table.prompt == "A missile arrives. Is Brig in the 90° front arc of Ajax?"
    table.do("no")
    assert table.game.decision.topic == "move"
    kit.undo(table.game)
    table.do("yes")
    assert table.prompt.endswith("Which are within 2″ of Brig?")
    table.do("some", craft=["Near"])
    table.roll(3)  # Point defense needs 4.
    table.roll(4, 3)
    table.roll(6, 6)
    assert [table.reading(each) for each in ("Brig", "Near", "Far", "Ajax")] == [4, 4, 5, 5]
    assert table.game.decision.topic == "move"


def test_a_snap_shot_needs_a_third_of_the_range_and_a_spoiled_lock_costs_nothing():
    blue = [ship("Ajax", "frigate", "heavy missile")]
    table = Table(blue, [ship("Brig", "cruiser"), ship("Jam", "frigate", "ecm")])
    table.until(1, "attack")
    table.do("activate")
    table.until(0, "attack")
    with pytest.raises(IllegalAnswer, match="most is 6″"):
        table.do("fire", target="Brig", aim="snap", distance=6.1, ticks=[])
    assert "Silhouette is above" in table.odds("fire", target="Jam", distance=8)
    table.do("fire", target="Jam", distance=8)
    assert table.reading("Ajax", "ammo:0") == 4
    table.do("fire", target="Brig", aim="snap", distance=6, ticks=[])
    table.roll(6, 6)
    assert table.reading("Brig") == 6


def test_a_response_reuses_the_distance_and_can_come_first():
    blue = [ship("Dart", "fighter", "light laser"), ship("Ajax")]
    table = Table(blue, [ship("Brig", "frigate", "plasma cannon")])
    table.do("moved")
    table.do("fire", distance=7)
    assert table.game.decision.topic == "dice"  # The plasma cannon reaches 6″.
    kit.undo(table.game)
    table.do("fire", distance=6)
    table.do("fire")
    for faces in ((2,), (3,), (4, 4), (2, 2)):
        table.roll(*faces)
    assert kit.card(table.game, table.id("Dart")).state == "out"
    assert "Blue's attack is cancelled before it can be made." in kit.log(table.game)


def test_a_volley_fires_what_reaches_and_is_not_left_out():
    blue = [ship("Ajax", "cruiser", "gauss cannon", "gauss cannon", "plasma cannon", "heavy laser")]
    table = Table(blue, [ship("Brig")])
    table.do("moved")
    table.do("volley", distance=10, held=["1"])
    table.roll(1, 1)
    table.roll(1)
    assert [table.reading("Ajax", f"fired:{part}") for part in range(4)] == [1, 0, 0, 1]


def test_a_cone_rolls_for_each_craft_named():
    table = Table([ship("Ajax", "frigate", "plasma wave cannon")], [ship("Brig"), ship("Cog")])
    table.do("moved")
    table.do("fire", target="Brig", distance=8)
    assert "Is Cog in sight of Ajax and in its 45° cone, 8″ long" in table.prompt
    table.do("yes")
    for faces in ((1, 1), (3, 3), (5,)):
        table.roll(*faces)
    assert (table.reading("Brig"), table.reading("Cog")) == (5, 4)


def test_a_torpedo_is_moved_by_hand_and_its_blast_sets_off_a_wreck():
    blue = [ship("Ajax", "frigate", "standard torpedo")]
    table = Table(blue, [ship("Brig"), ship("Hulk")], **{"wreck.enabled": True})
    table.correct("Hulk", "hull", 0)
    table.do("moved")
    table.do("torpedo")
    assert table.prompt.startswith("Put Standard torpedo 4 against its ship")
    assert "thrust 12″" in table.prompt
    table.do("moved")
    table.until(1, "move")
    assert table.prompt == "Drift Wreck of Hulk along its vector."
    table.until(0, "attack")
    table.do("detonate")
    table.do("some", craft=["Wreck of Hulk"])
    table.roll(3, 3)
    assert table.prompt == "Wreck of Hulk explodes. Which are within 1″ of Wreck of Hulk?"
    table.do("some", craft=["Brig"])
    table.roll(6)
    assert (table.reading("Brig"), table.reading("Ajax")) == (4, 5)


def test_a_ram_strikes_boards_and_the_boarders_fire_a_seized_gun_and_take_the_ship():
    red = [ship("Brig", "battleship", "battle ram", "spinal mass driver"), ship("Cog")]
    table = Table([ship("Ajax", "frigate", "assault ram")], red)
    table.do("collide", struck="Brig")
    assert table.prompt == "There is a collision. Is Ajax in the 90° front arc of Brig?"
    table.do("no")
    table.roll(6, 6, 4)
    table.do("board", parties=2)
    table.roll(2, 2, 2, 1, 1)  # Ajax's 5 hit points, against Armor 8.
    table.roll(*[1] * 10)  # What the ram left of Brig's 12, against Armor 6.
    assert (table.reading("Brig"), table.reading("Ajax")) == (9, 4)
    table.roll(5)
    table.do("seize", part=1)
    table.do("fire", target="Cog", distance=6)
    table.roll(4)
    table.roll(3, 3, 2, 2, 2)
    assert table.reading("Cog") == 3
    table.roll(6)
    assert table.reading("Brig", "capturing:0") == 1
    with pytest.raises(IllegalAnswer):  # They pass through each other in the next move.
        table.do("collide", piece="Brig", struck="Ajax")
    table.until(0, "move")
    assert kit.card(table.game, table.id("Brig")).seat == 0


def test_craft_launch_meet_point_defense_deliver_and_dock():
    carried = [ship("Dart", "fighter", "bomb launcher"), ship("Pod", "boarding pod")]
    blue = [ship("Ark", "frigate", "landing bay", carries=carried)]
    table = Table(blue, [ship("Brig", "frigate", "point defense")])
    table.correct("Dart", "ammo:0", 0)
    assert table.reading("Dart", "bay") == 1
    table.do("launch", craft=["Dart", "Pod"])
    assert table.reading("Dart", "bay") == 0
    table.do("defend", target="Pod")
    table.roll(3)  # Short of Armor 4.
    with pytest.raises(IllegalAnswer):
        table.do("defend", target="Pod")
    table.do("collide", piece="Pod", struck="Brig")
    table.do("moved")
    table.do("dock", craft=["Dart"])
    assert (table.reading("Brig", "parties:0"), table.reading("Dart", "ammo:0")) == (1, 2)
    assert "boarding party on Brig" in table.prompt


def test_boarders_steal_fighters():
    red = [ship("Ark", "frigate", "landing bay", carries=[ship("Dart", "fighter", count=2)])]
    table = Table([ship("Ajax", "frigate", "boarding teleporter")], red)
    table.do("moved")
    table.do("activate")
    table.roll(5)
    table.do("steal")
    table.roll(1)
    table.do("launch", craft=["Dart 2"])
    stolen = kit.card(table.game, table.id("Dart 2"))
    assert (stolen.seat, table.reading("Dart 1", "bay")) == (0, 1)


def test_a_ship_that_is_lost_by_mistake_can_be_brought_back():
    table = Table([ship("Ajax"), ship("Cog")], [ship("Brig")])
    table.do("leave", piece="Ajax")
    assert table.reading("Ajax") == 0
    table.correct("Ajax", "hull", 3)
    table.do("collide", piece="Ajax", struck="obstacle")
    table.do("moved")
    table.roll(3, 3, 3, 3)
    assert table.reading("Ajax") == 1


def test_every_track_can_be_corrected():
    game = kit.table("brikspace", forces=["raiders", "battle-line"])
    kit.roll(game, 6)
    kit.roll(game, 1)
    kit.do(game, "deployed")
    battle, tried = game.battlefield, set()
    for card in battle.cards():
        for track in (each for each in card.tracks if each.label not in tried):
            tried.add(track.label)
            value = track.value - 1 if track.value > track.least else track.value + 1
            twin = battle.copy()
            twin.correct(card.id, track.key, value)
            shown = next(each for each in twin.cards() if each.id == card.id)
            assert next(it.value for it in shown.tracks if it.key == track.key) == value
            assert not next(flaws(twin), None)


@pytest.mark.parametrize("seed", range(2))
def test_a_session_never_asks_for_a_place_and_its_record_holds(seed):
    options = {"brikspace.victory.round-limit": 2, "brikspace.wreck.enabled": True}
    game, rng = kit.table("brikspace", forces=["raiders", "patrol"], options=options), Random(seed)
    while decision := game.decision:
        for kind in ("Place(", "Heading(", "Deployment(", "Distance("):
            assert kind not in repr(decision)
        if rng.random() < 0.1:
            ruling = game.rulings_for(0).sample(rng)
            game.submit(0, {"command": "propose", "ruling": ruling, "note": ""})
        else:
            game.answer(decision.sample(rng))
    verify(game.ruleset, game.record)
    assert wartable.loads(game.dumps()).battlefield.cards() == game.battlefield.cards()
