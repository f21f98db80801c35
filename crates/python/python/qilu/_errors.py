"""The exceptions. Their codes, keys and fields are stable; their wording is not."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core import Message


class QiluError(Exception):
    """Something that the library refuses. `message.render("zh")` says it in Chinese."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    @property
    def key(self) -> str:
        """The message's key, which also names the game."""
        return self.message.key

    @property
    def fields(self) -> dict[str, Any]:
        """The facts by name, such as the square that blocks a move."""
        return self.message.arguments

    def __str__(self) -> str:
        return str(self.message)


class ParseError(QiluError, ValueError):
    """A text that cannot be read."""


class RuleError(QiluError, ValueError):
    """A move, position, action or request that was read, and that the rules refuse."""


class RecordError(QiluError, ValueError):
    """A fault in a record, or a file that cannot be read on."""


class SolverError(QiluError):
    """A question that the solver leaves without an answer, as when its budget runs out."""


class EngineError(QiluError):
    """An engine that does not start, crashes, hangs or breaks its protocol."""


# Tracebacks and pickles give the public name.
for _error in (QiluError, *QiluError.__subclasses__()):
    _error.__module__ = "qilu"
