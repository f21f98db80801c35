"""Plays seeded random games of each chess variant with python-chess, and prints every ply.

Usage: python_chess.py GAMES [RULES...]. python_chess.rs reads the output.

A line holds the rules, the FEN, the moves, the ending, the claims and the move played. Some moves
have their SAN after a colon. Where lichess differs from python-chess, the line has lichess's
answer, and the difference is counted by its name on standard error.
"""

import random
import sys
from collections import Counter

import chess
from chess import variant

MOST_PLIES = 600
differences: Counter[str] = Counter()


class Crazyhouse(variant.CrazyhouseBoard):
    def push(self, move: chess.Move) -> None:
        """python-chess's halfmove clock runs on after a pawn's drop."""
        super().push(move)
        if move.drop == chess.PAWN:
            self.halfmove_clock = 0


class RacingKings(variant.RacingKingsBoard):
    def is_variant_end(self) -> bool:
        """python-chess lets Black play on for a step to the goal that would uncover a check."""
        if super().is_variant_end():
            return True
        if not self.kings & chess.BB_RANK_8:
            return False
        board = chess.Board(self.board_fen() + " b")
        return all(map(board.gives_check, board.generate_legal_moves(self.kings, chess.BB_RANK_8)))


# The board, and the reason that Qilu gives when the variant's own goal ends the game.
VARIANTS: dict[str, tuple[type[chess.Board], str]] = {
    "crazyhouse": (Crazyhouse, ""),
    "atomic": (variant.AtomicBoard, "explosion"),
    "antichess": (variant.AntichessBoard, "no-pieces"),
    "horde": (variant.HordeBoard, "no-pieces"),
    "three-check": (variant.ThreeCheckBoard, "checks"),
    "king-of-the-hill": (variant.KingOfTheHillBoard, "hill"),
    "racing-kings": (RacingKings, "race"),
}
RULES = [*VARIANTS, *(f"{it}960" for it in VARIANTS if it not in ("antichess", "racing-kings"))]
REASONS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient-material",
    chess.Termination.SEVENTYFIVE_MOVES: "seventy-five-moves",
    chess.Termination.FIVEFOLD_REPETITION: "fivefold-repetition",
}


def are_pawns_locked(board: chess.Board) -> bool:
    """Each pawn stands behind another, with nothing to capture."""
    white, black = (board.pieces_mask(chess.PAWN, color) for color in chess.COLORS)
    if (white << 8 | black >> 8) & ~board.pawns:
        return False
    passed = board.copy(stack=False)
    passed.push(chess.Move.null())
    return not any(any(it.generate_pseudo_legal_moves(it.pawns)) for it in (board, passed))


def is_out_of_reach(board: chess.Board, color: chess.Color) -> bool:
    """The side's bishops keep to one shade, and nothing of the enemy's but a king stands on it."""
    bishops, prey = board.pieces_mask(chess.BISHOP, color), board.occupied_co[not color]
    shades = (chess.BB_LIGHT_SQUARES, chess.BB_DARK_SQUARES)
    return any(not bishops & ~shade and not prey & ~board.kings & shade for shade in shades)


def is_fortress(board: chess.Board) -> bool:
    """Whatever Black plays, the horde still stands, and cannot move."""

    def stalemates(move: chess.Move) -> bool:
        board.push(move)
        is_stalemate = board.is_stalemate()
        board.pop()
        return is_stalemate

    return board.turn == chess.BLACK and all(map(stalemates, board.legal_moves))


def is_mate_in_chess(board: chess.Board) -> bool:
    return chess.Board(f"{board.board_fen()} {'w' if board.turn else 'b'}").is_checkmate()


def draw_of_lichess_alone(name: str, board: chess.Board) -> str | None:
    """The name of a draw by material that python-chess lacks."""
    owners = [color for color in chess.COLORS if board.pieces_mask(chess.BISHOP, color)]
    others = board.occupied & ~board.pawns & ~board.bishops
    if name == "horde" and is_fortress(board):
        return "a fortress is a draw"
    if name == "atomic" and others == board.kings and len(owners) < 2:
        if all(is_out_of_reach(board, it) for it in owners) and are_pawns_locked(board):
            return "locked pawns, or one side's bishops of one shade, are a draw"
    if name == "antichess" and not others and len(owners) == 2:
        if all(is_out_of_reach(board, it) for it in owners) and are_pawns_locked(board):
            return "opposite bishops are a draw with locked pawns too"
    return None


def ending(name: str, board: chess.Board) -> str:
    def differs(difference: str, reason: str) -> str:
        differences[f"{name}: {difference}"] += 1
        return reason

    outcome = board.outcome()
    reason = REASONS.get(outcome.termination, VARIANTS[name][1]) if outcome else ""
    if reason == "no-pieces" and board.occupied_co[board.turn]:
        reason = "no-moves"
    elif reason in ("checks", "hill") and is_mate_in_chess(board):
        reason = differs("a mate comes before the goal", "checkmate")
    elif reason == "race" and not variant.RacingKingsBoard(board.fen()).is_variant_end():
        differs("Black's step to the goal may not uncover a check", reason)
    elif reason == "insufficient-material" and board.is_stalemate():
        reason = differs("stalemate comes before too little material", "stalemate")
    elif reason == "insufficient-material" and name == "atomic":
        if (
            all(board.bishops & side for side in board.occupied_co)
            and board.bishops.bit_count() > 2
        ):
            reason = "seventy-five-moves" if board.is_seventyfive_moves() else ""
            reason = reason or ("fivefold-repetition" if board.is_fivefold_repetition() else "")
            differs("opposite bishops are a draw only with one each", reason)
    elif reason in ("", "seventy-five-moves", "fivefold-repetition"):
        if draw := draw_of_lichess_alone(name, board):
            reason = differs(draw, "insufficient-material")
    if outcome and outcome.winner is not None:
        return f"{chess.COLOR_NAMES[outcome.winner]} {reason}"
    return reason


def start(rules: str, rng: random.Random) -> chess.Board:
    kind, _ = VARIANTS[rules.removesuffix("960")]
    board = kind(kind.starting_fen, chess960=rules.endswith("960"))
    if board.chess960:
        rank = chess.Board.from_chess960_pos(rng.randrange(960)).board_fen()[:8]
        board.set_fen(board.fen().replace("rnbqkbnr", rank).replace("RNBQKBNR", rank.upper()))
    return board


def choose(
    board: chess.Board, moves: list[chess.Move], shuffles: bool, rng: random.Random
) -> chess.Move:
    """Chance alone would seldom castle, take en passant or repeat a position."""
    liked = [*board.generate_castling_moves(), *board.generate_pseudo_legal_ep()]
    if shuffles and len(board.move_stack) > 20:
        last = board.move_stack[-2]
        liked = [chess.Move(last.to_square, last.from_square)]
    liked = [move for move in liked if move in moves]
    return rng.choice(liked if liked and rng.random() < 0.7 else moves)


def play(rules: str, number: int) -> None:
    name, rng = rules.removesuffix("960"), random.Random(f"{rules} {number}")
    board = start(rules, rng)
    while True:
        moves, end = list(board.legal_moves), ending(name, board)
        claims = ["threefold-repetition"] * board.is_repetition(3)
        claims += ["fifty-moves"] * board.is_fifty_moves()
        is_last = end or board.ply() == MOST_PLIES
        played = None if is_last else choose(board, moves, number % 8 == 7, rng)
        # SAN takes most of the time.
        spells_all = (board.ply() + number) % 15 == 0
        texts = (f"{it}:{board.san(it)}" if spells_all or it == played else str(it) for it in moves)
        fields = [rules, board.fen(), " ".join(texts), end, "" if end else " ".join(claims)]
        print("\t".join([*fields, str(played or "")]))
        if not played:
            return
        board.push(played)
        if played.drop == chess.PAWN:
            differences["crazyhouse: a pawn's drop resets the halfmove clock"] += 1


def main(games: str, *chosen: str) -> None:
    for rules in chosen or RULES:
        for number in range(int(games)):
            play(rules, number)
    for difference, count in sorted(differences.items()):
        print(f"{difference} ({count})", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
