"""The library's plain data. Points, sides, kinds of piece and moves are their names."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._core import Game, Message, Tree


@dataclass(frozen=True)
class Outcome:
    """Who won, or `None` for a draw, and the stable code of what ended the game."""

    winner: str | None
    reason: str


@dataclass(frozen=True)
class Winnability:
    """Whether a side can still mate, or `None` if that is unknown, and moves that do it."""

    can_mate: bool | None
    line: list[str]


@dataclass(frozen=True)
class Piece:
    """A piece on its point."""

    point: str
    side: str
    kind: str


@dataclass(frozen=True)
class Move:
    """A move with its ends, the kinds of piece that it concerns, and the positions around it.

    A drop starts in a pocket, and a pass has no ends. `san` is the plain form outside chess.
    """

    plain: str
    san: str
    side: str
    from_point: str | None
    to_point: str | None
    piece: str | None
    captured: str | None
    promotion: str | None
    before: str
    after: str


@dataclass(frozen=True)
class Moved:
    """A piece that moves, with the points that it lands on before the last."""

    piece: Piece
    via: list[str]
    to: str


@dataclass(frozen=True)
class Effects:
    """What a move does on the board."""

    moved: list[Moved]
    removed: list[Piece]
    added: list[Piece]
    jumped: list[Piece]


@dataclass(frozen=True)
class Entry:
    """A move that is being clicked: where it can go on to, and the moves that it completes."""

    clicks: list[str]
    jumped: list[str]
    targets: list[str]
    moves: list[str]


@dataclass(frozen=True)
class Remark:
    """One fact about a move or an equation, with a stable code."""

    code: str
    message: Message

    def __str__(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class Way:
    """A route of a Shuqi move, with the course's terms for it and the digits of each leg."""

    text: str
    points: list[str]
    terms: list[Message]
    legs: list[list[int]]


@dataclass(frozen=True)
class Working:
    """A value that every leg of a route makes, with some expressions for each leg."""

    value: str
    expressions: list[list[str]]


@dataclass(frozen=True)
class Proof:
    """The move written with a player's equations, or else every mistake. It is true if right."""

    move: str | None
    mistakes: list[Message]

    def __bool__(self) -> bool:
        return self.move is not None


@dataclass(frozen=True)
class Score:
    """For the side to move: an estimate in hundredths of a pawn or a man, or the plies to an end."""

    kind: Literal["estimate", "win", "loss"]
    value: int


@dataclass(frozen=True)
class Line:
    """One line of a search. `wdl` is the mover's chances in a thousand to win, draw and lose."""

    moves: list[str]
    score: Score | None
    depth: int | None
    wdl: tuple[int, int, int] | None


@dataclass(frozen=True)
class Analysis:
    """What a search or an engine has found. An engine's moves are as it wrote them.

    `line`, `score`, `depth` and `wdl` are those of the first of `lines`. `ponder` is the answer that
    is expected to `best`.
    """

    best: str | None
    line: list[str]
    score: Score | None
    depth: int | None
    nodes: int | None
    wdl: tuple[int, int, int] | None = None
    ponder: str | None = None
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Clock:
    """One side's clock, in seconds. `moves_to_go` counts the moves until more time is added."""

    control: str
    left: float
    delay_left: float
    moves_to_go: int | None


@dataclass(frozen=True)
class Probe:
    """What an endgame table says of a game. A draw has no winner and no distance in `plies`."""

    winner: str | None
    plies: int | None
    best: list[str]
    is_exact: bool


@dataclass(frozen=True)
class Eval:
    """A record's `%eval`, for the first side: in hundredths, or the moves to mate."""

    hundredths: int | None = None
    mate: int | None = None
    depth: int | None = None


@dataclass(frozen=True)
class Mark:
    """A point of a record's `%csl`, in green, red, yellow or blue. `svg` also takes `#rrggbb`."""

    point: str
    color: str = "green"


@dataclass(frozen=True)
class Arrow:
    """An arrow of a record's `%cal`, in the colours of a `Mark`."""

    tail: str
    head: str
    color: str = "green"


@dataclass(frozen=True)
class Fault:
    """What is wrong or odd in a record. The game's index counts from 0, and the rest from 1."""

    code: str
    message: Message
    index: int
    ply: int
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.message}"


@dataclass(frozen=True)
class GameResult:
    """Who won, or `None` for a draw, and the code of the cause. A bare `1-0` names none."""

    winner: str | None
    reason: str | None


@dataclass(frozen=True)
class Report:
    """What a check found. `game` is the main line as far as it is legal, and applies no draws.

    `sound_plies` are those before the first missing or illegal move, and `is_whole` says that they
    are all. `outcome` is the end that the board shows, and `result` is that or the stated one.
    """

    game: Game | None
    plies: int
    outcome: Outcome | None
    faults: list[Fault]
    notices: list[Fault]
    sound_plies: int
    is_whole: bool
    movers: list[str]
    result: GameResult | None

    if not TYPE_CHECKING:
        # Building the game takes longer than checking it, so that waits until it is asked for.
        def __getattr__(self, name: str) -> object:
            if name in ("game", "movers") and name in self.__getstate__():
                return self.__dict__[name]
            raise AttributeError(f"'Report' object has no attribute {name!r}")

        def __getstate__(self) -> dict[str, object]:
            fields = self.__dict__
            if record := fields.get("_record"):
                fields["game"], fields["movers"] = record._replay()
                fields.pop("_record", None)
            return fields


@dataclass(frozen=True)
class Header:
    """A game in the index of a file: its tags, and where `read(..., at=header)` finds it again.

    `offset` counts bytes, and is 0 in any format but PGN and PDN. `encoding` is the file's, unless
    it was ASCII so far.
    """

    index: int
    tags: dict[str, str]
    offset: int
    line: int
    column: int
    encoding: str | None


@dataclass(frozen=True)
class Opened:
    """A pasted game as it was written, and `repaired` if the later moves settle its faults."""

    tree: Tree
    faults: list[Fault]
    notices: list[Fault]
    repaired: Tree | None


@dataclass(frozen=True)
class SetupFault:
    """One thing that makes a set-up impossible. A lenient game starts if it is waivable."""

    code: str
    message: Message
    is_waivable: bool

    def __str__(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class BookMove:
    """A move of an opening book. `learn` is free for a program's own use, and mostly 0."""

    move: str
    weight: int
    learn: int


@dataclass(frozen=True)
class Lesson:
    """A lesson of the Shuqi course."""

    name: str
    title: Message
    phase: Literal["opening", "ending", "solitaire"]


@dataclass(frozen=True, eq=False)
class Step:
    """A batch after a step, with a row for each game.

    The first three are for the side now to move, in a new game if the old one ended. The reward is
    for the side that moved. A game is truncated by a draw at the ply limit, and else terminated.
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    turns: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Tags(MutableMapping[str, str]):
    """The tags of a tree, in their order."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def __getitem__(self, name: str) -> str:
        return self._tree._tags()[name]

    def __setitem__(self, name: str, value: str) -> None:
        self._tree._set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._tree._remove_tag(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tree._tags())

    def __len__(self) -> int:
        return len(self._tree._tags())

    def __repr__(self) -> str:
        return repr(self._tree._tags())
