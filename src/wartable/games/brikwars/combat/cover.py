"""Attacks on what cannot be seen (§ 3.1.1, 3.1.2)."""

from collections.abc import Iterator

from wartable.engine import Refusal
from wartable.games.brikwars.combat.origins import cover_from
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike

HIDDEN = "brikwars.cover.hidden"


class Cover(Trait):
    name = "cover"
    rule = HIDDEN
    universal = True

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        mode = strike.mode
        lobbed = mode.arcs and not battle.roofed
        layers = () if lobbed else cover_from(battle, strike.attacker, mode, strike.target)
        if layers and strike.mode.delivery == "blow":
            return Refusal("brikwars.close.reach", "The target is out of sight.")
        for layer in layers:
            if battle.profile(layer).armor is None:
                reason = f"{battle.label(layer)} is in the way, and cannot be shot through."
                return Refusal("brikwars.setup.terrain", reason)
        return None

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if strike.layers:
            rule = "brikwars.cover.lobbed" if strike.mode.arcs else HIDDEN
            yield Modifier(battle.rules.cover.hidden, "unseen target", rule)
