import asyncio
import os
import pickle
import signal
import subprocess
import sys

import pytest

import qilu

DEAF = f"{sys.executable} -c 'import time; time.sleep(600)'"


@pytest.fixture
def ctrl_c():
    """The handler of Ctrl-C, run by a timer."""
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    yield lambda: signal.setitimer(signal.ITIMER_REAL, 0.3)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def endless_solver():
    return qilu.Solver([1, 2, 3, 4, 5, 6, 7, 8, 9, 11], "rational", budget=2**63)


@pytest.mark.parametrize(
    "call",
    [
        lambda: qilu.Game("chess").perft(20),
        lambda: qilu.Game("shuqi").divide(20),
        lambda: qilu.Computer().analyse(qilu.Game("frisian"), depth=60),
        lambda: endless_solver().count(24),
        lambda: endless_solver().values(),
        lambda: list(endless_solver().solutions(24)),
        lambda: qilu.Engine(DEAF, patience=600),
    ],
)
def test_a_long_call_answers_ctrl_c(ctrl_c, call):
    with pytest.raises(KeyboardInterrupt):
        ctrl_c()
        call()
    assert qilu.Game().perft(4) == 197_281


def test_an_engine_goes_on_after_ctrl_c_and_after_a_report_stops_it(ctrl_c):
    game = qilu.Game()
    with qilu.Engine("stockfish", options={"Threads": 1, "UCI_ShowWDL": True}) as engine:
        assert engine.name.startswith("Stockfish")
        with pytest.raises(KeyboardInterrupt):
            ctrl_c()
            engine.analyse(game, time=600)
        assert engine.analyse(game, report=lambda it: (it.depth or 0) >= 5).depth >= 5
        with pytest.raises(ZeroDivisionError):
            engine.analyse(game, report=lambda _: 1 / 0)
        with pytest.raises(qilu.EngineError):
            engine.analyse(qilu.Game("shuqi"), depth=1)
        engine.new_game()
        assert game.is_legal(engine.analyse(game, clock=5, increment=0.1).best)
    with pytest.raises(ValueError, match="closed"):
        engine.new_game()


def test_an_engine_that_will_not_stop_is_closed(ctrl_c, tmp_path):
    script = tmp_path / "stubborn.py"
    script.write_text(
        "import sys\n"
        "for line in sys.stdin:\n"
        "    print({'uci': 'uciok', 'isready': 'readyok'}.get(line.strip(), ''), flush=True)\n"
    )
    engine = qilu.Engine(f"{sys.executable} {script}")
    with pytest.raises(KeyboardInterrupt):
        ctrl_c()
        engine.analyse(qilu.Game(), time=600)
    with pytest.raises(ValueError, match="closed"):
        engine.new_game()
    with qilu.Engine(f"{sys.executable} {script}") as engine:
        stream = engine.stream(qilu.Game(), time=600)
    with pytest.raises(qilu.EngineError):
        stream.wait()


def test_a_failing_engine_says_why():
    with pytest.raises(qilu.EngineError) as caught:
        qilu.Engine("no-such-engine")
    assert caught.value.fields["command"] == "no-such-engine"
    with pytest.raises(qilu.EngineError) as caught:
        qilu.Engine(DEAF, patience=0.1)
    assert caught.value.key == "engine.timeout"


def test_there_is_no_best_move_in_a_finished_position():
    with qilu.Engine("stockfish") as engine:
        for fen in ("R5k1/5ppp/8/8/8/8/8/4K3 b", "7k/5Q2/8/8/8/8/8/K7 b"):
            assert engine.analyse(qilu.Game("chess", fen), depth=3).best is None


def test_an_option_that_the_engine_would_drop_is_refused():
    with pytest.raises(qilu.EngineError, match="from 0 to 20"):
        qilu.Engine("stockfish", options={"Skill Level": -1})


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_fork_cannot_ask_its_parents_engine():
    with qilu.Engine("stockfish") as engine:
        if (child := os.fork()) == 0:
            refusals = 0
            try:
                for ask in (lambda: engine.analyse(qilu.Game(), depth=3), engine.new_game):
                    try:
                        ask()
                    except qilu.EngineError as error:
                        # A pool sends the exception back as a pickle.
                        refusals += pickle.loads(pickle.dumps(error)).code == "engine-forked"
                engine.close()
            finally:
                os._exit(refusals)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 2
        assert engine.analyse(qilu.Game(), depth=3).best


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_fork_does_not_wait_for_its_parents_stream():
    with qilu.Engine("stockfish") as engine, engine.stream(qilu.Game()) as stream:
        next(stream)
        if (child := os.fork()) == 0:
            try:
                engine.new_game()
            finally:
                os._exit(sys.exc_info()[0] is RuntimeError)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1


def test_an_engine_outlives_a_fork_that_exits():
    script = (
        "import os, qilu\n"
        "engine = qilu.Engine('stockfish')\n"
        "if not os.fork(): raise SystemExit\n"
        "os.wait()\n"
        "assert engine.analyse(qilu.Game(), depth=3).best\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)


def test_several_lines_come_with_their_scores():
    game = qilu.Game("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w")
    with qilu.Engine("stockfish") as engine:
        for judge in (engine, qilu.Computer()):
            lines = judge.analyse(game, depth=4, multipv=3).lines
            assert len({line.moves[0] for line in lines}) == 3
            assert (lines[0].moves, lines[0].score) == (["a1a8"], qilu.Score("win", 1))
            among = judge.analyse(game, depth=4, multipv=3, moves=["Ra7", "Kd2"]).lines
            assert sorted(line.moves[0] for line in among) == ["a1a7", "e1d2"]
            assert len(judge.analyse(game, depth=4).lines) == 1
        assert engine.analyse(game, depth=4).wdl == (1000, 0, 0)
        engine.configure({"MultiPV": 2, "Clear Hash": None})
        assert len(engine.analyse(game, depth=4).lines) == 2
        with pytest.raises(qilu.EngineError, match="no option"):
            engine.configure({"Hush": 1})
        assert "Hash" in engine.options


@pytest.fixture
def logged(tmp_path):
    """Stockfish's command, and the searches that it has been asked for."""
    log = tmp_path / "log"

    def heard():
        return [it for it in log.read_text().splitlines() if it.startswith(("go", "pond", "stop"))]

    return f"sh -c 'tee {log} | stockfish'", heard


def test_both_clocks_are_told(logged):
    command, heard = logged
    game = qilu.Game()
    game.set_clocks("20/2", "3+1")
    game.run_clock(0.5)
    game.play("e4")
    with qilu.Engine(command) as engine:
        engine.analyse(
            game, depth=1, clock=9, opponent_clock=8, opponent_increment=2, moves_to_go=7
        )
        engine.analyse(game, report=lambda _: None)
    assert heard() == [
        "go wtime 8000 btime 9000 winc 2000 binc 0 movestogo 7 depth 1",
        "go wtime 1500 btime 3000 winc 0 binc 1000",
    ]


def test_an_engine_ponders_until_it_is_asked_again(logged):
    command, heard = logged
    game = qilu.Game()
    with qilu.Engine(command) as engine:
        for _ in range(2):
            found = engine.analyse(game, depth=6, ponder=True)
            game.play(found.best)
            game.play(found.ponder)
        assert engine.analyse(qilu.Game(), depth=1, moves=["a3"]).best == "a2a3"
    assert heard()[1:5] == ["go ponder depth 6", "ponderhit", "go ponder depth 6", "stop"]


def test_a_stream_ends_however_it_is_left():
    game = qilu.Game()
    with qilu.Engine("stockfish") as engine:
        assert [found.depth for found in engine.stream(game, depth=3)] == [1, 2, 3]
        with engine.stream(game, multipv=2) as stream:
            assert len(next(it for it in stream if it.depth >= 4).lines) == 2
        assert stream.wait().depth >= 4
        kept = engine.stream(game)
        assert engine.analyse(game, depth=1).depth == 1
        assert game.is_legal(kept.wait().best)
        with pytest.raises(qilu.RuleError):
            list(engine.stream(game, moves=["Ke2"]))
        kept = engine.stream(game)
    script = "import qilu; stream = qilu.Engine('stockfish').stream(qilu.Game()); next(stream)"
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)


def test_asyncio_queues_questions_and_cancels_them():
    async def main():
        game = qilu.Game()
        async with qilu.AsyncEngine("stockfish") as engine:
            assert engine.name.startswith("Stockfish")
            answers = await asyncio.gather(*(engine.analyse(game, depth=it) for it in (5, 2, 3)))
            assert [found.depth for found in answers] == [5, 2, 3]
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(engine.analyse(game, time=600), 0.1)
            await engine.configure({"MultiPV": 2})
            stream = engine.stream(game)
            async for found in stream:
                if found.depth >= 3:
                    stream.stop()
            assert len((await stream).lines) == 2
            with pytest.raises(TypeError):
                await engine.analyse(game)
        with pytest.raises(qilu.EngineError):
            async with qilu.AsyncEngine("no-such-engine"):
                pass

    asyncio.run(main())


def test_a_game_keeps_its_clocks():
    game = qilu.Game()
    game.set_clocks("2/60+2d1")
    game.run_clock(11)
    game.play("e4")
    game = pickle.loads(pickle.dumps(game))
    assert game.clocks[0] == qilu.Clock("2/60+2d1", 52, 1, 1)
    with pytest.raises(qilu.RuleError, match="not the turn"):
        game.claim_draw(side="white")
    game.run_clock(62)
    assert game.outcome == qilu.Outcome("white", "timeout")


def test_a_stream_with_a_limit_is_not_cut_short():
    game = qilu.Game()
    with qilu.Engine("stockfish") as engine:
        streams = [engine.stream(game, depth=depth) for depth in (9, 8, 7)]
        assert [stream.wait().depth for stream in streams] == [9, 8, 7]
        streams = [engine.stream(game, time=600) for _ in range(2)]

    async def main():
        async with qilu.AsyncEngine("stockfish") as engine:
            assert (await engine.stream(game, depth=9)).depth == 9
            stream = engine.stream(game, time=600)
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(stream, 0.1)
            assert (await engine.analyse(game, depth=2)).depth == 2

    asyncio.run(main())


def test_an_engine_that_is_cancelled_as_it_starts_is_ended(tmp_path):
    async def use():
        async with qilu.AsyncEngine(
            f"sh -c 'echo $$ >{tmp_path}/pid; exec sleep 600'", patience=600
        ):
            pass

    with pytest.raises(asyncio.TimeoutError):
        asyncio.run(asyncio.wait_for(use(), 2))
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_a_question_that_an_engine_would_misread_is_refused():
    with qilu.Engine("stockfish") as engine:
        for limits, error in [
            ({"depth": 0}, qilu.EngineError),
            ({"nodes": 0}, qilu.EngineError),
            ({"depth": 1, "moves": []}, ValueError),
            ({"depth": 1, "increment": 1}, TypeError),
        ]:
            with pytest.raises(error):
                engine.analyse(qilu.Game(), **limits)
