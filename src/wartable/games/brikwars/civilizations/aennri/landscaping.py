"""A Tinker's work on traps (§ 9.4.2). Each job takes its whole turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Choice,
    Die,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.brikwars.belongings import give, take
from wartable.games.brikwars.buildings.structure import building_of, pieces_of
from wartable.games.brikwars.civilizations.aennri import designs
from wartable.games.brikwars.civilizations.aennri.commands import own_traps
from wartable.games.brikwars.civilizations.aennri.designs import COMPUTER, PIT, RIG, WIRED, Design
from wartable.games.brikwars.civilizations.aennri.traps import RIGGED, SPRUNG, WRECKED, InPit, traps
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hiding.camouflage import camouflage, confide, plant, uncover
from wartable.games.brikwars.hiding.snares import set_snares
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import full_stories
from wartable.games.brikwars.physics.sliding import fits
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Item, Mark, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.errands import job_at_hand
from wartable.games.brikwars.trades.repairs import NO_TOOL, tools_of
from wartable.games.brikwars.wording import percent
from wartable.tabletop import Point, within

REPAIR, BUILD = "brikwars.civ-aennri.trap-repair", "brikwars.civ-aennri.trap-build"
PART = "trap-part"


def parts_of(battle: Battle, unit: str) -> list[Item]:
    return [item for item, _ in battle.profile(unit).having(PART)]


def _chance(needed: int) -> float:
    return min(6, max(0, 7 - needed)) / 6


class _Rearm(Effect[Battle], frozen=True):
    unit: str
    trap: str

    def apply(self, battle: Battle) -> Steps:
        trap, armor = self.trap, rating(battle.rules.civ_aennri.trap_price.armor)
        battle.unmark(trap, SPRUNG)
        battle.unmark(trap, WRECKED)
        battle.change(trap, armor=armor, cp=traps(battle)[trap].cp(battle.rules))
        text = f"{battle.label(self.unit)} sets {battle.label(trap)} again."
        (uncover if confide(battle, self.unit, REPAIR, text) else camouflage)(battle, trap)
        return ()


class _PickOver(Roll[Battle], frozen=True):
    unit: str
    trap: str
    mends: bool

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.unit), "a wrecked trap", REPAIR, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, trap, table = self.unit, self.trap, battle.rules.civ_aennri.trap_repair
        worth, whole = traps(battle)[trap].cp(battle.rules), faces[0] >= table.whole
        saved = worth if whole else worth // 2 if faces[0] >= table.half else 0
        result = "it can be mended" if whole and self.mends else f"{counted(saved, 'part')} saved"
        text = f"{battle.label(unit)} picks over {battle.label(trap)}: 1d6 rolled {faces[0]}"
        dice = (Die(6, faces[0], "hit" if saved else "miss"),)
        confide(battle, unit, REPAIR, f"{text}: {result}.", dice)
        if whole and self.mends:
            return (_Rearm(unit, trap),)
        for _ in range(saved):
            give(battle, unit, Item(battle.next_number(), PART), held=False)
        return battle.remove(trap)


class MendTrap(Order):
    name = "mend-trap"
    label = "Reset or mend a trap"
    button = "Reset", "or mend a trap"
    on_a_piece = True
    rule = REPAIR
    takes = "its turn"
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        def option(trap: str) -> Option | Refusal:
            if not tools_of(battle, unit):
                return NO_TOOL
            if any(trap in battle.bonds(it, InPit.name) for it in battle.units):
                return Refusal(REPAIR, "Somebody is still in it.")
            aims = Option("mend", "Mend it"), Option("salvage", "Take all its parts")
            aim = Choice("aim", "If all goes well", REPAIR, aims, "mend")
            return Option(trap, battle.label(trap), (aim,) * self._is_wreck(battle, trap))

        things = {it: battle.things[it] for it in own_traps(battle, unit)}
        jobs = [n for n, it in things.items() if mark_of(it, SPRUNG) or mark_of(it, WRECKED)]
        return job_at_hand(battle, unit, "trap", REPAIR, jobs, option)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        trap = answer["trap"]
        if self._is_wreck(battle, trap):
            return (_PickOver(unit, trap, answer["aim"] == "mend"),)
        return (_Rearm(unit, trap),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        if not self._is_wreck(battle, answer["trap"]):
            return (Fact("Reset", "with no roll, and hidden again if no enemy looks on", REPAIR),)
        table = battle.rules.civ_aennri.trap_repair
        whole, half = _chance(table.whole), _chance(table.half) - _chance(table.whole)
        best = "Mended" if answer["aim"] == "mend" else "All its parts"
        return Fact(best, percent(whole), REPAIR, whole), Fact(
            "Half its parts", percent(half), REPAIR, half
        )

    def _is_wreck(self, battle: Battle, trap: str) -> bool:
        return bool(mark_of(battle.things[trap], WRECKED))


class _Build(Roll[Battle], frozen=True):
    unit: str
    design: Design
    at: Point
    rigged: str

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.unit), "a new trap", BUILD, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, rules, tinker = self.unit, battle.rules, battle.units[self.unit]
        needed, cp = rules.civ_aennri.trap_build.roll, self.design.cp(rules)
        works = faces[0] >= needed
        text = f"{tinker.name} works on a {self.design.label(rules)}: 1d6 rolled {faces[0]}"
        text += f", needing {needed}: {'it is set.' if works else 'no luck.'}"
        seen = confide(battle, unit, BUILD, text, (Die(6, faces[0], "hit" if works else "miss"),))
        if works:
            for part in parts_of(battle, unit)[:cp]:
                take(battle, unit, part.id)
            name, trap = designs.trap_of(battle, tinker.seat, self.design, self.at)
            marks = trap.marks + (Mark(RIGGED, self.rigged),) * bool(self.rigged)
            set_snares(battle)
            plant(
                battle,
                replace(trap, z=battle.floor_by(self.at, unit), marks=marks),
                name,
                seen=seen,
            )
        return ()


def _is_landscape(battle: Battle, piece: str) -> bool:
    """A tree or a boulder, standing terrain that is no wall, or a walkway with no room under it."""
    if piece in battle.things:
        return battle.things[piece].kind in ("tree", "boulder")
    feature = battle.terrain[piece]
    if feature.role:
        return feature.role == "floor" and not pieces_of(battle, building_of(battle, piece), "room")
    return feature.height > 0 and "wall" not in feature.flags


def riggable(battle: Battle, unit: str) -> dict[str, Design]:
    """What it touches that could be made to fall, for its mass times its height in stories."""
    found = {}
    for piece in battle.near(unit, TOUCH):
        profile, body = battle.profile(piece), battle.body(piece)
        taken = piece in battle.units or any(
            piece in battle.bonds(it, RIGGED) for it in traps(battle)
        )
        if not taken and profile.armor and _is_landscape(battle, piece):
            found[piece] = Design(RIG, max(1, profile.mass) * max(1, full_stories(body.top)))
    return found


class BuildTrap(Order):
    name = "build-trap"
    label = "Build a trap"
    rule = BUILD
    takes = "its turn"
    hint = "From its spare parts. A failure wastes none."
    rank = 16

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not tools_of(battle, unit):
            return NO_TOOL
        options = tuple(self._options(battle, unit))
        if not options or battle.carrier(unit):
            return Refusal(BUILD, "It has too few spare parts, or nothing to rig.")
        reach = battle.rules.civ_aennri.trap_trigger.disc / 2 + TOUCH

        def fault(at: Point) -> Refusal | None:
            if not within(battle.gap(unit, battle.beside_target(at, unit)), reach):
                return Refusal(BUILD, "It must touch the strike disc.")
            clear = fits(battle, unit, at, battle.units[unit].z, RADIUS / 2)
            return None if clear else Refusal(BUILD, "There is no room for it there.")

        at = spot_within(battle, unit, reach, "at", "Place", BUILD, fault)
        return (Choice("trap", "Trap", BUILD, options, options[0].value), at) if at else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        rigged = answer["trap"] * (answer["trap"] in riggable(battle, unit))
        return (_Build(unit, self._design(battle, unit, answer), tuple(answer["at"]), rigged),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        rules, design = battle.rules, self._design(battle, unit, answer)
        chance = _chance(rules.civ_aennri.trap_build.roll)
        return (
            Fact("Set", percent(chance), BUILD, chance),
            Fact("Damage", designs.damage_in_words(rules, design), BUILD),
            Fact("Parts", f"{design.cp(rules)} of {len(parts_of(battle, unit))}", BUILD),
        )

    def _design(self, battle: Battle, unit: str, answer: Answer) -> Design:
        if rig := riggable(battle, unit).get(answer["trap"]):
            return rig
        works, _, size = answer["make"].partition("-")
        return Design(answer["trap"], int(size or 2), works)

    def _options(self, battle: Battle, unit: str) -> Iterator[Option]:
        rules, stock, tl = battle.rules, len(parts_of(battle, unit)), battle.units[unit].tl
        for piece, design in riggable(battle, unit).items():
            if design.cp(rules) <= stock:
                yield Option(piece, f"Rig {battle.label(piece)} to fall")
        for key, gear in (*designs.weapons(rules).items(), (PIT, None)) if stock else ():
            sized = gear is None or gear.use == "blow"
            sizes = range(1, designs.LARGEST + 1) if sized else (2,)
            makes = [
                Option(
                    f"{it.works}-{it.size}" if sized else it.works,
                    f"{it.works}{f', size {it.size}' * sized}: {counted(it.cp(rules), 'part')}",
                )
                for it in (Design(key, size, works) for works in designs.WORKS for size in sizes)
                if it.cp(rules) <= stock and not it.fault(rules, tl)
            ]
            if makes:
                make = Choice("make", "Make", BUILD, tuple(makes), makes[0].value)
                yield Option(key, Design(key).label(rules), (make,))


class FitComputer(Order):
    name = "fit-computer"
    label = "Fit a Stealth Computer"
    button = "Fit", "a computer"
    rule = COMPUTER
    takes = "its turn"
    rank = 17

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not battle.profile(unit).having(WIRED):
            return None

        def option(trap: str) -> Option | Refusal:
            return Option(trap, battle.label(trap)) if tools_of(battle, unit) else NO_TOOL

        bare = [it for it in own_traps(battle, unit) if not mark_of(battle.things[it], WIRED)]
        return job_at_hand(battle, unit, "trap", COMPUTER, bare, option)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        take(battle, unit, battle.profile(unit).having(WIRED)[0][0].id)
        battle.mark(answer["trap"], Mark(WIRED, turns=1))
        text = f"{battle.label(unit)} wires up {battle.label(answer['trap'])}."
        battle.log(COMPUTER, text, battle.roller(unit))
        return ()
