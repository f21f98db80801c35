//! A chess engine's work: one search on each library, and the test of moves from a hash table.

mod libraries;
mod search;

use std::hint::black_box;

use cozy_chess::Board as Cozy;
use gigachess::Board as Giga;
use qilu::chess;
use search::{Library, Search};

use super::{Comparison, Entrant, entrant};
use crate::positions::{CHESS, played};

/// For each of [`CHESS`].
const DEPTHS: [u8; 3] = [8, 6, 11];
const TABLE_BITS: u8 = 19;

/// Too many for the processor to learn their branches.
const STORED_MOVES: usize = 20_000;
const PASSES: usize = 300;

pub fn comparisons() -> Vec<Comparison> {
    let searches = CHESS.into_iter().zip(DEPTHS).map(|((name, fen, _), depth)| {
        let work = format!("chess, alpha-beta: {name}, depth {depth}");
        let peers = vec![searching::<Cozy>(fen, depth), searching::<Giga>(fen, depth)];
        Comparison::new(work, "nodes", searching::<chess::Position>(fen, depth), peers)
    });
    let tests = [("its own position's", 0), ("stale", 2)].map(|(name, age)| {
        let work = format!("chess, is_legal on a hash move: {name}");
        let peers = vec![testing::<Cozy>(age), testing::<Giga>(age)];
        Comparison::new(work, "moves", testing::<chess::Position>(age), peers)
    });
    searches.chain(tests).collect()
}

fn searching<L: Library>(fen: &str, depth: u8) -> Entrant {
    entrant(L::NAME, &L::from_fen(fen), move |root| {
        let mut search = Search::new(TABLE_BITS);
        black_box(search.run(root, depth));
        search.nodes
    })
}

/// The questions take seconds to prepare, so that waits until the row is run.
fn testing<L: Library>(age: usize) -> Entrant {
    let mut prepared = None;
    let run = move || (prepared.get_or_insert_with(|| asking::<L>(age)).run)();
    Entrant { name: L::NAME, run: Box::new(run) }
}

/// Asks each position of some random games about the move that a search stored `age` plies before.
fn asking<L: Library>(age: usize) -> Entrant {
    let positions = played::<chess::Position>(chess::Rules::Standard, STORED_MOVES);
    let boards: Vec<_> =
        positions.iter().map(|position| L::from_fen(&position.to_string())).collect();
    let stored = boards.iter().map(|board| Search::new(2).run(board, 1).expect("it has a move"));
    let questions: Vec<_> = boards[age..].iter().cloned().zip(stored).collect();
    Entrant::new(L::NAME, move || {
        for _ in 0..PASSES {
            for (board, mv) in black_box(&questions) {
                // A search branches on the answer, so that is part of the cost.
                if board.is_legal(*mv) {
                    black_box(mv);
                }
            }
        }
        (PASSES * questions.len()) as u64
    })
}
