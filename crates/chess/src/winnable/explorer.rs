//! What both searches share: the positions met so far, static analysis, and the count of work.

use alloc::vec::Vec;

use game_core::hash_words;
use hashbrown::HashTable;

use super::{mate::might_mate, reach::Reach, steps::kings_room};
use crate::{Bitboard, Board, Color, Move, Position, Role, attacks, prelude::*};

// What each step counts as work. They are about in proportion to its time.
const PER_CHILD: u32 = 1;
const PER_EXPANSION: u32 = 4;
const PER_FAMILY: u32 = 20;
const PER_ANALYSED_PIECE: u32 = 3;
/// Each placement in a mating net looks at every piece.
const PLACEMENTS_PER_PIECE: u32 = 4;

/// A position that waits for its visit.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    family: u32,
    /// Whether the last move may have changed what static analysis finds.
    is_changed: bool,
}

/// The positions that differ only in where the roaming king stands. Most moves in a blocked
/// position are that king's, so this keeps the table small.
struct Family {
    key: Key,
    /// The king's squares that have been met.
    met: Bitboard,
    /// Those that static analysis has covered, and those where it found no mate.
    analysed: Bitboard,
    hopeless: Bitboard,
}

/// A whole position but for one king, so that no collision of hashes can hide a mate.
type Key = [u64; 7];

pub(super) struct Explorer {
    winner: Color,
    /// The side whose king has more room.
    roamer: Color,
    families: Vec<Family>,
    index: HashTable<u32>,
    pub work: u32,
}

impl Explorer {
    /// An explorer that has met only `start`, and the node of that.
    pub fn new(start: &Position, winner: Color) -> (Self, Node) {
        let room = |color| kings_room(&start.board, color).len();
        let roamer = if room(winner) > room(!winner) { winner } else { !winner };
        let (families, index) = (Vec::new(), HashTable::new());
        let mut explorer = Self { winner, roamer, families, index, work: 0 };
        let family = explorer.family_of(start);
        explorer.meet(start, family);
        (explorer, Node { position: *start, family, is_changed: true })
    }

    /// Whether static analysis shows that the winner never mates from here.
    pub fn is_hopeless(&mut self, node: &Node) -> bool {
        let Node { position, family, is_changed } = node;
        let family = &mut self.families[*family as usize];
        let king = position.board.pieces(self.roamer, Role::King);
        if *is_changed && !family.analysed.intersects(king) {
            if position.has_insufficient_material(self.winner) {
                // A position that no game could reach may be a mate all the same.
                return !self.is_mate(node);
            }
            let pieces = position.board.occupied().len();
            self.work += PER_ANALYSED_PIECE * pieces;
            let Some(reach) = Reach::of(position) else { return false };
            let (might_mate, placements) = might_mate(&reach, self.winner);
            self.work += pieces * placements / PLACEMENTS_PER_PIECE;
            let region = reach.armies[self.roamer as usize].king;
            family.analysed |= region;
            if !might_mate {
                family.hopeless |= region;
            }
        }
        family.hopeless.intersects(king)
    }

    /// Whether the winner has mated here.
    pub fn is_mate(&self, Node { position, .. }: &Node) -> bool {
        position.turn != self.winner && position.is_check() && position.count_moves() == 0
    }

    /// Visits the children that have not been met.
    pub fn expand(&mut self, node: &Node, visit: &mut dyn FnMut(Move, Node)) {
        let position = &node.position;
        let (moves, is_check) = (position.legal_moves(), position.is_check());
        self.work += PER_EXPANSION + PER_CHILD * moves.len() as u32;
        // The roaming king's plain moves all lead into one family.
        let (roaming_king, mut next_family) = (position.king(self.roamer), None);
        for &mv in &moves {
            let child = position.after_unchecked(mv);
            let is_irreversible =
                child.halfmoves == 0 || child.castling_rooks != position.castling_rooks;
            let family = match mv.from() == roaming_king && !is_irreversible {
                true => *next_family.get_or_insert_with(|| self.family_of(&child)),
                false => self.family_of(&child),
            };
            if self.meet(&child, family) {
                let is_changed = (is_irreversible && !is_free_push(position, mv))
                    || is_check
                    || position.en_passant.is_some();
                visit(mv, Node { position: child, family, is_changed });
            }
        }
    }

    /// Notes a position, and says whether it is new.
    fn meet(&mut self, position: &Position, family: u32) -> bool {
        let met = &mut self.families[family as usize].met;
        let king = position.board.pieces(self.roamer, Role::King);
        let is_new = !met.intersects(king);
        *met |= king;
        is_new
    }

    fn family_of(&mut self, position: &Position) -> u32 {
        let Self { families, index, .. } = self;
        let key = key(position, position.board.pieces(self.roamer, Role::King));
        let (hash, key_of) = (hash_words(key), |&family: &u32| families[family as usize].key);
        if let Some(&family) = index.find(hash, |family| key_of(family) == key) {
            return family;
        }
        let (family, none) = (families.len() as u32, Bitboard::EMPTY);
        index.insert_unique(hash, family, |family| hash_words(key_of(family)));
        families.push(Family { key, met: none, analysed: none, hopeless: none });
        self.work += PER_FAMILY;
        family
    }
}

fn key(position: &Position, king: Bitboard) -> Key {
    let Board { colors: [white, black], pawns, knights, diagonal, straight } = position.board;
    [
        (white - king).0,
        pawns.0,
        (black - king).0,
        knights.0,
        diagonal.0,
        straight.0,
        position.state(),
    ]
}

/// Whether a pawn steps forward, and could step on. That seldom changes what pieces can reach.
fn is_free_push(position: &Position, mv: Move) -> bool {
    let ahead = attacks::pawn_shifts(position.turn).forward.apply(mv.to().to_set());
    mv.from().is_in(position.board.pawns)
        && mv.from().file() == mv.to().file()
        && !ahead.is_subset(position.board.occupied())
}
