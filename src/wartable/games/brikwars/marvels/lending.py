"""Lending SP for one effect (§ SP.2.13)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Cue, Fact, Refusal, Steps
from wartable.games.brikwars.pieces import STUNNED, Mark
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import KINDS, LENDING, Kind
from wartable.games.brikwars.powers.limits import EFFECTS, outside
from wartable.games.brikwars.powers.pools import SCHOOLS, Gifted, Pool, Spent
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.witnesses import Witness
from wartable.games.brikwars.state import Battle

RULE = "brikwars.sp.lend"
_FIRST_NUMBER = 1000
"""Of a borrowed pool, clear of those of the unit's own."""
_NO_LENDING = "no-lending"


def own_pools(battle: Battle, unit: str) -> list[Pool]:
    traits = battle.profile(unit).traits.members if unit in battle.units else ()
    gifts = [it for it in traits if isinstance(it, Gifted) and not isinstance(it, Loan)]
    return [pool for trait in gifts for pool in trait.pools(battle, unit)]


def _sharing(battle: Battle, unit: str) -> list[Pool]:
    return [pool for pool in own_pools(battle, unit) if not outside(pool, LENDING)]


def borrowed(lent: Sequence[Pool], own: Sequence[Pool]) -> Pool | None:
    """What all the lender's pools and one of the borrower's allow, if that is anything."""

    def allowed(school: str, ability: str = "") -> bool:
        ours = any(not outside(pool, school, ability) for pool in own)
        return ours and not any(outside(pool, school, ability) for pool in lent)

    limitations = (*dict.fromkeys([key for pool in lent for key in pool.limitations]), _NO_LENDING)
    targets = next((pool.targets for pool in lent if pool.targets), "")
    pool = Pool("major", 0, "borrowed", limitations=limitations, targets=targets, borrowed=True)
    if listed := next((it for it in lent if it.listed), None):
        abilities = [it for it in listed.abilities if allowed(KINDS[it[0]].school, it[0])]
        return replace(pool, grade="indexed", abilities=tuple(abilities)) if abilities else None
    fringe = next((it.fringe for it in lent if it.fringe and allowed(it.fringe)), "")
    schools = tuple([it for it in SCHOOLS if allowed(it) and it != fringe])
    return replace(pool, schools=schools, fringe=fringe) if schools or fringe else None


class Lend(Kind):
    name = "lend"
    label = "Lend SP"
    rule = RULE
    hint = "Another caster gets 1 SP for every 2, for one effect in this turn."
    rank = 60
    school = LENDING
    ability = ""
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.conscious(piece) and bool(own_pools(battle, piece))

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        unit, label = str(spell.target), battle.label(spell.target)
        if unit == spell.caster:
            return Refusal(RULE, "It cannot lend to itself.")
        if not (theirs := _sharing(battle, unit)):
            return Refusal(EFFECTS, f"{label} Never Learned to Share.")
        ours = _sharing(battle, spell.caster)
        if ours and not any(borrowed((pool,), theirs) for pool in ours):
            return Refusal(RULE, f"No effect of {label}'s is within its own scope.")
        return None

    def price(self, battle: Battle, spell: Spell) -> int:
        return battle.rules.sp.lend

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        lender, sp = casting.spell.caster, casting.units(self.name)
        paid = {replace(pool, home=Bearer("")) for pool in casting.pools}
        pools = [replace(pool, home=Bearer("")) for pool in own_pools(battle, lender)]
        which = sum([1 << place for place, pool in enumerate(pools) if pool in paid])
        for mark in _loans(battle, piece):
            if mark.of == lender:
                sp, which = sp + int(mark.amount), which | mark.turns
        battle.mark(piece, Mark(Loan.name, lender, sp, which))
        text = f"{battle.label(piece)} has {sp} SP of {battle.label(lender)}'s, for one effect."
        battle.log(RULE, text, casting.seat, cue=Cue("pulse", piece, style="spell", text=f"+{sp}"))
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"a loan of {units} SP"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        yield Fact("Good for", "one effect in this turn, within the scope of both", RULE)


def _loans(battle: Battle, unit: str) -> list[Mark]:
    return [mark for mark in battle.units[unit].marks if mark.trait == Loan.name]


def _call_in(battle: Battle, unit: str) -> None:
    battle.unmark(unit, Loan.name)
    Bearer(unit).strip(battle, lambda it: it.trait == Spent.name and it.turns >= _FIRST_NUMBER)


class Loan(Gifted, Witness):
    """Its mark names the lender. `turns` has a bit for each of the lender's pools that paid."""

    name = "sp-loan"
    rule = RULE
    rank = -10

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{mark.amount:g} SP borrowed"

    def pools(self, battle: Battle, unit: str) -> Iterator[Pool]:
        # The halving for Stun is of a unit's own rating, so it is undone in advance.
        doubled = 1 + (battle.profile(unit).stun >= STUNNED)
        for number, mark in enumerate(_loans(battle, unit), _FIRST_NUMBER):
            lent = [it for n, it in enumerate(own_pools(battle, mark.of)) if mark.turns >> n & 1]
            if lent and (pool := borrowed(lent, _sharing(battle, unit))):
                yield replace(pool, sp=int(mark.amount) * doubled, number=number)

    def declared_effect(self, battle: Battle, casting: Casting) -> Steps:
        if any(pool.borrowed for pool in casting.pools):
            _call_in(battle, casting.spell.caster)
        return ()

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        _call_in(battle, piece)
        return ()

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return self.opens_turn(battle, piece)
