//! Turns a placement of the pieces into its index in a list of values.

use std::ops::Range;

use chess::{Board, Color, Piece, Role, prelude::*};

use crate::{
    counting::{binomial, combination, number_in},
    lead::{Lead, edge_distance},
    material::Material,
};

const PAWN_RANKS: u64 = 0x00ff_ffff_ffff_ff00;

/// The pieces come in groups: the lead, then each set of like pieces. An index has a digit for each.
pub struct Layout {
    pieces: Vec<Piece>,
    lead: Lead,
    groups: Vec<Group>,
    /// The number of indices.
    pub size: u64,
}

struct Group {
    pieces: Range<usize>,
    /// Where they can stand.
    region: u64,
    /// The number of values of its digit, and what one of them is worth.
    size: u64,
    weight: u64,
}

impl Layout {
    /// The layout that a header describes, if it is sound and has this material.
    ///
    /// `places` says which digits, from the lowest, are those of the lead and of the other side's
    /// pawns. The other groups fill the remaining places in order.
    pub fn new(material: Material, file: u8, places: &[u8], codes: &[u8]) -> Option<Self> {
        let pieces: Vec<_> = codes.iter().map(|&code| piece(code)).collect::<Option<_>>()?;
        let sets: Vec<_> = pieces.chunk_by(PartialEq::eq).collect();
        let is_sound = sets.iter().all(|set| set.len() == material.count(set[0]))
            && material == pieces.iter().copied().collect();
        let (lead, lead_sets) = is_sound.then(|| lead(material, file, &sets))??;

        let lead_group = Group { pieces: 0..lead.len(), region: !0, size: lead.size(), weight: 0 };
        let (mut groups, mut start) = (vec![lead_group], lead.len());
        for set in &sets[lead_sets..] {
            let region = if set[0].role == Role::Pawn { PAWN_RANKS } else { !0 };
            let size = binomial(u64::from(region.count_ones()) - start as u64, set.len());
            groups.push(Group { pieces: start..start + set.len(), region, size, weight: 0 });
            start += set.len();
        }

        let (mut size, mut others) = (1, places.len()..);
        for place in 0..groups.len() as u8 {
            let group = places.iter().position(|&it| it == place).or_else(|| others.next())?;
            let group = groups.get_mut(group)?;
            group.weight = size;
            size *= group.size;
        }
        Some(Self { pieces, lead, groups, size })
    }

    /// The file of the outermost leading pawn, from a to d. Without pawns it is 0.
    pub fn file(&self, board: &Board, flip: bool) -> usize {
        let Lead::Pawns { .. } = self.lead else { return 0 };
        squares(board, self.pieces[0], flip).map(edge_distance).min().unwrap_or(0).into()
    }

    /// The index of a board that has the layout's material, once `flip` has swapped the sides.
    pub fn index(&self, board: &Board, flip: bool) -> Option<u64> {
        let sets = self.pieces.chunk_by(PartialEq::eq);
        let mut squares: Vec<_> = sets.flat_map(|set| squares(board, set[0], flip)).collect();
        let mut index = self.lead.index(&mut squares)? * self.groups[0].weight;
        for group in &self.groups[1..] {
            let earlier = &squares[..group.pieces.start];
            let free = earlier.iter().fold(group.region, |free, square| free & !(1 << square));
            let numbers = squares[group.pieces.clone()].iter().map(|&it| number_in(free, it));
            index += combination(numbers) * group.weight;
        }
        Some(index)
    }
}

/// The lead, and how many sets of like pieces it takes, if the right pieces come first.
fn lead(material: Material, file: u8, sets: &[&[Piece]]) -> Option<(Lead, usize)> {
    let all_are = |role, count| sets.iter().take(count).all(|set| set[0].role == role);
    match material.sides_with_pawns() {
        0 if sets.iter().filter(|set| set.len() == 1).count() == 2 => {
            all_are(Role::King, 2).then_some((Lead::Kings, 2))
        }
        0 => sets.iter().take(3).all(|set| set.len() == 1).then_some((Lead::Three, 3)),
        sides => {
            all_are(Role::Pawn, sides).then_some((Lead::Pawns { count: sets[0].len(), file }, 1))
        }
    }
}

fn piece(code: u8) -> Option<Piece> {
    let color = if code & 8 == 0 { Color::White } else { Color::Black };
    Some(Piece { color, role: *Role::ALL.get(usize::from(code & 7).checked_sub(1)?)? })
}

fn squares(board: &Board, piece: Piece, flip: bool) -> impl Iterator<Item = u8> {
    let (color, mirror) = if flip { (!piece.color, 56) } else { (piece.color, 0) };
    board.pieces(color, piece.role).iter().map(move |square| square ^ mirror)
}
