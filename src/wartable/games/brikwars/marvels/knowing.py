"""Communicate/Know (§ SP.2.8)."""

from collections.abc import Iterator, Sequence

from wartable.engine import Choice, Cue, Fact, Option, Refusal, Steps
from wartable.games.brikwars.hazards.extents import point_struck
from wartable.games.brikwars.hazards.falloff import in_the_way
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.organization.signals import DISPATCH
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Mark, Piece, Target, Thing, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, lay
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.funding import DIE
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

RULE = "brikwars.sp.know"
THEME = EYE = "scrying"


def eyes_on(battle: Battle, piece: str) -> list[str]:
    """The places from which it is being sensed."""
    return [
        name
        for name, eye in battle.things.items()
        if eye.kind == EYE and name != piece and within(battle.gap(name, piece), 0)
        if (mark := mark_of(eye, Watching.name))
        if mark.amount or not in_the_way(battle, point_struck(battle, name, None), piece)
    ]


def _is_sensed_by(battle: Battle, piece: str, team: int) -> bool:
    return any(battle.team(battle.things[eye].seat) == team for eye in eyes_on(battle, piece))


class _Knowing(Kind):
    """Its other end is the caster, unless that is only a go-between."""

    rule = RULE
    school = "know"
    combines = False

    def other_end(self, battle: Battle, spell: Spell, label: str) -> Offer:
        caster = spell.caster
        near = battle.near(caster, (sp_left(battle, caster) - 1) * DIE)
        others = [it for it in near if it != spell.target and battle.conscious(it)]
        via = Choice("other", "Which", RULE, tuple([Option(it, battle.label(it)) for it in others]))
        options = Option("self", "Itself"), Option("relay", "Another unit", (via,))
        return (Choice("end", label, RULE, options, "self"),) if others else ()

    def ends(self, battle: Battle, spell: Spell) -> Sequence[Target]:
        other = spell.given.get("other", spell.caster)
        return (other,) if other != spell.caster and battle.has(other) else ()

    def most(self, battle: Battle, spell: Spell) -> int | None:
        return 1

    def reached_end(self, battle: Battle, casting: Casting) -> str:
        other: str = casting.spell.given.get("other", casting.spell.caster)
        if other in battle.units and all(map(casting.reaches, range(1, len(casting.gaps)))):
            return other
        battle.log(RULE, "It does not reach its other end.", casting.seat)
        return ""


class Sense(_Knowing):
    name = "sense"
    label = "Sense"
    hint = "Shows all that is hidden at a place, or in an Area, until its next turn."
    rank = 42
    on_spots = True

    def suits(self, battle: Battle, piece: str) -> bool:
        return piece not in battle.terrain

    def params(self, battle: Battle, spell: Spell) -> Offer:
        return self.other_end(battle, spell, "Shown to")

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        if not (seer := self.reached_end(battle, casting)):
            return ()
        body, radius = battle.body(at), max(RADIUS, casting.radius)
        seat = battle.units[seer].seat
        eye = battle.add(
            Thing(EYE, "A sensed place", body.at, body.z, radius, tangible=False, seat=seat)
        )
        battle.bring_in(THEME)
        lay(battle, casting, Bearer(eye), Watching.name, int(casting.spell.unblocked))
        battle.log(RULE, f"{battle.label(seer)} senses what is about {battle.label(at)}.", seat)
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return "knowledge of a place"


class Message(_Knowing):
    name = "message"
    label = "Send word"
    hint = "Both ends count as in radio contact for this turn. With Area, so do friends in it."
    rank = 43
    duration = "never"

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.conscious(piece)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        if spell.target == spell.caster:
            return Refusal(RULE, "A message needs two ends.")
        return self.other_end(battle, spell, "From")

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        if piece != casting.spell.target and not is_privy(
            battle, battle.units[piece].seat, casting.seat
        ):
            return ()
        if (sender := self.reached_end(battle, casting)) not in ("", piece):
            battle.note(DISPATCH, sender)
            battle.note(DISPATCH, piece)
            text = f"{battle.label(piece)} hears from {battle.label(sender)}, as if by radio."
            battle.log(
                RULE, text, casting.seat, cue=Cue("pulse", piece, style="spell", text="Psst")
            )
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return "a message"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        yield Fact("Contact", "as by radio, for this turn", RULE)


class Watching(Charm):
    """Its `amount` is 1 if cover does not shield from it."""

    name = "sp-watching"
    rule = RULE
    label = "Sense"
    school = stat = "know"

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        return (Vanish(bearer.piece),)


class Scrying(Trait):
    """Its rank lets it undo every guise."""

    name = THEME
    rule = RULE
    rank = 300
    universal = True
    theme = THEME

    def shows(self, battle: Battle, piece: str) -> list[str]:
        return [eye for eye in eyes_on(battle, piece) if battle.things[eye].seat != NOBODY]

    def sees_into(self, battle: Battle, team: int, piece: str) -> bool:
        return _is_sensed_by(battle, piece, team)

    def seems(self, battle: Battle, piece: str, it: Piece, seat: int | None) -> Piece:
        truth = battle.piece(piece)
        if it is truth or seat is None or not _is_sensed_by(battle, piece, battle.team(seat)):
            return it
        return truth
