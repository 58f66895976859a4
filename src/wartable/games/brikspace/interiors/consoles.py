"""What a ship adds to the infantry rules: consoles to work, and being dimmed.

The topic "orders" is that of BrikWars, with one more order and one more action:
- `{"action": "order", "unit": id, "do": "operate", "console": id}`;
- `{"action": "consoles"}`: every minifig that can work a console does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Choice,
    Cue,
    Decision,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Steps,
)
from wartable.engine.dice_notation import signed
from wartable.engine.names import counted, series
from wartable.games.brikspace.interiors.plan import HELM, Plan, console_label
from wartable.games.brikwars.guest import Battle, Foray, Mark, Offer, Order, Orders, Profile, Trait

THEME = "consoles"
OPERATE = "brikspace.interior.operate"
UNMANNED = "brikspace.interior.unmanned"
_DEAD = Refusal("brikspace.interior.ship-lost", "The consoles of a wreck are dead.")
_ALL = Action(
    "consoles", "Work the consoles", OPERATE, hint="Each minifig at a console gives it its turn"
)


@dataclass(kw_only=True)
class Manned(Foray):
    plan: Plan
    reach: float
    holder: int | None = None
    """The seat that controls the ship, as of the latest order. None for a wreck."""
    worked: dict[str, int] = field(default_factory=dict)
    """By console, the seat that worked it in its latest minifig step."""

    def is_crew(self, seat: int) -> bool:
        return self.holder is not None and self.teams[seat] == self.teams[self.holder]

    def unmanned(self) -> list[str]:
        """The consoles that the controller's side has not worked."""
        manned = {console for console, seat in self.worked.items() if self.is_crew(seat)}
        return [console for console in self.plan.stations() if console not in manned]

    def stand_down(self, seat: int) -> None:
        self.worked = {console: by for console, by in self.worked.items() if by != seat}

    def at_console(self, console: str) -> list[str]:
        at, plan = self.plan.stations()[console], self.plan
        return [name for name, unit in self.units.items() if plan.reaches(unit.at, at, self.reach)]

    def pairings(self) -> dict[str, str]:
        """A console for each of the mover's minifigs that can have one, as many as can be."""
        wishes = {unit: self.choices(unit, Operate.name) for unit in self.led_by(self.mover)}
        taken: dict[str, str] = {}

        def seat(unit: str, tried: set[str]) -> bool:
            for console in wishes[unit]:
                if console not in tried:
                    tried.add(console)
                    if console not in taken or seat(taken[console], tried):
                        taken[console] = unit
                        return True
            return False

        for unit in wishes:
            seat(unit, set())
        return {unit: console for console, unit in taken.items()}

    def dim(self, amount: int) -> None:
        """`brikspace.interior.dimmed`: change every minifig's Skill by this much, or by nothing."""
        for name, unit in self.units.items():
            if sum(mark.amount for mark in unit.marks if mark.trait == Dimmed.name) != amount:
                self.unmark(name, Dimmed.name)
                if amount:
                    self.mark(name, Mark(Dimmed.name, amount=amount))


class Operate(Order):
    name = "operate"
    label = "Work a console"
    rule = OPERATE
    takes = "its turn"
    hint = "It neither moves nor attacks this turn"
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        assert isinstance(battle, Manned)
        me, options, refusal = battle.units[unit], [], None
        for console, at in battle.plan.stations().items():
            if not battle.plan.reaches(me.at, at, battle.reach):
                continue
            label = console_label(console)
            if battle.holder is None:
                return _DEAD
            if foes := [it for it in battle.at_console(console) if battle.hostile(unit, it)]:
                refusal = Refusal(OPERATE, f"{battle.label(foes[0])} is within reach of {label}.")
            elif battle.worked.get(console) == me.seat:
                refusal = Refusal(OPERATE, f"{label} has been worked this turn.")
            else:
                options.append(Option(console, label))
        return (Choice("console", "Console", OPERATE, tuple(options)),) if options else refusal

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        assert isinstance(battle, Manned)
        _work(battle, {unit: answer["console"]})
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        assert isinstance(battle, Manned)
        return tuple(_gains(battle, [answer["console"]]))


class Consoles(Trait):
    name = "consoles"
    rule = OPERATE
    universal = True
    theme = THEME
    orders = (Operate(),)


class Dimmed(Trait):
    name = "dimmed"
    rule = "brikspace.interior.dimmed"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Dimmed, Skill {signed(int(mark.amount))}"

    def adjust(self, profile: Profile) -> None:
        profile.skill += int(sum(it.amount for it in profile.marks if it.trait == self.name))


class DeckOrders(Orders, frozen=True):
    def question(self, battle: Battle) -> Decision | None:
        assert isinstance(battle, Manned)
        decision = super().question(battle)
        if decision is None or not battle.pairings():
            return decision
        *others, end = decision.actions
        return replace(decision, actions=(*others, _ALL, end))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        assert isinstance(battle, Manned)
        if answer["action"] != _ALL.name:
            return super().answered(battle, answer)
        _work_all(battle)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        assert isinstance(battle, Manned)
        if answer["action"] == _ALL.name:
            return tuple(_gains(battle, list(battle.pairings().values())))
        facts = super().preview(battle, seat, answer)
        if answer["action"] == "end" and battle.holder == seat:
            return (*facts, shortfall(len(battle.unmanned())))
        return facts


class Routine(Effect[Manned], frozen=True):
    """A whole turn's orders, on a deck with no enemy."""

    def apply(self, deck: Manned) -> Steps:
        _work_all(deck)
        return Orders(deck.mover).answered(deck, {"action": "end"})


def shortfall(unmanned: int, label: str = "Consoles") -> Fact:
    lost = f"{unmanned} unmanned: {counted(unmanned, 'weapon or system', 'weapons or systems')} off"
    return Fact(label, lost if unmanned else "all manned", UNMANNED, warning=unmanned > 0)


def _work_all(deck: Manned) -> None:
    pairings = deck.pairings()
    for unit in pairings:
        deck.spend_turn(unit)
    if pairings:
        _work(deck, pairings)


def _work(deck: Manned, pairings: dict[str, str]) -> None:
    deck.worked |= dict.fromkeys(pairings.values(), deck.mover)
    (unit, console), *others = pairings.items()
    if others:
        text = f"{len(pairings)} minifigs work {series(map(console_label, pairings.values()))}."
        deck.log(OPERATE, text, deck.mover)
    else:
        text = f"{deck.label(unit)} works {'the ' * (console == HELM)}{console_label(console)}."
        deck.log(OPERATE, text, deck.mover, cue=Cue("pulse", console, style="heal"))


def _gains(deck: Manned, consoles: list[str]) -> Iterator[Fact]:
    if deck.is_crew(deck.mover):
        yield shortfall(len({*deck.unmanned()}.difference(consoles)), "Consoles after this")
    elif HELM in consoles:
        yield Fact("Helm", "the ship is yours at once", "brikspace.interior.take-helm")
    else:
        uses = counted(len(consoles), "idle weapon or ability", "idle weapons or abilities")
        yield Fact("Hijack", f"{uses} in your Attack phase", "brikspace.interior.hijack")
