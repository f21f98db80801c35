"""Another program that plays: asked directly, as a stream, or with `asyncio`."""

from __future__ import annotations

import asyncio
import os
import threading
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Future, wait
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar

from ._core import Connection, Flag, Game
from ._data import Analysis

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

T = TypeVar("T")


class Launch(TypedDict, total=False):
    """How an engine is started.

    `patience` is the seconds that it may take to get ready, over a search without a time limit, or
    beyond such a limit.
    """

    protocol: Literal["uci", "hub", "dxp"] | None
    options: Mapping[str, object] | None
    folder: str | PathLike[str] | None
    address: str | None
    patience: float | None


class Limits(TypedDict, total=False):
    """What an engine is asked for. It stops at the first limit, and times are in seconds.

    Without any limit, `analyse` tells the game's own clocks. The opponent's clock is by default the same as
    the mover's. `multipv` asks for several lines, and `moves` keeps the search to some moves. With
    `ponder`, the engine thinks on after its answer, and goes on from there if it guessed right.
    """

    depth: int | None
    nodes: int | None
    time: float | None
    clock: float | None
    increment: float
    opponent_clock: float | None
    opponent_increment: float | None
    moves_to_go: int | None
    multipv: int | None
    moves: Sequence[str] | None
    ponder: bool


def _promise() -> Future[Any]:
    """A future that a waiter cannot cancel."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()
    return future


class _Jobs:
    """Work that is done in the background, in the order in which it was given."""

    def __init__(self) -> None:
        self._last: list[Future[Any]] = []
        self._process = os.getpid()
        #: Stops the last job, if that would never end by itself.
        self._stop_endless = Flag()
        self.closing = Flag()

    def add(self, work: Callable[[], T], stop_endless: Flag | None = None) -> Future[T]:
        earlier, future = self._wind_up(), _promise()
        self._last, self._stop_endless = [future], stop_endless or Flag()

        def run() -> None:
            wait(earlier)
            try:
                future.set_result(work())
            except BaseException as error:  # noqa: BLE001
                future.set_exception(error)

        # An executor's thread would keep Python from ending during an endless search.
        threading.Thread(target=run, daemon=True).start()
        return future

    def finish(self) -> None:
        wait(self._wind_up())

    def _wind_up(self) -> list[Future[Any]]:
        self._stop_endless.set()
        # A fork has none of the threads.
        return self._last if os.getpid() == self._process else []


class Stream:
    """An engine's reports as they come, for `for` or `async for`. Each is an `Analysis` so far.

    The search ends at its limits, at `stop`, at the end of a `with`, or when the stream is dropped.
    Without limits, it also ends when its engine is asked something else.
    """

    def __init__(
        self, jobs: _Jobs, connection: Callable[[], Connection], game: Game, limits: Limits
    ) -> None:
        # Each link of the chain holds a report and the next link, and the last holds `None`.
        self._link: Future[Any] = _promise()
        stopped = self._stopped = Flag()
        end, game = self._link, game.copy()

        def report(found: Analysis) -> None:
            nonlocal end
            link, end = end, _promise()
            link.set_result((found, end))

        def search() -> Analysis:
            try:
                return connection().analyse(
                    game, report=report, stop=stopped, by_clocks=False, **limits
                )
            finally:
                end.set_result(None)

        is_endless = all(limits.get(it) is None for it in ("depth", "nodes", "time", "clock"))
        self._answer = jobs.add(search, stopped if is_endless else None)

    def stop(self) -> None:
        """Tells the engine to answer now. The reports that are left can still be read."""
        self._stopped.set()

    def wait(self) -> Analysis:
        """The engine's answer, once the search has ended. With `asyncio`, await the stream."""
        return self._answer.result()

    def __await__(self) -> Generator[Any, None, Analysis]:
        try:
            return (yield from asyncio.wrap_future(self._answer).__await__())
        finally:
            self.stop()

    def _take(self, end: type[Exception]) -> Analysis:
        link: tuple[Analysis, Future[Any]] | None = self._link.result()
        if link is None:
            self.wait()
            raise end
        found, self._link = link
        return found

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Analysis:
        return self._take(StopIteration)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Analysis:
        if await asyncio.wrap_future(self._link) is None:
            await self
        return self._take(StopAsyncIteration)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    def __del__(self) -> None:
        self.stop()


class Engine:
    """A running engine for one kind of game, spoken to in `uci`, `hub` or `dxp`.

    `command` is a path, or words as a shell would split them. Closing it ends all that it has
    started. It belongs to the process that started it: in a fork, each question raises `EngineError`.
    """

    def __init__(
        self, command: str | PathLike[str], game: str = "chess", **launch: Unpack[Launch]
    ) -> None:
        self._jobs = _Jobs()
        self._connection = Connection(self._jobs.closing, command, game, **launch)
        #: What it calls itself.
        self.name: str | None = self._connection.name
        #: The names of its options.
        self.options: tuple[str, ...] = self._connection.options

    def _idle(self) -> Connection:
        self._jobs.finish()
        return self._connection

    def analyse(
        self,
        game: Game,
        *,
        report: Callable[[Analysis], object] | None = None,
        **limits: Unpack[Limits],
    ) -> Analysis:
        """The engine's answer within the `Limits`. Its `best` is `None` where there is no move.

        `report` is given each analysis so far, and stops the engine by returning true.
        """
        return self._idle().analyse(game, report=report, **limits)

    def stream(self, game: Game, **limits: Unpack[Limits]) -> Stream:
        """Begins a search, which without `Limits` goes on until it is stopped."""
        connection = self._connection
        return Stream(self._jobs, lambda: connection, game, limits)

    def configure(self, options: Mapping[str, object]) -> None:
        """Changes options for the searches to come."""
        self._idle().configure(options)

    def new_game(self) -> None:
        """Says that the next position is of another game."""
        self._idle().new_game()

    def close(self) -> None:
        """Stops any search, and ends the engine."""
        self._jobs.closing.set()
        self._idle().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


class AsyncEngine:
    """An `Engine` for `asyncio`, which `async with` waits for and closes.

    Calls from several tasks are answered in their order. Cancelling a search stops it.
    """

    def __init__(
        self, command: str | PathLike[str], game: str = "chess", **launch: Unpack[Launch]
    ) -> None:
        self._jobs = _Jobs()
        closing = self._jobs.closing
        self._started = self._jobs.add(lambda: Connection(closing, command, game, **launch))
        #: What it calls itself, and the names of its options, once `async with` has begun.
        self.name: str | None = None
        self.options: tuple[str, ...] = ()

    async def _ask(self, question: Callable[[Connection], T]) -> T:
        return await asyncio.wrap_future(self._jobs.add(lambda: question(self._started.result())))

    async def analyse(self, game: Game, **limits: Unpack[Limits]) -> Analysis:
        """The engine's answer within the `Limits`. Its `best` is `None` where there is no move."""
        game, is_over = game.copy(), Flag()
        try:
            return await self._ask(lambda it: it.analyse(game, stop=is_over, **limits))
        finally:
            is_over.set()

    def stream(self, game: Game, **limits: Unpack[Limits]) -> Stream:
        """Begins a search, which without `Limits` goes on until it is stopped."""
        return Stream(self._jobs, self._started.result, game, limits)

    async def configure(self, options: Mapping[str, object]) -> None:
        """Changes options for the searches to come."""
        await self._ask(lambda it: it.configure(options))

    async def new_game(self) -> None:
        """Says that the next position is of another game."""
        await self._ask(Connection.new_game)

    async def close(self) -> None:
        """Stops any search, and ends the engine."""
        self._jobs.closing.set()
        await asyncio.wrap_future(self._jobs.add(self._end))

    def _end(self) -> None:
        if self._started.exception() is None:
            self._started.result().close()

    async def __aenter__(self) -> Self:
        try:
            self.name, self.options = await self._ask(lambda it: (it.name, it.options))
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()
