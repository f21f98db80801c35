"""Prints seeded random positions as EPD, with python-chess's WDL and DTZ.

usage: python_chess.py FOLDER COUNT
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import chess
import chess.syzygy

rng = random.Random(1)


def scattered(material: str, squares: list[int]) -> chess.Board:
    white, black = rng.sample(material.split("v"), 2)
    letters = white + black.lower()
    board = chess.Board.empty()
    for letter, square in zip(letters, rng.sample(squares, len(letters))):
        board.set_piece_at(square, chess.Piece.from_symbol(letter))
    board.turn = rng.choice(chess.COLORS)
    return board


def anywhere(materials: list[str]) -> chess.Board | None:
    board = scattered(rng.choice(materials), list(chess.SQUARES))
    return board if board.is_valid() else None


def without_moves(materials: list[str]) -> chess.Board | None:
    corner = [chess.square(file, rank) for file in range(4) for rank in range(3)]
    board = scattered(rng.choice(materials), corner)
    return board if not any(board.legal_moves) and board.is_valid() else None


def en_passant(materials: list[str]) -> chess.Board | None:
    material = rng.choice([it for it in materials if "Pv" in it and it.endswith("P")])
    board = scattered(material, list(chess.SQUARES))
    for pawn in board.pieces(chess.PAWN, not board.turn):
        board.ep_square = chess.square(chess.square_file(pawn), 5 if board.turn else 2)
    return board if board.has_legal_en_passant() and board.is_valid() else None


def main(folder: str, count: int) -> None:
    materials = sorted(path.stem for path in Path(folder).glob("*.rtbz"))
    kinds: list[Callable[[list[str]], chess.Board | None]] = [anywhere] * 18
    kinds += [without_moves, en_passant]
    with chess.syzygy.open_tablebase(folder) as tables:
        for number in range(count):
            while (board := kinds[number % len(kinds)](materials)) is None:
                pass
            print(board.epd(wdl=tables.probe_wdl(board), dtz=tables.probe_dtz(board)))


main(sys.argv[1], int(sys.argv[2]))
