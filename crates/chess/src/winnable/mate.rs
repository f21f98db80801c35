//! Whether the pieces, each within its reach, could be arranged into a mate.

use super::{
    reach::{Reach, Unit},
    steps::neighbours,
};
use crate::{Bitboard, Color, Piece, Role, Square, attacks};

/// After this many placements the answer is that there may be a mate.
const MOST_PLACEMENTS: u32 = 500;

/// Whether `winner` might mate, and how many placements it took to tell.
pub(super) fn might_mate(reach: &Reach, winner: Color) -> (bool, u32) {
    let checkers = reach.units.iter().filter(|it| is_checker(it, winner));
    let checks = checkers.fold(Bitboard::EMPTY, |all, it| all | it.attacks);
    let closed = reach.fixed | reach.armies[winner as usize].guards;
    let mut net = Net { reach, winner, king: Square::A1, posts: Bitboard::EMPTY, placements: 0 };
    let might = Square::all_in(reach.armies[!winner as usize].king & checks).any(|king| {
        net.king = king;
        net.posts = net.find_posts();
        net.closes((attacks::king(king) - closed) | king.to_set(), 0)
    });
    (might, net.placements)
}

fn is_checker(unit: &Unit, winner: Color) -> bool {
    unit.piece.color == winner && unit.piece.role != Role::King
}

/// A mating net around the loser's king on one square.
struct Net<'a> {
    reach: &'a Reach,
    winner: Color,
    king: Square,
    /// Where the winner's king might stand.
    posts: Bitboard,
    placements: u32,
}

impl Net<'_> {
    /// Whether the units that are not `used` can attack or block all the `open` squares.
    fn closes(&mut self, open: Bitboard, used: u64) -> bool {
        if open.is_empty() || self.placements >= MOST_PLACEMENTS {
            return true;
        }
        self.placements += 1;
        let units = self.reach.units.iter().enumerate().filter(|(index, _)| used >> index & 1 == 0);
        let (mut once, mut twice, mut attacked) =
            (Bitboard::EMPTY, Bitboard::EMPTY, Bitboard::EMPTY);
        for (_, unit) in units.clone() {
            let scope = self.scope(unit);
            twice |= once & scope;
            once |= scope;
            if is_checker(unit, self.winner) {
                attacked |= scope;
            }
        }
        if !open.is_subset(once) {
            return false;
        }
        // The square with the fewest helpers fails soonest.
        let hardest = [open - twice, open - attacked].into_iter().find(|it| it.any());
        let square = Square::first_of(hardest.unwrap_or(open));
        for (index, unit) in units {
            let used = used | 1 << index;
            let closes = square.is_in(self.scope(unit))
                && match unit.piece.color == self.winner {
                    true => self.closes_by_attack(unit, square, open, used),
                    false => self.closes(open - square.to_set(), used),
                };
            if closes {
                return true;
            }
        }
        false
    }

    /// The same, with `unit` anywhere that it attacks `square` from.
    fn closes_by_attack(&mut self, unit: &Unit, square: Square, open: Bitboard, used: u64) -> bool {
        let walls = self.reach.fixed - self.king.to_set();
        let region = if unit.piece.role == Role::King { self.posts } else { unit.region };
        let forms = [
            (Role::Queen, unit.promoted),
            (Role::Knight, unit.promoted),
            (unit.piece.role, region),
        ];
        forms.into_iter().any(|(role, region)| {
            let attacks = |color, from| attacks::of(Piece { color, role }, from, walls);
            let mut tried = Bitboard::EMPTY;
            Square::all_in(attacks(!self.winner, square) & (region - self.king.to_set())).any(
                |from| {
                    let closed = attacks(self.winner, from) & open;
                    let is_new = !closed.is_subset(tried);
                    if is_new {
                        tried = closed;
                    }
                    is_new && self.closes(open - closed, used)
                },
            )
        })
    }

    /// The squares that `unit` might close.
    fn scope(&self, unit: &Unit) -> Bitboard {
        match (unit.piece.color == self.winner, unit.piece.role == Role::King) {
            (true, true) => neighbours(self.posts),
            (true, false) => unit.attacks,
            (false, true) => Bitboard::EMPTY,
            (false, false) => (unit.region | unit.promoted) - self.king.to_set(),
        }
    }

    /// Where the winner's king might stand in the mate. If its own move uncovers the check, that
    /// may be a step outside its region.
    fn find_posts(&self) -> Bitboard {
        let region = self.reach.armies[self.winner as usize].king;
        let near = attacks::king(self.king) | self.king.to_set();
        let mut screens = Bitboard::EMPTY;
        for unit in self.reach.units.iter().filter(|it| is_checker(it, self.winner)) {
            let role = if unit.promoted.any() { Role::Queen } else { unit.piece.role };
            if role != Role::Pawn && role != Role::Knight && self.king.is_in(unit.attacks) {
                screens |= attacks::of(Piece { role, ..unit.piece }, self.king, self.reach.fixed);
            }
        }
        let last_steps = neighbours(screens & (region - near));
        (region | (last_steps - self.reach.armies[!self.winner as usize].guards)) - near
    }
}
