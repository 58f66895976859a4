"""From an entry of a force to pieces, which have no place yet."""

from wartable.engine import BadInput
from wartable.games.brikwars.army.enlisting import enlist
from wartable.games.brikwars.army.entries import PLACES, Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.lodging import Billeted
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.flaws import keep_quiet


class NoRoom(BadInput):
    """A building cannot hold all who are to start in it."""


def raise_one(
    battle: Battle, seat: int, tl: int, entry: Entry, raised: dict[int, str] | None = None
) -> str:
    """One of its `count`, with all that it carries aboard. Returns its id.

    `raised` is given the first piece that is made from each entry, by the `id()` of the entry.
    """
    bought, rules = entry.bought, battle.rules
    if not isinstance(bought, Build):
        figures = bought.cp - bought.packed_cp, bought.gear, bought.line.key, bought.training
        name = enlist(battle, seat, entry.name, tl, *figures)
        if bought.packed_cp and rules.setup.budget.mode == "matched":
            battle.packed_cp[seat] = battle.packed_cp.get(seat, 0) + bought.packed_cp
    else:
        assert entry.kind
        name = entry.kind.bring(battle, seat, tl, entry.title, bought)
        keep_quiet(battle, bought.gear)
    if raised is not None:
        raised.setdefault(id(entry), name)
    for trait in every_trait()[Trait.enlisted]:
        trait.enlisted(battle, name, entry)
    for each in entry.carried:
        for _ in range(each.count):
            piece = raise_one(battle, seat, tl, each, raised)
            if not isinstance(bought, Build):
                for trait in battle.profile(name).traits[Trait.takes_aboard]:
                    trait.takes_aboard(battle, name, piece)
            elif bought.design:
                for part in each.kind.pieces(battle, piece) if each.kind else (piece,):
                    embark(battle, part, name)
            elif entry.kind and entry.kind.house(battle, name, piece):
                battle.mark(piece, Mark(Billeted.name, name))
            else:
                raise NoRoom(f"{entry.title} has no room for all who are in it. [{PLACES}]")
    return name
