"""What a base's computers and generators mean for its weapons (§ 5.1.1, 5.1.2, 6.2)."""

from collections.abc import Iterator

from wartable.engine import Refusal
from wartable.games.brikwars.bases.control import (
    LOST,
    computers,
    has_console,
    lockout,
    master,
    operators,
    serves,
)
from wartable.games.brikwars.bases.power import POWER, base_power
from wartable.games.brikwars.buildings.structure import THEME, building_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Post
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike


class Wiring(Trait):
    name = "base-wiring"
    rule = POWER
    universal = True
    theme = THEME

    def supplies(self, battle: Battle, machine: str, item: Item, usual: int) -> int:
        base = building_of(battle, machine)
        return base_power(battle, base) if base else usual

    def fired_from(self, battle: Battle, machine: str) -> list[str]:
        base = building_of(battle, machine)
        if not base or not has_console(battle, machine):
            return []
        seat = master(battle, machine)
        return [unit for unit in operators(battle, base) if serves(battle, unit, seat)]

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        return lockout(battle, unit, post.machine)

    def fire_modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        post = strike.mode.post
        base = building_of(battle, post.machine) if post else ""
        unaided = post and base and strike.mode.gear.needs and not has_console(battle, post.machine)
        if unaided and computers(battle, base) == "lost":
            yield Modifier(battle.rules.base.computers_lost, "no computers", LOST)
