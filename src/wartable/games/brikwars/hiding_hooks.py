"""The hooks of `Trait` for ways of hiding and of finding. See `hiding/detection.py`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wartable.engine import Fact, Refusal, Steps
    from wartable.games.brikwars.movement.routes import Route
    from wartable.games.brikwars.movement.walking import Moving
    from wartable.games.brikwars.pieces import Piece
    from wartable.games.brikwars.ranged.watching import Opening
    from wartable.games.brikwars.state import Battle
    from wartable.tabletop import Polygon


class HidingHooks:
    # Ways to hide. These are called on the traits of the piece that would be hidden.

    def may_hide(self, battle: "Battle", piece: str) -> bool:
        """Whether it could ever hide this piece. It is asked of every trait, at the muster.

        A way of hiding that arrives later must bring in the theme `hiding` itself.
        """
        return False

    def hides(self, battle: "Battle", piece: str) -> bool:
        """Whether the piece is hiding in this way now."""
        return False

    def eludes(self, battle: "Battle", piece: str, observer: str) -> bool:
        """Whether the piece, which this trait `hides`, escapes that unit's notice."""
        return True

    def lays_bare(self, battle: "Battle", piece: str) -> bool:
        """Whether nothing can hide the piece now."""
        return False

    def shows(self, battle: "Battle", piece: str) -> Iterable[str]:
        """Pieces whose teams know where it is, though that lets no unit target it."""
        return ()

    def gives_away(self, battle: "Battle", unit: str) -> "Fact | None":
        """For the preview of a move: why it would not be hiding once it had set off."""
        return None

    def seems(self, battle: "Battle", piece: str, it: "Piece", seat: int | None) -> "Piece":
        """What a seat, or with None a spectator, takes it for. See `hiding/guises.py`.

        `it` is what the traits of lower rank have made of it. Strip the marks that would tell.
        """
        return it

    # Lying in wait. These are called on universal traits, with every hidden piece on the table.

    def pauses_at(self, battle: "Battle", mover: str, route: "Route") -> Iterable[float]:
        """The inches along a unit's or a vehicle's route at which it must be `trodden`."""
        return ()

    def trodden(self, battle: "Battle", piece: str) -> "Steps":
        """A unit or a vehicle has just changed place. See `hiding/snares.py`."""
        return ()

    # Siting a machine or a building. These are called on universal traits.

    def bars_parking(self, battle: "Battle", piece: str, outline: "Polygon") -> "Refusal | None":
        return None

    def suits(self, battle: "Battle", piece: str, outline: "Polygon") -> bool:
        """If not, it is put there only when its player asks, or when nowhere else will do."""
        return True

    # Ways to find

    def onlookers(self, battle: "Battle", unit: str) -> Iterable[str]:
        """For a universal trait: the enemy's things that are looking at a unit."""
        return ()

    def spares(self, battle: "Battle", seat: int, target: str) -> "Refusal | None":
        """For a universal trait: why a seat may not attack, grab or ram a unit."""
        return None

    def jams(self, battle: "Battle", piece: str) -> bool:
        """For a universal trait: no scanner shows the piece."""
        return False

    def unmasks(self, battle: "Battle", observer: str, piece: str) -> bool:
        """On the observer's traits: it detects the piece, however that is hiding."""
        return False

    def sees_through(self, battle: "Battle", team: int, piece: str) -> bool:
        """For a universal trait: no guise of the piece deceives this team."""
        return False

    def overlooks(self, battle: "Battle", observer: str, piece: str) -> bool:
        """For a universal trait: a unit cannot tell that the piece is there."""
        return False

    def passes_through(self, battle: "Battle", mover: str) -> Iterable[str]:
        """For a universal trait: units that do not bar the way of a unit or a vehicle."""
        return ()

    def spurns_tag(self, battle: "Battle", unit: str, target: str) -> bool:
        """For a universal trait: the unit gets nothing from its side's tags on this target."""
        return False

    def preempts(self, battle: "Battle", walk: "Moving", opening: "Opening") -> "Moving | None":
        """For a universal trait: the move, if this Opportunity Fire is settled without asking."""
        return None
