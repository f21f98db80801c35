"""Paths and file objects as streams of records."""

import json
import os
import weakref
from collections import deque
from collections.abc import Iterator
from typing import Any, Protocol, cast

from ._core import Reader, Record
from ._data import Header

_CHUNK = 1 << 16


class Readable(Protocol):
    """A file object, in binary or in text mode."""

    def read(self, size: int, /) -> bytes | str: ...


class _Stream:
    """What has been read ahead of a file object, so that the next `read` of it can go on."""

    def __init__(
        self,
        source: Readable,
        options: dict[str, object],
        at: Header | None = None,
        is_index: bool = False,
    ) -> None:
        self.options = options
        self.at = at
        self.is_index = is_index
        self.offset = _tell(source)
        self.process = os.getpid()
        self.reader: Reader | None = None
        self.games: deque[Any] = deque()
        self.has_ended = False
        # Only an object that has no weak reference is held, so that its id stays its own.
        self.held: Readable | None = None

    def records(self, source: Readable) -> Iterator[Any]:
        games = self.games
        while games or not self.has_ended:
            if games:
                yield games.popleft()
            else:
                self._read_more(source)
        if self.reader:
            self.reader.finish()

    def _read_more(self, source: Any) -> None:
        if os.getpid() != self.process:
            # The reader's thread stayed behind, so it would never answer.
            raise RuntimeError("the reading began before a fork: open the file again")
        if self.reader and self.offset != _tell(source) and _can_seek(source):
            # Another reading of the same file has moved it.
            source.seek(self.offset)
        chunk = source.read(_CHUNK)
        if self.reader is None:
            if isinstance(chunk, str) and (self.at or self.is_index):
                raise TypeError("an index counts bytes: open the file in binary mode")
            name = getattr(source, "name", None)
            extension = os.path.splitext(name)[1][1:] if isinstance(name, str) else None
            known = {"encoding": "utf-8"} if isinstance(chunk, str) else {}
            options = json.dumps({**self.options, **known})
            self.reader = Reader(options, extension or None, self.is_index, self.at)
        data = chunk.encode() if isinstance(chunk, str) else chunk
        games, wants_more, offset = self.reader.feed(data)
        self.games.extend(games)
        # If the seek fails, the reader must not be fed from the wrong place.
        self.has_ended = True
        if offset is not None:
            source.seek(offset)
        self.offset = _tell(source)
        self.has_ended = not wants_more


_streams: dict[int, _Stream] = {}


def _tell(source: Readable) -> object:
    try:
        return getattr(source, "tell", lambda: None)()
    except OSError:
        return None


def _can_seek(source: Any) -> bool:
    return not getattr(source, "closed", False) and getattr(source, "seekable", bool)()


def _stream_of(source: Readable, options: dict[str, object], at: Header | None) -> _Stream:
    """The stream that `source` is in the middle of, unless the caller has moved it since."""
    old = _streams.get(id(source))
    if old and old.reader and at is None and old.offset == _tell(source):
        if old.options != options:
            raise ValueError("this file is being read with other options: seek to its start first")
        return old
    stream = _streams[id(source)] = _Stream(source, options, at)
    try:
        if old is None or old.held:
            weakref.finalize(source, _streams.pop, id(source), None)
    except TypeError:
        stream.held = source
    return stream


def read(
    source: str | os.PathLike[str] | Readable,
    game: str | None = None,
    *,
    at: Header | None = None,
    position: str | None = None,
    encoding: str | None = None,
    letters: str | None = None,
    repair: bool = False,
    lenient: bool = False,
) -> Iterator[Record]:
    """The games of a file of any size: PGN, PDN, or the records of Shuqi or Chaigou.

    `source` is a path or a file object. Another call on the same object goes on at the next game,
    unless it has been moved with `seek`. The game and the encoding are recognised unless they are
    named. `position` is the start of a record that sets up none, and `letters` the language of its
    pieces' letters. `repair` mends what the later moves settle, and `lenient` gives only a notice
    for a flaw that leaves the moves clear. `at` starts from a game of the file's `index`.
    """
    options: dict[str, object] = {
        "game": game,
        "position": position,
        "encoding": encoding,
        "letters": letters,
        "repair": repair,
        "lenient": lenient,
    }
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            yield from _Stream(file, options, at).records(file)
    else:
        yield from _stream_of(source, options, at).records(source)


def index(
    source: str | os.PathLike[str] | Readable,
    game: str | None = None,
    *,
    encoding: str | None = None,
) -> Iterator[Header]:
    """The tags of each game of a file, and where it stands. The moves are passed over.

    `source` is a path or a binary file object, which is read from its start, and then put back.
    """
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            yield from index(file, game, encoding=encoding)
        return
    if before := _tell(source):
        cast(Any, source).seek(0)
    stream = _Stream(source, {"game": game, "encoding": encoding}, is_index=True)
    try:
        yield from stream.records(source)
    finally:
        if _can_seek(source) and _tell(source) == stream.offset:
            cast(Any, source).seek(before)
