//! Filling a move list in place, several moves at a time.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use crate::{Move, MoveList};

/// The end of a list that is being filled.
pub struct Writer<'a> {
    list: &'a mut MoveList,
    /// Every move before it has been written. Apart from the list, it can stay in a register.
    length: usize,
}

impl Writer<'_> {
    /// Adds to the list what `write` appends.
    #[inline(always)]
    pub fn fill(list: &mut MoveList, write: impl FnOnce(&mut Writer<'_>)) {
        let mut writer = Writer { length: list.len(), list };
        write(&mut writer);
        // SAFETY: `append` has written that many moves, within the list's capacity.
        unsafe { writer.list.set_len(writer.length) };
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    /// Appends the first `wanted` of `moves`, with no branch on how many that is.
    #[inline(always)]
    pub fn append<const N: usize>(&mut self, moves: [Move; N], wanted: usize) {
        assert!(wanted <= N && self.length <= self.list.capacity() - N);
        // SAFETY: there is room for `N` moves, and an array of moves is aligned as a move is.
        unsafe { self.list.as_mut_ptr().add(self.length).cast::<[Move; N]>().write(moves) };
        self.length += wanted;
    }
}

/// The list that `fill` writes. Mark the closure `#[inline(always)]`.
#[inline(always)]
pub fn written(fill: impl FnOnce(&mut Writer<'_>)) -> MoveList {
    // A list that one call makes from nothing is made where the caller wants it. Any other would
    // be copied there, all 1.4 kB of it.
    #[inline(never)]
    fn make(slot: &mut MaybeUninit<MoveList>, fill: impl FnOnce(&mut Writer<'_>)) {
        game_core::cpu::accelerated(
            #[inline(always)]
            move || Writer::fill(slot.write(MoveList::new()), fill),
        );
    }

    let mut slot = MaybeUninit::uninit();
    make(&mut slot, fill);
    // SAFETY: `make` has written the list.
    unsafe { slot.assume_init() }
}
