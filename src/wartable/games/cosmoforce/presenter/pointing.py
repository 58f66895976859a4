"""What pointing at each part of the board does, for the seat that is looking."""

from wartable.engine import Answer, IllegalAnswer
from wartable.games.cosmoforce.attack import armament, prospect
from wartable.games.cosmoforce.crew import victim_label
from wartable.games.cosmoforce.flight import can_escape, ram_dice
from wartable.games.cosmoforce.ship import Victim
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import System
from wartable.games.cosmoforce.weapons import Attack
from wartable.scene import Hotspot, Viewpoint

_USES: dict[System, tuple[str, ...]] = {
    "engine": ("burn", "evade"),
    "afterburner": ("burn", "evade"),
    "dissipator": ("conserve",),
    "habitat": ("heal",),
}


class Pointing:
    """The draft may hold anything, so it is only ever compared with values known to be legal."""

    def __init__(self, battle: Battle, viewpoint: Viewpoint) -> None:
        self._battle = battle
        self._decision = decision = viewpoint.decision
        self._draft = viewpoint.draft if isinstance(viewpoint.draft, dict) else {}
        self._labels = {each.name: each.label for each in decision.actions} if decision else {}
        self.seat = decision.seat if decision else None
        """Whose decision is being answered."""
        self._enemies = [n for n, _ in battle.enemies(decision.seat)] if decision else []

    def system(self, slot: int) -> Hotspot | None:
        """For one of the seat's own systems."""
        assert self.seat is not None
        ship = self._battle.ships[self.seat]
        system, label = ship.systems[slot], ship.label(slot)
        if ship.destroyed(slot):
            return None
        if "mark" in self._labels:
            return Hotspot(f"Mark {label}", {"action": "mark", "system": slot}, send=True)
        if ship.marks[slot]:
            return self._posting(slot) or (self.crew(slot) if slot in ship.repairing else None)
        if count := self._weapons().get(system):
            draft = {"action": "attack", "weapon": system, "count": count}
            if (target := self._target()) is not None:
                draft["target"] = target
            return Hotspot(f"Attack with {label}", draft)
        for name in _USES.get(system, ()):
            if name in self._labels:
                return Hotspot(f"{self._labels[name]} with {label}", {"action": name})
        return None

    def crew(self, victim: Victim) -> Hotspot | None:
        assert self.seat is not None
        who = victim_label(self._battle.ships[self.seat].systems, victim).lower()
        for name in ("harm", "lose"):
            if name in self._labels:
                return Hotspot(f"{name.title()} {who}", {"action": name, "crew": victim}, send=True)
        return None

    def enemy(self, seat: int) -> Hotspot | None:
        if "ram" not in self._labels or seat not in self._enemies:
            return None
        name, attack = self._battle.ships[seat].name, self._attack_on(seat)
        if attack is None:
            return Hotspot(f"Ram {name}", {"action": "ram", "target": seat})
        draft = {"action": "attack", "weapon": attack.weapon, "count": attack.count, "target": seat}
        return Hotspot(f"Attack {name}", draft)

    def ramming(self) -> Hotspot | None:
        if "ram" not in self._labels:
            return None
        target = self._target()
        return Hotspot("Ram", {"action": "ram"} | ({} if target is None else {"target": target}))

    def odds(self, seat: int) -> str:
        """What the attack or ram being drafted would do to this ship."""
        action = self._draft.get("action")
        if action not in ("attack", "ram") or self.enemy(seat) is None:
            return ""
        if attack := self._attack_on(seat):
            odds = prospect(self._battle, attack)
            return f"{min(0.99, odds.more_than(0)):.0%} · {odds.mean_damage:.1f} damage"
        assert self.seat is not None
        rules, ships = self._battle.rules, self._battle.ships
        evasion = "can evade" if can_escape(rules, ships[self.seat], ships[seat]) else "no escape"
        return f"{ram_dice(rules, ships[self.seat])}d8 · {evasion}"

    def targets(self, seat: int) -> bool:
        return self._draft.get("action") in ("attack", "ram") and self._target() == seat

    def uses(self, slot: int) -> bool:
        """Whether the draft involves this one of the seat's own systems."""
        assert self.seat is not None
        ship = self._battle.ships[self.seat]
        system, action = ship.systems[slot], self._draft.get("action")
        if ship.marks[slot] or action == "mark":
            return slot in (self.posts() or ()) or self._draft.get("system") == slot
        if action == "attack" and self._draft.get("weapon") == system:
            earlier = [n for n in range(slot) if ship.systems[n] == system and not ship.marks[n]]
            return len(earlier) < self._count(self._weapons().get(system, 0))
        return action in _USES.get(system, ())

    def posts(self) -> list[int] | None:
        """The slot of each crew, if the draft is a legal way to place them."""
        if self._decision and self._draft.get("action") in ("repair", "stay"):
            try:
                posts: list[int] = self._decision.check(self._draft)["systems"]
            except IllegalAnswer:
                return None
            return posts
        return None

    def _posting(self, slot: int) -> Hotspot | None:
        """Each tap adds a crew to the system, until it has enough; the next takes them off."""
        assert self.seat is not None
        ship, drafted = self._battle.ships[self.seat], self.posts()
        if "stay" in self._labels and slot in ship.repairing:
            name, posts, most = "stay", drafted or [], ship.repairing.count(slot)
        elif "repair" in self._labels:
            name, posts = "repair", list(ship.repairing) if drafted is None else drafted
            most = ship.marks[slot]
        else:
            return None
        others = [each for each in posts if each != slot]
        crew = len(posts) - len(others)
        if crew >= most or (crew and len(posts) == ship.ready):
            return Hotspot(
                f"Take the crew off {ship.label(slot)}", {"action": name, "systems": others}
            )
        moved = posts[1:] if len(posts) == ship.ready else posts
        return Hotspot(
            f"Put a crew on {ship.label(slot)}", {"action": name, "systems": [*moved, slot]}
        )

    def _weapons(self) -> dict[System, int]:
        if self.seat is None or "attack" not in self._labels:
            return {}
        return armament(self._battle.ships[self.seat].working, self._battle.fired)

    def _count(self, most: int) -> int:
        return next((n for n in range(1, most) if self._draft.get("count") == n), most)

    def _target(self) -> int | None:
        if len(self._enemies) == 1:
            return self._enemies[0]
        return next((each for each in self._enemies if self._draft.get("target") == each), None)

    def _attack_on(self, target: int) -> Attack | None:
        """The attack being drafted, or else the strongest; None if the seat means to ram."""
        draft: Answer = self._draft
        if self.seat is None or draft.get("action") == "ram":
            return None
        attacks = [Attack(self.seat, *each, target) for each in self._weapons().items()]
        for attack in attacks:
            if draft.get("weapon") == attack.weapon:
                return Attack(self.seat, attack.weapon, self._count(attack.count), target)
        return max(attacks, key=lambda each: prospect(self._battle, each).mean_damage, default=None)
