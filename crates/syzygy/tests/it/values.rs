//! The values of single positions.

use std::{fs, thread};

use syzygy::{
    FiftyMoves::{Counted, Ignored},
    Value::{self, Draw, Loss, MaybeLoss, MaybeWin, Win},
};

use crate::{corpus, position, tables};

#[test]
fn better_values_are_greater() {
    let ascending: [Value; _] = [
        Loss { plies: 0 },
        Loss { plies: 9 },
        MaybeLoss { plies: 5 },
        Draw,
        MaybeWin { plies: 5 },
        Win { plies: 9 },
        Win { plies: 1 },
    ];
    assert!(ascending.is_sorted_by(|worse, better| worse < better));
}

#[test]
#[ignore = "needs the corpus"]
fn threads_that_share_tables_all_find_the_published_values() {
    let (tables, text) = (tables(), fs::read_to_string(corpus::path("endgame.epd")).unwrap());
    assert_eq!(text.lines().count(), 200);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| text.lines().for_each(|line| _ = corpus::check_epd(&tables, line)));
        }
    });
}

#[test]
#[ignore = "needs the corpus"]
fn a_mate_on_the_hundredth_ply_wins() {
    let tables = tables();
    let value = |fen, rule| tables.value(&position(fen), rule).unwrap();
    assert_eq!(value("R6k/8/6K1/8/8/8/8/8 b - - 100 90", Counted), Loss { plies: 0 });
    assert_eq!(value("7k/8/6K1/8/8/8/8/R7 w - - 99 90", Counted), Win { plies: 1 });
    assert_eq!(value("7k/8/6K1/8/8/8/8/R7 w - - 100 90", Counted), Draw);
    assert_eq!(value("7k/8/6K1/8/8/8/8/R7 w - - 65535 90", Ignored), Win { plies: 1 });
    // Black's only move is Kh8, and Rh6 is then mate.
    assert!(matches!(value("8/5K1k/R7/8/8/8/8/8 b - - 98 90", Counted), Loss { .. }));
    assert_eq!(value("8/5K1k/R7/8/8/8/8/8 b - - 99 90", Counted), Draw);
}

#[test]
#[ignore = "needs the corpus"]
fn a_mate_comes_before_a_capture_and_a_queen_before_a_rook() {
    for (fen, best) in [("7k/8/6K1/8/8/8/8/R2n4 w", "a1a8"), ("8/4P3/8/8/8/k7/8/7K w", "e7e8q")] {
        let moves = tables().moves(&position(fen), Counted).unwrap();
        assert_eq!(moves[0], (best.parse().unwrap(), Win { plies: 1 }));
        assert_eq!(moves[1].1, Win { plies: 1 });
    }
}
