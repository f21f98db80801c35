"""Exact, fast rules for chess, draughts, Shuqi and Chaigou.

>>> game = Game("frisian")
>>> game.play("32-28")
'32-28'
"""

from ._core import (
    Batch,
    Computer,
    Engine,
    Game,
    Message,
    Node,
    Record,
    Solver,
    Tree,
    __version__,
    games,
)
from ._data import (
    Analysis,
    Arrow,
    Effects,
    Entry,
    Eval,
    Fault,
    GameResult,
    Mark,
    Moved,
    Outcome,
    Piece,
    Proof,
    Remark,
    Report,
    Score,
    Step,
    Way,
    Winnability,
    Working,
)
from ._errors import EngineError, ParseError, QiluError, RecordError, RuleError, SolverError
from ._records import read

__all__ = [
    "Analysis",
    "Arrow",
    "Batch",
    "Computer",
    "Effects",
    "Engine",
    "EngineError",
    "Entry",
    "Eval",
    "Fault",
    "Game",
    "GameResult",
    "Mark",
    "Message",
    "Moved",
    "Node",
    "Outcome",
    "ParseError",
    "Piece",
    "Proof",
    "QiluError",
    "Record",
    "RecordError",
    "Remark",
    "Report",
    "RuleError",
    "Score",
    "Solver",
    "SolverError",
    "Step",
    "Tree",
    "Way",
    "Winnability",
    "Working",
    "__version__",
    "games",
    "read",
]
