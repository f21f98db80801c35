"""Pickles that commit 5799566 wrote, with what it read from them. Never write them anew."""

import json
import pickle
from pathlib import Path

import pytest

import qilu

LINES = Path(__file__).with_name("released.jsonl").read_text("utf-8").splitlines()
SAMPLES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda it: it["name"])
def test_a_released_pickle_opens(sample):
    game = pickle.loads(bytes.fromhex(sample["pickle"]))
    if not isinstance(game, qilu.Game):
        node = game.end if isinstance(game, qilu.Tree) else game
        assert str(node.tree) == sample["text"]
        game = node.game()
    outcome = game.outcome and [game.outcome.winner, game.outcome.reason]
    assert (game.history(), game.position) == (sample["history"], sample["position"])
    assert outcome == sample["outcome"]
