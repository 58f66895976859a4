"""Campaigns that begin where a test wants them, with scripted dice.

Unless a test says otherwise every site is a plain, there are no events, and the budget is 300 CP.
With two players the map is Nexus; Aster, Alcove, Anvil and Amber; Bevel, Brindle, Bolt and Bask.
"""

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Game
from wartable.engine.dice import Scripted
from wartable.engine.setup import Luck
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.campaign import characters
from wartable.games.brikwars.campaign.records import Relic
from wartable.games.brikwars.campaign.state import BATTLE
from wartable.games.brikwars.pieces import Item
from wartable.titles import Scenario, ScenarioSeat
from wartable.titles.preparing import prepare

NAMES = ("Red", "Blue", "Green", "Gold", "Violet", "Orange", "Teal", "Pink")
RIFLEMAN = forces.Unit("trooper", gear=(forces.Gear("gyro rifle"),))
RIFLES = {"game": "brikwars", "unit": [{"type": "trooper", "gear": ["gyro rifle"]}]}
WAIT, DONE, RETREAT = {"action": "wait"}, {"action": "done"}, {"action": "retreat"}
SMALL = {"equal-budget": 100}


def setup_of(players=2, rules=None, *, start=None, armies=(), bots=(), seed=0):
    """A rule's id may be given without `brikwars.campaign.`."""
    given = {"events": False} | (rules or {})
    options = {k if "brikwars" in k else f"brikwars.campaign.{k}": v for k, v in given.items()}
    seats = [ScenarioSeat(name, RIFLES) for name in NAMES[:players]]
    scenario = Scenario(id="test", name="Test", mode="campaign", start=start or {}, seats=(*seats,))
    who = ["greedy" if seat in bots else "human" for seat in range(players)]
    luck = Luck("seeded", str(seed))
    return prepare(TITLE, scenario, luck, players=who, forces=armies, options=options)


def begun(*faces, **choices):
    """From the very start, where the sites are rolled."""
    setup = setup_of(**choices)
    return Game.start(TITLE, setup, TITLE.begin(setup), dice=Scripted(*faces) if faces else None)


def campaign(players=2, rules=None, *, arrange=None, phase="event", faces=(), **choices):
    """At the orders of round 1, or with `phase="council"` in the council before them."""
    setup = setup_of(players, rules, **choices)
    field = TITLE.begin(setup)
    field.worlds = {key: replace(it, site=it.site or "plain") for key, it in field.worlds.items()}
    field.phase, field.councils = phase, field.players if phase == "council" else ()
    if arrange:
        arrange(field)
    return Game.start(TITLE, setup, field, dice=Scripted(*faces))


def script(game, *faces):
    game._machine.dice = Scripted(*faces)
    return game


def rearranged(game, arrange, *faces):
    """The game from the start of its present slice, once its campaign has been changed."""
    field = game.battlefield.copy()
    arrange(field)
    return Game.start(TITLE, game.setup, field, dice=Scripted(*faces))


def world(field, key, **changes):
    field.worlds[key] = replace(field.worlds[key], **changes)


def hero(field, seat, name="Hero", entry=RIFLEMAN, **figures):
    key = characters.enrol(field, seat, entry, name)
    character = field.characters[key]
    field.characters[key] = replace(character, figures=replace(character.figures, **figures))
    return key


def sword(field, **where):
    key = field.next_key("r")
    field.relics[key] = Relic(Item(0, "golden-sword", name="Sword of Tests"), **where)
    return key


def order(game, *orders):
    """One for each seat, such as `invade amber`. Those left out give no order."""
    for decision in game.pending:
        words = orders[decision.seat].split() if decision.seat < len(orders) else ["wait"]
        game.submit(decision.seat, dict(zip(("action", "world"), words, strict=False)))
    return game


def offered(game, seat, action):
    found = game.decision_for(seat).action_named(action)
    return {option.value for option in found.params[0].options} if found else set()


def mustering(game, seat, how="quick", **more):
    answer = next(game.decision_for(seat).answers())
    return answer | ({"how": how} if "how" in answer else {}) | more


def muster(game, *faces, how="quick", **by_name):
    """`red={...}` adds to that player's answer. The faces are for all that follows."""
    script(game, *faces)
    for decision in game.pending:
        more = {"how": how} | by_name.get(NAMES[decision.seat].lower(), {})
        game.submit(decision.seat, mustering(game, decision.seat, **more))
    return game


def end_councils(game):
    while game.decision and game.decision.topic == "council":
        game.answer(DONE)
    return game


def table(game):
    return game.battlefield.inner(BATTLE)


def on_the_table(orders=("invade brindle", "wait"), rules=SMALL, arrange=None, **musters):
    """Red holds Amber, and has deployed against Brindle, which is Blue's."""

    def prepared(field):
        world(field, "amber", owner=0)
        if arrange:
            arrange(field)

    game = campaign(len(orders), rules, arrange=prepared)
    muster(order(game, *orders), how="hand", **musters)
    while game.decision.topic == "deploy":
        game.answer(DONE)
    return game


def ended(game, arrange, winners=None):
    """The campaign after its battle has been changed, and has ended, with these sides winning."""

    def change(field):
        battle = field.inner(BATTLE)
        arrange(battle)
        battle.winners = winners

    game = rearranged(game, change)
    assert game.decision.topic == "aftermath"
    game.answer(DONE)
    return game


def wipe_out(battle, side, but=()):
    for name in battle.led_by(side):
        if name not in but:
            battle.remove(name)


def history(game):
    return [line.text for line in game.battlefield.history.values()]


def log(game, seat=0):
    return [line["event"]["text"] for line in game.view(seat)["log"]]
