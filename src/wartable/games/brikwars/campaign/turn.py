"""The order of a campaign (§ 10.2). The engine takes a checkpoint before each of these slices."""

from dataclasses import dataclass
from random import Random
from typing import Self

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Effect,
    Enter,
    Game,
    Seating,
    Setup,
    Steps,
)
from wartable.engine.machine import Machine
from wartable.engine.ruleset import Ruleset
from wartable.forces import force_from_data
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.campaign import (
    aftermath,
    armies,
    council,
    events,
    orders,
    rulings,
    scoring,
    settling,
    treaties,
)
from wartable.games.brikwars.campaign.battle import CampaignBattle, Retreat
from wartable.games.brikwars.campaign.muster import MODE, Muster
from wartable.games.brikwars.campaign.records import Clash, Empire
from wartable.games.brikwars.campaign.staging import battle_rules
from wartable.games.brikwars.campaign.state import BATTLE, Galaxy
from wartable.games.brikwars.campaign.survey import survey
from wartable.games.brikwars.campaign.worlds import worlds_of
from wartable.games.brikwars.civilizations import consent
from wartable.games.brikwars.civilizations.choosing import heritage_of
from wartable.games.brikwars.civilizations.heritage import GENERIC
from wartable.games.brikwars.civilizations.way import CIVILIZATION
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.tables import TABLES, Rules

_BATTLES = Ruleset(id="brikwars", tables=TABLES, battlefield=CampaignBattle)


@dataclass(kw_only=True)
class Campaign(Galaxy):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        teams = treaties.teams_of(rules, len(setup.seats))
        worlds = worlds_of(setup, chain=rules.campaign.linked_battles)
        campaign = cls(names=tuple(seat.name for seat in setup.seats), empires={}, worlds=worlds)
        campaign.rules = rules
        for number, seat in enumerate(setup.seats):
            army = armies.militia(rules) if seat.force is None else force_from_data(seat.force)
            campaign.empires[number] = Empire(teams[number], army, not seat.is_bot)
            settings = roster_of(rules, army).settings
            if settings[CIVILIZATION] != GENERIC:
                campaign.heritages[number] = heritage_of(settings, campaign.heritages, number)
        treaties.vet_teams(campaign)
        consent.name_judges(campaign, setup)
        return campaign

    def fits(self, setup: Setup) -> bool:
        seats, clash = range(len(setup.seats)), self.clash
        named = [each.seat for each in self.characters.values()]
        named += [it for world in self.worlds.values() for it in (world.owner, world.native)]
        named += [*self.councils, *(clash.sides if clash else ())]
        places = [it for world in self.worlds.values() for it in world.links]
        places += [each.world for each in self.agenda] + ([clash.world] if clash else [])
        return (
            super().fits(setup)
            and [*self.empires] == [*seats] == [*range(len(self.names))]
            and all(seat in (NOBODY, *seats) for seat in named)
            and all(key in self.worlds for key in places)
            and (not self.battles or self._has_a_sound_battle(setup))
        )

    def _has_a_sound_battle(self, setup: Setup) -> bool:
        if [*self.battles] != [BATTLE] or not self.clash:
            return False
        sides = setup.seats[:1] * len(self.clash.sides)
        return self.inner(BATTLE).fits(replace(setup, seats=sides))

    def turn(self) -> Steps:
        match self.phase:
            case "survey":
                if steps := consent.next_judgement(self):
                    return steps
                self.phase, self.councils = "council", self.players
                return survey(self)
            case "council":
                return self._council()
            case "event":
                return events.open_round(self)
            case "orders":
                return (orders.NextBattle() if self.is_chain else orders.SecretOrders(),)
            case "battles":
                return self._battles()
            case "aftermath":
                assert self.clash
                aftermath.reckon(self, self.clash, self.inner(BATTLE))
                return ()

    def _council(self) -> Steps:
        if not self.councils:
            self.phase = "event"
            if self.round:
                scoring.check(self)
        elif self.councils[0] in self.conceded:
            council.end_council(self)
        else:
            return (council.Council(self.councils[0]),)
        return ()

    def _battles(self) -> Steps:
        if owed := [key for key, relic in self.relics.items() if relic.owed != NOBODY]:
            return (settling.Bestow(owed[0]),)
        if self.battles:
            return self._fighting()
        if self.clash:
            return (Muster(),)
        if self.agenda:
            orders.open_clash(self)
        else:
            self.phase, self.councils = "council", self.players
        return ()

    def _fighting(self) -> Steps:
        clash, battle = self.clash, self.inner(BATTLE)
        assert clash
        people = [it for it in clash.seats if self.empires[it].human and it not in self.conceded]
        if battle.winners is not None:
            return (*map(aftermath.Review, people[:1]), _Over())
        watched = clash.how == "computer" and battle.phase == "opening"
        return (*map(_Watch, people[:1] * watched), Enter(BATTLE))

    def inner(self, name: str) -> CampaignBattle:
        assert self.clash
        battle = self.battles[name]
        battle.rules = battle_rules(self, self.clash)
        return battle

    def seating(self, name: str) -> Seating:
        assert self.clash
        return seating_of(self.clash)

    def stand_in(self, inner: Machine, side: int) -> Answer:
        return greedy(Game(_BATTLES, inner, None), side, Random(0))

    @property
    def has_secrets(self) -> bool:
        return any(battle.has_secrets for battle in self.battles.values())

    @property
    def has_secret_choices(self) -> bool:
        return False

    def known_to(self, seat: int | None) -> Self:
        """Among hidden pieces, what the other sides have brought is a secret too."""
        known = self.copy()
        if self.has_secrets and (battle := self.inner(BATTLE)).winners is None:
            known.battles = {BATTLE: battle.known_to(self.seating(BATTLE).side_of(seat))}
            for other, host in self.hosts.items():
                if other != seat:
                    force = replace(host.force, units=())
                    known.hosts[other] = replace(host, force=force, prototype=False)
        return known

    def round_number(self) -> int:
        return max(1, self.round)

    def concede(self, seat: int) -> Steps:
        """Its worlds turn neutral, and a battle that it has not begun is called anew."""
        self.chronicle(scoring.RULE, f"{self.name(seat)} leaves the campaign.", seat)
        for world in self.held_by(seat):
            self.cede(world, NOBODY)
        for key, relic in self.relics.items():
            if relic.owed == seat:
                settling.leave(self, key, relic.world, NOBODY)
        teams, clash = scoring.teams(self), self.clash
        if len(teams) < 2:
            scoring.finish(self, "Only one side fights on.", *teams.values())
        elif clash and seat in clash.sides:
            if self.battles:
                return (Enter(BATTLE, (Retreat(clash.sides.index(seat)),)),)
            self.clash, self.hosts = None, {}
        return ()

    def rulings(self) -> tuple[Action, ...]:
        return rulings.rulings(self)

    def apply_ruling(self, ruling: Answer) -> Steps:
        rulings.apply_ruling(self, ruling)
        return ()


def seating_of(clash: Clash) -> Seating:
    seats = tuple([None if seat == NOBODY else seat for seat in clash.sides])
    return Seating(seats, tuple(range(len(seats))) if clash.how == "computer" else ())


class _Over(Effect[Galaxy], frozen=True):
    def apply(self, galaxy: Galaxy) -> Steps:
        galaxy.phase = "aftermath"
        return ()


class _Watch(Ask[Galaxy], frozen=True):
    """`brikwars.campaign.resolve-mode`: a pause before each turn of the computer commanders."""

    seat: int

    def question(self, galaxy: Galaxy) -> Decision | None:
        if self.seat in galaxy.conceded or galaxy.battles[BATTLE].winners is not None:
            return None
        actions = (
            Action("next", "Play the next turn", MODE),
            Action("command", "Take command", MODE, hint="The rest is fought by hand."),
        )
        return Decision(self.seat, "watch", "The computer commands every side.", MODE, actions)

    def answered(self, galaxy: Galaxy, answer: Answer) -> Steps:
        if answer["action"] == "command" and galaxy.clash:
            galaxy.clash = replace(galaxy.clash, how="hand")
            galaxy.log(MODE, f"{galaxy.name(self.seat)} takes command.", self.seat)
        return ()
