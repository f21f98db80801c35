"""The manual's examples, and its table of python-chess's calls."""

import io
import re
import subprocess
import sys
from pathlib import Path

import chess.engine
import chess.pgn
import chess.svg
import chess.variant
import pytest

import qilu

PACKAGE = Path(__file__).parents[1]
MANUAL = PACKAGE.parents[1] / "docs/python.md"


@pytest.mark.parametrize(
    "page",
    [MANUAL, MANUAL.with_name("engines.md"), PACKAGE / "README.md", PACKAGE.parents[1] / "README.md"],
)
def test_the_examples_run_and_are_well_typed(page, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    assert examples
    (tmp_path / "page.py").write_text("\n".join(examples), "utf-8")
    subprocess.run([sys.executable, "page.py"], cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "page.py"], cwd=tmp_path, check=True)


def test_both_columns_of_the_table_run():
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \|$", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert len(rows) > 30
    with (
        chess.engine.SimpleEngine.popen_uci("stockfish") as their_engine,
        qilu.Engine("stockfish") as our_engine,
    ):
        for their_call, our_call in rows:
            text = "1. e4 e5 *"
            pgn, tree = chess.pgn.read_game(io.StringIO(text)), qilu.Tree.parse(text)
            theirs = {"pgn": pgn, "node": pgn.end(), "board": pgn.end().board()}
            theirs |= {"move": chess.Move.from_uci("g1f3"), "engine": their_engine}
            ours = {"tree": tree, "node": tree.end, "game": tree.end.game(), "move": "g1f3"}
            ours |= {"record": next(qilu.read(io.StringIO(text))), "engine": our_engine}
            for call, names in [(their_call, theirs), (our_call, ours)]:
                shared = {"chess": chess, "qilu": qilu, "fen": tree.end.position}
                result = eval(call, shared | names | {"file": io.StringIO(text)})
                getattr(result, "close", bool)()
            assert theirs["board"].fen() == ours["game"].position
