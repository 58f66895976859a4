"""What the HTTP routes take and return. The client's types are generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wartable.bots.levels import Level
from wartable.cards import Paper
from wartable.companion import Card
from wartable.engine import Answer, Barred, Decision, Event, Fact
from wartable.engine.decisions import Action
from wartable.engine.record import Proposal
from wartable.engine.watching import LogLine
from wartable.forces import Force, Offer, Verdict
from wartable.scene import Panel, Pointer, Scene, Shape
from wartable.titles import Preset, StandingOrder
from wartable.titles.draughtsman import Pattern, Sheet
from wartable.titles.drawing import Drawing
from wartable.titles.mapmaker import Palette


class Refusal(Struct):
    """The body of every error. `rule` is set when the rules refused."""

    message: str
    rule: str | None = None


class OptionInfo(Struct):
    """A setting for the set-up screen. `teams` is a list of one team number per seat, or empty."""

    id: str
    rule: str
    section: str
    """The heading of its rule in the reference."""
    label: str
    kind: Literal["number", "text", "choice", "flag", "list", "teams"]
    default: Any
    low: float | None = None
    high: float | None = None
    choices: list[str] = []
    """The values of a choice, or those that a list may hold."""
    chapter: str = ""
    """What its section is listed under, in a game that has many."""


class ScenarioSeatInfo(Struct):
    name: str
    force: str
    """A summary of the scenario's force for this seat; empty if it has none."""
    design: Force | None = None
    """That force, for the builder to start from."""


class ScenarioInfo(Struct):
    id: str
    name: str
    blurb: str
    guided: bool
    seats: list[ScenarioSeatInfo]
    options: dict[str, Any]
    """By id: the options that the scenario sets."""
    mode: str = ""
    """Another way to play, such as a campaign. It has no battlefield to edit."""
    group: str = ""
    """The heading that it is listed under, in a game that has many."""


class ForceInfo(Struct):
    """A ready-made or a saved force, judged under its own options."""

    id: str
    name: str
    """Empty if the force has none."""
    summary: str
    legal: bool
    force: Force


class TitleInfo(Struct):
    id: str
    name: str
    blurb: str
    credit: str
    basics: list[str]
    least_seats: int
    most_seats: int
    scenarios: list[ScenarioInfo]
    """The default first, and `random` last."""
    options: list[OptionInfo]
    takes_forces: bool
    has_cards: bool
    has_editor: bool
    forces: list[ForceInfo]
    bots: list[str]
    """The usual opponent first."""
    levels: list[Level]
    standing_orders: list[StandingOrder]
    presets: list[Preset]
    guests: list[str]
    """The other games whose rules it may cite."""
    real_table: ScenarioInfo | None = None
    """The scenario that starts the table companion, if the game has one."""


class FileText(Struct, forbid_unknown_fields=True):
    text: str
    """A file's TOML or JSON."""
    name: Annotated[str, Meta(max_length=255, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")] = ""
    """What messages call it. It is never used as a path."""


class ForceText(FileText):
    options: dict[str, Any] | None = None
    """To judge it under, in place of its own."""
    house_rules: dict[str, Any] = {}


class PrintOrder(Struct, forbid_unknown_fields=True):
    force: FileText | None = None
    """Left out for a game that is played without forces."""
    paper: Paper = "a4"
    house_rules: dict[str, Any] = {}


class ScenarioText(FileText):
    house_rules: dict[str, Any] = {}


class UnderOptions(Struct, forbid_unknown_fields=True):
    options: dict[str, Any] = {}


class UnderRules(UnderOptions):
    house_rules: dict[str, Any] = {}
    """Values by id, which `options` override. No force takes them for its own."""


class ForceDraw(UnderRules):
    like: FileText | None = None
    """A force that it should be a fair match for."""


class CatalogueInfo(Struct):
    offer: Offer
    forces: list[ForceInfo]
    """The ready-made ones."""


class CheckedForce(Struct):
    name: str
    force: Force
    """In the catalogue's spelling, and ready to send in `NewGame.forces`."""
    verdict: Verdict


class Blueprint(Struct):
    """The first unit of a force, as the designer shows it."""

    verdict: Verdict
    sheets: list[Sheet]


class Patterns(Struct):
    patterns: list[Pattern]


class EditorInfo(Struct):
    palette: Palette
    blank: Drawing
    sizing: list[str]
    """The options that a drawing's width and depth take the place of."""


class Source(Struct, forbid_unknown_fields=True):
    scenario: str | FileText
    """The id of one of the game's scenarios, or a scenario file."""


class Sketch(Struct, forbid_unknown_fields=True):
    drawing: Drawing


class FieldDraw(Sketch):
    seed: int | None = None


class NewGame(Struct, forbid_unknown_fields=True):
    game: str
    seats: Annotated[list[str], Meta(min_length=1, max_length=64)]
    scenario: str | FileText | None = None
    """The id of one of the game's scenarios, or a scenario file."""
    forces: list[str | dict[str, Any] | None] = []
    """For each seat: the id of a ready-made force, a force, or null for the scenario's."""
    options: dict[str, Any] = {}
    house_rules: dict[str, Any] = {}
    """Values by id, which the scenario and `options` override."""
    real_dice: bool = False


class Created(Struct):
    id: str
    tokens: list[str | None]
    """One per human seat, and null for a bot."""
    watch_token: str
    """Lets its holder see the game as a spectator, but not move."""


class SeatInfo(Struct):
    name: str
    player: str
    """`human` or the name of a bot."""
    playing: bool


class GameSummary(Struct):
    """A game that this browser started, imported or joined. It has only its own `tokens`."""

    id: str
    game: str
    scenario: str
    """Its name."""
    status: str
    seats: list[SeatInfo]
    tokens: list[str | None]
    watch_token: str
    waiting: list[int]
    over: bool
    winners: list[int]
    updated: float
    """Seconds since 1970."""
    begun: bool
    """False in the waiting room, where `waiting` lists the seats that are not ready."""
    names: list[str]
    """Of the people, by seat. It is empty if nobody has given one."""
    consenting: list[int]
    """The seats that a proposal waits for."""
    invitation: str | None
    hosting: bool
    deletable: bool
    """If not, others play in it, and this browser can only leave."""
    mode: str = ""
    """`table` for a session of the table companion."""


class OpenDecision(Struct):
    seat: int
    topic: str
    prompt: str
    rule: str
    actions: list[Action]
    candidates: list[Answer]


class GameState(Struct):
    revision: int
    over: bool
    winners: list[int]
    decision: OpenDecision | None
    """Null unless it is this seat's."""


class Submission(Struct, forbid_unknown_fields=True):
    revision: int
    answer: Any
    """An answer, or a command such as `{"command": "undo"}`."""


class AtRevision(Struct, forbid_unknown_fields=True):
    revision: int


class ScreenRequest(Struct, forbid_unknown_fields=True):
    shape: Shape = "wide"
    draft: Answer | None = None
    focus: str | None = None
    pointer: Pointer | None = None
    """A drag or a tap on a measured table. It changes `draft` into `Screen.draft`."""
    log: bool = True
    """False leaves out the log, for a screen that only previews a draft."""
    log_from: Annotated[int, Meta(ge=0)] = 0
    """For a client that has kept the log's lines of the moves before this one."""


class Clock(Struct):
    seconds_left: float
    running: bool


class Glance(Struct, forbid_unknown_fields=True):
    draft: Answer | None = None
    ruling: Answer | None = None
    """A draft of one of the sheet's `rulings`."""
    whole_log: bool = False


class TableSheet(Struct):
    """All that the table companion shows. It is the same on every phone."""

    game: str
    revision: int
    status: str
    seats: list[SeatInfo]
    over: bool
    winners: list[int]
    cards: list[Card]
    decision: Decision | None
    barred: list[Barred]
    preview: list[Fact]
    refusal: Refusal | None
    """Of the draft."""
    rulings: Decision
    """The changes by hand, other than `correct`, which sets a track of a card."""
    corrections_due: int
    """How many wait for the action in progress to end."""
    can_undo: bool
    clock: Clock | None
    log: list[LogLine]


class TableEntry(Struct, forbid_unknown_fields=True):
    revision: int
    answer: Any
    seat: int = 0
    """Who concedes. An answer is put down to the seat that is asked."""


class Preparation(Struct, frozen=True):
    """Work that a seated bot needs done before it can play."""

    label: str
    percent: int
    failed: bool = False
    """It will be tried again."""


class Screen(Struct):
    """All that one seat, or a spectator, is shown."""

    game: str
    scenario: str
    """Its name."""
    revision: int
    seat: int | None
    seats: list[SeatInfo]
    waiting: list[int]
    """The seats that are being asked."""
    over: bool
    winners: list[int]
    watch_only: bool
    secrets: bool
    """It may show what another seat must not see, so a shared device is covered between them."""
    status: str
    scene: Scene
    panels: list[Panel]
    decision: Decision | None
    barred: list[Barred]
    tip: str
    """The guided game's advice for this decision."""
    draft: Answer | None
    """The draft that the scene shows."""
    answer: Answer | None
    """The draft as checked, if it is whole and legal; `preview` then describes it."""
    preview: list[Fact]
    refusal: Refusal | None
    """Why the draft cannot be sent."""
    undo: Literal["free", "consent", "no"]
    proposal: Proposal | None
    rulings: Decision | None
    """What this seat could propose."""
    orders: dict[str, str]
    """This seat's standing orders by topic: `ask`, `auto` or an action's name."""
    clock: Clock | None
    log: list[LogLine] | None
    preparing: Preparation | None = None
    log_from: int = 0
    """`log` replaces the lines from this move on. An undo makes it earlier than was asked."""


class Frame(Struct):
    """The board after one move, with the events of that move. Its scene answers nothing."""

    move: int
    seat: int | None
    status: str
    scene: Scene
    events: list[Event]


class Frames(Struct):
    moves: int
    """How many of the record's the viewer knows of."""
    frames: list[Frame]


class Update(Struct):
    """Sent on a game's WebSocket when it opens and after every move."""

    revision: int
