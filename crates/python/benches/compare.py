"""Qilu against its peers, from Python, on one thread: `python compare.py GAMES.pgn`.

The contestants of a row take turns, and each one's best processor time counts. It needs Python 3.13,
for `bulletchess`, and the packages in `requirements.txt`.
"""

import io
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import bulletchess
import chess.pgn
import chess.variant
import draughts
import numpy as np
import pyspiel
import rust_chess
from open_spiel.python.observation import make_observation

import qilu

ROUNDS = 7
STEPS = 51_200
BATCHES = (64, 256)
VARIANTS: dict[str, type[chess.Board]] = {
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "horde": chess.variant.HordeBoard,
    "three-check": chess.variant.ThreeCheckBoard,
    "king-of-the-hill": chess.variant.KingOfTheHillBoard,
    "racing-kings": chess.variant.RacingKingsBoard,
}

# Does the work once, and says how much it was.
Work = Callable[[], int]


def compare(title: str, ours: dict[str, Work], peers: dict[str, Work]) -> None:
    rates = dict.fromkeys(ours | peers, 0.0)
    for _ in range(ROUNDS):
        for name, work in (ours | peers).items():
            began = time.process_time()
            done = work()
            rates[name] = max(rates[name], done / (time.process_time() - began))
    print(title)
    fastest_peer = max(rates[name] for name in peers)
    for name, rate in rates.items():
        print(f"  {name:26}{rate:14,.0f} a second{rate / fastest_peer:9.2f} x")


def random_games(name: str, count: int) -> list[qilu.Game]:
    rng, games = random.Random(0), [qilu.Game(name, ply_limit=200) for _ in range(count)]
    for game in games:
        while moves := game.legal_moves():
            game.play(rng.choice(moves))
    return games


def list_and_play(name: str, games: list[list[str]]) -> int:
    listed = 0
    for moves in games:
        game = qilu.Game(name)
        for move in moves:
            listed += len(game.legal_moves())
            game.play(move)
    return listed


def chess_moves() -> None:
    """All replay the same games. The peers' moves are made into their own objects beforehand."""
    games = [game.history() for game in random_games("chess", 400)]
    for_bullet = [[bulletchess.Move.from_uci(move) for move in moves] for moves in games]
    for_rust = [[rust_chess.Move(move) for move in moves] for moves in games]

    def bullet() -> int:
        listed = 0
        for moves in for_bullet:
            board = bulletchess.Board()
            for move in moves:
                listed += len(board.legal_moves())
                board.apply(move)
        return listed

    def rust() -> int:
        listed = 0
        for moves in for_rust:
            board = rust_chess.Board(mode=rust_chess.RepetitionDetectionMode.NONE)
            for move in moves:
                listed += len(list(board.generate_legal_moves()))
                board.make_move(move, False)
        return listed

    assert bullet() == rust() == list_and_play("chess", games)
    ours: dict[str, Work] = {"qilu": lambda: list_and_play("chess", games)}
    compare(
        "chess: moves listed, and one played", ours, {"bulletchess": bullet, "rust-chess": rust}
    )


def variant_moves(name: str) -> None:
    """As in chess. The peer gets its own move objects, and plays them without a check."""
    games = [game.history() for game in random_games(name, 100)]
    own = [[chess.Move.from_uci(move) for move in moves] for moves in games]

    def peer() -> int:
        listed = 0
        for moves in own:
            board = VARIANTS[name]()
            for move in moves:
                # `list(board.legal_moves)` would generate them twice, once for their number.
                listed += len(list(board.generate_legal_moves()))
                board.push(move)
        return listed

    assert peer() == list_and_play(name, games)
    ours: dict[str, Work] = {"qilu": lambda: list_and_play(name, games)}
    compare(f"{name}: moves listed, and one played", ours, {"python-chess": peer})


def draughts_moves() -> None:
    """The peer plays random games, and Qilu replays them as far as the rules let them go on."""
    rng, games = random.Random(0), []
    for _ in range(100):
        board, game, own = draughts.StandardBoard(), qilu.Game("international"), []
        while game.outcome is None:
            own.append(rng.choice(board.legal_moves))
            board.push(own[-1])
            game.play("x".join(str(square + 1) for square in own[-1].square_list))
        games.append((own, game.history()))

    def peer() -> int:
        for moves, _ in games:
            board = draughts.StandardBoard()
            for move in moves:
                assert board.legal_moves
                board.push(move)
        return plies

    def ours() -> int:
        assert list_and_play("international", texts)
        return plies

    texts = [texts for _, texts in games]
    plies = sum(map(len, texts))
    compare("draughts: plies listed and played", {"qilu": ours}, {"py-draughts": peer})


class Validator(chess.pgn.BaseVisitor[int]):
    """python-chess's quickest way to judge every move: it builds no tree."""

    def result(self) -> int:
        return 1


def pgn(path: Path) -> None:
    data = b"\n".join([path.read_bytes()] * 4)

    def peer(visitor: Any) -> int:
        file = io.StringIO(data.decode("utf-8-sig", "replace"))
        return sum(1 for _ in iter(lambda: chess.pgn.read_game(file, Visitor=visitor), None))

    def checked() -> int:
        return sum(not record.check().faults for record in qilu.read(io.BytesIO(data), "chess"))

    def trees() -> int:
        return sum(record.tree().name == "chess" for record in qilu.read(io.BytesIO(data), "chess"))

    assert checked() == trees() == peer(Validator)
    compare("PGN: games validated", {"qilu": checked}, {"python-chess": lambda: peer(Validator)})
    builder = chess.pgn.GameBuilder
    compare("PGN: trees built", {"qilu": trees}, {"python-chess": lambda: peer(builder)})


def steps(name: str) -> None:
    """Every step fills NumPy arrays that were made beforehand, and plays a random legal action."""
    start, peer_game = qilu.Game(name, draws="automatic", ply_limit=1000), pyspiel.load_game(name)

    def single() -> int:
        game, choice = start.copy(), random.Random(0).choice
        planes, mask = game.observe(), game.action_mask()
        for _ in range(STEPS):
            actions = game.legal_actions()
            if not actions:
                game = start.copy()
                actions = game.legal_actions()
            game.observe(out=planes)
            game.action_mask(out=mask)
            game.play_action(choice(actions))
        return STEPS

    def batched(size: int) -> int:
        batch = qilu.Batch(start, size, threads=1)
        step = batch.observe()
        for _ in range(4 * STEPS // size):
            step = batch.step(batch.random_actions(), out=step)
        return 4 * STEPS

    def peer() -> int:
        state, choice = peer_game.new_initial_state(), random.Random(0).choice
        observation = make_observation(peer_game)
        mask = np.zeros(peer_game.num_distinct_actions(), np.bool_)
        for _ in range(STEPS):
            actions = state.legal_actions()
            if not actions:
                state = peer_game.new_initial_state()
                actions = state.legal_actions()
            observation.set_from(state, state.current_player())
            mask.fill(False)
            mask.put(actions, True)
            state.apply_action(choice(actions))
        return STEPS

    ours: dict[str, Work] = {"qilu": single}
    ours |= {f"qilu, batch of {size}": partial(batched, size) for size in BATCHES}
    compare(f"{name}: random steps with observation and mask", ours, {"open-spiel": peer})


if __name__ == "__main__":
    chess_moves()
    for variant in VARIANTS:
        variant_moves(variant)
    draughts_moves()
    pgn(Path(sys.argv[1]))
    steps("chess")
    steps("checkers")
