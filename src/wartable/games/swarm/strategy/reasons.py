"""Why an answer is a good one, in a player's words."""

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.engine.names import a_chance, counted, series
from wartable.games.swarm.attack import attack_forecast
from wartable.games.swarm.state import Battle
from wartable.games.swarm.strategy.chart import Chart
from wartable.games.swarm.strategy.routes import Deed, Route
from wartable.games.swarm.wording import percent

_MOST_NAMED = 2


def for_setup(answer: Answer) -> str:
    if answer["action"] == "deploy":
        return "Keeps the fleet in one line, so that its ships come into range together."
    if answer["kind"] == "objective-base":
        return "Puts a base where your ships can claim it before the enemy's."
    return "Puts an obstacle in the enemy's way, to break up its line."


def for_turn(battle: Battle, piece: str, route: Route, deed: Deed) -> str:
    ending = _ending(battle, piece, route, deed)
    return f"{battle.label(piece)} {_doing(battle, piece, route, deed)}, and {ending}."


def _doing(battle: Battle, piece: str, route: Route, deed: Deed) -> str:
    if deed.action == "attack":
        odds, target = attack_forecast(battle, piece, deed.aim), battle.label(deed.aim)
        if not odds.kill:
            return f"gets a shot at {target}, for {odds.mean:.1f} damage on average"
        early = " before it takes its turn" * (battle.ships[deed.aim].status == "ready")
        return f"has {a_chance(percent(odds.kill))} to destroy {target}{early}"
    if deed.action == "claim":
        holder = battle.scenery[deed.aim].holder
        return f"claims {battle.label(deed.aim)}{'' if holder is None else ' from the enemy'}"
    if any(each.action == "attack" for each in route.deeds):
        return "gains more by bracing than by a shot"
    return "braces while it has no shot" if deed.action == "brace" else "has no shot yet"


def _ending(battle: Battle, piece: str, route: Route, deed: Deed) -> str:
    """Who could fire on the ship afterwards, leaving out a target that it will likely destroy."""
    if route.collisions_before or route.collisions_after:
        return "risks a collision with the scenery"
    after = battle.copy()
    ship = after.ships[piece] = replace(battle.ships[piece], at=route.end, heading=route.heading)
    chart = Chart(after)
    margin, own = chart.now.margin[..., 0], chart.rows[piece]
    foes = {name: row for name, row in chart.rows.items() if after.ships[name].seat != ship.seat}
    other = ""
    if deed.action == "attack" and attack_forecast(battle, piece, deed.aim).kill > 0.5:
        del foes[deed.aim]
        other = " other"
    if not foes:
        return "so to win the game"
    threats = [name for name, row in foes.items() if margin[row, own] >= 0]
    if waiting := [name for name in threats if after.ships[name].status == "ready"]:
        named = series([battle.label(name) for name in waiting])
        who = named if len(waiting) <= _MOST_NAMED else counted(len(waiting), "ship")
        return f"accepts that {who} can fire on it this round"
    if threats:
        return f"ends where no{other} ship can fire on it this round"
    prey = max(foes, key=lambda name: margin[own, foes[name]])
    if margin[own, foes[prey]] >= 0 and chart.rounds_after:
        return f"ends out of every{other} enemy's reach, with {battle.label(prey)} in its own"
    return f"ends out of every{other} enemy's reach"
