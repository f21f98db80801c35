"""The chess variants, and boards without kings."""

import pickle
import random

import chess.variant
import pytest

import qilu

BOARDS = {
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "horde": chess.variant.HordeBoard,
    "three-check": chess.variant.ThreeCheckBoard,
    "king-of-the-hill": chess.variant.KingOfTheHillBoard,
    "racing-kings": chess.variant.RacingKingsBoard,
}
PAWNS = "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1"


def in_step(name):
    """A random game of ours and of python-chess's, after each move."""
    game, board, rng = qilu.Game(name, ply_limit=120), BOARDS[name](), random.Random(1)
    while moves := game.legal_moves():
        assert sorted(moves) == sorted(move.uci() for move in board.legal_moves)
        board.push_uci(game.play(rng.choice(sorted(moves))))
        if board.peek().drop == chess.PAWN:
            board.halfmove_clock = 0  # as on lichess
        yield game, board


@pytest.mark.parametrize("name", BOARDS)
def test_a_variant_agrees_with_python_chess(name):
    for game, board in in_step(name):
        assert game.position == board.fen()
        assert (game.pockets() is None) == (name != "crazyhouse")
        assert (game.remaining_checks is None) == (name != "three-check")


def test_pockets_and_checks_agree_with_python_chess():
    seen = set()
    for game, board in in_step("crazyhouse"):
        for side, color in zip(game.sides, chess.COLORS, strict=True):
            held = [piece.kind for piece in game.pockets() if piece.side == side]
            for role in chess.PIECE_TYPES:
                assert held.count(chess.piece_name(role)) == board.pockets[color].count(role)
            seen.update(held)
    assert len(seen) > 1
    for game, board in in_step("three-check"):
        assert game.remaining_checks == tuple(board.remaining_checks[it] for it in chess.COLORS)
    assert game.remaining_checks != (3, 3)
    assert (qilu.Game().pockets(), qilu.Game().remaining_checks) == (None, None)


def test_a_drop_is_two_clicks_and_is_drawn():
    game = qilu.Game("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Nn] b - - 0 1")
    pocket = game.pockets()[1]
    assert pocket == qilu.Piece("n@", "black", "knight")
    assert game.click("f3", [pocket.point]).moves == ["N@f3"]
    game.play("N@f3")
    assert game.point_in_check == "e1"
    assert 'data-point="n@" data-count="0"' in game.svg()


def test_a_board_without_kings_opens_only_if_lenient():
    with pytest.raises(qilu.RuleError):
        qilu.Game("chess", PAWNS)
    game = qilu.Game("chess", PAWNS, lenient=True)
    game.play("d5")
    assert pickle.loads(pickle.dumps(game)) == game
    tree = qilu.Tree(game)
    tree.end.comment = "The break."
    for again in (qilu.Tree.parse(str(tree)), pickle.loads(pickle.dumps(tree))):
        assert (again.name, again.end.position) == ("chess", game.position)
        assert again.end.comment == "The break."
