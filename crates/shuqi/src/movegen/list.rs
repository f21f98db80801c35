//! Writing a move list where its caller wants it.
//!
//! A list has room for 781 moves, and the compiler copies all that room to return one that safe code
//! has filled. That costs a twentieth as much as finding the moves.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use boardgeom::PointSet;

use super::Turns;
use crate::{Move, MoveList, Point};

impl Turns {
    #[inline]
    pub(crate) fn to_list(&self) -> MoveList {
        let mut list = MaybeUninit::uninit();
        self.write(&mut list);
        // SAFETY: `write` begins by putting a list there.
        unsafe { list.assume_init() }
    }

    #[inline(never)]
    fn write(&self, place: &mut MaybeUninit<MoveList>) {
        let list = place.write(MoveList::new());
        let capacity = list.capacity();
        // SAFETY: the list owns room for `capacity` moves, and is not used while `room` is.
        let room: &mut [MaybeUninit<Move>] =
            unsafe { core::slice::from_raw_parts_mut(list.as_mut_ptr().cast(), capacity) };
        let mut room = room.iter_mut();
        let mut push = |mv| _ = room.next().expect("a list has room for any position").write(mv);
        for (&from, &PointSet(points)) in self.origins.iter().zip(&self.destinations) {
            for (half, start) in [(points as u64, 0), ((points >> 64) as u64, 64)] {
                PointSet(half)
                    .iter()
                    .for_each(|to| push(Move::new(Point(from), Point(start + to))));
            }
        }
        self.others.into_iter().flatten().for_each(push);
        // SAFETY: each move that is no longer in `room` has been written.
        unsafe { list.set_len(capacity - room.len()) };
    }
}
