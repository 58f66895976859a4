"""One or two Knights against an army, with one thing to do (§ 9.5.2)."""

from collections.abc import Iterator

from wartable.engine import BadInput
from wartable.engine.names import fold, quote
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.kirsiti.knights import KNIGHT
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Ending, Objective, Verdict
from wartable.games.brikwars.missions.edges import brief
from wartable.games.brikwars.missions.parties import withdrawn
from wartable.games.brikwars.missions.withdrawal import allow_withdrawal
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Unit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.victory import standing, surviving_points

RULE = "brikwars.civ-kirsiti.mission"
THEME = "kirsiti-mission"


def knights_of(battle: Battle, seat: int) -> list[str]:
    return [name for name, it in battle.units.items() if it.army == seat and it.type == KNIGHT]


def quests(battle: Battle) -> dict[int, str]:
    """The piece that each seat on a mission is after."""
    return {seat: briefing.prize for seat, briefing in battle.briefings.items() if briefing.prize}


def _is_errant(battle: Battle, seat: int) -> bool:
    few = 0 < len(knights_of(battle, seat)) <= battle.rules.civ_kirsiti.mission.knights
    return few and follows(battle, seat, Errantry) and battle.teams.count(battle.teams[seat]) == 1


def _candidates(battle: Battle, seat: int) -> list[str]:
    """The first is taken if none is named: the dearest enemy, or the lightest and farthest load."""
    if battle.rules.civ_kirsiti.mission.goal == "defeat":
        foes = [name for name, it in battle.units.items() if it.army not in (seat, NOBODY)]
        return sorted(foes, key=lambda name: -battle.units[name].cp)
    knights = knights_of(battle, seat)
    loads = [name for name, it in battle.things.items() if is_loose(battle, name) and not it.item]
    loads.sort(key=lambda name: (max(1, battle.profile(name).mass), -battle.gap(knights[0], name)))
    return loads + [name for name in battle.units if name not in knights]


def _prize_for(battle: Battle, seat: int) -> str:
    table, pieces = battle.rules.civ_kirsiti.mission, _candidates(battle, seat)
    for piece in pieces:
        label = battle.label(piece)
        if fold(table.target) in ("", *map(fold, (piece, label, label.removeprefix(piece)))):
            return piece
    if not table.target:
        return ""
    what = "enemy unit" if table.goal == "defeat" else "unit or loose object"
    raise BadInput(
        f"The Knights' mission names {quote(table.target)}, which is no {what}. [{RULE}]"
    )


class Errantry(Way):
    name = "kirsiti-missions"
    rule = RULE
    civilization = "kirsiti"
    label = "Missions"
    blurb = "If that option is on, one or two Knights may win by a single deed"

    def waives_ratio(self, roster: Roster, line: TroopType) -> bool:
        return self.lifts_budget(roster.rules)

    def lifts_budget(self, rules: Rules) -> bool:
        return rules.civ_kirsiti.mission.goal != "none" and not rules.setup.draft

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        """Once the last army is there. Only the first that qualifies has the mission."""
        if seat != len(battle.names) - 1 or not self.lifts_budget(battle.rules):
            return
        errant = next((it for it in range(seat + 1) if _is_errant(battle, it)), None)
        if errant is not None and (prize := _prize_for(battle, errant)):
            battle.bring_in(THEME)
            brief(battle, errant, prize=prize)
            if battle.rules.civ_kirsiti.mission.goal == "retrieve":
                allow_withdrawal(battle, errant)


def _is_done(battle: Battle, seat: int, prize: str) -> bool:
    if battle.rules.civ_kirsiti.mission.goal == "retrieve":
        taken = dict(withdrawn(battle, seat)).get(prize)
        return isinstance(taken, Unit) or bool(taken and not taken.was)
    # In what one player knows of a battle, a unit that is not there may only be hiding.
    gone = prize in battle.things or not (prize in battle.units or battle.lurking)
    return gone and not any(prize in dict(party.units) for party in battle.away)


def _have_fallen(battle: Battle, seat: int) -> bool:
    away = [it for _, it in withdrawn(battle, seat) if isinstance(it, Unit) and it.type == KNIGHT]
    return not (knights_of(battle, seat) or away or seat in battle.lurking)


class Quest(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def verdict(self, battle: Battle, ending: Ending) -> Verdict | None:
        for seat, prize in quests(battle).items():
            if _is_done(battle, seat, prize):
                return Verdict(
                    battle.teams[seat], RULE, "The Knights have done what they came for."
                )
            if (fallen := _have_fallen(battle, seat)) or ending == "time":
                points = surviving_points(battle)
                others = [battle.teams[it] for it in standing(battle) if it != seat]
                news = "The last Knight has fallen." if fallen else "The Knights are out of time."
                return Verdict(max(others, key=points.__getitem__, default=None), RULE, news)
        return None

    def objectives(self, battle: Battle) -> Iterator[Objective]:
        verb = "Defeat" if battle.rules.civ_kirsiti.mission.goal == "defeat" else "Bring off"
        for seat, prize in quests(battle).items():
            if battle.has(prize):
                radius = battle.body(prize).radius + RADIUS
                yield Objective(seat, f"{verb} {battle.label(prize)}", battle.place(prize), radius)
            else:
                yield Objective(seat, f"{verb} one who is not to be seen")
