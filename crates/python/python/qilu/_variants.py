"""Variants of draughts that a program defines."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from ._core import define

_Made = TypeVar("_Made")


def define_draughts(
    name: str,
    base: str = "international",
    *,
    board: Literal["dark", "mirrored", "full"] | None = None,
    width: int | None = None,
    height: int | None = None,
    rows_of_men: int | None = None,
    empty_back_rows: int | None = None,
    first_to_move: Literal["white", "black"] | None = None,
    men_capture_backwards: bool | None = None,
    men_capture_kings: bool | None = None,
    captures_eight_ways: bool | None = None,
    crowns_in_passing: bool | None = None,
    kings: Literal["step", "fly", "fly-and-halt", "fly-and-halt-behind-king"] | None = None,
    lifting: Literal["at-end", "at-once", "at-once-without-turning-back"] | None = None,
    priority: Sequence[str] | None = None,
    goal: Literal["last-to-move", "first-without-move", "first-king"] | None = None,
    longest_king_run: int | None = None,
    draws: Sequence[str] | None = None,
    draws_are_claimed: bool | None = None,
    names: Literal["files-and-ranks", "from-top-left", "from-bottom-right"] | None = None,
) -> str:
    """Defines a variant by its changes to `base`, and gives its name, which then works anywhere.

    `priority` says which capture must be made, by `most-pieces`, `greatest-value`, `by-king`,
    `most-kings` and `kings-earliest` in any order. Each of the `draws` has its numbers, as in
    `threefold` or `king-moves 25`. A `longest_king_run` of 0 is no limit.

    The same definition may be given again, but a name never comes to mean other rules.
    """
    given = locals().items()
    return define(json.dumps({re.sub("_(.)", lambda it: it[1].upper(), k): v for k, v in given}))


def define_then(variant: str, make: Callable[..., _Made], arguments: Sequence[object]) -> _Made:
    """Unpickles something of such a variant, in a process that may not know it yet."""
    define(variant)
    return make(*arguments)
