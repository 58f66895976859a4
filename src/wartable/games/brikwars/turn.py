"""The order of play. The engine takes a checkpoint before each of these slices."""

from dataclasses import dataclass
from typing import Self

from wartable.engine import Action, Answer, Setup, Steps
from wartable.engine.veil import Veil
from wartable.games.brikwars import rounds, rulings, victory
from wartable.games.brikwars.army.deployment import deploy
from wartable.games.brikwars.army.muster import muster
from wartable.games.brikwars.civilizations.consent import name_judges, next_judgement
from wartable.games.brikwars.command import Orders
from wartable.games.brikwars.crew.circles import refuse_circles
from wartable.games.brikwars.field.start import lay_out, read_start
from wartable.games.brikwars.folk.bystanders import scatter
from wartable.games.brikwars.folk.deal import next_share
from wartable.games.brikwars.gear.containers import hide_contents
from wartable.games.brikwars.hiding.detection import awaken
from wartable.games.brikwars.hiding.secrecy import SECRECY, believe
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries.reserves import conceal
from wartable.games.brikwars.missions.parties import conceal_parties
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.unseen import HIDING
from wartable.games.brikwars.vehicles.flaws import hide_flaws


@dataclass(kw_only=True)
class BrikWars(Battle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        """`brikwars.setup.sequence`."""
        start = read_start(setup, rules)
        battle = cls(names=tuple(seat.name for seat in setup.seats), teams=start.teams)
        battle.rules = rules
        lay_out(battle, start)
        muster(battle, setup, start)
        name_judges(battle, setup)
        awaken(battle)
        scatter(battle)
        return battle

    def fits(self, setup: Setup) -> bool:
        refuse_circles(self)
        return super().fits(setup)

    def turn(self) -> Steps:
        if self.phase not in ("order", "deployment") and victory.check(self):
            return ()
        match self.phase:
            case "orders" | "movement" | "combat":
                return self._standing_effects() or (Orders(self.mover),)
            case "opening":
                return rounds.open_turn(self)
            case "closing":
                return rounds.close_turn(self)
            case "handover":
                rounds.hand_over(self)
                return ()
            case "neutrals":
                return next_share(self)
            case "round":
                return rounds.begin_round(self)
            case "order":
                if steps := next_judgement(self):
                    return steps
                self.phase = "deployment"
                return () if self.order else rounds.settle_order(self, rounds.first_ranking(self))
            case "deployment":
                return deploy(self)

    def _standing_effects(self) -> Steps:
        traits = self.traits[Trait.between_actions]
        return [step for trait in traits for step in trait.between_actions(self)]

    @property
    def has_secrets(self) -> bool:
        return self.secretive or HIDING in self.themes

    @property
    def veil(self) -> Veil | None:
        return SECRECY if HIDING in self.themes else None

    @property
    def has_secret_choices(self) -> bool:
        """What is in a Container cannot be used until it is shown."""
        return False

    def known_to(self, seat: int | None) -> Self:
        known = self.copy()
        if self.contracts and self.has_secrets:
            conceal(known, seat)
        if self.away and self.has_secrets:
            conceal_parties(known, seat)
        if self.secretive:
            team = None if seat is None else self.teams[seat]
            hide_contents(known, team)
            hide_flaws(known, team)
            for trait in self.traits[Trait.keeps_secret]:
                trait.keeps_secret(known, seat)
        if HIDING in self.themes:
            believe(known, seat)
        return known

    def round_number(self) -> int:
        return max(1, self.round)

    def concede(self, seat: int) -> Steps:
        return victory.surrender(self, seat)

    def rulings(self) -> tuple[Action, ...]:
        return rulings.rulings(self)

    def apply_ruling(self, ruling: Answer) -> Steps:
        return rulings.apply_ruling(self, ruling)
