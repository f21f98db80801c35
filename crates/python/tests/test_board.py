"""Questions about a position, and editing one. python-chess is the oracle."""

import copy
import io
import pickle
import random
import subprocess
import sys
from xml.etree import ElementTree

import chess
import chess.polyglot
import chess.variant
import pytest

import qilu

SIDES = {"white": chess.WHITE, "black": chess.BLACK}


def names(squares):
    return [chess.square_name(square) for square in squares]


def positions(name, games=3):
    rng = random.Random(name)
    for number in range(games):
        if name == "chess960":
            game, board = qilu.Game(name, number), chess.Board.from_chess960_pos(number)
        else:
            game, board = (
                qilu.Game(name),
                chess.variant.find_variant(name.replace("-of-the-", "ofthe"))(),
            )
        while game.plies < 120 and (moves := game.legal_moves()):
            yield game, board, (move := rng.choice(moves))
            board.push_uci(game.play(move))


def assert_same_board(ours, board):
    for square, point in enumerate(ours.points):
        piece, theirs = ours.piece_at(point), board.piece_at(square)
        assert (piece and (SIDES[piece.side], piece.kind)) == (
            theirs and (theirs.color, chess.piece_name(theirs.piece_type))
        )
        assert ours.attacks(point) == names(board.attacks(square))
        for side, color in SIDES.items():
            assert ours.attackers(point, side) == names(board.attackers(color, square))
    for side, color in SIDES.items():
        for kind, piece_type in zip(ours.kinds, chess.PIECE_TYPES):
            assert ours.bitboard(side, kind) == board.pieces_mask(piece_type, color)
    assert ours.bitboard() == board.occupied


@pytest.mark.parametrize("name", ["chess", "chess960", "crazyhouse", "antichess", "horde"])
def test_the_answers_in_random_games_are_python_chesss(name):
    for game, board, move in positions(name):
        if game.plies % 8 == 0:
            assert_same_board(game, board)
        for side, color in SIDES.items():
            own = chess.SquareSet(board.occupied_co[color] * (name != "antichess"))
            pins = game.pins(side)
            assert list(pins) == names(it for it in own if board.is_pinned(color, it))
            for pinned, pinner in pins.items():
                assert pinner in names(board.pin(color, chess.parse_square(pinned)))
            rights = game.castling_rights(side)
            assert ("kingside" in rights) == board.has_kingside_castling_rights(color)
            assert ("queenside" in rights) == board.has_queenside_castling_rights(color)
        assert game.checkers() == names(board.checkers())
        assert game.gives_check(move) == board.gives_check(board.parse_uci(move))
        assert (game.castling, game.fullmove_number) == (
            board.castling_xfen(),
            board.fullmove_number,
        )
        assert bool(game.en_passant) == board.has_legal_en_passant()
        assert board.is_repetition(game.repetitions)
        assert not board.is_repetition(game.repetitions + 1)


def test_moves_keys_lines_mirrors_null_moves_and_epd_are_python_chesss():
    for game, board, move in positions("chess"):
        their_move = board.parse_uci(move)
        assert game.polyglot_key() == chess.polyglot.zobrist_hash(board)
        details, ends = game.details(move), names([their_move.from_square, their_move.to_square])
        assert [details.from_point, details.to_point] == ends
        assert bool(details.captured) == board.is_capture(their_move)
        assert game.move_between(*ends, details.promotion or "q") == move
        assert ends[1] in game.all_destinations()[ends[0]]
        assert game.fen("shredder") == board.shredder_fen()
        assert game.write_line([move]).replace("... ", "...") == board.variation_san([their_move])
        assert game.transformed("swap-sides").position == board.mirror().fen()
        read, operations = chess.Board.from_epd(game.epd({"bm": [move], "id": 'a; "b"', "ce": -5}))
        assert (read.fen(), operations["bm"]) == (board.fen(), [their_move])
        assert (operations["id"], operations["ce"]) == ('a; "b"', -5)
        line = board.epd(pv=[their_move], hmvc=board.halfmove_clock, fmvn=board.fullmove_number)
        read, operations = qilu.Game.from_epd(line)
        assert (read.position, operations) == (game.position, {"pv": [move]})
        if board.is_check():
            with pytest.raises(qilu.RuleError):
                game.after_null_move()
        else:
            board.push(chess.Move.null())
            assert game.after_null_move().position == board.fen()
            board.pop()


def test_a_premove_may_count_on_the_reply():
    premoves = qilu.Game("chess", "k7/p7/8/8/8/8/1R6/K7 w").premoves()
    assert sorted(premoves["a7"]) == ["a5", "a6", "b6"]


def test_random_edits_give_python_chesss_board_and_faults():
    flags = {
        "missing-king": chess.STATUS_NO_WHITE_KING | chess.STATUS_NO_BLACK_KING,
        "too-many-pawns": chess.STATUS_TOO_MANY_WHITE_PAWNS | chess.STATUS_TOO_MANY_BLACK_PAWNS,
        "pawn-on-back-rank": chess.STATUS_PAWNS_ON_BACKRANK,
        "bad-castling-right": chess.STATUS_BAD_CASTLING_RIGHTS,
    }
    rng, seen = random.Random(0), set()
    for _ in range(20):
        setup, board = qilu.Setup(), chess.Board()
        for _ in range(12):
            square, side, kind = rng.randrange(64), rng.choice(setup.sides), rng.randrange(-5, 5)
            if kind < 0:
                assert bool(setup.remove(setup.points[square])) == bool(
                    board.remove_piece_at(square)
                )
            else:
                setup.put(setup.points[square], side, setup.kinds[kind])
                board.set_piece_at(square, chess.Piece(kind + 1, SIDES[side]))
            codes = {fault.code for fault in setup.faults()}
            assert codes & set(flags) == {code for code in flags if board.status() & flags[code]}
            assert bool(codes) != board.is_valid()
            assert qilu.Setup("chess", setup.position) == setup
            seen |= codes
        assert_same_board(setup, board)
    assert seen >= set(flags)


@pytest.mark.parametrize("name", qilu.games())
def test_every_start_is_set_up_by_hand(name):
    game, setup = qilu.Game(name), qilu.Setup.empty(name)
    for piece in game.pieces():
        setup.put(piece.point, piece.side, piece.kind)
    if game.castling:
        setup.castling = game.castling
    assert (setup, setup.faults(), setup.game()) == (game.setup(), [], game)
    for clone in (copy.copy(setup), copy.deepcopy(setup), pickle.loads(pickle.dumps(setup))):
        assert clone == setup
        assert clone.remove(piece.point) == setup.piece_at(piece.point) == piece


def test_a_set_up_raises_its_faults_and_refuses_another_games_fields():
    setup = qilu.Setup("three-check", "4k3/8/8/8/8/8/8/4K3 w K -")
    setup.remaining_checks, setup.turn, setup.halfmove_clock = (1, 2), "black", 7
    with pytest.raises(qilu.RuleError) as caught:
        setup.game()
    assert caught.value.fields["faults"] == [fault.message for fault in setup.faults()]
    game = setup.game(lenient=True, ply_limit=1)
    assert game.position == "4k3/8/8/8/8/8/8/4K3 b - - 1+2 7 1"
    assert (setup.pockets(), setup.is_stopped) == (None, None)
    for refused in (lambda: setup.set_pocket("white", "pawn", 1), qilu.Game("shuqi").checkers):
        with pytest.raises(qilu.RuleError):
            refused()


def test_a_book_is_read_alike_by_python_chess(tmp_path):
    games = {id(game): game for game, _, _ in positions("chess", 30)}.values()
    book, path = qilu.Book.from_games(games, 10), tmp_path / "book.bin"
    path.write_bytes(bytes(book))
    with chess.polyglot.open_reader(path) as theirs:
        assert len(theirs) == len(book) > 250
        for copied in (qilu.Book(path), pickle.loads(pickle.dumps(book))):
            for game, board, _ in positions("chess"):
                found = [(it.move.uci(), it.weight, it.learn) for it in theirs.find_all(board)]
                assert copied.moves(game) == [qilu.BookMove(*it) for it in found]
                assert copied.pick(game) in ([move for move, *_ in found] or [None])
    with pytest.raises(qilu.ParseError, match="16"):
        qilu.Book(bytes(17))


def test_a_drawing_has_its_size_and_colours_and_no_strangers_markup():
    arrows, marks = [qilu.Arrow("e2", "e4", "#123456"), ("d2", "d4")], [qilu.Mark("a1", "#abc")]
    svg = qilu.Game().svg(size=200, arrows=arrows, highlights=marks, coordinates=False)
    assert ElementTree.fromstring(svg).get("width") == "200"
    assert 'stroke="#123456"' in svg and 'fill="#aabbcc"' in svg and "<text" not in svg
    with pytest.raises(qilu.ParseError):
        qilu.Setup().svg(arrows=[qilu.Arrow("e2", "e4", 'red"/><script>')])


def test_a_defined_variant_is_recorded_and_reaches_another_process():
    name = qilu.define_draughts("tiny", "english", width=6, height=6, rows_of_men=2, kings="fly")
    game = qilu.Game(name)
    game.play(game.legal_moves()[0])
    record = next(qilu.read(io.StringIO(str(qilu.Tree(game)))))
    assert (record.check().notices, record.tree().end.game()) == ([], game)
    things = {"it": game, "it.game()": game.setup(), "it.end.game()": qilu.Tree(game)}
    things |= {"it.check().game": record, "it.game(0)": qilu.Batch(game, 1)}
    for call, thing in things.items():
        code = f"import pickle, sys; it = pickle.load(sys.stdin.buffer); print({call}.position)"
        said = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(thing))
        assert said.decode().strip() == game.position
    with pytest.raises(qilu.RuleError, match="already"):
        qilu.define_draughts("tiny")


def test_every_lesson_opens():
    assert len(qilu.lessons()) == 11
    for lesson in qilu.lessons():
        end = qilu.lesson(lesson.name).end.game()
        assert (end.scores[0] == 285) == (lesson.phase != "opening")
