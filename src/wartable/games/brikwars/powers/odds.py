"""Effects for the `odds` command, on the table that it has staged."""

from wartable.engine import BadInput, Refusal
from wartable.engine.names import find
from wartable.games.brikwars.combat.chances import Outcome, Prospect
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.powers.forecast import aim_of, reached
from wartable.games.brikwars.powers.funding import casting_of, funds_for
from wartable.games.brikwars.powers.harm import outcome_of
from wartable.games.brikwars.powers.imbuing import Imbue
from wartable.games.brikwars.powers.kinds import Kind, kinds
from wartable.games.brikwars.powers.spells import Spell
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules


def _named(what: str, name: str, among: list[Kind]) -> Kind:
    known = {spelling: kind for kind in among for spelling in (kind.label, kind.name)}
    return known[find(what, name, known)]


def gift(sp: int) -> Item:
    """A pool that can make any effect."""
    return Item(1, "unlimited-sp", changes=(("sp", sp),))


def charge(rules: Rules, name: str, sp: int) -> Mark:
    """What so many SP add to an attack."""
    kind = _named("addition", name, [it for it in kinds() if isinstance(it, Imbue)])
    assert isinstance(kind, Imbue)
    if sp < (price := rules.sp.damage[kind.charm.sort]):
        raise BadInput(f"A die of that takes sp={price}. [{kind.rule}]")
    return Mark(kind.charm.name, amount=sp // price)


def effect_prospect(
    battle: Battle, caster: str, name: str, target: str, sp: int, area: int, modifier: int
) -> Prospect:
    """Of an effect that deals damage, with the obvious assignment of its SP."""
    kind = _named("effect", name, [it for it in kinds() if it.attacks])
    spell = Spell(caster, kinds=(kind.name,), target=target, area=area, sp=sp)
    funds = funds_for(battle, spell)
    if isinstance(funds, Refusal):
        raise BadInput(f"{funds.reason} [{funds.rule}]")
    casting = casting_of(battle, spell, funds)
    aim, hit, total = aim_of(battle, casting, modifier), 0.0, Outcome()
    for chance, way in reached(battle, casting):
        hit, total = (
            hit + chance * aim,
            total.plus(outcome_of(battle, way, target).scaled(chance * aim)),
        )
    return Prospect(hit, *total)
