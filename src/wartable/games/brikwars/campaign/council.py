"""Between rounds each player holds a council, on Characters, truces and history (§ 10.2).

Its topic is `council`, and its actions are `done`; `improve`, `feat` and `ability`, which spend
dice; and `convert`, `name`, `rename`, `hand-over`, `truce` and `note`, which are free.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Fact,
    Number,
    Option,
    Param,
    Phrase,
    Preview,
    Steps,
)
from wartable.engine.commands import MOST_NOTE_LENGTH
from wartable.engine.names import counted
from wartable.games.brikwars.campaign import characters, improving, relics, treaties
from wartable.games.brikwars.campaign.armies import option_for
from wartable.games.brikwars.campaign.improving import ABILITY, CONVERT, FEAT, IMPROVE, SIDES
from wartable.games.brikwars.campaign.records import Character
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.rating import Rating

HISTORY = "brikwars.campaign.history"
MOST_BUSINESS = 60
"""Of the free kind, in one council, which must end."""
_MOST_AT_ONCE = 10

NOTE = Action(
    "note",
    "Add a note",
    HISTORY,
    (Phrase("text", "For the history", HISTORY, MOST_NOTE_LENGTH, "Nothing to report."),),
)


def add_note(galaxy: Galaxy, seat: int, text: str) -> None:
    galaxy.chronicle(HISTORY, f"{galaxy.name(seat)} notes: “{text}”", seat)


def naming(galaxy: Galaxy, seat: int, rule: str, *, machines: bool) -> tuple[Param, ...]:
    """The parameters that make a new Character."""
    tl, entries = characters.teklevel(galaxy, seat), characters.candidates(galaxy, seat)
    options = [
        option_for(galaxy.rules, tl, entry, place)
        for place, entry in enumerate(entries)
        if machines or not characters.is_machine(galaxy, seat, entry)
    ]
    name = Phrase("name", "Name", rule, characters.MOST_NAME_LENGTH, characters.unused_name(galaxy))
    return Choice("who", "Who", rule, tuple(options), options[0].value), name


def named(galaxy: Galaxy, seat: int, answer: Answer) -> str:
    entry = characters.candidates(galaxy, seat)[answer["who"]]
    return characters.enrol(galaxy, seat, entry, answer["name"])


def end_council(galaxy: Galaxy) -> None:
    """Dice that were not spent are lost (`brikwars.campaign.improve`)."""
    seat = galaxy.councils[0]
    if dice := galaxy.empires[seat].dice:
        galaxy.log(IMPROVE, f"{galaxy.name(seat)} lets {counted(dice, 'd10')} go unspent.", seat)
    galaxy.change(seat, dice=0, survivors=())
    galaxy.councils, galaxy.business, galaxy.courted = galaxy.councils[1:], 0, ()


class Council(Ask[Galaxy], frozen=True):
    between_actions = True

    seat: int

    def question(self, galaxy: Galaxy) -> Decision | None:
        if self.seat in galaxy.conceded:
            return None
        dice = galaxy.empires[self.seat].dice
        lost = f"You lose your {counted(dice, 'd10')}." if dice else ""
        actions = [Action("done", "Done", IMPROVE, hint=lost)]
        actions += filter(None, self._training(galaxy, dice)) if dice else ()
        actions += filter(None, self._business(galaxy)) if galaxy.business < MOST_BUSINESS else ()
        prompt = f"Spend {counted(dice, 'd10')} on your Characters." if dice else "Any business?"
        return Decision(self.seat, "council", prompt, IMPROVE, tuple(actions))

    def _training(self, galaxy: Galaxy, dice: int) -> Iterator[Action | None]:
        def stats(character: Character) -> tuple[Param, ...]:
            options = (
                Option(stat, f"{stat.title()} {improving.stat_of(character.figures, stat)}")
                for stat in improving.STATS
            )
            spent = Number("dice", "d10s", IMPROVE, 1, min(dice, _MOST_AT_ONCE))
            return Choice("stat", "Stat", IMPROVE, tuple(options)), spent

        def feat(character: Character) -> tuple[Param, ...] | None:
            return () if improving.may_gain_feat(galaxy, character) else None

        def abilities(character: Character) -> tuple[Param, ...] | None:
            offered = improving.abilities_for(galaxy, character).items()
            options = [Option(key, it.label, hint=f"Beat {it.number}") for key, it in offered]
            return (Choice("ability", "Ability", ABILITY, tuple(options)),) if options else None

        yield self._for_one(galaxy, Action("improve", "Improve a stat", IMPROVE), stats)
        yield self._for_one(galaxy, Action("feat", "Try for a Feat", FEAT), feat)
        yield self._for_one(galaxy, Action("ability", "Try for an ability", ABILITY), abilities)

    def _business(self, galaxy: Galaxy) -> Iterator[Action | None]:
        def conversions(character: Character) -> tuple[Param, ...] | None:
            found = improving.conversions(galaxy.rules, character.figures).items()
            options = [Option(key, f"{stat.title()} {after}") for key, (stat, after) in found]
            return (Choice("to", "To", CONVERT, tuple(options)),) if options else None

        def new_name(character: Character) -> tuple[Param, ...]:
            return (Phrase("name", "Name", rule, characters.MOST_NAME_LENGTH, character.name),)

        seat, rule = self.seat, characters.RULE
        if len(galaxy.roster(seat)) < characters.MOST_NAMED:
            yield Action(
                "name", "Name a Character", rule, naming(galaxy, seat, rule, machines=True)
            )
        yield self._for_one(galaxy, Action("convert", "Turn points to dice", CONVERT), conversions)
        yield self._for_one(galaxy, Action("rename", "Rename", rule), new_name)
        yield self._handing_over(galaxy)
        if partners := treaties.partners_for(galaxy, seat):
            rule, longest = treaties.RULE, galaxy.rules.campaign.treaties.longest
            rival = Choice(
                "rival", "To", rule, tuple([Option(n, galaxy.name(n)) for n in partners])
            )
            rounds = Number("rounds", "Rounds", rule, 1, longest)
            yield Action("truce", "Offer a truce", rule, (rival, rounds))
        yield NOTE

    def _for_one(
        self, galaxy: Galaxy, action: Action, offer: Callable[[Character], tuple[Param, ...] | None]
    ) -> Action | None:
        """The action, for any Character that has an `offer`."""
        options = [
            Option(key, character.name, params)
            for key, character in galaxy.roster(self.seat).items()
            if (params := offer(character)) is not None
        ]
        who = Choice("character", "Character", action.rule, tuple(options))
        return replace(action, params=(who,)) if options else None

    def _handing_over(self, galaxy: Galaxy) -> Action | None:
        bearers, rule, options = bearers_of(galaxy, self.seat), relics.RULE, []
        for key, relic in galaxy.relics.items():
            others = tuple([each for each in bearers if each.value != relic.bearer])
            if 0 < len(others) < len(bearers):
                heir = Choice("character", "To", rule, others)
                options.append(Option(key, relic.item.name, (heir,)))
        what = Choice("object", "Object", rule, tuple(options))
        return Action("hand-over", "Hand over an object", rule, (what,)) if options else None

    def preview(self, galaxy: Galaxy, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "improve":
            now = improving.stat_of(galaxy.characters[answer["character"]].figures, answer["stat"])
            chance, rule = improving.chance_to_beat(answer["dice"], now), IMPROVE
            label, needs = f"It rises to {now + 1}", f"{answer['dice']}d{SIDES} must beat {now}"
        elif answer["action"] in ("feat", "ability"):
            goal = improving.goal_of(galaxy, answer.get("ability", ""))
            chance = improving.chance_to_beat(1, Rating((), goal.number))
            rule = ABILITY if "ability" in answer else FEAT
            label, needs = f"It gains {goal.label}", f"1d{SIDES} must beat {goal.number}"
        else:
            return ()
        return (Fact(label, needs, rule, min(1, chance)),)

    def answered(self, galaxy: Galaxy, answer: Answer) -> Steps:
        seat, key, action = self.seat, answer.get("character", ""), answer["action"]
        if action in ("improve", "feat", "ability"):
            galaxy.change(seat, dice=galaxy.empires[seat].dice - answer.get("dice", 1))
            if action == "improve":
                return (improving.Improve(key, answer["stat"], answer["dice"]),)
            return (improving.Strive(key, answer.get("ability", "")),)
        galaxy.business += 1
        match action:
            case "done":
                end_council(galaxy)
            case "name":
                named(galaxy, seat, answer)
            case "convert":
                improving.convert(galaxy, key, answer["to"])
            case "rename":
                old = galaxy.characters[key]
                galaxy.characters[key] = replace(old, name=answer["name"])
                galaxy.log(characters.RULE, f"{old.name} is now {answer['name']}.", seat)
            case "hand-over":
                relics.hand_to(galaxy, answer["object"], key)
            case "note":
                add_note(galaxy, seat, answer["text"])
            case _:
                galaxy.courted += (answer["rival"],)
                return (treaties.Overture(seat, answer["rival"], answer["rounds"]),)
        return ()


def bearers_of(galaxy: Galaxy, seat: int) -> list[Option]:
    """The Characters that can carry an object."""
    roster = galaxy.roster(seat).items()
    return [
        Option(k, it.name) for k, it in roster if not characters.is_machine(galaxy, seat, it.entry)
    ]
