//! Games played out from the tables, up to the edge of the clock.

use chess::{Color, Piece, Position, Rules, Setup, Square, prelude::*};
use game_core::Rng;
use syzygy::{
    FiftyMoves::{self, Counted, Ignored},
    Tables, Value,
};

use crate::tables;

/// White's pieces and Black's, in endings that take long or have forced captures.
const ENDINGS: [&str; 10] =
    ["KRk", "KPk", "KBNk", "KBBk", "KQkr", "KRkn", "KRkb", "KRkp", "KQkp", "KPkp"];

#[test]
#[ignore = "needs the corpus"]
fn the_first_move_wins_from_the_last_clock_that_wins_and_nothing_does_from_the_next() {
    let (tables, mut rng) = (tables(), Rng::new(1));
    for letters in ENDINGS.repeat(10) {
        let start = decisive(&tables, letters, &mut rng);
        let edge = 100 - tables.dtz(&start).unwrap().unsigned_abs() as u16;
        let is_drawn = |clock| tables.value(&at(clock, &start), Counted).unwrap() == Value::Draw;
        let last = edge - u16::from(is_drawn(edge));
        assert!(!is_drawn(last) && is_drawn(last + 1), "{start}");
        assert!(ends_in_mate(&tables, at(0, &start), Counted), "{start}");
        assert!(ends_in_mate(&tables, at(last, &start), Counted), "{start}");
        assert!(!ends_in_mate(&tables, at(last + 1, &start), Counted), "{start}");
        assert!(ends_in_mate(&tables, at(99, &start), Ignored), "{start}");
    }
}

/// Plays the first move for both sides, and checks on the way that it has the position's result.
fn ends_in_mate(tables: &Tables, mut position: Position, rule: FiftyMoves) -> bool {
    for _ in 0..400 {
        let moves = tables.moves(&position, rule).unwrap();
        assert_eq!(moves.len(), position.count_moves());
        assert!(moves.is_sorted_by(|a, b| a.1 >= b.1) && moves.iter().all(|it| it.1.is_exact()));
        let Some(&(mv, best)) = moves.first() else { return position.is_check() };
        if rule == Counted && position.halfmove_clock() >= 100 {
            return false;
        }
        let value = tables.value(&position, rule).unwrap();
        assert_eq!(best.cmp(&Value::Draw), value.cmp(&Value::Draw), "{position}");
        position.play(mv).unwrap();
    }
    false
}

fn decisive(tables: &Tables, letters: &str, rng: &mut Rng) -> Position {
    loop {
        let (mut setup, mut squares) = (Setup::empty(), Vec::from_iter(0..64));
        rng.shuffle(&mut squares);
        for (letter, square) in letters.chars().zip(squares) {
            setup.board.set(Square::new(square).unwrap(), Piece::from_letter(letter));
        }
        setup.turn = *rng.pick(&[Color::White, Color::Black]).unwrap();
        match setup.validate(Rules::Standard) {
            Ok(position) if position.has_moves() && tables.dtz(&position).unwrap() != 0 => {
                return position;
            }
            _ => {}
        }
    }
}

fn at(clock: u16, position: &Position) -> Position {
    let mut setup = Setup::from(position);
    setup.halfmove_clock = clock;
    setup.validate(Rules::Standard).unwrap()
}
