"""Paths and file objects as streams of records."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Protocol

from ._core import Reader, Record

_CHUNK = 1 << 16


class Readable(Protocol):
    """A file object, in binary or in text mode."""

    def read(self, size: int, /) -> bytes | str: ...


def read(
    source: str | os.PathLike[str] | Readable,
    game: str | None = None,
    *,
    position: str | None = None,
    encoding: str | None = None,
    letters: str | None = None,
    repair: bool = False,
    lenient: bool = False,
) -> Iterator[Record]:
    """The games of a file of any size: PGN, PDN, or the records of Shuqi or Chaigou.

    `source` is a path or a file object. The game and the encoding are recognised unless they are
    named. `position` is the start of a record that sets up none, and `letters` the language of its
    pieces' letters. `repair` mends what the later moves settle, and `lenient` makes do with a
    notice for a flaw that leaves the moves clear.
    """
    with ExitStack() as stack:
        if isinstance(source, (str, os.PathLike)):
            source = stack.enter_context(open(source, "rb"))
        name = getattr(source, "name", None)
        extension = os.path.splitext(name)[1][1:] if isinstance(name, str) else None

        chunk = source.read(_CHUNK)
        if isinstance(chunk, str):
            encoding = "utf-8"
        reader = Reader(game, extension or None, position, encoding, letters, repair, lenient)
        process = os.getpid()
        while True:
            if os.getpid() != process:
                # The reader's thread stayed behind, so it would never answer.
                raise RuntimeError("the reading began before a fork: call qilu.read again")
            records, wants_more = reader.feed(chunk.encode() if isinstance(chunk, str) else chunk)
            yield from records
            if not wants_more:
                return reader.finish()
            chunk = source.read(_CHUNK)
