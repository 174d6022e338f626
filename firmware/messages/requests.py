"""What can be asked of the barn without its button. Each is answered: done, or declined.

A page sends a `FromPage` as JSON, with its tag as "do". The mode that carries a request out checks
whatever depends on the catalogue or on the table.
"""

from datetime import UTC, datetime
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from engine import Call, Catch, Choose, LateCall, Piece
from engine.games import MOST_SEATS
from firmware.errors import Refused
from firmware.messages.inputs import ChildrenChanged, News
from firmware.messages.practice import FIRST_YEAR, Cue

# A phone's clock outside these is not believed.
EARLIEST, LATEST = (datetime(year, 1, 1, tzinfo=UTC).timestamp() for year in (FIRST_YEAR, 2100))


class Request(Struct, frozen=True, kw_only=True, tag_field="do", forbid_unknown_fields=True):
    """By itself it asks for nothing, and its answer shows that the barn is running."""

    # The answer repeats it. With none, nobody is waiting for one.
    id: int | None = None


class Answer(NamedTuple):
    id: int
    # None if it was done.
    refusal: Refused | None


class FromPage(Request, frozen=True):
    pass


class NewGame(FromPage, frozen=True, tag="start"):
    """Go to `setup` with this game, and make these house rules the barn's."""

    game: str
    # None keeps the last game's number.
    players: int | None
    rules: dict[str, str]
    # By seat. None leaves the seats as they are. All but the `newcomer` are on the roster.
    names: Annotated[tuple[str, ...], Meta(max_length=MOST_SEATS)] | None = None
    newcomer: str = ""
    # A script may play with a few stray tags, but a family needs at least half of the pieces.
    needs_tags: bool = True


class NewPractice(FromPage, frozen=True, tag="practise"):
    """With no names it is for the seated children, and with no targets for each child's own."""

    activity: str
    names: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    tries: Annotated[int, Meta(ge=1, le=200)] | None = None
    minutes: Annotated[int, Meta(ge=1, le=120)] | None = None
    # With none, it is the deck that has most of the targets.
    deck: str | None = None
    check: bool = False
    # A page picks names from a list that may be older than an erasure, so there none may join.
    may_join: bool = False


class Undo(FromPage, frozen=True, tag="undo"):
    # The `step` that the page showed. If play has moved since, the request is declined.
    seen: int | None = None


class FixTable(FromPage, frozen=True, tag="fix"):
    turn: int
    hands: tuple[int, ...]


class Recount(FromPage, frozen=True, tag="recount"):
    """One seat holds one more or one fewer than the barn thinks. Several of these add up."""

    seat: int
    change: Literal[-1, 1]


class ResumeGame(FromPage, frozen=True, tag="resume"):
    """Go back to the game that a practice, free play or setting up another has put aside."""


class PickPot(FromPage, frozen=True, tag="pot"):
    """As if that pot of paint had touched the door."""

    colour: str


class MarkSentence(FromPage, frozen=True, tag="mark"):
    right: bool
    cue: Cue = Cue.NONE
    # Who said it. With neither, it is whoever the barn called on, if it called on anybody.
    child: str | None = None
    seat: Annotated[int, Meta(ge=1, le=MOST_SEATS)] | None = None
    # The `step` that the page showed, as for an undo.
    seen: int | None = None
    # It takes the place of the mark that this card has just had.
    again: bool = False
    may_join: bool = False


class EndGame(FromPage, frozen=True, tag="end-game"):
    """End the game where it stands. With cards by the box, the barn cannot see that it is over."""


class ShowCards(FromPage, frozen=True, tag="show-cards"):
    """Start, or finish, showing the barn which cards are on the table."""


class StopPractice(FromPage, frozen=True, tag="stop-practice"):
    pass


class Prefer(FromPage, frozen=True, tag="set"):
    """Choose for one of the `CHOICES` among the preferences."""

    name: str
    value: int | str


class TagPieces(FromPage, frozen=True, tag="tag"):
    """With no pieces, tagging stops. A single piece goes ahead of any that are being tagged."""

    pieces: tuple[str, ...]


class TagMissing(FromPage, frozen=True, tag="tag-missing"):
    """Tag what this game lacks. With `targets`, it is only what they need."""

    game: str
    targets: tuple[str, ...] = ()


class SkipTag(FromPage, frozen=True, tag="skip-tag"):
    pass


class SwapTags(FromPage, frozen=True, tag="swap-tags"):
    """The piece that is being tagged, and the one whose sticker it has, take each other's."""

    pieces: tuple[str, str]


class SwapBack(FromPage, frozen=True, tag="swap-back"):
    """Take back the latest swap, if it was of these two and still stands."""

    pieces: tuple[str, str]


class SetDate(FromPage, frozen=True, tag="date"):
    """A phone's clock, which is believed where the Pi has no network time, and its time zone.

    Only the first phone's zone is taken unasked.
    """

    seconds: float
    zone: Annotated[str, Meta(pattern="^[A-Za-z0-9/_+-]{1,64}$")] | None = None
    change_zone: bool = False

    @property
    def at(self) -> datetime:
        if not EARLIEST <= self.seconds < LATEST:
            raise Refused("answer-bad-clock")
        return datetime.fromtimestamp(self.seconds, UTC)


class Check(FromPage, frozen=True, tag="check"):
    """Start, or stop, the checks of the build."""

    stop: bool = False


class AnswerCheck(FromPage, frozen=True, tag="answer-check"):
    # The number of the question that the page showed.
    question: int
    choice: str


class JoinWifi(FromPage, frozen=True, tag="wifi"):
    name: str
    # Empty for an open network.
    password: str


class Touch(FromPage, frozen=True, tag="touch"):
    """Something done with a hand to the barn in the browser."""

    what: Literal["put", "take", "choose", "tap", "hold"]
    # The moment that the page showed when the finger went down.
    moment: int = 0
    piece: str | None = None
    suit: str | None = None
    # In a game each seat has its own Moo and Take one.
    seat: int | None = None


class Paired(Request, frozen=True):
    """A phone gave the right code. With no key, there were too many wrong ones."""

    code: str
    key_digest: str | None


class TakeInChildren(Request, frozen=True):
    """The server has changed the children's records, and this spares it the wait for the store."""

    report: ChildrenChanged


# The barn in the browser asks for these, where its one button would be a poor way to say them.


class Hold(Request, frozen=True):
    """Whatever a hold of the button means now, with no wait for the bell."""


class Remind(Request, frozen=True):
    """Moo, say what to do now, and change nothing."""


class Show(Request, frozen=True):
    """The barn sees this piece, which need not come to the door."""

    piece: Piece
    # When it came, if that was not just now.
    since: float | None = None


class UndoSteps(Request, frozen=True):
    """They are taken back together, and announced once."""

    steps: int
    seen: int | None = None


class Make(Request, frozen=True):
    move: Choose | Call | LateCall | Catch


Input = News | Request
