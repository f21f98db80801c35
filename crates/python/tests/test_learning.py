import copy
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import qilu
from qilu.pettingzoo import Env


# The test has advice on names and spaces, which its own board games are excused from.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", qilu.games())
def test_every_game_passes_pettingzoos_test(name):
    api_test(Env(qilu.Game(name, draws="automatic", time_call=120)), num_cycles=200)


def test_the_environment_rewards_both_sides():
    env = Env("chess", render_mode="ansi")
    for move in ["f3", "e5", "g4", "Qh4"]:
        assert env.last()[0]["action_mask"][env.game.action_of_move(move)]
        env.step(env.game.action_of_move(move))
    assert env.render() == str(env.game)
    ends = {}
    for agent in env.agent_iter():
        ends[agent] = env.last()[1:3]
        env.step(None)
    assert ends == {"white": (-1, True), "black": (1, True)}


def test_a_batch_is_its_games():
    start = qilu.Game("chaigou", ply_limit=30)
    batch, games = qilu.Batch(start, 4, seed=1), [start.copy() for _ in range(4)]
    kept = step = batch.observe()
    for ply in range(70):
        actions = batch.random_actions()
        step = batch.step([actions, actions.astype(np.int32), list(actions)][ply % 3], out=step)
        for index, game in enumerate(games):
            game.play_action(actions[index])
            assert (step.terminated | step.truncated)[index] == bool(game.outcome)
            if game.outcome:
                assert batch.finished_game(index) == game
                assert step.truncated[index] == (game.outcome.reason == "ply-limit")
                games[index] = start.copy()
        assert np.array_equal(step.observations, [game.observe() for game in games])
        assert np.array_equal(step.masks, [game.action_mask() for game in games])
        assert [start.sides[turn] for turn in step.turns] == [game.turn for game in games]
    assert step.observations is kept.observations


def test_an_unfit_array_is_refused():
    game = qilu.Game()
    shape = game.observation_shape
    frozen = np.zeros(shape, np.float32)
    frozen.flags.writeable = False
    wrong_order = np.zeros(shape, np.float32, order="F")
    unaligned = np.zeros(4 * np.prod(shape) + 1, np.uint8)[1:].view(np.float32)
    planes_last = np.zeros(shape[::-1], np.float32)
    for out in (np.zeros(shape), wrong_order, frozen, unaligned.reshape(shape), planes_last, []):
        with pytest.raises((ValueError, TypeError)):
            game.observe(out=out)
    with pytest.raises(TypeError):
        qilu.Batch(game, 1).step(np.array([796.5]))


def test_a_step_releases_the_gil():
    """Another thread can find the batch busy only if it runs during a step."""
    batch, was_busy = qilu.Batch(qilu.Game(), 512, threads=1), threading.Event()

    def watch():
        while not was_busy.is_set():
            try:
                len(batch)
            except RuntimeError:
                was_busy.set()

    threading.Thread(target=watch, daemon=True).start()
    for _ in range(500):
        if not was_busy.is_set():
            batch.step(batch.random_actions())
    assert was_busy.is_set()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_batch_goes_on_after_a_fork():
    batch = qilu.Batch(qilu.Game("chaigou"), 256, threads=2)
    batch.step(batch.random_actions())
    if (child := os.fork()) == 0:
        try:
            batch.step(batch.random_actions())
        finally:
            os._exit(batch.game(0).plies)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 2


def test_self_play_runs_on_a_local_dask_cluster(tmp_path):
    example = Path(__file__).parents[1] / "examples/self_play_dask.py"
    arguments = ["russian", "--games", "150", "--plies", "100", "--output", tmp_path / "games.pdn"]
    subprocess.run([sys.executable, example, *arguments], check=True, timeout=300, cwd=tmp_path)
    trees = [record.tree() for record in qilu.read(tmp_path / "games.pdn")]
    assert len({tuple(tree.end.game().history()) for tree in trees}) == len(trees) == 150
    assert all(tree.name == "russian" and tree.end.game().outcome for tree in trees)


@pytest.mark.parametrize("ended", ["truncations", "terminations"])
def test_a_wrapper_may_end_the_game(ended):
    env = Env("chess")
    env.step(env.game.action_of_move("e4"))
    setattr(env, ended, dict.fromkeys(env.agents, True))
    for _ in env.agent_iter(5):
        env.step(None)
    assert env.agents == []


def test_pettingzoos_wrapper_ends_the_game_at_an_illegal_action():
    env = TerminateIllegalWrapper(Env("chess"), illegal_reward=-1)
    env.reset()
    env.last()
    env.step(0)
    for _ in env.agent_iter(5):
        env.step(None)
    assert env.agents == []


def test_the_seed_draws_the_starts_of_chess960():
    def starts(env, seed):
        return [env.reset(it) or env.game.start for it in (seed, None, None)]

    env = Env("chess960")
    assert starts(env, 1) == starts(Env("chess960"), 1)
    assert len({start for seed in range(10) for start in starts(env, seed)}) > 20
    given = qilu.Game("chess960", 77)
    assert starts(Env(given), 1) == [given.start] * 3


def test_a_restart_keeps_the_draw_clock():
    game = qilu.Game("draughts", "W:WK47,45:BK4,6:H48")
    game.play("47-42")
    rest = game.restarted()
    rest.play("4-9")
    assert (rest.plies, rest.outcome.reason) == (1, "king-moves")


def run(batch, steps):
    seen = [batch.observe()]
    seen += [batch.step(batch.random_actions()) for _ in range(steps)]
    arrays = [array.tobytes() for step in seen for array in vars(step).values()]
    return arrays, [(batch.game(i), batch.finished_game(i)) for i in range(len(batch))]


@pytest.mark.parametrize("name", ["chess960", "crazyhouse", "frisian", "chaigou", "shuqi"])
def test_a_copy_and_a_pickle_go_on_as_the_batch_does(name):
    starts = [qilu.Game(name, draws="automatic", time_call=limit) for limit in (5, 7, 60)]
    batch = qilu.Batch(starts, 8, seed=3)
    for steps in (0, 5, 9):
        run(batch, steps)
        batch.set_game(2, batch.game(5))
        clones = [batch.copy(), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
        expected = run(batch, 20)
        assert all(run(clone, 20) == expected for clone in clones)


def test_a_game_that_is_set_is_played_to_its_end_and_a_start_follows():
    batch, leaf = qilu.Batch(qilu.Game(), 2), qilu.Tree.parse("1. f3 e5 2. g4").end.game()
    batch.set_game(1, leaf)
    assert (batch.observe().observations[1] == leaf.observe()).all()
    step = batch.step([batch.game(0).action_of_move("e4"), leaf.action_of_move("Qh4")])
    leaf.play("Qh4")
    assert (list(step.rewards), batch.finished_game(1), batch.game(1)) == (
        [0, 1],
        leaf,
        qilu.Game(),
    )
    for unfit in (leaf, qilu.Game("chess960"), qilu.Game("shuqi")):
        with pytest.raises(qilu.RuleError):
            batch.set_game(0, unfit)
    with pytest.raises(IndexError):
        batch.set_game(2, qilu.Game())
