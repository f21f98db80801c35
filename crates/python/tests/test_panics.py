"""A panic is a `BaseException`, so it passes through `suppress(Exception)` and fails the test."""

import inspect
import io
import random
from contextlib import suppress

import numpy as np
import pytest

import qilu

ODD = [
    *(None, True, -1, 0, 1, 2, 2**31, 2**64 - 1, 2**200, 1e300, float("nan"), 1e19, b"", {}),
    *("", " ", "\0", "\ud800", "é" * 5000, "--", "}{", "a1", "1", "white", "red", "plain"),
    *([], [""], ["a1", "a1"], [0], [2**63], [("a1", "a1")], np.zeros(2, np.int64)),
    *(qilu.Outcome("white", "checkmate"), qilu.Outcome(None, "time-call"), qilu.Eval(-(2**31))),
    *([qilu.Arrow("z9", "a1")], [qilu.Mark("]")], qilu.Game("shuqi", ply_limit=0)),
]


def abuse(target, pool, rng):
    for name in dir(target):
        if name.startswith("__") and name not in ("__reduce__", "__repr__", "__str__"):
            continue
        with suppress(Exception):
            setattr(target, name, rng.choice(pool))
        if callable(member := getattr(target, name)):
            most = len(inspect.signature(member).parameters)
            for _ in range(25 if most else 1):
                with suppress(Exception):
                    member(*rng.choices(pool, k=rng.randint(min(most, 1), most)))


@pytest.mark.parametrize("name", ["chess960", "international", "turkish", "chaigou", "shuqi"])
def test_no_argument_panics(name):
    rng = random.Random(name)
    for _ in range(4):
        game = qilu.Game(name)
        for _ in range(6):
            game.play(rng.choice(game.legal_moves()))
        pool = [*ODD, *game.legal_moves()[:9], game.pieces()[0].point, game.position, game.copy()]
        tree, record = qilu.Tree(game), next(qilu.read(io.StringIO(str(qilu.Tree(game)))))
        others = [qilu.Batch(game, 2), qilu.Solver([1, 2, 3]), qilu.Computer(), record]
        others += [game.setup(), qilu.Book(b""), *qilu.identify(game.position, name)]
        for target in [*tree.nodes(), tree, *others, game]:
            abuse(target, pool, rng)
        assert qilu.Game.from_json(game.to_json()) == game


def test_no_constructor_panics():
    rng, made = random.Random(0), 0
    pool = [*ODD, "chess", "shuqi", "text", {"text": [[]]}, qilu.Game()]
    makers = (qilu.Game, qilu.Tree, qilu.Batch, qilu.Solver, qilu.Computer, qilu.Message)
    for make in (*makers, qilu.Setup, qilu.identify, qilu.lesson):
        for _ in range(3000):
            with suppress(Exception):
                made += bool(repr(make(*rng.choices(pool, k=rng.randint(1, 2)))))
    assert made > 100


def test_a_message_cannot_nest_without_end():
    endless = []
    endless.append(endless)
    with pytest.raises(RecursionError):
        qilu.Message("text", {"text": endless})
