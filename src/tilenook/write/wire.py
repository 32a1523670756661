"""Write's setups, moves, facts and views, as they travel and are stored."""

from typing import Literal, NotRequired, TypedDict

from tilenook.deck.wire import Face, Pair

# A new word is shown, then chosen, then typed. One that cannot be typed is recalled instead.
Step = Literal["show", "choose", "type", "recall"]
# What the sitting has shown of a pair so far. "recalled" is right at the first try.
Result = Literal["unseen", "shown", "recalled", "missed", "relearnt"]
Status = Literal["playing", "won", "lost"]
Mark = Literal["right", "nearly", "wrong"]
# Why an answer is not right. "part" is only some of a list, or its parts in another order.
Flaw = Literal["accent", "article", "slip", "case", "part", "other-word"]

MAX_PAIRS = 200
LONGEST_ANSWER = 500
# A test is won with this share of right answers.
PASS_PERCENT = 80


class Traits(TypedDict):
    """`every_part`: commas join the parts of one answer. `minds_case`: `Co` is not `CO`.

    With None for `every_part`, each card is judged by its shape.
    """

    every_part: bool | None
    minds_case: bool


class Marking(TypedDict):
    """`expected` is the nearest form that the card accepts.

    It and `typed` are runs of text, each with whether it differs. A right answer has none.
    """

    verdict: Mark
    flaw: Flaw | None
    expected: list[tuple[str, bool]]
    typed: list[tuple[str, bool]]


class Deal(TypedDict):
    """The dealt rows, in the order in which they are first met."""

    order: list[int]


class Column(TypedDict):
    """What the typed side of the whole deck is like. `letters` are its accented letters."""

    traits: Traits
    letters: list[str]


class Setup(TypedDict):
    """The first `pairs` rows of the `deck` are asked. The rest are other answers and decoys.

    `side` is the side that is typed, and is 1 unless given. The `new` rows are taught before they
    are asked. A `test` asks each row once, and tells nothing until it is over. With `heard`, the
    word to type is spoken. In a `race`, nobody overrules the marker. A `sealed` test tells nothing
    even at its end. `sided`, `learnt` and `every_part` are the deck's own settings.
    """

    pairs: int
    deck: list[Pair]
    deck_id: NotRequired[str]
    side: NotRequired[Literal[0, 1]]
    new: NotRequired[list[int]]
    test: NotRequired[bool]
    sealed: NotRequired[bool]
    heard: NotRequired[bool]
    sided: NotRequired[bool]
    learnt: NotRequired[Literal[0, 1]]
    every_part: NotRequired[bool]
    column: NotRequired[Column]
    race: NotRequired[bool]
    deal: NotRequired[Deal]
    practice: NotRequired[bool]


class RoomOptions(TypedDict):
    """`pairs` is the size of a round, in place of the setup's."""

    pairs: NotRequired[int]


class AnswerMove(TypedDict):
    """Every move names its question's `turn`, so that a late one cannot answer the next."""

    kind: Literal["answer"]
    turn: int
    typed: str


class ChooseMove(TypedDict):
    kind: Literal["choose"]
    turn: int
    option: int


class ClaimMove(TypedDict):
    """Whether the learner knew a face that cannot be typed."""

    kind: Literal["claim"]
    turn: int
    knew: bool


class PlainMove(TypedDict):
    """In order: "I don't know", "Show the answer", "I was right" and "Continue"."""

    kind: Literal["pass", "reveal", "overrule", "next"]
    turn: int


Move = AnswerMove | ChooseMove | ClaimMove | PlainMove


class AnswerFact(TypedDict):
    """It holds its verdict, so that a better marker changes no old result."""

    kind: Literal["answer"]
    turn: int
    typed: str
    marking: Marking


class ChoiceFact(TypedDict):
    """`row` is the row of the deck whose face was chosen."""

    kind: Literal["choose"]
    turn: int
    row: int


Fact = AnswerFact | ChoiceFact | ClaimMove | PlainMove


class Attempt(TypedDict):
    """`typed` and `marking` are None unless an answer was typed."""

    right: bool
    typed: str | None
    marking: Marking | None


class Question(TypedDict):
    """`answer` is None until it may be seen, and `attempt` until the question is answered.

    `spoken` is the word to type, if that is heard. `language` is the answer's.
    """

    turn: int
    row: int
    step: Step
    asked: Face
    language: str
    spoken: Face | None
    options: list[Face]
    chosen: int | None
    answer: Face | None
    attempt: Attempt | None
    may_overrule: bool


class Word(TypedDict):
    """A pair of a finished game, with the first try at it."""

    asked: Face
    answer: Face
    attempt: Attempt


class View(TypedDict):
    """`results` has an entry for each dealt row, and `done` counts those that will not return.

    `question` is None before the deal and after the end. `words` is empty until the end.
    """

    status: Status
    test: bool
    done: int
    results: list[Result]
    letters: list[str]
    question: Question | None
    words: list[Word]
