"""Several browsers at one server, each with a cookie of its own."""

from tests.server.driving import Seat, accepted
from wartable.server.keys import BrowserKey
from wartable.server.routes.access import COOKIE


def done(response):
    assert response.status_code == 204, response.text


class Browser:
    def __init__(self, server):
        self.server, self.key, self.game = server, BrowserKey.fresh(), None

    def request(self, method, path, token=None, **body):
        self.server.http.cookies.clear()
        headers = {"Cookie": f"{COOKIE}={self.key.secret}", "Authorization": f"Bearer {token or 0}"}
        response = self.server.http.request(method, path, headers=headers, json=body or None)
        self.server.http.cookies.clear()
        self.server.settle()
        return response

    def ask(self, method, route="", token=None, **body):
        """At the game that it joined last, by default with the best token that it has."""
        path = f"/api/games/{self.game['id']}{route}"
        return self.request(method, path, token or self.seat.token, **body)

    @property
    def seat(self):
        token = next(filter(None, self.game["tokens"]), self.game["watch_token"])
        return Seat(self.server, self.game["id"], token)

    def games(self):
        return accepted(self.request("GET", "/api/games"))

    def room(self):
        return accepted(self.ask("GET", "/room"))

    def host(self, game="race", seats=2, turn_limit=None, **plan):
        if game in ("race", "auction"):
            plan["scenario"] = "random"
        plan |= {"game": game, "seats": ["human"] * seats}
        wanted = {"plan": plan, "open": [*range(1, seats)], "turn_limit": turn_limit}
        self.game = accepted(self.request("POST", "/api/rooms", name="Ana", **wanted))
        return self

    def follow(self, other, token, move=False):
        self.game = other.game
        self.game = accepted(self.ask("POST", "/join", token, move=move))
        return self

    def sit(self, host, seat=1, name="Ben"):
        self.follow(host, host.game["invitation"])
        self.game = accepted(self.ask("POST", f"/seats/{seat}", self.game["invitation"], name=name))
        return self

    def ready(self, force=None):
        return self.ask("PUT", "/ready", ready=True, force=force)

    def hand_over(self, seat, stand_in=True):
        return self.ask("PUT", f"/seats/{seat}/stand-in", stand_in=stand_in)


def begun(server, game="race", seats=2, **plan):
    """A browser for each seat of a game that has come through its waiting room."""
    host = Browser(server).host(game, seats, **plan)
    players = [host, *(Browser(server).sit(host, seat) for seat in range(1, seats))]
    for player in players:
        done(player.ready())
    return players
