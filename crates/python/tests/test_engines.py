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


def test_an_engine_outlives_a_fork_that_exits():
    script = (
        "import os, qilu\n"
        "engine = qilu.Engine('stockfish')\n"
        "if not os.fork(): raise SystemExit\n"
        "os.wait()\n"
        "assert engine.analyse(qilu.Game(), depth=3).best\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)
