//! lichess's perft counts, its table of the horde's material, and games that it exported.

use std::fs;

use chess::{
    Color, Style, perft,
    prelude::*,
    variant::{Position, Rules},
};
use record::{Format, Options, Source};

use crate::{corpus, perft::suite};

#[test]
#[ignore = "reads the corpus"]
fn the_perft_suites() {
    let mut checked = 0;
    for name in ["3check", "antichess", "atomic", "crazyhouse", "horde", "racingkings"] {
        for (fen, counts) in suite(&format!("chess-variants/{name}.perft")) {
            let position = super::read(name, &fen);
            for (depth, count) in counts {
                assert_eq!(perft(&position, depth), count, "{name} {fen} at depth {depth}");
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 101);
}

#[test]
#[ignore = "reads the corpus"]
fn the_hordes_material() {
    let table =
        fs::read_to_string(corpus("chess-variants/horde_insufficient_material.csv")).unwrap();
    assert_eq!(table.lines().count(), 2200);
    for row in table.lines() {
        let [fen, cannot_win, _] = row.split(',').collect::<Vec<_>>().try_into().unwrap();
        let position = Position::read_position_waiving(Rules::Horde, fen, |_| true)
            .unwrap_or_else(|error| panic!("{fen}: {error}"));
        let found = position.has_insufficient_material(Color::White);
        assert_eq!(found.to_string(), cannot_win, "{fen}");
    }
}

#[test]
#[ignore = "reads the corpus"]
fn the_games_replay_and_keep_their_san() {
    let mut found = Vec::new();
    for name in
        ["antichess-programfox", "knightvuillaume-jannlee-zh-lichess", "saturs-jannlee-zh-lichess"]
    {
        let bytes = fs::read(corpus(&format!("chess-variants/{name}.pgn"))).unwrap();
        for record in Position::records(Source::new(&bytes[..])).map(Result::unwrap) {
            let report = Position::check(&record, &Options::default());
            assert_eq!(report.faults, [], "{name}");
            let game = report.game.unwrap();
            for ((before, &mv), text) in game.positions().zip(game.moves()).zip(record.line.moves())
            {
                // lichess names a dropped pawn.
                assert_eq!(before.write_move_as(mv, Style::San), text.as_str().replace("P@", "@"));
            }
            let winner = game.position().outcome().and_then(|outcome| outcome.winner);
            found.push((game.position().rules(), game.moves().len(), winner));
        }
    }
    let expected = [
        (Rules::Antichess, 62, Some(Color::White)),
        (Rules::Antichess, 64, None),
        (Rules::Crazyhouse, 48, Some(Color::Black)),
        (Rules::Crazyhouse, 122, None),
    ];
    assert_eq!(found, expected);
}
