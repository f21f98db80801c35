"""Tests UCI, Hub and DXP against other programs.

Usage: engines.py, with qilu, stockfish and fairy-stockfish on the PATH.
engines.py follow PORT is a DXP engine.
"""

import io
import json
import random
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.pgn
import chess.variant
import draughts  # type: ignore[import-untyped]
import draughts.engine  # type: ignore[import-untyped]
from draughts.engines.dxp_communication import dxp_classes  # type: ignore[import-untyped]

RANDOM_ENGINE = "target/interop/random_engine.py"


def python(*arguments: str) -> str:
    return shlex.join([sys.executable, *arguments])


def match(game: str, *arguments: str) -> tuple[dict[str, Any], str]:
    """The result and the records of a match in which no engine misbehaves."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "games")
        command = ["qilu", "match", game, *arguments, "--json", "--output", str(output)]
        *games, result = map(json.loads, subprocess.check_output(command).splitlines())
        assert len(games) == result["wins"] + result["draws"] + result["losses"] > 0
        for played in games:
            assert played["outcome"]["reason"] not in ("forfeit", "timeout"), played
        subprocess.run(["qilu", "check", output], check=True)
        return result, output.read_text()


def stockfish_wins_a_match() -> None:
    for game in ("chess", "chess960"):
        engines = ["-e", "stockfish", "--with", "option.Hash=4", "-e", f"qilu engine {game}"]
        limits = ["--tc", "600+1", "--nodes", "20000", "--games", "4", "--opening-plies", "1"]
        result, text = match(game, *engines, "--with", "depth=2", *limits)
        assert result["wins"] == 4, result
        with tempfile.TemporaryFile("w+") as file:
            file.write(text)
            file.seek(0)
            while record := chess.pgn.read_game(file):
                end = record.end()
                assert not record.errors and end.board().is_checkmate() and end.clock()
                # A mate is White's by its sign, and python-chess knows which side has given it.
                score = end.eval()
                assert score and score.pov(not end.turn()).mate() == 1, end.comment


def python_chess_drives_the_engine() -> None:
    with chess.engine.SimpleEngine.popen_uci(["qilu", "engine", "chess"]) as engine:
        for board in (chess.Board(), chess.Board.from_chess960_pos(77)):
            while not board.is_game_over() and board.ply() < 120:
                limit = chess.engine.Limit(white_clock=1, black_clock=1, depth=3)
                move = engine.play(board, limit, game=board.chess960, ponder=True).move
                assert move and board.is_legal(move)
                board.push(move)
        board = chess.Board("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
        found = engine.analyse(board, chess.engine.Limit(depth=6))
        assert found["score"].white().mate() == 2 and len(found["pv"]) == 3
        engine.configure({"Hash": 16})
        mated = chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1")
        assert engine.analyse(mated, chess.engine.Limit(depth=1))["score"].relative.mate() == 0
        only = chess.Move.from_uci("a2a3")
        with engine.analysis(chess.Board(), root_moves=[only]) as endless:
            assert next(it for it in endless if it.get("depth") == 5)["pv"][0] == only
        engine.quit()


def fairy_stockfish_plays_each_variant() -> None:
    names = "crazyhouse atomic antichess horde three-check king-of-the-hill racing-kings horde960"
    for game in names.split():
        # Debian's version 11.1 has no atomic.
        stronger = "qilu engine chess" if game == "atomic" else "fairy-stockfish"
        engines = ["-e", stronger, "-e", "qilu engine chess", "--with", "depth=1"]
        limits = ["--option", "Hash=1", "--nodes", "2000", "--opening-plies", "2"]
        result, text = match(game, *engines, *limits, "--max-plies", "200")
        assert result["wins"] > 0, result
        records = io.StringIO(text)
        while record := chess.pgn.read_game(records):
            outcome = record.end().board().outcome()
            assert not record.errors and record.board().uci_variant != "chess", text
            assert (outcome.result() if outcome else "1/2-1/2") == record.headers["Result"], text


def python_chess_chooses_a_variant() -> None:
    with chess.engine.SimpleEngine.popen_uci(["qilu", "engine", "chess"]) as engine:
        for name in ("crazyhouse", "3check", "horde", "chess"):
            board = chess.variant.find_variant(name)()
            while not board.is_game_over() and board.ply() < 40:
                move = engine.play(board, chess.engine.Limit(depth=1)).move
                assert move and board.is_legal(move)
                board.push(move)
        engine.quit()


def play_out(board: Any, engine_move: Any, rng: random.Random) -> None:
    """Random moves for White lose to the engine."""
    while not board.is_over():
        mine = board.turn == draughts.WHITE
        board.push(rng.choice(board.legal_moves()) if mine else engine_move(board))
    assert board.winner() == draughts.BLACK, board.fen


def pydraughts_drives_hub() -> None:
    qilu = shutil.which("qilu")
    for variant, name in (("standard", "normal"), ("frisian", "frisian"), ("breakthrough", "bt")):
        engine = draughts.engine.HubEngine([qilu, "engine", "draughts", "--depth", "4"])
        engine.configure({"variant": name})
        engine.init()
        limit = draughts.engine.Limit(time=600, inc=1)
        board = draughts.Board(variant)
        play_out(board, lambda it: engine.play(it, limit, False).move, random.Random(1))
        assert engine.info["score"] == {"win": 1}, engine.info
        engine.quit()
        engine.kill_process()


def pydraughts_drives_dxp() -> None:
    command = ["qilu", "engine", "draughts", "--listen", "0", "--depth", "4"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr
        host, port = server.stderr.readline().split()[-1].split(":")
        try:
            assert host == "127.0.0.1"
            engine = draughts.engine.DXPEngine(None, {"port": port, "max-moves": 150}, 600)
            board = draughts.Board()
            play_out(board, lambda it: engine.play(it).move, random.Random(2))
            engine.quit()
        finally:
            server.kill()


def messages(link: socket.socket) -> Iterator[str]:
    unread = ""
    while chunk := link.recv(1024):
        *whole, unread = (unread + chunk.decode()).split("\0")
        yield from whole


def follow(port: str) -> None:
    """Plays at random, with pydraughts' messages and rules."""
    dxp, rng, board = dxp_classes.DamExchange(), random.Random(3), draughts.Board()
    link, _ = socket.create_server(("127.0.0.1", int(port))).accept()
    for text in messages(link):
        heard = dxp.parse(text)
        if heard["type"] == "E":
            link.sendall(f"{dxp.msg_gameend('0')}\0".encode())
            continue
        if heard["type"] == "R":
            hub = heard.get("mColor", "") + heard.get("pos", "")
            board = draughts.Board(fen=hub.replace("Z", "B").replace("z", "b") or "startpos")
            side = draughts.WHITE if heard["fColor"] == "W" else draughts.BLACK
            link.sendall(f"A{'Random':32}0\0".encode())
        else:
            squares = [heard["from"], heard["to"], *sorted(heard["captures"])]
            hub = ("x" if heard["captures"] else "-").join(squares)
            board.push(draughts.Move(board, hub_move=hub))
        if board.turn == side:
            move = rng.choice(board.legal_moves())
            board.push(move)
            link.sendall(f"{dxp.msg_move(move.steps_move, move.captures, 0)}\0".encode())


def pydraughts_follows_the_referee() -> None:
    follower = ["-e", python(__file__, "follow", "{port}"), "--with", "protocol=dxp"]
    # After each period the follower gets a new request.
    for clock, plies in (("600", "0"), ("5/10:00", "3")):
        settings = ["--tc", clock, "--opening-plies", plies]
        result, _ = match("draughts", "-e", "qilu engine draughts -d 4", *follower, *settings)
        assert result["wins"] == 2, result


def the_manuals_engine_plays_every_game() -> None:
    for game in ("chaigou", "shuqi", "turkish", "chess"):
        engines = ["-e", f"qilu engine {game} --protocol hub", "-e", python(RANDOM_ENGINE, game)]
        _, text = match(game, *engines, "--protocol", "hub", "--depth", "1", "--max-plies", "30")
        assert text.count("[%emt") > 4, text


if __name__ == "__main__":
    if sys.argv[1:2] == ["follow"]:
        follow(sys.argv[2])
    else:
        stockfish_wins_a_match()
        python_chess_drives_the_engine()
        fairy_stockfish_plays_each_variant()
        python_chess_chooses_a_variant()
        pydraughts_drives_hub()
        pydraughts_drives_dxp()
        pydraughts_follows_the_referee()
        the_manuals_engine_plays_every_game()
