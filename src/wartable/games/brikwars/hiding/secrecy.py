"""How hidden pieces stay hidden, with no other rule having to know (§ 7.2.10).

`Battle.hidden` says who knows of each piece that is hiding. It is brought up to date before every
step. A step or an event is then a secret from whoever does not know of a piece that it names.
"""

from contextlib import nullcontext
from typing import Any

from msgspec.structs import replace

from wartable.engine import Answer, Ask, Cue, Decision, Event, Step, Steps
from wartable.engine.events import Audience
from wartable.engine.veil import About, words_in
from wartable.games.brikwars.army.deployment import Deploy
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hazards.falloff import Blast, Plan
from wartable.games.brikwars.hiding.detection import EXPOSED, VIEW, everyone, expose, sightings
from wartable.games.brikwars.hiding.guises import dress, dressed, is_open_handed, retold
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.movement.walking import Walk
from wartable.games.brikwars.physics.collisions import Collide
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Mode, Part
from wartable.games.brikwars.unseen import set_aside, strike_out, unknown_to

_ABOUT: About = {Blast: (), Plan: (), Part: (), Route: (), Mode: ("post",), Walk: ("unit",)}
"""A blast is no secret because of who set it off or stands in it."""

_SPARE_NUMBERS = -5000
"""Where a believed battle goes on numbering what is covert, clear of the numbers that it knows."""


class Secrecy:
    """The engine's Veil."""

    def before(self, battle: Battle, step: Step | None) -> None:
        if step is None and battle.notes:
            battle.notes = tuple([note for note in battle.notes if note.kind != EXPOSED])
        elif isinstance(step, Collide):
            _introduce(battle, step.mover, step.other)
        battle.subjects = ()
        if battle.hidden or not _is_shopping(battle, step):
            _look(battle)
        battle.subjects = _secrets_in(battle, step)
        battle.settled = isinstance(step, Walk)

    def is_partial(self, battle: Battle) -> bool:
        return bool(battle.lurking)

    def is_covert(self, battle: Battle) -> bool:
        return bool(battle.subjects)

    def hides(self, battle: Battle, step: Step, seat: int | None) -> bool:
        return any(seat not in battle.hidden[name] for name in _secrets_in(battle, step))

    def unasked(self, battle: Battle, step: Ask[Any], decision: Decision) -> Answer | None:
        """A question may tell its seat of a piece, and the wait for an answer may tell others."""
        if self.hides(battle, step, decision.seat) or self.hides(battle, step, battle.mover):
            return next(decision.answers())
        secrets = unknown_to(battle, None)
        if battle.subjects or step.between_actions or not (battle.round and secrets):
            return None
        public = battle.copy()
        strike_out(public, secrets)
        expected = step.question(public)
        return expected.only_answer() if expected else next(decision.answers())

    def answered(self, battle: Battle, step: Ask[Any], seat: int, answer: Answer) -> Steps:
        battle.subjects, battle.settled = _secrets_in(battle, (step, answer)), True
        unknown = unknown_to(battle, seat)
        with set_aside(battle, unknown) if unknown else nullcontext(), dressed(battle, seat):
            return step.answered(battle, answer)

    def narrowed(self, battle: Battle, event: Event) -> Event:
        return retold(battle, self._among_witnesses(battle, event))

    def _among_witnesses(self, battle: Battle, event: Event) -> Event:
        if event.rule == VIEW and event.audience is not None:
            return event
        named = [name for name in battle.hidden if _mentions(battle, event, name)]
        if not named and battle.subjects and not _mentions_any(battle, event):
            named = [name for name in battle.subjects if name in battle.hidden]
        if not named:
            return event
        now = {} if battle.settled else sightings(battle)
        circles = [each[name] for each in (battle.hidden, now) for name in named if name in each]
        audience = tuple(
            [
                viewer
                for viewer in everyone(battle)
                if event.seen_by(viewer) and all(viewer in circle for circle in circles)
            ]
        )
        return replace(event, audience=None if audience == everyone(battle) else audience)


SECRECY = Secrecy()


def believe(battle: Battle, seat: int | None) -> None:
    """Make a copy of a battle what a seat knows of it. Once it is over, that is everything."""
    if battle.winners is not None:
        return
    battle.secretive, battle.covert_serial = True, _SPARE_NUMBERS
    unknown, hiding = unknown_to(battle, seat), bool(battle.hidden)
    if hiding:
        strike_out(battle, unknown)
    dress(battle, seat)
    if not hiding:
        return
    battle.active = "" if battle.active in unknown else battle.active
    battle.gone = tuple([name for name in battle.gone if name not in unknown])
    battle.pool = tuple([_anonymous(it, unknown) for it in battle.pool if it.target not in unknown])
    # Who else can see its pieces is only its guess, since hidden enemies have eyes too.
    battle.hidden = {
        name: tuple([each for each in everyone(battle) if each == seat or each in circle])
        for name, circle in sightings(battle).items()
    }
    battle.looked = _position(battle)


def _anonymous(harm: Harm, unknown: list[str]) -> Harm:
    parts = [replace(it, by="", item=0) if it.by in unknown else it for it in harm.parts]
    return replace(harm, parts=tuple(parts))


def _is_shopping(battle: Battle, step: Step | None) -> bool:
    return is_open_handed(battle) and not battle.round and not isinstance(step, Deploy)


def _position(battle: Battle) -> object:
    pools = battle.units, battle.things, battle.terrain
    pieces = [([*pool], [*pool.values()]) for pool in pools]
    return pieces, battle.notes, battle.round, battle.themes


def _look(battle: Battle) -> None:
    position = _position(battle)
    if position == battle.looked:
        return
    before, battle.hidden, battle.looked = battle.hidden, sightings(battle), position
    if not battle.listener or not (battle.round or is_open_handed(battle)):
        return
    public = everyone(battle)
    for name in filter(battle.has, before | battle.hidden):
        if building_of(battle, name):
            continue
        was, now = before.get(name, public), battle.hidden.get(name, public)
        _announce(battle, name, "vanishes from sight.", "", was, now)
        _announce(battle, name, "comes into view!", "Aha!", now, was)


def _announce(battle: Battle, piece: str, news: str, cry: str, to: Audience, but: Audience) -> None:
    if audience := tuple([viewer for viewer in to if viewer not in but]):
        cue = Cue("pulse", piece, text=cry) if cry else None
        battle.log(VIEW, f"{battle.label(piece)} {news}", cue=cue, audience=audience)


def _introduce(battle: Battle, *pieces: str) -> None:
    for piece in pieces:
        for other in pieces:
            if it := battle.units.get(other) or battle.things.get(other):
                expose(battle, piece, it.seat if other != piece else battle.mover)


def _secrets_in(battle: Battle, value: object) -> tuple[str, ...]:
    """The pieces that it names, of which somebody does not know."""
    secrets = {name for name, circle in battle.hidden.items() if None not in circle}
    return tuple(sorted(secrets.intersection(words_in(value, _ABOUT)))) if secrets else ()


def _mentions(battle: Battle, event: Event, piece: str) -> bool:
    if event.cue and piece in (event.cue.source, event.cue.target):
        return battle.has(piece)
    return battle.has(piece) and battle.label(piece) in event.text


def _mentions_any(battle: Battle, event: Event) -> bool:
    pieces = (*battle.units, *battle.machines(), *battle.terrain)
    remains = [name for name, thing in battle.things.items() if thing.was or thing.wreck_of]
    return any(_mentions(battle, event, piece) for piece in (*pieces, *remains))
