//! Counting the replies to all of a position's moves, with AVX2.
//!
//! Throughout, *we* are the side that replies, and *they* move first. Their moves are of three
//! kinds:
//!
//! - An *idle* move touches nothing that bears on our moves, and has as many replies as a pass.
//! - Most others are counted four side by side.
//! - An *irregular* one, such as a check or a promotion, is left to the ordinary generator.

mod idle;
mod sets;
mod siblings;

use core::ops::ControlFlow::Continue;

use boardgeom::PointSet;
use game_core::{
    Color, ListWriter, Position as _,
    cpu::{Avx2, Lanes},
};
use idle::{Sensitive, WithoutIdle};
use siblings::Siblings;

use super::{generate, list::List};
use crate::{Move, MoveList, Position, Selection};

/// It stands for a pass in the lanes. No move packs as zero.
const PASS: Move = Move(0);

pub fn count_replies(avx2: Avx2, parent: &Position) -> u64 {
    avx2.run(
        #[inline(always)]
        || match parent.turn {
            Color::White => count(avx2, *parent, Color::Black),
            Color::Black => count(avx2, *parent, Color::White),
        },
    )
}

#[inline(always)]
fn count(avx2: Avx2, parent: Position, us: Color) -> u64 {
    let (mut moves, mut idle) = (MoveList::new(), 0);
    ListWriter::fill(
        &mut moves,
        #[inline(always)]
        |writer| {
            let list = List { rules: parent.rules, writer };
            let mut sink =
                WithoutIdle { sensitive: Sensitive::new(avx2, &parent, us), idle: 0, list };
            let Continue(()) = generate(&parent, !us, Selection::ALL, &mut sink);
            idle = sink.idle;
            // The last lane of all is then a pass.
            writer.append([PASS; 4], 4 - writer.length() % 4);
        },
    );

    let (mut in_lanes, mut one_by_one) = (Lanes::splat(avx2, 0), 0);
    let (mut last_replies, mut last_regular) = (in_lanes, in_lanes);
    for batch in moves.chunks(64) {
        let mut irregular_moves = 0;
        for (index, four) in batch.as_chunks::<4>().0.iter().enumerate() {
            let word = four.iter().rev().fold(0, |word, mv| word << 16 | u64::from(mv.0));
            let packed = Lanes::splat(avx2, word) >> Lanes::new(avx2, [0, 16, 32, 48]) & 0xffff;
            let (replies, irregular) = Siblings::new(avx2, &parent, packed, us).count();
            let (is_move, is_regular) = (!packed.where_zero(), irregular.where_zero());
            in_lanes = in_lanes + (replies & is_regular & is_move);
            irregular_moves |= u64::from((is_move & !is_regular).top_bits()) << (4 * index);
            (last_replies, last_regular) = (replies, is_regular);
        }
        for index in PointSet(irregular_moves) {
            one_by_one += {
                let mut child = parent;
                child.make(!us, batch[usize::from(index)]);
                child.count_moves() as u64
            };
        }
    }
    let after_pass = match last_regular.to_array()[3] {
        0 => Position { turn: us, en_passant: None, ..parent }.count_moves() as u64,
        _ => last_replies.to_array()[3],
    };
    in_lanes.sum() + one_by_one + u64::from(idle) * after_pass
}
