"""Building an army at the table: the draft, and spending the rest of a matched budget."""

from collections.abc import Callable, Iterator

from wartable.engine import Answer, Choice, Decision, Game, Option
from wartable.games.brikwars.heuristic.outfits import benefit, is_unarmed, might
from wartable.games.brikwars.heuristic.reactions import options_of
from wartable.games.brikwars.heuristic.weapons import typical
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.state import Battle

_LEAST_BENEFIT = 0.01
_TAKERS_WEIGHED = 3


def draft(game: Game, decision: Decision) -> Iterator[Answer]:
    """A minifig, then a weapon for it, and so on; then whatever else is of any use."""
    battle: Battle = game.battlefield
    best = _best(battle, options_of(decision, "item"), lambda key: battle.things[key].item)
    if decision.action_named("minifig") and not (best and is_unarmed(battle.profile(best[1]))):
        yield {"action": "minifig"}
    if best:
        yield {"action": "item", "item": best[0], "unit": best[1]}
    yield {"action": "pass"}


def reinforce(game: Game, decision: Decision) -> Iterator[Answer]:
    """Weapons for the unarmed, then copies of its best value for money, then better gear."""
    battle: Battle = game.battlefield
    models = [str(each.value) for each in options_of(decision, "recruit")]
    models = [name for name in models if name in battle.units]
    unarmed = any(is_unarmed(battle.profile(name)) for name in battle.led_by(decision.seat))
    if models and not unarmed:
        value = {name: might(typical(battle.profile(name))) for name in models}
        like = max(models, key=lambda name: value[name] / battle.units[name].cp)
        yield {"action": "recruit", "like": like}
    if best := _best(battle, options_of(decision, "equip"), lambda key: Item(0, key)):
        yield {"action": "equip", "gear": best[0], "unit": best[1]}
    for option in options_of(decision, "recruit"):
        yield {"action": "recruit", "like": option.value}
    yield {"action": "done"}


def _best(
    battle: Battle, options: tuple[Option, ...], item_of: Callable[[str], Item | None]
) -> tuple[str, str] | None:
    """The option and the unit for which it does most. The weakest units are tried."""
    best, most = None, _LEAST_BENEFIT
    for option in options:
        item, takers = item_of(str(option.value)), option.params[0]
        assert item
        assert isinstance(takers, Choice)
        kinds = {typical(battle.profile(str(it.value))): str(it.value) for it in takers.options}
        for kind in sorted(kinds, key=might)[:_TAKERS_WEIGHED]:
            if (gain := benefit(kind, item)) > most:
                best, most = (str(option.value), kinds[kind]), gain
    return best
