import copy
import gzip
import io
import os
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import qilu

ANNOTATED = """[White "小明"]
[Black "Zoë"]
[Result "1-0"]

1. e4 {Best. [%clk 0:03:00] [%eval 0.20] [%cal Gg1f3]} e5 $1 (1... c5 2. Nf3) 2. Nf3 1-0
"""


def summary(records):
    return [(dict(record.tags), record.moves, record.result) for record in records]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_paths_and_file_objects_give_the_same_games(tmp_path, encoding):
    text = "\n".join([ANNOTATED.replace("Zoë", "李华")] * 1500)
    path = tmp_path / "棋谱.pgn"
    path.write_text(text, encoding, newline="\r\n")
    expected = [({"White": "小明", "Black": "李华", "Result": "1-0"}, ("e4", "e5", "Nf3"), "1-0")]
    with (
        open(path, "rb") as binary,
        open(path, encoding=encoding) as decoded,
        gzip.open(io.BytesIO(gzip.compress(path.read_bytes()))) as packed,
    ):
        for source in (path, str(path), binary, decoded, packed, io.StringIO(text)):
            assert summary(qilu.read(source)) == expected * 1500
        assert not binary.closed


def test_an_endless_file_streams_to_any_thread():
    class Endless:
        reads = 0

        def read(self, size):
            self.reads += 1
            return b"1. e4 e5 *\n\n" * 1000

    source = Endless()
    records = qilu.read(source)
    assert next(records).index == 0
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(next, records).result().index == 1
    assert source.reads < 50


def test_a_failing_file_raises_its_own_error_and_gives_no_cut_game():
    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell() > 200_000:
                raise OSError("the disk is gone")
            return super().read(size)

    seen = []
    with pytest.raises(OSError, match="disk"):
        seen.extend(record.moves for record in qilu.read(Failing(b"1. e4 e5 *\n\n" * 50_000)))
    assert set(seen) == {("e4", "e5")}
    with pytest.raises(FileNotFoundError):
        next(qilu.read("no such file.pgn"))
    for content, code in [(gzip.compress(b"1. e4 *"), "unreadable"), (b"Dear Sir", "no-game")]:
        with pytest.raises(qilu.RecordError) as caught:
            next(qilu.read(io.BytesIO(content)))
        assert caught.value.code == code


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_reading_on_after_a_fork_is_refused():
    records = qilu.read(io.BytesIO(b"1. e4 e5 *\n\n" * 50_000))
    next(records)
    if (child := os.fork()) == 0:
        try:
            list(records)
        except RuntimeError:
            os._exit(7)
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
    assert len(list(records)) == 49_999


def test_a_fault_has_its_place():
    record = next(qilu.read(io.StringIO("1. e4 e5\n2. Ke3 *")))
    fault = pickle.loads(pickle.dumps(record.check())).faults[0]
    assert (fault.ply, fault.line, fault.column) == (3, 2, 4)
    assert record.salvage()[0].end.ply == 2
    with pytest.raises(qilu.RecordError) as caught:
        record.tree()
    assert (caught.value.code, caught.value.fields["cause"]) == (fault.code, fault.message)


def test_a_tree_shows_and_keeps_its_notes():
    tree = qilu.Tree.parse(ANNOTATED)
    e4 = tree.root.next
    assert (e4.move, e4.comment, e4.clock) == ("e2e4", "Best.", 180)
    assert (e4.eval, e4.arrows) == (qilu.Eval(20), (qilu.Arrow("g1", "f3"),))
    e5, c5 = e4.children
    assert (e5.glyphs, c5.is_main, c5.parent) == ((1,), False, e4)

    c5.marks, c5.eval, c5.elapsed = [qilu.Mark("d4", "red")], qilu.Eval(mate=-3, depth=9), 1.5
    c5.promote_to_main()
    tree.end.set_ending(qilu.Outcome("black", "timeout"))
    del tree.tags["Black"]
    for clone in (pickle.loads(pickle.dumps(c5)), copy.deepcopy(c5)):
        assert clone != c5 and str(clone.tree) == str(tree)
        assert (clone.text, clone.marks, clone.eval) == ("c5", c5.marks, c5.eval)
        assert clone.tree.end.game().outcome == qilu.Outcome("black", "timeout")
    assert (tree.tags["Result"], "Black" in tree.tags) == ("0-1", False)

    e5.remove()
    assert [node.text for node in tree.nodes()] == ["", "e4", "c5", "Nf3"]
    with pytest.raises(qilu.RuleError):
        e5.play("d4")


def test_a_node_has_its_number_and_the_words_before_it():
    tree = qilu.Tree.parse(
        '[FEN "k7/8/8/8/8/8/P7/K7 b - - 0 40"] 40... Kb8 ({Or} 40... Kb7) 41. a4'
    )
    numbers = [(node.number, node.is_second) for node in tree.nodes()]
    assert numbers == [(None, False), (40, True), (41, False), (40, True)]
    other = tree.root.children[1]
    assert other.preface == ("Or",)
    other.preface = ["Better is"]
    assert "({Better is} 40... Kb7)" in str(tree)


def test_a_point_off_the_board_is_not_drawn_and_cannot_be_set():
    node = qilu.Tree.parse("1. e4 {[%csl Gz9,Gd5] [%cal Ga1k9,Gg8f6]} *").end
    green = {"highlights": [qilu.Mark("d5")], "arrows": [qilu.Arrow("g8", "f6")]}
    assert node.svg() == node.game().svg(**green)
    for name, drawing in [("marks", qilu.Mark("z9")), ("arrows", qilu.Arrow("a1", "k9"))]:
        with pytest.raises(qilu.ParseError):
            setattr(node, name, [drawing])


def test_each_node_is_itself_after_pickle():
    repeated = qilu.Tree.parse("1. e4 {a} e5 {b} (1... e5 {c} 2. d4 {d}) (1... -- {e}) *")
    # PDN writes the alternative to a set-up from the move before.
    jumping = qilu.Tree("draughts")
    first = jumping.root.play("32-28")
    first.set_up("W:W31:B20").play("31-27")
    first.play("19-23").comment = "An alternative."
    for node in [*repeated.nodes(), *jumping.nodes()]:
        clone = pickle.loads(pickle.dumps(node))
        assert (clone.position, clone.comment) == (node.position, node.comment)
    first.remove()
    with pytest.raises(ValueError, match="removed"):
        pickle.dumps(first)


def test_parsing_drops_no_game_in_silence():
    with pytest.raises(ValueError, match="several"):
        qilu.Tree.parse("1. e4 *\n\n1. d4 *")


@pytest.mark.parametrize("count", [6, 9000])
@pytest.mark.parametrize("mode", ["r", "rb"])
def test_reading_a_file_object_again_goes_on_at_the_next_game(tmp_path, count, mode):
    path = tmp_path / "games.pgn"
    path.write_text("".join(f'[Round "{n}"]\n\n1. e4 e5 *\n\n' for n in range(count)))
    with open(path, mode) as file:
        for _ in range(2):
            rounds = []
            while (record := next(qilu.read(file), None)) is not None:
                rounds.append(int(record.tags["Round"]))
            assert rounds == list(range(count))
            assert list(qilu.read(file)) == []
            file.seek(0)

        assert next(qilu.read(file)).index == 0
        with pytest.raises(ValueError, match="other options"):
            next(qilu.read(file, lenient=True))
        assert len(list(qilu.read(file))) == count - 1


def test_a_file_object_that_is_dropped_is_forgotten():
    before = len(qilu._records._streams)
    for _ in range(50):
        assert next(qilu.read(io.StringIO("1. e4 *\n\n1. d4 *"))).moves == ("e4",)
    assert len(qilu._records._streams) <= before


def test_a_report_says_how_its_game_ended():
    text = "1. e4 e5 0-1\n\n1. e4 Ke3 2. d4 *"
    stated, cut = (record.check() for record in qilu.read(io.StringIO(text)))
    assert (stated.outcome, stated.result) == (None, qilu.GameResult("black", None))
    assert (stated.is_whole, stated.movers) == (True, ["white", "black"])
    assert (cut.is_whole, cut.sound_plies, cut.result) == (False, 1, None)


def facts(record):
    tree, report = record.salvage()
    return record.index, dict(record.tags), record.moves, record.result, str(tree), report


FILES = [
    f"{ANNOTATED}\n{ANNOTATED}\n[Event 'x']\n1. e4 (1. d4 $3 (1. c4)) e5 4. Ke3 {{open",
    "1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 *\n\n1. e4 e5 2. Re2 *",  # In French, R is the king.
    '[GameType "21"]\n1. 11-15 22-18 2. 15x22 *\n\n[White "Bo"]\n0-1',
    "k7/8/1K6/8/8/8/8/7R w - - bm Rh8#;\nk7/8/1K6/8/8/8/8/6R1 w - - bm Rg9;\n",
    str(qilu.lesson("centre")),
]


@pytest.mark.parametrize("text", FILES)
def test_a_record_is_whole_after_pickle_and_is_found_by_the_index(text):
    file = io.BytesIO(text.encode())
    records = list(qilu.read(file, lenient=True))
    headers = pickle.loads(pickle.dumps(list(qilu.index(file))))
    assert [(it.index, it.tags) for it in headers] == [(it.index, it.tags) for it in records]
    for record, header in zip(records, headers):
        assert facts(pickle.loads(pickle.dumps(record))) == facts(copy.deepcopy(record))
        assert record.check() == pickle.loads(pickle.dumps(record.check())) == record.salvage()[1]
        found = next(qilu.read(file, at=header, lenient=True))
        assert (found.index, found.moves) == (record.index, record.moves)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_reading_goes_on_from_any_game_of_a_long_file(tmp_path, encoding):
    games = [ANNOTATED.replace("Zoë", f"李华{number}") for number in range(1500)]
    (path := tmp_path / "games.pgn").write_text("\n".join(games), encoding, newline="\r\n")
    headers = list(qilu.index(path))
    with path.open("rb") as file:
        for number in (1200, 0, 700):
            assert next(qilu.read(file, at=headers[number])).tags["Black"] == f"李华{number}"
            assert next(qilu.read(file)).index == number + 1
    with pytest.raises(TypeError, match="binary"):
        next(qilu.index(io.StringIO(ANNOTATED)))


def test_a_record_is_converted_and_a_paste_identified():
    record = next(qilu.read(io.StringIO(ANNOTATED)))
    assert "2. Sg1-f3" in record.convert("lan", letters="de")
    assert qilu.Tree.parse(record.convert("figurine")).end.position == record.tree().end.position
    [candidate] = qilu.identify("1. e4 e5 2. Ke3 Nc6".encode("utf-16"))
    assert [fault.ply for fault in candidate.open().faults] == [3]
    assert qilu.identify("W:Wc3:Bf6", "russian")[0].open().tree.name == "russian"


def test_the_end_of_a_resigned_game_is_analysed():
    text = '[Termination "normal"]\n1. f3 e5 2. g4 0-1'
    game = qilu.Tree.parse(text).end.game()
    with qilu.Engine("stockfish") as engine:
        for player in (qilu.Computer(), engine):
            assert player.analyse(game, depth=2).best == "d8h4"
    assert game.outcome == qilu.Outcome("black", "resignation")
    assert game.write_line(["d8h4"]) == "2... Qh4#"
    assert (game.reopened().outcome, game.reopened().plies) == (None, 3)


def test_readings_of_one_file_do_not_disturb_each_other():
    games = [ANNOTATED.replace("Zoë", f"n{number}") for number in range(1500)]
    file = io.BytesIO("\n".join(games).encode())
    names = [f"n{number}" for number in range(1500)]
    assert len(list(qilu.index(file))) == 1500
    in_turn = qilu.read(file)
    assert next(in_turn).tags["Black"] == "n0"
    found = [next(qilu.read(file, at=it)) for it in qilu.index(file) if it.index % 100 == 0]
    assert [it.tags["Black"] for it in found] == names[::100]
    assert [it.tags["Black"] for it in in_turn] == names[1:]
