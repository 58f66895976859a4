"""How a battle ends (§ 1.2)."""

from collections.abc import Iterable
from operator import attrgetter

from wartable.engine import Step, Steps
from wartable.engine.names import series
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries.contract import deserters, quitters
from wartable.games.brikwars.mission_hooks import Ending
from wartable.games.brikwars.pieces import NOBODY, Thing, Unit
from wartable.games.brikwars.state import Battle

_ARMY = attrgetter("army")


def standing(battle: Battle) -> tuple[int, ...]:
    """The seats whose armies have a unit left, in whatever state."""
    armies = {*map(_ARMY, _counted(battle)[0]), *battle.lurking}
    armies.discard(NOBODY)
    return tuple(sorted(armies))


def playing(battle: Battle) -> tuple[int, ...]:
    """The seats that take turns: a defeated player still runs his Mercenaries who have Ditched."""
    if not battle.contracts:
        return standing(battle)
    seats = {battle.units[it].army for it in deserters(battle.contracts) if it in battle.units}
    return tuple(sorted(seats.union(standing(battle)) - {NOBODY}))


def _counted(battle: Battle) -> tuple[Iterable[Unit], Iterable[Thing]]:
    """`brikwars.merc.own-team`: Mercenaries count, on the table or off it, until they Ditch."""
    if not battle.contracts:
        return battle.units.values(), battle.things.values()
    gone, units, things = deserters(battle.contracts), dict(battle.units), dict(battle.things)
    for group in battle.contracts.values():
        if group.seat not in battle.conceded:
            units.update(group.units)
            things.update(group.things)
    return (
        [it for name, it in units.items() if name not in gone],
        [it for name, it in things.items() if name not in gone],
    )


def surviving_points(battle: Battle) -> dict[int, int]:
    """CP by team, each piece at the price it was bought for. A captured one counts for nobody."""
    points = dict.fromkeys(battle.teams, 0)
    units, things = _counted(battle)
    for unit in units:
        if unit.army != NOBODY:
            points[battle.teams[unit.army]] += unit.cp
    for thing in things:
        team = battle.team(thing.army)
        if team != NOBODY and battle.team(thing.seat) in (team, NOBODY):
            points[team] += thing.cp
    return points


def check(battle: Battle) -> bool:
    """`brikwars.victory.last-team`. True if that is the end."""
    teams = {battle.teams[seat] for seat in standing(battle)}
    if not _goal_decides(battle, "last-team" if len(teams) < 2 else "") and len(teams) < 2:
        news = "One side is left standing." if teams else "Nobody is left standing."
        _finish(battle, "brikwars.victory.last-team", news, teams.pop() if teams else None)
    return battle.winners is not None


def call_time(battle: Battle, why: str) -> None:
    if _goal_decides(battle, "time"):
        return
    points = surviving_points(battle)
    leaders = [team for team in points if points[team] == max(points.values())]
    score = series(f"{_called(battle, team)} {total} CP" for team, total in points.items())
    winner = leaders[0] if len(leaders) == 1 else None
    _finish(battle, "brikwars.victory.time-limit", f"{why} Surviving: {score}.", winner)


def surrender(battle: Battle, seat: int) -> Steps:
    steps: list[Step] = []
    for name, unit in list(battle.units.items()):
        if unit.army == seat and battle.has(name):
            steps += battle.remove(name)
        elif unit.seat == seat and battle.has(name):
            battle.change(name, seat=unit.army)
    for name, thing in list(battle.things.items()):
        if thing.seat == seat:
            battle.change(name, seat=NOBODY)
        if thing.army == seat:
            battle.change(name, army=NOBODY)
    battle.log("brikwars.victory.surrender", f"{battle.names[seat]}'s units leave the table.", seat)
    teams = {team for other, team in enumerate(battle.teams) if other not in battle.conceded}
    if len(teams) < 2:
        _finish(battle, "brikwars.victory.surrender", "Only one side fights on.", min(teams))
    return steps


def _goal_decides(battle: Battle, ending: Ending) -> bool:
    """`brikwars.mission.goals`."""
    for trait in battle.traits[Trait.verdict]:
        if verdict := trait.verdict(battle, ending):
            _finish(battle, verdict.rule, verdict.news, verdict.team)
            return True
    return False


def _finish(battle: Battle, rule: str, news: str, team: int | None) -> None:
    others = {seat for trait in battle.traits[Trait.also_wins] for seat in trait.also_wins(battle)}
    winners = sorted(others.union(_seats(battle, team)))
    battle.winners = tuple([seat for seat in winners if seat not in battle.conceded])
    names = " & ".join(battle.names[seat] for seat in winners)
    verdict = "It is a draw." if team is None and not others else f"Victory to {names}!"
    battle.log(rule, f"{news} {verdict}")


def _seats(battle: Battle, team: int | None) -> list[int]:
    gone = quitters(battle.contracts)
    return [seat for seat, each in enumerate(battle.teams) if each == team and seat not in gone]


def _called(battle: Battle, team: int) -> str:
    return " & ".join(battle.names[seat] for seat in _seats(battle, team))
