"""The fractions of every game equal those found by playing each throw of asked dice."""

from collections import Counter
from fractions import Fraction
from types import SimpleNamespace

import pytest

from tests.brikspace import kit as space
from tests.brikwars import garage
from tests.brikwars import kit as wars
from tests.cosmoforce import arena
from tests.sirius import table as sirius
from tests.swarm import table as swarm
from wartable.engine.dice import Asked
from wartable.engine.names import fold
from wartable.forces import force_from_data
from wartable.games.brikwars.kerpow.results import Chart
from wartable.games.brikwars.kerpow.rolls import KerPow
from wartable.games.brikwars.machine_odds import Plating
from wartable.games.brikwars.pieces import Mark
from wartable.library import title_of
from wartable.titles.odds_reports import attack_report, force_table


def played(game, answer, result, enough=lambda faces: False):
    """The exact chance of each `result`. Once the faces so far are `enough`, one throw is tried."""
    chances = Counter()

    def explore(game, chance, faces):
        if game.over or game.decision.topic != "dice":
            chances[str(result(game))] += chance
            return
        throws = list(game.decision.answers())[: 1 if enough(faces) else None]
        for throw in throws:
            after = game.copy()
            after.answer(throw)
            explore(after, chance / len(throws), (*faces, *throw["faces"]))

    game = game.known_to(game.decision.seat, seed=0)
    game._machine.dice = Asked()
    if answer:
        game.answer(answer)
    explore(game, Fraction(1), ())
    return dict(chances)


def report(game, keys):
    title = title_of(game)
    pairs = dict(pair.split("=") for pair in keys.split())
    return attack_report(title, title.tables.resolve(), pairs, fractions=True)


def charted(game, keys, chart=0):
    return {bar.label: Fraction(bar.fraction) for bar in report(game, keys).charts[chart].bars}


def test_sirius():
    game = sirius.start("square 3000 2666 0", sirius.STAY, sirius.NOTHING)
    lost = played(game, sirius.fire(3), lambda it: 2 - it.battlefield.ships[1].power[0])
    assert charted("sirius", "weapons=3 shield=2") == lost


def test_swarm():
    rules = {"swarm.ship.cruiser": {"attack": 2, "defense": 1}}
    game = swarm.battle([swarm.cruiser(12, 16)], [swarm.cruiser(16, 12)], rules=rules)
    game.answer(swarm.hold("S1"))
    lost = played(game, swarm.attack("N1"), lambda it: 5 - swarm.hull(it, "N1"))
    assert charted("swarm", "attack=2 defense=1") == lost


def test_cosmoforce_with_its_endless_cascade():
    ships = (
        arena.ship("cruiser", "engine railgun railgun"),
        arena.ship("fighter", "engine armor armor"),
    )
    game = arena.Arena(*ships, real_dice=True).attack("railgun", 2).game
    # Three 1s fill Mass 3, so the rest of that cascade changes nothing.
    owed = played(
        game, None, lambda it: it.battlefield.ships[1].damage_owed, lambda it: it.count(1) >= 3
    )
    assert charted("cosmoforce", "dice=2 mass=3") == owed


@pytest.mark.parametrize(
    ("weapon", "gear", "aim", "keys"),
    [
        ("heavy-laser", (), "hull", ""),
        ("heavy-missile", ("point defense",), "snap", "snap=yes point-defense=yes"),
    ],
)
def test_brikspace(weapon, gear, aim, keys):
    victim = space.enemy("Brig", "cruiser", *gear, at=space.off(5))
    play = space.attacking(space.ship("Ajax", "cruiser", weapon), victim)
    full, answer = play["Brig"].hit_points, {"action": "fire", "aim": aim}
    lost = played(play.game, answer, lambda it: full - it.battlefield.craft["Brig"].hit_points)
    assert charted("brikspace", f"weapon={weapon} attacker=cruiser target=cruiser {keys}") == lost


@pytest.mark.parametrize(("weapon", "gap"), [("revolver", 4), ("impact-rifle", 4), ("club", 0)])
def test_brikwars_in_an_attack_and_in_a_table(weapon, gap):
    red, blue = [wars.fig(10, 10, weapon)], [wars.fig(11 + gap, 10), wars.fig(47, 35)]
    game = wars.battle(red, blue, rules={"brikwars.setup.trooper.armor": "1d6+1"})
    game = wars.alter(game, "B1", still=False)
    names = {"fine": "Unharmed", "stunned": "Stunned", "dead": "Destroyed"}
    fates = played(game, wars.attack("A1", weapon, "B1"), lambda it: names[wars.state(it, "B1")])
    assert len(fates) > 1
    assert charted("brikwars", f"weapon={weapon} skill=1d6 armor=1d6+1") == fates

    forces = [force_from_data({"game": "brikwars", "unit": [it[0]["entry"]]}) for it in (red, blue)]
    options = {"brikwars.setup.trooper.armor": "1d6+1"}
    table = force_table(title_of("brikwars"), forces, options, fractions=True)
    (row,) = (each for each in table.rows if fold(each.weapon) == fold(weapon))
    cell = {each.key: Fraction(each.fraction) for each in row.cells[0].figures}
    assert (cell["kill"], cell["stun"]) == (fates.get("Destroyed", 0), fates.get("Stunned", 0))


def test_a_brikwars_bystander_of_a_blast():
    red, blue = [wars.fig(10, 10, "mk3-missile")], [wars.fig(20, 13.5), wars.fig(47, 35)]
    game = wars.battle(red, blue)
    shot = wars.attack("A1", "mk3-missile-by-hand", (20, 10))
    fates = played(game, shot, lambda it: wars.state(it, "B1"))
    keys = "weapon=mk3-missile skill=1d6 armor=5 still=yes distance=3"
    assert 0 < fates["dead"] == charted("brikwars", keys)["Destroyed"]


def test_the_brikwars_ker_pow_table(monkeypatch):
    """Each throw is played as far as the row that the engine looks up."""
    game = wars.battle([wars.fig(10, 10, "gyro-rifle")], [wars.fig(40, 30), wars.fig(47, 35)])
    jeep = garage.vehicle(game, 16, 10, "mk1-laser", seat=1, crew="B1")
    game.battlefield.mark(jeep, Mark(Plating.name, amount=6))
    wars.script(wars.refresh(game), 5).answer(wars.attack("A1", "gyro-rifle", jeep))

    def row(chart, battle, hit, number):
        found = usual(chart, battle, hit, number)
        title = f"{number} {chart.rows[number].title}"
        return SimpleNamespace(
            applies=found.applies, befall=lambda battle, _: battle.change(jeep, name=title) or ()
        )

    usual = Chart.row
    bars = charted("brikwars", "weapon=gyro-rifle skill=1d6 armor=6 target=vehicle")
    monkeypatch.setattr(Chart, "row", row)
    monkeypatch.setattr(KerPow, "_log", lambda *_: None)
    whole = garage.machine(game, jeep).name
    found = played(game, {"action": "vehicle", "part": 0}, lambda it: garage.machine(it, jeep).name)
    del found[whole], bars["No penetration"]
    assert len(found) > 15
    # The hit was scripted, and against a still target only a 1 misses.
    assert {name: Fraction(5, 6) * chance for name, chance in found.items()} == bars
