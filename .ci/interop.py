"""Checks that python-chess and pgn-extract read `qilu convert`'s output as they read its input.

Usage: interop.py QILU FILE...
"""

import io
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import chess.pgn

Node = tuple[int, str, str, list[int], float | None]
Game = tuple[dict[str, str], list[Node]]


class Quiet(chess.pgn.GameBuilder[chess.pgn.Game]):
    def handle_error(self, error: Exception) -> None:
        self.game.errors.append(error)


def nodes(root: chess.pgn.Game) -> Iterator[Node]:
    waiting: list[chess.pgn.GameNode] = [root]
    while waiting:
        node = waiting.pop()
        words = " ".join(f"{node.starting_comment} {node.comment}".split())
        yield node.ply(), str(node.move), words, sorted(node.nags), node.clock()
        waiting.extend(node.variations)


def games(text: str) -> list[Game] | None:
    """The games, or None if python-chess finds an error."""
    source = io.StringIO(text)
    found: list[Game] = []
    while game := chess.pgn.read_game(source, Visitor=Quiet):
        if game.errors:
            return None
        # It takes a result after a blank line for a game, and leaves a tag's escapes in.
        if found and not game.variations and game.headers["Event"] == "?":
            continue
        tags = {name: game.headers[name].replace("\\", "") for name in chess.pgn.TAG_ROSTER}
        found.append((tags | {"FEN": game.board().fen()}, list(nodes(game))))
    return found


def extracted(text: str) -> str | None:
    """The text as pgn-extract rewrites it, or None if that complains."""
    command = ["pgn-extract", "--quiet", "-s"]
    run = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    return None if run.returncode or run.stderr else run.stdout.decode(errors="replace")


def differences(qilu: str, path: Path) -> Iterator[tuple[str, bool]]:
    """For each program that reads the file without complaint, whether it finds a difference."""
    run = subprocess.run([qilu, "convert", str(path)], capture_output=True, check=False)
    try:
        before, after = path.read_text("utf-8-sig"), run.stdout.decode()
    except UnicodeDecodeError:
        return
    if run.returncode or run.stderr:
        return
    if expected := games(before):
        yield "python-chess", games(after) != expected
    if expected := games(extracted(before) or ""):
        yield "pgn-extract", games(extracted(after) or "") != expected


def main(qilu: str, *paths: str) -> int:
    found = [(path, *it) for path in paths for it in differences(qilu, Path(path))]
    for path, program, differs in found:
        if differs:
            print(f"{path}: {program} reads the output otherwise")
    programs = [program for _, program, _ in found]
    counts = {name: programs.count(name) for name in ("python-chess", "pgn-extract")}
    print(f"files compared, of {len(paths)}: {counts}")
    return int(any(differs for _, _, differs in found) or 0 in counts.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
