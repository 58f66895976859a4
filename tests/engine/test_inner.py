"""An inner battlefield whose sides are not the game's seats."""

from dataclasses import dataclass, field

from tests.engine.toys import RULE, asking, log, reopen, start
from wartable.engine import Ask, Battlefield, Effect, Enter, Roll, Seating, Throw
from wartable.engine.replay import verify
from wartable.engine.setup import Luck
from wartable.scene import Group, Panel, Presenter, Scene, Viewpoint
from wartable.scene.inner import Seated

THREE = ("human",) * 3


class Shout(Ask, frozen=True):
    side: int

    def question(self, bout):
        return asking(self.side, "soft", "loud")

    def answered(self, bout, answer):
        bout.shouts += (f"{self.side} {answer['action']}",)
        bout.log(RULE, f"Side {self.side} shouts.", self.side)
        bout.log(RULE, f"Side {self.side} whispers.", self.side, audience=(self.side,))
        bout.log(RULE, "The crowd murmurs.", audience=(None,))
        return (Luckily(self.side),)


class Luckily(Roll, frozen=True):
    side: int

    def throw(self, bout):
        return Throw(self.side, "luck", RULE, (6,))

    def rolled(self, bout, faces):
        return ()


class Yield(Effect, frozen=True):
    side: int

    def apply(self, bout):
        bout.winners = (1 - self.side,)
        return ()


@dataclass(kw_only=True)
class Bout(Battlefield):
    shouts: tuple[str, ...] = ()

    def turn(self):
        return Shout(0), Shout(1)


@dataclass(kw_only=True)
class Fair(Battlefield):
    """Seat 2 shouts against the computer, and the others look on."""

    bouts: dict[str, Bout] = field(default_factory=dict)

    @classmethod
    def begin(cls, setup, rules):
        return cls(bouts={"ring": Bout()})

    def turn(self):
        if self.bouts["ring"].winners:
            self.winners = (0, 1)
            return ()
        return (Enter("ring"),)

    def inner(self, name):
        return self.bouts[name]

    def seating(self, name):
        return Seating((None, 2))

    def stand_in(self, inner, side):
        assert inner.decision_for(side)
        return {"action": "loud"}

    def concede(self, seat):
        return (Enter("ring", (Yield(1),)),) if seat == 2 else ()


def test_a_side_is_asked_through_its_seat_and_a_seatless_one_is_run_by_the_computer():
    game = start(Fair, THREE)
    assert game.decision.seat == 2
    game.answer({"action": "soft"})
    assert game.battlefield.bouts["ring"].shouts == ("0 loud", "1 soft", "0 loud")
    inner, side = game.inside(2)
    assert (side, inner.decision.seat, type(inner.battlefield)) == (1, 1, Bout)
    assert game.inside(0) is None
    verify(game.ruleset, game.record)
    assert reopen(game).view(2) == game.view(2)


def test_events_are_told_to_the_seats_of_their_sides():
    game = start(Fair, THREE)
    game.answer({"action": "soft"})
    heard = [{text for text, _ in log(game, seat)} for seat in range(3)]
    assert heard[2] == {"Side 0 shouts.", "Side 1 shouts.", "Side 1 whispers."}
    assert heard[0] == heard[1] == {"Side 0 shouts.", "Side 1 shouts.", "The crowd murmurs."}
    doers = {event.text: event.seat for event in game.record.moves[-1].events}
    assert (doers["Side 0 shouts."], doers["Side 1 shouts."]) == (None, 2)


def test_a_player_throws_the_real_dice_of_a_seatless_side():
    game = start(Fair, THREE, luck=Luck("asked"))
    assert (game.decision.seat, game.decision.topic) == (2, "dice")
    assert "the computer's side" in game.decision.prompt


def test_the_root_hears_of_a_concession_and_may_pass_it_on():
    game = start(Fair, THREE)
    game.submit(0, {"command": "concede"})
    assert game.decision.seat == 2
    game.submit(2, {"command": "concede"})
    assert (game.over, game.battlefield.bouts["ring"].winners) == (True, (0,))
    verify(game.ruleset, game.record)


def test_a_ruling_is_made_before_play_leaves_the_battlefield_where_it_was_agreed():
    game = start(Fair, ("greedy", "greedy", "human"))
    roll = {"action": "roll", "dice": 1, "sides": 6}
    game.submit(2, {"command": "propose", "ruling": roll, "note": "For luck."})
    game.answer({"action": "soft"})
    assert [each.seat for each in game.record.rolls if each.label == "called roll"] == [2]


def test_sides_are_painted_in_the_colours_of_their_seats():
    class Plain(Presenter):
        def scene(self, field, viewpoint):
            own = Group((), style=f"own seat-{viewpoint.seat}")
            return Scene(1, 1, (Group((own,), style="seat-0 foe"),))

        def panels(self, field, seat):
            return (Panel("Own", seat=seat),)

    seated = Seated(Plain(), Seating((None, 2)))
    (foe,) = seated.scene(None, Viewpoint(2)).nodes
    assert (foe.style, foe.children[0].style) == ("seatless foe", "own seat-2")
    assert seated.panels(None, 2)[0].seat == 2
