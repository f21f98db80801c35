//! Finding a mate that both sides work towards.
//!
//! The search is best-first. It prefers positions that look near to a mate, and those with a pair
//! of pieces on squares where it has seldom seen them. The second keeps it from shuffling about
//! where the first is misled, as in Lipovetzky and Geffner's best-first width search.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::{cmp::Reverse, iter::successors};

use game_core::hash_words;

use super::{
    Winnability,
    explorer::{Explorer, Node},
};
use crate::{Bitboard, Board, Color, Move, Position, Role, Square, attacks};

/// What it counts as work to score a position and keep it.
const PER_NODE: u32 = 10;

/// A position that the search has reached, and how.
struct Branch {
    node: Node,
    plies: u32,
    parent: Option<(u32, Move)>,
}

/// Searches until it finds a mate by `winner`, has seen every position, or has done `work`.
pub(super) fn search(start: &Position, winner: Color, work: u32) -> Winnability {
    let (mut explorer, root) = Explorer::new(start, winner);
    let mut tree = vec![Branch { node: root, plies: 0, parent: None }];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut sightings = Sightings(vec![0; (work as usize / 4).min(1 << 21)]);
    while let Some(Reverse((_, index))) = queue.pop() {
        let Branch { node, plies, parent } = tree[index as usize];
        if explorer.is_hopeless(&node) {
            continue;
        }
        if explorer.is_mate(&node) {
            let steps = successors(parent, |&(index, _)| tree[index as usize].parent);
            let mut line: Vec<_> = steps.map(|(_, mv)| mv).collect();
            line.reverse();
            return Winnability::Yes(line);
        }
        if explorer.work + PER_NODE * tree.len() as u32 > work {
            return Winnability::Unknown;
        }
        explorer.expand(&node, &mut |mv, child| {
            let Position { board, turn, .. } = &child.position;
            let flights = flights(board, winner);
            let staleness = sightings.note(board, mv.to(), flights);
            let may_be_mate = flights == 0 && *turn != winner && child.position.is_check();
            let cost = 8 * (2 * flights + remoteness(board, winner) + 4 * staleness) + plies;
            queue.push(Reverse((if may_be_mate { 0 } else { cost }, tree.len() as u32)));
            tree.push(Branch { node: child, plies: plies + 1, parent: Some((index, mv)) });
        });
    }
    Winnability::No
}

/// How many squares the loser's king could flee to.
fn flights(board: &Board, winner: Color) -> u32 {
    let king = board.king(!winner);
    let occupied = board.occupied() - king.to_set();
    let is_safe = |&square: &Square| board.attackers_among(square, winner, occupied).is_empty();
    Square::all_in(attacks::king(king) - board.by_color(!winner)).filter(is_safe).count() as u32
}

/// A guess at how far off a mate is. The weights were found by trial.
fn remoteness(board: &Board, winner: Color) -> u32 {
    let (king, own) = (board.king(!winner), board.by_color(winner));
    let distances = |pieces: Bitboard| -> u32 {
        let distance =
            |to: Square| to.file().abs_diff(king.file()).max(to.rank().abs_diff(king.rank()));
        Square::all_in(pieces).map(|square| u32::from(distance(square))).sum()
    };
    let to_edge = |line: u8| u32::from(line.min(7 - line));
    let to_promotion = |color| {
        let left = |pawn: Square| if color == Color::White { 7 - pawn.rank() } else { pawn.rank() };
        u32::from(Square::all_in(board.pieces(color, Role::Pawn)).map(left).min().unwrap_or(0))
    };
    let blockers = board.by_color(!winner) - board.pawns;
    // Without a heavy piece the winner needs a promotion, or the loser's pieces around their king.
    let lack = match (own.intersects(board.straight), own.intersects(board.pawns)) {
        (true, _) => 0,
        (false, true) => 2 * (1 + to_promotion(winner)) + distances(blockers),
        (false, false) => 2 * (8 + to_promotion(!winner)) + distances(blockers),
    };
    let crowding = 4 * board.pawns.len() + blockers.len();
    let to_corner = to_edge(king.file()) + to_edge(king.rank());
    lack + crowding + to_corner + 2 * distances(board.pieces(winner, Role::King))
}

/// How often each pair of placed pieces has been seen, by hash. A collision only spoils a guess.
struct Sightings(Vec<u8>);

impl Sightings {
    /// Counts the pairs with the piece that has `moved`. Gives the logarithm of the lowest count.
    fn note(&mut self, board: &Board, moved: Square, flights: u32) -> u32 {
        let placed = |square: Square| {
            let is_white = square.is_in(board.by_color(Color::White));
            (square.slot() << 4 | board.code_on(square) << 1 | usize::from(is_white)) as u64
        };
        // Progress makes every pair new again.
        let stage = u64::from(board.pawns.len() << 4 | flights);
        let (moved, mut fewest) = (placed(moved), u8::MAX);
        for other in Square::all_in(board.occupied()).map(placed) {
            let hash = hash_words([moved.min(other) << 10 | moved.max(other), stage]);
            let slot = ((hash >> 32) * self.0.len() as u64) >> 32;
            let count = &mut self.0[slot as usize];
            fewest = fewest.min(*count);
            *count = count.saturating_add(1);
        }
        u8::BITS - fewest.leading_zeros()
    }
}
