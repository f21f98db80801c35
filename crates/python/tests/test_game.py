import copy
import pickle
import random
import xml.etree.ElementTree as ET
from fractions import Fraction

import chess
import pytest

import qilu


def played(name, moves, position=None, **settings):
    game = qilu.Game(name, position, **settings)
    for move in moves.split():
        game.play(move)
    return game


def random_game(name, plies, seed=0):
    game, rng = qilu.Game(name), random.Random(seed)
    while (moves := game.legal_moves()) and game.plies < plies:
        game.play(rng.choice(moves))
    return game


@pytest.mark.parametrize("name", qilu.games())
def test_every_game_plays_copies_pickles_and_draws_itself(name):
    game = random_game(name, 20)
    assert game.legal_moves() == game.legal_moves("plain")
    assert sorted(game.divide(1)) == sorted(qilu.Game(name, game.position).legal_moves())
    for clone in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert clone == game and clone.history() == game.history()
        assert clone.undo() and clone != game
    assert ET.fromstring(game._repr_svg_()).tag.endswith("svg")
    tree = pickle.loads(pickle.dumps(qilu.Tree(game)))
    assert (tree.name, tree.end.position) == (name, game.position)


def test_chess_agrees_with_python_chess():
    for seed in range(5):
        game, board = qilu.Game(), chess.Board()
        for move in random_game("chess", 200, seed).history():
            assert sorted(game.legal_moves()) == sorted(m.uci() for m in board.legal_moves)
            assert game.write_move(move, "san") == board.san(chess.Move.from_uci(move))
            game.play(move)
            board.push_uci(move)
            assert game.position == board.fen()


def test_an_error_carries_its_code_and_fields_through_pickle():
    game = qilu.Game()
    with pytest.raises(qilu.RuleError) as caught:
        game.play("Ra3")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.key) == ("blocked", "chess.refusal.blocked")
    assert error.fields["blocker"] == "a2" and "a2" in str(error)
    assert error.message == caught.value.message and isinstance(error, ValueError)
    assert game.plies == 0 and type(error).__module__ == "qilu"
    with pytest.raises(qilu.RuleError, match="origin"):
        qilu.Game("shuqi").prove("a1-a1", ["1"])

    with pytest.raises(qilu.RuleError) as caught:
        qilu.Game("chess", "8/8/8/8/8/8/8/8 w")
    faults = pickle.loads(pickle.dumps(caught.value)).fields["faults"]
    assert len(faults) > 1 and all(isinstance(fault, qilu.Message) for fault in faults)
    with pytest.raises(qilu.ParseError, match="frisian"):
        qilu.Game("go")


def test_a_side_that_cannot_mate_does_not_win():
    locked = qilu.Game("chess", "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w")
    assert locked.winnability("white", budget="small") == qilu.Winnability(False, [])
    assert locked.claims == ("dead-position",)
    locked.time_out("black")
    assert pickle.loads(pickle.dumps(locked)).outcome == qilu.Outcome(None, "timeout")

    game = qilu.Game("chess")
    for move in game.winnability("black").line:
        game.play(move)
    assert game.outcome == qilu.Outcome("black", "checkmate")
    with pytest.raises(qilu.ParseError, match="large"):
        game.winnability("white", budget="huge")
    with pytest.raises(qilu.RuleError, match="only chess"):
        qilu.Game("draughts").winnability("white")


def test_requests_and_settings_end_a_game_and_are_kept():
    game = played("chess", "Nf3 Nf6 Ng1 Ng8 " * 2)
    assert game.claims == ("threefold-repetition",)
    game.claim_draw()
    assert pickle.loads(pickle.dumps(game)).outcome == qilu.Outcome(None, "threefold-repetition")

    game = played("chess", "e4 e5")
    game.offer_draw("white")
    assert game.draw_offer == "white"
    game.decline_draw("black")
    game.take_back("black", consent=True)
    game.resign("black")
    assert (game.plies, game.outcome.winner, game.legal_moves()) == (1, "white", [])
    assert game.describe_outcome().render("zh") == "白方胜（认输）"

    assert played("chess", "e4", ply_limit=1).outcome.reason == "ply-limit"
    assert copy.deepcopy(played("shuqi", "a1-e8", time_call=1)).outcome.reason == "time-call"


def test_a_waived_fault_survives_pickle():
    game = played("draughts", "46-41", "W:W1,46:B20", lenient=True)
    assert pickle.loads(pickle.dumps(game)) == game
    assert pickle.loads(pickle.dumps(qilu.Tree(game))).end.position == game.position


def test_the_board_is_data():
    game = qilu.Game("draughts", "W:W32:B28,19")
    assert qilu.Piece("32", "white", "man") in game.pieces()
    assert [piece.point for piece in game.effects("32x14").removed] == ["28", "19"]
    assert game.destinations("32") == ["14"]
    assert game.click("23", ["32"]).targets == ["14"]
    assert game.explain("32x14")[-1].message.key == "remark.ending"
    assert not game.is_legal("32-27") and not game.is_legal("?")
    assert game.svg(flipped=True) != game.svg() != game.svg(highlights=["1"])


def test_the_solver_speaks_in_fractions():
    solver = pickle.loads(pickle.dumps(qilu.Solver([1, 2], "rational")))
    assert solver.values() == [Fraction(1, 2), 1, 2, 3]
    assert solver.simplest(Fraction(1, 2)) == "1/2"
    assert (solver.simplest(7), solver.count(3)) == (None, 1)
    with pytest.raises(qilu.SolverError) as caught:
        qilu.Solver(range(1, 9), budget=100).values()
    assert (caught.value.code, caught.value.fields) == ("budget-spent", {"steps": 100})


def test_the_computer_finds_a_mate():
    game = qilu.Game("chess", "k7/8/1K6/8/8/8/8/7R w")
    found = qilu.Computer().analyse(game, depth=2)
    assert (found.best, found.score) == ("h1h8", qilu.Score("win", 1))
    assert qilu.Computer().analyse(game, nodes=500, moves=["Rh2"]).best == "h1h2"
    game.play(found.best)
    assert qilu.Computer().analyse(game, depth=2) is None


def test_the_options_are_those_of_the_other_front_ends():
    assert qilu.Solver([1]).__getnewargs__()[2] == 1_000_000_000
    with pytest.raises(TypeError, match="not both"):
        qilu.Game("shuqi", ply_limit=1, time_call=2)
    mate = qilu.Game("chess", "k7/8/1K6/8/8/8/8/7R w")
    assert qilu.Computer().analyse(mate).best == "h1h8"
    for depth in [0, 65]:
        with pytest.raises(ValueError, match="from 1 to 64"):
            qilu.Computer().analyse(mate, depth=depth)
