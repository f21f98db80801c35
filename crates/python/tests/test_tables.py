"""Solved endings."""

import pytest

import qilu


def test_a_table_is_built_probed_and_played(tmp_path):
    with pytest.raises(qilu.QiluError, match="no table"):
        qilu.Table(tmp_path, "english")
    qilu.Table.build(tmp_path, "english", 3)
    table = qilu.Table(tmp_path, "english")

    game = qilu.Game("english", "W:WK4,K29:BK1")
    probe = table.probe(game)
    assert (table.covers(game), probe.winner, probe.is_exact) == (True, "white", True)
    found = qilu.Computer(table=tmp_path).analyse(game, depth=1)
    assert (found.best, found.score) == (probe.best[0], qilu.Score("win", probe.plies))

    late = "W:WK4,K29:BK1:H70"
    assert table.probe(qilu.Game("english", late)).winner is None
    assert table.probe(qilu.Game("english", late, draws="none")).plies == probe.plies
    with pytest.raises(qilu.QiluError, match="is missing"):
        table.probe(qilu.Game("english", "W:WK4,K29:BK1,K2"))
    with pytest.raises(qilu.QiluError, match="no table"):
        qilu.Computer(table=tmp_path).analyse(qilu.Game("russian"), depth=1)
