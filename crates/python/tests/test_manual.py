"""The manual's examples, and its table of python-chess's calls."""

import io
import re
import subprocess
import sys
from pathlib import Path

import chess.engine
import chess.pgn
import chess.polyglot
import chess.svg
import chess.variant
import pytest

import qilu

PACKAGE = Path(__file__).parents[1]
MANUAL = PACKAGE.parents[1] / "docs/python.md"


@pytest.mark.parametrize(
    "page",
    [
        MANUAL,
        MANUAL.with_name("engines.md"),
        PACKAGE / "README.md",
        PACKAGE.parents[1] / "README.md",
    ],
)
def test_the_examples_run_and_are_well_typed(page, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    assert examples
    (tmp_path / "page.py").write_text("\n".join(examples), "utf-8")
    subprocess.run([sys.executable, "page.py"], cwd=tmp_path, check=True)
    # The pages share what mypy has learnt of NumPy.
    mypy = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={tmp_path.parent / 'mypy'}"]
    subprocess.run([*mypy, "page.py"], cwd=tmp_path, check=True)


def test_both_columns_of_the_table_run(tmp_path):
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \|$", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert len(rows) > 70
    path = tmp_path / "book.bin"
    path.write_bytes(bytes(qilu.Book.from_games([qilu.Tree.parse("1. e4 e5 2. Nf3").end.game()])))
    with (
        chess.polyglot.open_reader(path) as their_book,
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
            theirs |= {"book": their_book, "file": io.StringIO(text), "offset": 0}
            ours |= {"book": qilu.Book(path), "setup": ours["game"].setup()}
            ours |= {"header": next(qilu.index(file := io.BytesIO(text.encode()))), "file": file}
            file.seek(0)
            for call, names in [(their_call, theirs), (our_call, ours)]:
                shared = {"chess": chess, "qilu": qilu, "fen": tree.end.position, "path": path}
                shared["line"] = f"{tree.end.position} bm Nf3;".replace(" 0 2", "")
                if " = " in call:
                    exec(call, shared | names)  # noqa: S102
                else:
                    getattr(eval(call, shared | names), "close", bool)()
            edited = ours["setup"] if our_call.startswith("setup.") else ours["game"]
            assert theirs["board"].fen() == edited.position, our_call
