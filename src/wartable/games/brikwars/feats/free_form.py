"""Any other feat, whose success and failure the players agree on as a ruling (§ 7.1.3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Decision, Effect, IllegalAnswer, Option, Steps
from wartable.engine.rulings import describe
from wartable.games.brikwars.command import unready
from wartable.games.brikwars.feats.contest import declare
from wartable.games.brikwars.feats.feat import FEAT, Feat, Sprawl, Stakes, feats_left
from wartable.games.brikwars.orders import count_order
from wartable.games.brikwars.state import Battle

RULE = "brikwars.feat.free-form"
_WORKS, _FAILS = "works", "fails"
_NOTHING, _PRONE = "nothing", "prone"
_PLAIN = {_NOTHING: "Only what the note says", _PRONE: "The hero falls prone"}
_EFFECTS = ("move", "damage", "stun", "maim", "heal", "ignite", "destroy", "remove", "equip")
"""The rulings that may be staked on a feat."""


def feat_action(battle: Battle, rulings: Sequence[Action]) -> Action | None:
    """Each outcome is one of the other `rulings`, with `works-` or `fails-` before its keys."""
    heroes = tuple(
        [
            Option(name, battle.label(name))
            for name in battle.led_by(battle.mover)
            if battle.active in ("", name) and feats_left(battle, name)
            if not unready(battle, name)
        ]
    )
    if not heroes:
        return None

    def outcome(key: str, label: str, default: str) -> Choice:
        options = [Option(name, text) for name, text in _PLAIN.items()]
        for it in [each for each in rulings if each.name in _EFFECTS]:
            params = [replace(param, name=f"{key}-{param.name}") for param in it.params]
            options.append(Option(it.name, it.label, tuple(params)))
        return Choice(key, label, RULE, tuple(options), default)

    works, fails = outcome(_WORKS, "If it works", _NOTHING), outcome(_FAILS, "If it fails", _PRONE)
    params = Choice("piece", "Hero", RULE, heroes), works, fails
    return Action(FEAT, "Attempt a feat of your own", RULE, params)


def attempt(battle: Battle, ruling: Answer) -> Steps:
    unit = ruling["piece"]
    count_order(battle, unit)
    battle.active = unit if battle.rules.turn.simultaneous else ""
    return declare(battle, unit, _FreeForm(), ruling)


def _outcome(ruling: Answer, key: str) -> Answer:
    own = {k.removeprefix(f"{key}-"): v for k, v in ruling.items() if k.startswith(f"{key}-")}
    return {"action": ruling[key], **own}


def _rulings(battle: Battle) -> Decision:
    return Decision(battle.mover, "ruling", "", RULE, battle.rulings())


class _FreeForm(Feat):
    name = "free-form"
    label = "A feat of your own"
    rule = RULE

    def target(self, answer: Answer) -> str:
        return str(answer.get(f"{_WORKS}-piece", ""))

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        def words(key: str) -> str:
            text = _PLAIN.get(answer[key]) or describe(_rulings(battle), _outcome(answer, key))
            return f"as agreed: {text[0].lower()}{text[1:]}"

        return Stakes("do the impossible", words(_WORKS), words(_FAILS))

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (_Befall(unit, _outcome(answer, _WORKS)),)

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return (_Befall(unit, _outcome(answer, _FAILS)),)


class _Befall(Effect[Battle], frozen=True):
    unit: str
    ruling: Answer

    def apply(self, battle: Battle) -> Steps:
        if self.ruling["action"] in _PLAIN:
            return (Sprawl(self.unit),) if self.ruling["action"] == _PRONE else ()
        try:
            ruling = _rulings(battle).check(self.ruling)
        except IllegalAnswer:  # Its piece has left with an army that conceded.
            return ()
        return battle.apply_ruling(ruling)
