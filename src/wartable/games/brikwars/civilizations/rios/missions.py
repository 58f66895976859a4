"""Playing for documents or for a package, instead of for the field (§ 9.7.2)."""

from collections.abc import Iterator

from wartable.engine import Answer, Cue, Effect, Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.army.zones import middle, zones_of
from wartable.games.brikwars.belongings import give, take
from wartable.games.brikwars.buildings.structure import buildings, pieces_of
from wartable.games.brikwars.civilizations.rios import transponder
from wartable.games.brikwars.civilizations.rios.agents import COURIER, RIOS
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Ending, Objective, Verdict
from wartable.games.brikwars.missions.edges import brief, briefing
from wartable.games.brikwars.missions.records import Party
from wartable.games.brikwars.missions.withdrawal import allow_withdrawal
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import NOBODY, Item, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, within

RULE = "brikwars.civ-rios.mission"
THEME = "rios-mission"
DOCUMENTS, PACKAGE = "documents", "package"
"""The goals, and the keys of their gear."""
SPOT = "rios-spot"
"""The id of the patch that the package must be brought to."""


class Missions(Way):
    name = "rios-missions"
    rule = RULE
    civilization = RIOS
    label = "Missions"
    blurb = "Where the scenario says so, it wins by stealing documents or delivering a package"

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(DOCUMENTS, "Secret Documents", "secrets", RULE)
        yield component(PACKAGE, "Package", "secrets", RULE)

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        if (goal := battle.rules.civ_rios.mission.goal) != "none":
            battle.bring_in(THEME)
            brief(battle, seat)
        if goal == DOCUMENTS:
            allow_withdrawal(battle, seat, "any")


def agencies(battle: Battle) -> list[int]:
    return [seat for seat in battle.heritages if follows(battle, seat, Missions)]


def bearer(battle: Battle, key: str, seat: int) -> str:
    """The unit of a seat that has it, if any."""
    return next((it for it in battle.led_by(seat) if battle.profile(it).having(key)), "")


def _site(battle: Battle) -> Point:
    """Where the scenario says; else in an enemy's building, in its zone, or among its troops."""
    table, ours = battle.rules.civ_rios.mission, agencies(battle)[0]
    if table.x or table.y:
        return battle.table.clamp((table.x, table.y), 1)

    def is_foe(seat: int) -> bool:
        return seat != NOBODY and not is_privy(battle, ours, seat)

    own = [
        it for it in buildings(battle) if is_foe(battle.things[it].seat) and battle.is_public(it)
    ]
    sites = [battle.place(it) for it in own if pieces_of(battle, it, "door", "doorway")]
    sites += [middle(zone) for seat, zone in zones_of(battle).items() if is_foe(seat)]
    sites += [it.at for it in battle.in_view_of(None).units.values() if is_foe(it.seat)]
    return sites[0] if sites else middle(battle.table)


def _accomplish(battle: Battle, seat: int, news: str) -> None:
    if seat in agencies(battle) and not briefing(battle, seat).accomplished:
        brief(battle, seat, accomplished=True)
        battle.log(RULE, f"{battle.names[seat]}: {news} Mission accomplished!", seat)


class _Accomplish(Effect[Battle], frozen=True):
    """A step of its own, so that the news is no secret even if the agent is."""

    seat: int
    news: str

    def apply(self, battle: Battle) -> Steps:
        _accomplish(battle, self.seat, self.news)
        return ()


class Transmit(Order):
    name = "transmit"
    label = "Transmit the documents"
    rule = transponder.RULE
    takes = "an inch"
    rank = 11

    def offer(self, battle: Battle, unit: str) -> Offer:
        if battle.units[unit].seat not in agencies(battle):
            return None
        if any(battle.touching(unit, it) for it in transponder.transmitters(battle)):
            return ()
        return Refusal(self.rule, "It must touch a Transponder that was set up in an earlier turn.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        seat, cue = battle.units[unit].seat, Cue("pulse", unit, text="Sent!")
        battle.log(self.rule, f"{battle.label(unit)} feeds in the documents.", seat, cue=cue)
        return (_Accomplish(seat, "the documents are off the planet."),)


class Documents(Trait):
    name = "secret-documents"
    rule = RULE
    gear = (DOCUMENTS,)
    orders = (Transmit(),)


class _Deliver(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        for item, _ in battle.profile(self.unit).having(PACKAGE):
            take(battle, self.unit, item.id)
        return (_Accomplish(battle.units[self.unit].seat, "the package is delivered."),)


class Delivery(Trait):
    name = "package"
    rule = RULE
    gear = (PACKAGE,)

    def moved(self, battle: Battle, piece: str) -> Steps:
        agent = battle.conscious(piece) and battle.units[piece].seat in agencies(battle)
        there = agent and battle.has(SPOT) and within(battle.gap(piece, SPOT), 0)
        return (_Deliver(piece),) if there else ()

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return self.moved(battle, piece)


class Goals(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def before_battle(self, battle: Battle) -> Steps:
        table = battle.rules.civ_rios.mission
        if battle.has(SPOT) or battle.has(DOCUMENTS):
            return ()
        at = _site(battle)
        z = battle.land.on_level(at)
        if table.goal == DOCUMENTS:
            item = Item(battle.next_number(), DOCUMENTS)
            battle.add(Thing(DOCUMENTS, "Secret Documents", at, z, mass=0, item=item), DOCUMENTS)
            battle.change(DOCUMENTS, at=room_near(battle, DOCUMENTS, at, z))
            return ()
        battle.add(Thing("home", "The drop", at, z, table.radius, tangible=False), SPOT)
        for seat in agencies(battle):
            able = [unit for unit in battle.led_by(seat) if battle.handy(unit)]
            able.sort(key=lambda unit: not mark_of(battle.units[unit], COURIER))
            for unit in able[:1]:
                give(battle, unit, Item(battle.next_number(), PACKAGE), held=False)
        return ()

    def departed(self, battle: Battle, party: Party) -> Steps:
        items = [item for _, unit in party.units for item in unit.gear]
        items += [thing.item for _, thing in party.things if thing.item]
        if any(it.kind == DOCUMENTS for item in items for it in (item, *item.contents)):
            return (_Accomplish(party.seat, "the documents are away."),)
        return ()

    def also_wins(self, battle: Battle) -> list[int]:
        return [seat for seat in agencies(battle) if briefing(battle, seat).accomplished]

    def verdict(self, battle: Battle, ending: Ending) -> Verdict | None:
        """With other sides still at war, they fight on for a victory of their own."""
        ours, done = {battle.teams[seat] for seat in agencies(battle)}, self.also_wins(battle)
        others = set(battle.teams) - ours
        if done and len(others) < 2:
            return Verdict(battle.teams[done[0]], RULE, "Rios has what it came for.")
        if ending == "time" and len(others) == 1:
            return Verdict(others.pop(), RULE, "Time is up, and Rios has failed.")
        return None

    def objectives(self, battle: Battle) -> Iterator[Objective]:
        for seat in agencies(battle):
            if briefing(battle, seat).accomplished:
                yield Objective(seat, "Rios has succeeded")
            elif battle.has(SPOT):
                yield Objective(
                    seat, "Deliver here", battle.place(SPOT), battle.things[SPOT].radius
                )
            elif papers := loose(battle, DOCUMENTS):
                yield Objective(seat, "Steal these", battle.place(papers), 0.8)
            elif battle.round:
                yield Objective(seat, "Documents: transmit them, or leave by an edge")


def loose(battle: Battle, key: str) -> str:
    """The thing that it is, while nobody has it."""
    return next((n for n, it in battle.things.items() if it.item and it.item.kind == key), "")
