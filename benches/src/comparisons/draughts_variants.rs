//! The further variants of draughts: Turkish against its peer, and each beside International.

use qilu::draughts::{Board, Color, Position, Row, Rules, Set128};
use qilu::{perft, prelude::*};

use super::{Comparison, entrant};

/// The second is the ending of the peer's own benchmarks.
const TURKISH: [(&str, &str, u8); 3] = [
    ("start", "", 8),
    ("four kings each", "W:WKa1,Ka8,Kd4,Ke5:BKh1,Kh8,Kd5,Ke4", 8),
    ("three kings each", "W:WKa1,Kc2,Kb3:BKh8,Kf7,Kg6", 5),
];

/// A row that none of the generator's inlined forms serves.
static OWN_ROW: Row = {
    let mut row = *Rules::Frisian.row();
    (row.name, row.board, row.rows_of_men) = ("frisian-on-64", Board::dark(8, 8).unwrap(), 3);
    row
};

pub fn comparisons() -> Vec<Comparison> {
    let turkish = TURKISH.map(|(name, fen, depth)| {
        let root = Position::read_position(Rules::Turkish, fen);
        let root = if fen.is_empty() { Position::initial(Rules::Turkish) } else { root.unwrap() };
        let ours = entrant("qilu", &root, move |root| perft(root, depth));
        // It counts each route, and each finished game, as a node.
        let kish = entrant("kish", &for_kish(&root), move |root| root.perft(depth.into()));
        Comparison::beside(format!("Turkish perft: {name}, depth {depth}"), "nodes", ours, kish)
    });
    let named = Rules::ALL[5..].iter();
    let own = beside_international(Rules::new(&OWN_ROW).unwrap());
    let rows = named.map(|&variant| beside_international(variant));
    turkish.into_iter().chain(rows).chain([own]).collect()
}

fn beside_international(variant: Rules) -> Comparison {
    let root = Position::initial(variant);
    let depth = (1..).find(|&depth| perft(&root, depth) > 2_000_000).unwrap() + 1;
    let ours = entrant("qilu", &root, move |root| perft(root, depth));
    let usual = entrant("International", &Position::default(), |root| perft(root, 9));
    Comparison::beside(format!("draughts variant: {variant}, depth {depth}"), "nodes", ours, usual)
}

/// It counts squares from a1, so the ranks are in the other order.
fn for_kish(root: &Position) -> kish::Board {
    let bits = |set: Set128| (set.0 as u64).swap_bytes();
    let sides = [Color::White, Color::Black];
    let kings = bits(root.kings(Color::White) | root.kings(Color::Black));
    let state = kish::State::new(sides.map(|it| bits(root.pieces(it))), kings);
    kish::Board::new(kish::Team::White, state)
}
