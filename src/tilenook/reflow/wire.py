"""Reflow's setups, moves, facts and views, as they travel and are stored."""

from typing import Literal, NotRequired, TypedDict

Level = Literal["first", "easy", "medium", "hard", "expert"]
Status = Literal["ready", "playing", "won"]

MIN_WIDTH = 3
MAX_WIDTH = 8


class Size(TypedDict):
    blocks: int
    colours: int


LEVELS: dict[Level, Size] = {
    "easy": {"blocks": 24, "colours": 3},
    "medium": {"blocks": 36, "colours": 3},
    "hard": {"blocks": 48, "colours": 4},
    "expert": {"blocks": 64, "colours": 4},
}


# Easy is left out: its ribbons are random, with any par above 1.
PARS: dict[Level, int] = {"medium": 3, "hard": 4, "expert": 5}

Idea = Literal["row", "column", "crumble", "again", "setup", "cross"]


class Puzzle(TypedDict):
    """One line alone makes par, and it uses these `ideas`."""

    ribbon: str
    ideas: list[Idea]


# Saves and progress name a puzzle by its place here, so none may change or move.
PATH: list[Puzzle] = [
    {"ribbon": "ABBBCCCAA", "ideas": ["row"]},
    {"ribbon": "AAABCCCAAABB", "ideas": ["row"]},
    {"ribbon": "ABBBACCCA", "ideas": ["column"]},
    {"ribbon": "ABAAABACABCC", "ideas": ["column"]},
    {"ribbon": "CCCBCCBAAACCBCC", "ideas": ["row", "column"]},
    {"ribbon": "AAABBBCCCA", "ideas": ["crumble"]},
    {"ribbon": "BCCCAAACBACBA", "ideas": ["crumble"]},
    {"ribbon": "AAADCDACBBBCADBC", "ideas": ["crumble"]},
    {"ribbon": "BDBBBDDBBCCACABBAA", "ideas": ["column", "crumble"]},
    {"ribbon": "BBCAAACCCAAB", "ideas": ["again"]},
    {"ribbon": "CCABCAACACCBBBBB", "ideas": ["again"]},
    {"ribbon": "DBDCBBDDDDAAAABCBC", "ideas": ["again", "crumble"]},
    {"ribbon": "CBCBCCBBAAABBC", "ideas": ["setup"]},
    {"ribbon": "BBACABACBAACBAACB", "ideas": ["setup"]},
    {"ribbon": "BABCCBAACCCCCBBAACBA", "ideas": ["setup", "crumble"]},
    {"ribbon": "ACCBCCBCBCACAACACBBBCA", "ideas": ["setup", "column"]},
    {"ribbon": "BAACDBABBCBACDBCCDAD", "ideas": ["setup", "again"]},
    {"ribbon": "ACBBBBCBCCBACA", "ideas": ["cross"]},
    {"ribbon": "CCCDDBDBCDADADDABBBA", "ideas": ["cross", "crumble"]},
    {"ribbon": "CAAABCBBAABBCAABAACBBCCA", "ideas": ["cross", "setup"]},
    {"ribbon": "BBACACADCCCCBBDBAABCDC", "ideas": ["setup", "crumble"]},
    {"ribbon": "CCCAABCAACABCCCBCACBABCBCA", "ideas": ["cross", "again"]},
    {"ribbon": "DBCBBABCACABAACCADCDDDAA", "ideas": ["setup", "column"]},
    {"ribbon": "ABABABCABBCACBCAACABABBACABC", "ideas": ["setup", "again"]},
    {"ribbon": "BADCDDCDBCADBDCACBACCDBDAACB", "ideas": ["setup", "cross"]},
    {"ribbon": "CBAABCACBCCBAACABBAAABBABCABCCCA", "ideas": ["setup", "crumble"]},
    {"ribbon": "BBDCABCBABBCBCAACDBCCDCAADABDDCC", "ideas": ["again", "setup", "cross"]},
    {"ribbon": "CBDACABCCAADBADBBCDDBDCBDAAAAB", "ideas": ["setup", "again"]},
    {"ribbon": "BCDDCACDDCDCCBCCADDBCBABBDBCBDBCBDDD", "ideas": ["setup", "cross", "crumble"]},
    {"ribbon": "CCBDDBCABCBCABDBCCBCACCBCCAABCDBCAABDBDB", "ideas": ["setup", "again", "cross"]},
]


class Deal(TypedDict):
    """A letter for each block, and the fewest moves that clear them.

    The clock starts with a `timed` deal. With an older deal, it starts with a move.
    """

    ribbon: str
    par: int
    timed: NotRequired[bool]


class Setup(TypedDict):
    """A `ribbon`, or the number of a `puzzle` of the path from 1, replaces the level's deal."""

    level: NotRequired[Level]
    ribbon: NotRequired[str]
    puzzle: NotRequired[int]
    deal: NotRequired[Deal]
    practice: NotRequired[bool]


class PopMove(TypedDict):
    kind: Literal["pop"]
    width: int


class UndoMove(TypedDict):
    """Go back to where `to` moves had been made."""

    kind: Literal["undo"]
    to: int


class HintMove(TypedDict):
    kind: Literal["hint"]


Move = PopMove | UndoMove | HintMove


class PopFact(TypedDict):
    kind: Literal["pop"]
    width: int
    dead_end: bool


class Hint(TypedDict):
    """The next width of a shortest solution, and that solution's length."""

    kind: Literal["hint"]
    width: int
    moves: int


Fact = PopFact | UndoMove | Hint


class Block(TypedDict):
    """`id` is the block's first place in the ribbon. Colours count from 0."""

    id: int
    colour: int


class Preview(TypedDict):
    """The ids of the blocks that a width would remove, and those that each width would pop next."""

    width: int
    popping: list[int]
    crumbling: list[int]
    next_popping: list[list[int]]


class Standing(TypedDict):
    status: Status
    moves: int
    par: int | None
    dead_end: bool
    hint: Hint | None
    assisted: bool
    started_at: int | None
    ended_at: int | None


class View(TypedDict):
    standing: Standing
    blocks: list[Block]
    previews: list[Preview]
