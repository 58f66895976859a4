"""Retakes the pictures in docs/images/: `python -m tools.screenshots [GAME...]`.

Bots play a seeded game up to a telling moment. It is then opened in Chromium, where the answer that
the bot would have given is drafted by pointing.
"""

import math
import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import wartable
from tests.browser.conftest import QUIET_NETWORK, find_chromium
from tests.browser.phone import Phone
from tests.browser.tabletop import DESKTOP, PHONE, Tabletop, serving
from wartable.bots import choose

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def staged(title, scenario, seed, round, wanted, players=2):
    """The game at the first decision from this round on whose greedy answer is `wanted`."""
    game, rng = wartable.new(title, scenario, seed, seats=["human"] * players), Random(seed)
    while not game.over:
        answer = choose("greedy", game, game.decision.seat, rng)
        if game.round >= round and wanted(answer):
            return game, answer
        game.answer(answer)
    sys.exit(f"The game of {title} ended before its moment: try another seed.")


def sit_down(tabletop, game):
    response = tabletop.page.request.post("/api/games/import", data=game.dumps())
    tabletop.page.goto(f"/#/play/{response.json()['id']}")
    tabletop.ready()


def sirius(tabletop):
    sit_down(tabletop, staged("sirius", "first-game", 1, 2, lambda a: a["action"] == "fire")[0])
    tabletop.point_at(tabletop.board.locator("[data-action=fire]").last)


def cosmoforce(tabletop):
    sit_down(tabletop, staged("cosmoforce", None, 1, 2, lambda a: a["action"] == "attack")[0])
    tabletop.point_at(tabletop.board.locator("[data-action=attack]").first)


def swarm(tabletop):
    game, answer = staged("swarm", None, 1, 2, lambda a: a["action"] == "advance")
    sit_down(tabletop, game)
    tabletop.tap(tabletop.pixel_of(*game.battlefield.ships[answer["ship"]].at))


def brikspace(tabletop):
    game, _ = staged("brikspace", None, 1, 3, lambda a: a["action"] == "move")
    sit_down(tabletop, game)
    ship = next(iter(game.battlefield.ships_of(game.decision.seat)))
    x, y = map(math.fsum, zip(ship.at, ship.velocity, (-4, 4), strict=True))
    tabletop.drag((tabletop.pixel_of(*ship.at), tabletop.pixel_of(x, y)))


def brikspace_interiors(tabletop):
    def of_boarders(answer):
        return answer["action"] == "volley" and answer.get("units", "B")[0].startswith("A")

    game, answer = staged("brikspace", "flagship", 1, 3, of_boarders)
    sit_down(tabletop, game)
    (deck,) = game.battlefield.decks.values()
    tabletop.tap(tabletop.pixel_of(*deck.place(answer["target"])))


def brikwars(tabletop):
    def at_a_minifig(answer):
        return answer.get("do") == "attack" and answer["target"][0].isupper()

    game, answer = staged("brikwars", None, 1, 3, at_a_minifig)
    sit_down(tabletop, game)
    for piece in (answer["unit"], answer["target"]):
        tabletop.tap(tabletop.pixel_of(*game.battlefield.place(piece)))


def brikwars_machines(tabletop):
    game, answer = staged("brikwars", "tank-battle", 2, 3, lambda a: a.get("do") == "drive")
    sit_down(tabletop, game)
    at = game.battlefield.place(answer["unit"])
    tabletop.drag((tabletop.pixel_of(*at), tabletop.pixel_of(*answer.get("to", at))))


def brikwars_heroes(tabletop):
    def at_a_bandit(answer):
        return answer.get("feat") == "attack-again" and answer["target"].startswith("B")

    game, answer = staged("brikwars", "last-stand", 1, 2, at_a_bandit)
    sit_down(tabletop, game)
    for piece in (answer["unit"], answer["target"]):
        tabletop.tap(tabletop.pixel_of(*game.battlefield.place(piece)))


def brikwars_farce(tabletop):
    game, _ = staged("brikwars", "knights-and-lord", 1, 1, lambda a: a["action"] == "parry")
    sit_down(tabletop, game)
    tabletop.choose("Parry")


def brikwars_vesuvius(tabletop):
    game, answer = staged("brikwars", "fires-of-vesuvius", 2, 2, lambda a: a.get("do") == "drive")
    sit_down(tabletop, game)
    tabletop.tap(tabletop.pixel_of(*game.battlefield.place(answer["unit"])))


def brikwars_campaigns(tabletop):
    game, answer = staged("brikwars", "galactic-war", 3, 4, lambda a: a["action"] == "invade", 4)
    sit_down(tabletop, game)
    tabletop.point_at(tabletop.board.locator(f"[data-node={answer['world']}]"))


def brikwars_powers(tabletop):
    def at_close_range(answer):
        return answer.get("effect") == "bolt" and answer["unit"] == "A1"

    game, answer = staged("brikwars", "wizards-duel", 1, 2, at_close_range)
    sit_down(tabletop, game)
    tabletop.tap(tabletop.pixel_of(*game.battlefield.place(answer["unit"])))
    for label in ("Fireball", "Change the Area"):
        tabletop.point_at(tabletop.board.get_by_role("button", name=label))
    tabletop.press(tabletop.button("Keep as a favorite"))


def companion(tabletop):
    tabletop.page.set_viewport_size(PHONE["viewport"])
    phone = Phone(tabletop)
    phone.start("Space Swarm")
    phone.tap("Deployed: play without scenery")
    phone.roll(2)
    phone.roll(5)
    phone.correct("N2 Cruiser", "Hull", 3)
    phone.tap("S1 Battleship", "N2 Cruiser")
    phone.measure("7 1/2")


def online(tabletop):
    plan = {"game": "brikspace", "seats": ["human", "human"]}
    wanted = {"plan": plan, "open": [1], "name": "Ana", "turn_limit": 86400}
    response = tabletop.page.request.post("/api/rooms", data=wanted)
    tabletop.page.goto(f"/#/play/{response.json()['id']}")
    tabletop.page.get_by_role("textbox", name="Message").fill("Bring any fleet you like.")
    tabletop.press(tabletop.button("Send"))
    tabletop.page.get_by_role("listitem").filter(has_text="Bring any").wait_for()


def odds(tabletop):
    attack = "weapon=gyro-rifle&skill=1d6&armor=1d6%2B2"
    tabletop.page.goto(f"/#/odds/brikwars/{attack}&.beside=weapon%3Dimpact-rifle&.fractions=yes")
    tabletop.page.get_by_role("table", name="Outcome").wait_for()


def review(tabletop):
    game, rng = wartable.new("swarm", None, 2, seats=["human", "casual"]), Random(2)
    while not game.over:
        game.answer(choose("casual", game, game.decision.seat, rng))
    response = tabletop.page.request.post("/api/games/import", data=game.dumps())
    tabletop.page.goto(f"/#/review/{response.json()['id']}")
    tabletop.page.locator(".wt-moment [aria-busy=false]").wait_for(timeout=120_000)


def main():
    scenes = (sirius, cosmoforce, swarm, brikspace, brikwars, brikwars_machines, brikwars_heroes)
    scenes += (brikspace_interiors, brikwars_farce, brikwars_vesuvius)
    scenes += (brikwars_campaigns,)
    scenes += (brikwars_powers,)
    scenes += (companion, online)
    scenes += (odds,)
    scenes += (review,)
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        serving("wartable", data) as address,
        sync_playwright() as playwright,
    ):
        chromium = find_chromium(playwright)
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_NETWORK)
        for scene in (each for each in scenes if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
            page = browser.new_page(base_url=address, reduced_motion="reduce", **DESKTOP)
            tabletop = Tabletop(page, touch=False)
            scene(tabletop)
            if scene not in (online, odds, review):
                (Phone(tabletop) if scene is companion else tabletop).ready()
            page.wait_for_load_state("networkidle")
            page.screenshot(path=IMAGES / f"{scene.__name__.replace('_', '-')}.png")


if __name__ == "__main__":
    main()
